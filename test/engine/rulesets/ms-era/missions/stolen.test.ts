import { describe, expect, it } from "vitest";
import { distance, rowOf } from "../../../../../src/engine/board/square.js";
import { sceneOf } from "../../../../../src/engine/core/perspective.js";
import { allReady, type Layout, skirmish, withRoles } from "../skirmish.js";

const heist = (layout: Layout) => skirmish({ mission: "stolen", ...layout });
const newHeist = (players = 2) => withRoles({ mission: "Stolen!", players });
const byHand = (force: string) => allReady(newHeist(), [force, "by hand"], ["2x GM", "by hand"]);

describe("setting up Stolen!", () => {
  it("starts the attackers at one end and the stolen unit 6 sticks away, and they go first (ME-STOLEN-1)", () => {
    const battle = allReady(withRoles({ mission: "stolen" }, "red"), ["GM"], ["Zaku; Gundam"]);
    expect(battle.unit("Zaku").at).toMatch(/24$/);
    expect(battle.unit("Gundam")).toMatchObject({ at: expect.stringMatching(/^.6$/), prize: "stolen unit" });
    expect(battle.news).toContain("GUN2 Gundam is the stolen unit.");
    expect(battle.awaited).toEqual(["blue"]);
  });

  it("gives the attackers 2 extra cards (ME-STOLEN-1)", () => {
    const sixCards = "Gelgoog with Shield, Ace, Assault, Arsenal, Arsenal; GM with Funnels";
    expect(() => newHeist().as("blue").play("ready", sixCards)).toThrow("That comes to 5 points");
    const battle = allReady(newHeist(), [sixCards]);
    expect([...battle.unit("Gelgoog").cards, ...battle.unit("GM1").cards]).toHaveLength(6);
  });

  it.each(["Gaplant", "Gelgoog with Flight Unit"])("refuses %s as the only unit to steal (ME-STOLEN-1)", (force) => {
    expect(() => newHeist().play("ready", force)).toThrow("neither Transform nor a Flight Unit");
  });

  it("steals the dearest unit that qualifies (ME-STOLEN-7)", () => {
    expect(allReady(newHeist(), ["Gaplant; Zaku"], ["GM"]).unit("Zaku").prize).toBe("stolen unit");
  });

  it("lets the attacker name another, and sends the first back to the edge (ME-STOLEN-7)", () => {
    const battle = byHand("Rick Dias; Zaku; Methuss");
    expect(() => battle.play("stolen", "Methuss")).toThrow("has Transform, so it can't be the stolen unit");
    battle.play("stolen", "Zaku").play("done");
    expect(battle.state.units.map(({ name, at, prize }) => [name, rowOf(at) + 1, prize])).toEqual([
      ["Rick Dias", 24, undefined],
      ["Zaku", 6, "stolen unit"],
      ["Methuss", 24, undefined],
    ]);
  });

  it("has one stolen unit for a whole team, the first attacker's (ME-STOLEN-7)", () => {
    const { units } = allReady(newHeist(4), ["GM"], ["GM"], ["Gelgoog"], ["GM"]).state;
    expect(units.filter(({ prize }) => prize).map(({ tag }) => tag)).toEqual(["GM1"]);
  });

  it("keeps the stolen unit 6 sticks out, and off Transports (ME-STOLEN-1, ME-STOLEN-6)", () => {
    const battle = byHand("Gundam; Zakutanker");
    expect(() => battle.play("place", "Gundam", "A7")).toThrow("6 sticks or more from your edge, in row 6 or above");
    expect(() => battle.play("place", "Gundam", "aboard ZAK1")).toThrow("can't ride in a Transport");
  });

  it("deploys defenders second, anywhere 1 stick from every unit (ME-STOLEN-2, ME-STOLEN-5)", () => {
    const battle = byHand("Gundam").play("place", "Gundam", "A1").play("done");
    expect(() => battle.play("place", "GM2", "A3")).toThrow(
      "at least 1 stick from every other unit, and GUN1 is too near",
    );
    battle.play("place", "GM2", "A4");
    expect(() => battle.play("place", "GM4", "C6")).toThrow("GM2 is too near");
    expect(battle.play("done").unit("GM2").at).toBe("A4");
  });

  it("lays 8 blips, and spaces automatic defenders too (ME-STOLEN-2, ME-SETUP-4)", () => {
    const { units, blips } = allReady(newHeist(4), ["GM"], ["4x Zaku"], ["GM"], ["4x Zaku"]).state;
    const gaps = units
      .filter(({ name }) => name === "Zaku")
      .flatMap((zaku) => units.filter((other) => other !== zaku).map(({ at }) => distance(at, zaku.at)));
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(3);
    expect(blips).toHaveLength(8);
  });
});

