import { describe, expect, it } from "vitest";
import { type Layout, skirmish } from "./skirmish.js";

const successes = (count: number, dice = 4) => Array.from({ length: dice }, (_, index) => (index < count ? 5 : 4));

function duel(defender: string, more: Partial<Layout> = {}) {
  return skirmish({ red: ["Dom at E4", "Zaku at A1"], blue: [`${defender} at E5`, "Zaku at L22"], ...more });
}

describe("melee", () => {
  it("scores the margin of 5s in Hits of 500 (MST-MEL-1, MST-MEL-2, MST-EX-8)", () => {
    const battle = duel("Z'Gok").nextDice(successes(4), successes(2, 6)).melee("DOM1", "ZGO2");
    expect(battle.unit("ZGO2").hpLeft).toBe(500);
  });

  it("is free, once a turn (MST-ACT-1)", () => {
    const battle = duel("Dom").melee("DOM1", "DOM2");
    expect(battle.state.activation?.actionsLeft).toBe(1);
    expect(() => battle.melee("DOM1", "DOM2")).toThrow("has made its melee attack");
  });

  it.each([
    ["a kill", 3, 2],
    ["a win", 2, 1],
    ["a draw", 1, 1],
    ["a loss", 0, 0],
  ])("earns Momentum for %s (MST-MOM-3)", (_, scored, momentum) => {
    expect(duel("Dom").nextDice(successes(scored), successes(1)).melee("DOM1", "DOM2").momentum).toEqual([momentum, 0]);
  });

  it.each([
    ["Shield", "guard", 1000],
    ["Super Shield", "guard", 1500],
    ["Super Shield", "counter", 500],
  ])("takes 2 Hits with a %s on %s (MST-MEL-3, MST-MEL-5, MST-MEL-6)", (shield, stance, hpLeft) => {
    const battle = duel(`Z'Gok (${shield})`, { orders: { stance } }).nextDice(successes(2), successes(0, 6));
    expect(battle.melee("DOM1", "ZGO2").unit("ZGO2").hpLeft).toBe(hpLeft);
  });

  it("asks for a stance before the dice, and hurts the attacker on a Counterattack (MST-MEL-3, MST-DEC-2)", () => {
    const battle = duel("GM", { orders: { stance: "ask" } }).melee("DOM1", "GMC2");
    expect([battle.perspective.pausedFor, battle.pools]).toEqual(["Melee stance", []]);
    expect(battle.nextDice(successes(1), successes(2)).play("answer", "Counterattack").unit("DOM1").hpLeft).toBe(500);
  });

  it("counterattacks with the defender's own PEN (MST-MEL-3, MST-MEL-4)", () => {
    const battle = duel("GM Sniper").nextDice(successes(0), successes(1, 2), [4]).melee("DOM1", "GMS2");
    expect(battle.report).toContain("4 against PEN 5: the armor fails, whatever HP is left.");
  });

  it("adds 2 dice for High Ground (MST-ADV-1)", () => {
    expect(duel("Z'Gok", { map: { E4: "^" } }).melee("DOM1", "ZGO2").report).toContain(
      "6 dice (Melee 4, High Ground +2)",
    );
  });

  it.each(["Shield", "Super Shield"])("gets past a %s with a Blindside (MST-ADV-2)", (shield) => {
    const battle = duel("Z'Gok", { blue: [`Z'Gok (${shield}) at E5 facing S`], orders: { stance: "guard" } });
    expect(battle.nextDice(successes(2, 6), successes(0, 6)).melee("DOM1", "ZGO2").unit("ZGO2").hpLeft).toBe(500);
  });

  it("damages nobody when a Guard wins 6 to 5 (MST-EX-16)", () => {
    const battle = skirmish({ red: ["Z'Gok at E4"], blue: ["Gundam at E5"] });
    // No roster pair has the example's 6 dice against 7.
    Object.assign(battle.state.units[0] ?? {}, { traits: [] });
    Object.assign(battle.state.units[1] ?? {}, { melee: 7 });
    battle.orders = [{ seat: 1, topic: "stance", setting: "guard" }];
    battle.nextDice([2, 7, 7, 8, 8, 8], [4, 5, 6, 8, 9, 9, 10]).melee("ZGO1", "GUN2");
    expect(battle.report).toContain("5 successes against 6: the Guard holds.");
    expect(battle.state.units.map(({ hpLeft }) => hpLeft)).toEqual([1500, 2000]);
  });

  it.each([
    [4, false],
    [5, true],
  ])("saves against a beam saber with a %i (MST-EX-10)", (face, survives) => {
    const battle = duel("Dom", { red: ["GM at E4"] }).nextDice(successes(1), successes(0), [face]);
    expect(battle.melee("GMC1", "DOM2").tags.includes("DOM2")).toBe(survives);
  });

  it("adds dice for Focus and a Blindside (MST-ACT-3, MST-ADV-1)", () => {
    const battle = duel("Dom", { blue: ["Dom at E5 facing S"] });
    battle.play("focus", "DOM1").nextDice(successes(0, 7), successes(0));
    expect(battle.melee("DOM1", "DOM2").pools).toEqual([7, 4]);
    expect(battle.unit("DOM2").facing).toBe("N");
  });

  it("deals 500 a Hit unarmed too, with no Armor Save (MST-UNIT-2, MST-WPN-10)", () => {
    const battle = duel("Dom", { red: ["Guncannon at E4"] }).nextDice(successes(1, 3), successes(0));
    expect([battle.melee("GUN1", "DOM2").pools, battle.unit("DOM2").hpLeft]).toEqual([[3, 4], 500]);
  });

  it("adds 2 dice to an unarmed attack after Full Throttle (MST-MEL-10, MST-EX-9)", () => {
    const throttled = () => skirmish({ red: ["Zaku at A1"], blue: ["Dom at A9"] }).play("throttle", "ZAK1");
    expect(throttled().melee("ZAK1", "DOM2", "unarmed").pools).toEqual([6, 4]);
    expect(throttled().melee("ZAK1", "DOM2", "heat blade").pools).toEqual([4, 4]);
  });
});

