import { describe, expect, it } from "vitest";
import { range } from "../../../../../src/engine/basics/lists.js";
import { groundAt } from "../../../../../src/engine/board/map.js";
import { allReady, type Layout, skirmish, withRoles } from "../skirmish.js";

/** Red is Federal. */
const newWreck = (seed = 1) => withRoles({ mission: "stranded" }, "red", seed);
const firstTurn = (layout: Layout) =>
  skirmish({ mission: "stranded", defender: "red", map: { water: "A1:P12" }, blue: ["Zugock at P1"], ...layout });
const adrift = (layout: Layout) => firstTurn(layout).nextRound();

describe("setting up Stranded", () => {
  it("lays 6 blips in the water and 4 on the wreck (ME-STRAND-1)", () => {
    for (const seed of range(1, 5)) {
      const { blips, scenario } = allReady(newWreck(seed)).state;
      const areWet = blips.map(({ at }) => groundAt(scenario.map, at) === "water");
      expect(areWet.sort()).toEqual([...Array(4).fill(false), ...Array(6).fill(true)]);
    }
  });

  it("starts Federal forces on the wreck and Zion on any edge, and Federal go first (ME-STRAND-2, ME-STRAND-5)", () => {
    const battle = allReady(
      withRoles({ mission: "stranded" }),
      ["Zaku", "by hand"],
      ["GM; Hovercraft (base 2, vehicle)", "by hand"],
    );
    expect(battle.seenBy("spectator").roles).toEqual(["Zion", "Federal"]);
    expect(() => battle.play("place", "GM", "G10")).toThrow("starts on the wreck");
    battle.play("place", "GM", "I8").play("place", "Hovercraft", "L10").play("done");
    expect(() => battle.play("place", "Zaku", "B2")).toThrow("starts on any edge");
    expect(battle.play("place", "Zaku", "T3").play("done").awaited).toEqual(["blue"]);
  });

  it("gives cover on a wreck that is dry ground (ME-STRAND-1, ME-STRAND-4)", () => {
    const battle = allReady(newWreck(), ["GM", "by hand"], ["Guncannon", "by hand"]);
    battle.play("place", "GM", "I8").play("done").play("place", "Guncannon", "I1").play("done");
    expect(battle.move("GM", "J8").unit("GM").isBogged).toBe(false);
    expect(battle.endTurn().anyDice().shoot("Guncannon", "GM").pools).toEqual([2, 3]);
  });

  it.each(["Guntank", "Crawler (base 2, tank)", "Zugock"])(
    "bars %s to Federal only (ME-STRAND-2, ME-STRAND-4, ME-MIS-2)",
    (unit) => {
      expect(() => newWreck().play("ready", unit)).toThrow("the Federal side can't field those");
      expect(allReady(newWreck(), [], [unit]).force("blue")).toHaveLength(1);
    },
  );

  it.each(["Dom", "Methuss", "GM with Flight Unit", "Ball", "GM (Core)", "8x Pod (base 1, Jet, Transform)"])(
    "bars %s to Federal only, as too quick a way out (ME-STRAND-6)",
    (force) => {
      expect(() => newWreck().play("ready", force)).toThrow("the Federal side can't field that here");
      expect(allReady(newWreck(), [], [force]).force("blue")).not.toEqual([]);
    },
  );
});

describe("leaving the wreck behind", () => {
  it("earns 1 credit a unit by any edge, and ends with the last (ME-STRAND-3)", () => {
    const battle = adrift({ red: ["GM at C6", "Gundam at H10"] }).play("withdraw", "GM");
    expect([battle.credits.red, battle.outcome]).toEqual([1, undefined]);
    expect(battle.play("withdraw", "Gundam").credits.red).toBe(2);
    expect(battle.outcome).toEqual({ winners: ["red"], reason: "No Federal unit is left on the board." });
  });

  it("takes one Move a turn through water (ME-TERR-6)", () => {
    expect(() => adrift({ red: ["GM at D6"] }).play("withdraw", "GM")).toThrow("can't get over an edge this turn");
  });

  it("starts with a step into the water, for a unit that is sent toward the exit", () => {
    const ashore = () => adrift({ red: ["GM at D6"], map: { water: "A1:C12 N1:P12 A1:P2 A11:P12" } });
    expect(ashore().move("GM", "toward exit").unit("GM").at).toMatch(/^C/);
    expect(ashore().play("all").unit("GM").at).toMatch(/^C/);
  });

  it("scores for core units and for each passenger (ME-STRAND-4)", () => {
    const battle = adrift({ red: ["Core unit at A6", "Gallop at A7", "GM aboard Gallop", "Zaku aboard Gallop"] });
    expect(battle.play("withdraw", "Core unit").play("withdraw", "Gallop").credits.red).toBe(4);
  });

  it("earns Zion nothing (ME-MOVE-1)", () => {
    const battle = adrift({ red: ["GM at H6"], blue: ["Zugock at P1", "Hygog at P3"] });
    battle.endTurn().play("withdraw", "Zugock").endTurn();
    expect(battle).toMatchObject({ credits: { red: 0, blue: 0 }, awaited: ["red"] });
  });

  it("must wait until Zion has had a turn (ME-STRAND-7)", () => {
    const battle = firstTurn({ red: ["Dom at C6 with Flight Unit"] });
    expect(() => battle.play("withdraw", "Dom")).toThrow("No unit can leave the board in round 1 of Stranded.");
    expect(battle.nextRound().play("withdraw", "Dom").credits.red).toBe(1);
  });
});