describe("the stolen unit", () => {
  const cornered = (...others: string[]) =>
    heist({ defender: "red", red: ["Zaku at C3"], blue: ["Gundam at D3 with stolen, 3 damage", ...others] });

  it("earns 4 credits by the attackers' own edge, which ends the game (ME-STOLEN-3, ME-STOLEN-4, ME-STOLEN-5)", () => {
    const battle = heist({ red: ["GM at H7 with stolen"], blue: ["Zaku at A1"] });
    expect(battle.caution("withdraw", "GM")).toBe("This ends the game, and you win. No attacker is left on the board.");
    expect(battle.play("withdraw", "GM").credits).toEqual({ red: 4, blue: 0 });
    expect(battle.outcome).toEqual({ winners: ["red"], reason: "No attacker is left on the board." });
  });

  it("earns nothing by another edge, and is warned so (ME-MIS-6)", () => {
    const battle = heist({ red: ["GM at B6 with stolen"], blue: ["Zaku at P1"] });
    expect(battle.caution("withdraw", "GM")).toContain("score nothing");
    expect(battle.play("withdraw", "GM").credits).toEqual({ red: 0, blue: 0 });
  });

  it("leaves its escort to fight on, who earn nothing by following (ME-STOLEN-4)", () => {
    const battle = heist({ red: ["GM at H12 with stolen", "Dom at G12"], blue: ["Zaku at A1"] });
    expect(battle.play("withdraw", "GM").outcome).toBeUndefined();
    expect(battle.play("withdraw", "Dom").credits.red).toBe(4);
    expect(battle.outcome?.winners).toEqual(["red"]);
  });

  it("is captured in melee for 3 credits, with no core unit or Revenge (ME-STOLEN-3, ME-STOLEN-6)", () => {
    const battle = cornered().nextDice([6, 6], [1]).melee("Zaku", "Gundam");
    expect(battle.credits).toEqual({ red: 3, blue: 0 });
    expect(battle.force("blue")).toEqual([]);
    expect(battle.unit("Zaku").revengeMarkers).toBe(0);
    expect(battle.news).toContain("GUN2 Gundam is captured: 3 credits to Red.");
  });

  it("is captured by a counter-hit (ME-STOLEN-6)", () => {
    const battle = heist({ red: ["GM at C3 with stolen"], blue: ["Zaku at D3"] });
    expect(battle.nextDice([1, 1], [6, 6]).melee("GM", "Zaku").credits).toEqual({ red: 0, blue: 3 });
  });

  it("pays nobody if it is shot down (ME-STOLEN-3)", () => {
    const battle = cornered().nextDice([6, 6], [1]).shoot("Zaku", "Gundam");
    expect(battle.credits).toEqual({ red: 0, blue: 0 });
    expect(battle.unit("Core unit").prize).toBeUndefined();
  });

  it("can be saved from capture by a sacrifice (ME-STOLEN-6)", () => {
    const battle = cornered("GM at E3").nextDice([6, 6], [1]).melee("Zaku", "Gundam").answer("GM2");
    expect(battle.force("blue")).toEqual(["Gundam"]);
    expect(battle.credits.red).toBe(1);
  });

  it("never sacrifices itself, or gains a Flight Unit (ME-STOLEN-6)", () => {
    const battle = heist({ defender: "red", red: ["Zaku at C3"], blue: ["ZZ at E3 with stolen", "GM at D3"] });
    expect(battle.nextDice([6, 6], [1, 1]).shoot("Zaku", "GM").pausedFor).toBeUndefined();
    const escorted = heist({ red: ["ZZ at E3 with stolen", "GM at D3 with Flight Unit"], blue: ["Zaku at P1"] });
    expect(() => escorted.play("transfer", "GM", "ZZ", "Flight Unit")).toThrow("can't have a Flight Unit");
  });

  it.each([
    ["even", "L3"],
    ["always", expect.stringMatching(/^[B-D][2-4]$/)],
  ])("is sent into an Ambush by no order but the boldest: %s (ME-ASYNC-4)", (setting, at) => {
    const battle = heist({
      defender: "red",
      red: ["Zaku at A3"],
      blue: ["ZZ at L3 with stolen"],
      map: { tower: "J1:J10" },
      blips: ["Intel at D3"],
      hands: { blue: ["Ambush"] },
      orders: { blue: [`ambush: ${setting}`] },
    });
    expect(battle.anyDice().move("Zaku", "C3").unit("ZZ").at).toEqual(at);
  });

  it("has until round 10 (ME-MIS-4)", () => {
    const battle = heist({ red: ["GM at H2 with stolen"], blue: ["Zaku at P1"] });
    for (let turn = 1; turn < 20; turn++) battle.endTurn();
    expect(battle.awaited).toEqual(["blue"]);
    expect(battle.endTurn().outcome?.reason).toMatch(/^Round 10 was the last/);
  });

  it("is marked on the board with its exit, which it is offered and advances toward", () => {
    const battle = heist({ red: ["GM at H2 with stolen"], blue: ["Zaku at P1"] });
    expect(sceneOf(battle.seenBy("spectator"))).toMatchObject({
      areas: [{ label: "Exit", where: "row 12" }],
      tokens: [{ prize: "stolen unit" }, { prize: undefined }],
    });
    expect(battle.choices("move", "GM")).toContain("toward exit");
    expect(battle.play("all", "2").unit("GM").at).toBe("H8");
    expect(battle.nextRound().move("GM", "toward exit").unit("GM").at).toMatch(/1[12]$/);
  });
});