describe("engagement", () => {
  it("stops a unit from moving, shooting or being shot (MST-MEL-8, MST-TGT-4)", () => {
    expect(() => duel("Dom").play("move", "DOM1", "E1")).toThrow("engaged with DOM2");
    expect(() => duel("Dom").shoot("DOM1", "DOM2")).toThrow("DOM1 is engaged");
    expect(() => duel("Dom").shoot("ZAK1", "DOM2")).toThrow("DOM2 is engaged");
  });

  it("lets an attacker break away after a draw, but not after a loss (MST-MEL-7)", () => {
    expect(duel("Dom").melee("DOM1", "DOM2").play("move", "DOM1", "E1").unit("DOM1").at).toBe("E1");
    const beaten = duel("Dom").nextDice(successes(0), successes(1)).melee("DOM1", "DOM2");
    expect(() => beaten.play("move", "DOM1", "E1")).toThrow("engaged with DOM2");
  });

  it("lets a defender break away on a win, or after the attacker's chance on a draw (MST-MEL-7, MST-MEL-9)", () => {
    const orders = { break: "ask" };
    const won = duel("Dom", { orders }).nextDice(successes(0), successes(1)).melee("DOM1", "DOM2");
    expect(won.play("answer", "E6").unit("DOM2").at).toBe("E6");
    const drawn = duel("Dom", { orders }).melee("DOM1", "DOM2");
    expect(drawn.perspective.pausedFor).toBeUndefined();
    expect(drawn.end().choices("answer").sort()).toEqual(["D6", "E6", "F6", "stay"]);
  });

  it("can have a defender break away only once it is badly hurt (MST-DEC-4)", () => {
    function squareAfter(share: number) {
      const battle = duel("Dom", { orders: { break: "hurt" } });
      for (const unit of battle.match.state.units) unit.hpLeft = unit.tag === "DOM2" ? unit.hp * share : unit.hp;
      return battle.nextDice(successes(0), successes(1)).melee("DOM1", "DOM2").unit("DOM2").at;
    }
    expect([squareAfter(0.75), squareAfter(0.5)]).toEqual(["E5", expect.stringMatching(/6$/)]);
  });

  it("meets a charge with 4 Shots of Overwatch, unless it is a Blindside (MST-MEL-11, MST-MEL-12)", () => {
    const charge = (facing: string) => skirmish({ red: ["Dom at A1"], blue: [`Zaku at A5 facing ${facing}`] });
    expect(charge("N").play("move", "DOM1", "charge ZAK2").pools).toEqual([4, 4, 4]);
    expect(charge("S").melee("DOM1", "ZAK2").pools).toEqual([6, 4]);
  });

  it("ends the attack if Overwatch destroys the attacker (MST-MEL-13, MST-MOM-11)", () => {
    const battle = skirmish({ red: ["Zaku at A1", "Zaku at L1"], blue: ["Zaku at A5"] });
    battle.nextDice([1, 1, 1, 9]).melee("ZAK1", "ZAK2");
    expect([battle.pools, battle.tags, battle.momentum]).toEqual([[4], ["ZAK3", "ZAK2"], [0, 1]]);
    expect(battle.choices("end")).toEqual(["ZAK2"]);
  });
});
