import { describe, expect, it } from "vitest";
import { skirmish } from "./skirmish.js";

describe("Momentum", () => {
  it.each([
    [3, 5],
    [4, 4],
  ])("turns the tide for an Ace at %i (MST-MOM-5)", (before, after) => {
    const battle = skirmish({ red: ["Zaku (Ace) at A1"], blue: ["Dom at A9"], momentum: [before, 0] });
    expect(battle.play("move", "ZAK1", "A2").momentum).toEqual([after, 0]);
  });

  it("buys +3 Shooting for 3, and the cap is new in the enemy's turn (MST-MOM-7, MST-MOM-8)", () => {
    const battle = skirmish({ red: ["Zaku at A1"], blue: ["Zaku at A7"], momentum: [9, 0] }).play("aim", "ZAK1", "3");
    expect(() => battle.play("aim", "ZAK1", "1")).toThrow("spent 3 of the 3 allowed");
    expect(battle.shoot("ZAK1", "ZAK2").report).toContain("evaded on 8+");
    battle.end().nextDice([1, 1, 1, 1, 1]).shoot("ZAK2", "ZAK1");
    expect([battle.unit("ZAK1").hpLeft, battle.momentum]).toEqual([200, [3, 0]]);
  });

  it("negates at most 3 Hits, chosen after the dice (MST-MOM-6, MST-MOM-8)", () => {
    const battle = skirmish({ red: ["Zaku at A1"], blue: ["Dom at A7"], momentum: [0, 9], orders: { negate: "ask" } });
    expect(battle.nextDice([1, 1, 1, 1, 1]).shoot("ZAK1", "DOM2").choices("answer")).toEqual(["0", "1", "2", "3"]);
    expect(battle.play("answer", "2").unit("DOM2").hpLeft).toBe(400);
  });

  it.each([
    ["nothing when it would survive", "Zaku", [1, 1, 9, 9, 9], 2],
    ["just enough to survive", "Zaku", [1, 1, 1, 9, 9], 1],
    ["nothing when it is lost anyway", "Zaku", [1, 1, 1, 1, 1], 2],
    ["everything to avoid a PEN 4 save", "Gelgoog", [1, 1, 9], 0],
  ])("by default negates %s (MST-DEC-1)", (_, attacker, dice, left) => {
    const battle = skirmish({ red: [`${attacker} at A1`], blue: ["Zaku at A8"], momentum: [0, 2] });
    expect(battle.nextDice(dice).shoot(...battle.tags).momentum[1]).toBe(left);
  });

  it.each([
    ["save", "nothing on a PEN 4 save", "Gelgoog", [1, 9, 9], 5],
    ["save", "just enough to survive", "Zaku", [1, 1, 1, 9, 9], 4],
    ["reserve", "all above 3", "Zaku", [1, 1, 9, 9, 9], 3],
    ["danger", "nothing, unasked, on harmless Hits", "Zaku", [1, 9, 9, 9, 9], 5],
  ])("under the order “%s” spends %s (MST-DEC-1)", (negate, _, attacker, dice, left) => {
    const battle = skirmish({ red: [`${attacker} at A1`], blue: ["Zaku at A8"], momentum: [0, 5], orders: { negate } });
    battle.nextDice(dice).shoot(...battle.tags);
    expect([battle.perspective.pausedFor, battle.momentum[1]]).toEqual([undefined, left]);
  });

  it("can ask only when the unit is in danger (MST-DEC-1)", () => {
    const orders = { negate: "danger" };
    const battle = skirmish({ red: ["Zaku at A1"], blue: ["Zaku at A8"], momentum: [0, 5], orders });
    expect(battle.nextDice([1, 1, 1, 9, 9]).shoot(...battle.tags).perspective.pausedFor).toBe("Negate");
  });

  it("buys a Skilled pilot 1 bonus Hit and an Ace 2 (MST-PIL-1)", () => {
    const piloted = (pilot: string) =>
      skirmish({ red: [`Zaku (${pilot}) at A1`], blue: ["Dom at A7"], momentum: [5, 0] });
    expect(piloted("Basic").choices("strike")).toEqual([]);
    expect(piloted("Skilled").choices("strike", "ZAK1")).toEqual(["1"]);
    const battle = piloted("Ace").play("strike", "ZAK1", "2").shoot("ZAK1", "DOM2");
    expect([battle.unit("DOM2").hpLeft, battle.momentum]).toEqual([600, [3, 0]]);
  });
});

describe("Commands", () => {
  it("fires every weapon in an All-Out Attack, free the first time and then for 3 (MST-CMD-1, MST-CMD-2)", () => {
    const battle = skirmish({ red: ["Gundam at A1"], blue: ["Dom at A7"], momentum: [5, 0] });
    battle.play("allout", "GUN1").shoot("GUN1", "DOM2", "rifle").shoot("GUN1", "DOM2", "bazooka");
    expect([battle.choices("shoot"), battle.momentum]).toEqual([[], [5, 0]]);
    expect(battle.end(2).play("allout", "GUN1").momentum).toEqual([3, 1]);
  });

  it("spends an Action on an All-Out Attack (MST-CMD-2)", () => {
    const battle = skirmish({ red: ["Gundam at A1"], blue: ["Dom at A7"] }).play("allout", "GUN1");
    expect(() => battle.play("throttle", "GUN1")).toThrow("no Action left");
  });

  it("lets only an Ace tear through, and only with the weapon that killed (MST-CMD-3)", () => {
    const killed = (suit: string) =>
      skirmish({ red: [`${suit} at A1`], blue: ["Zaku at A8", "Zaku at B8"] })
        .nextDice([1, 1, 1])
        .shoot("HYG1", "ZAK2", "rifle");
    expect(() => killed("Hy-Gogg (Skilled)").play("tear", "HYG1")).toThrow("doesn't have an Ace");
    expect(killed("Hy-Gogg (Ace)").play("tear", "HYG1").choices("shoot", "HYG1", "ZAK4")).toEqual(["Beam rifle"]);
  });

  it("lets an Ace tear through three targets and no more (MST-CMD-3)", () => {
    const blue = ["Zaku at A7", "Zaku at B7", "Zaku at C7", "Zaku at D7"];
    const battle = skirmish({ red: ["Dom (Ace) at A1"], blue });
    expect(() => battle.play("tear", "DOM1")).toThrow("after a kill");
    battle.nextDice([1, 1]).shoot("DOM1", "ZAK2").play("tear", "DOM1");
    battle.nextDice([1, 1]).shoot("DOM1", "ZAK4").nextDice([1, 1]).shoot("DOM1", "ZAK6");
    expect([battle.tags, battle.choices("shoot"), battle.choices("tear")]).toEqual([["DOM1", "ZAK8"], [], []]);
  });

  it("stops tearing at an attack that does not kill (MST-CMD-3)", () => {
    const battle = skirmish({ red: ["Dom (Ace) at A1"], blue: ["Zaku at A7", "Zaku at B7"] });
    battle.nextDice([1, 1]).shoot("DOM1", "ZAK2").play("tear", "DOM1").shoot("DOM1", "ZAK4");
    expect(battle.choices("shoot")).toEqual([]);
  });

  it('gives 5" to reach the next target after a melee kill (MST-CMD-3)', () => {
    const battle = skirmish({ red: ["Zaku (Ace) at A1"], blue: ["Dom at A6", "Dom at A8", "Dom at A9"] });
    battle.nextDice([5, 5, 5, 5], [1, 1, 1, 1]).melee("ZAK1", "DOM2").play("tear", "ZAK1");
    expect(battle.choices("melee", "ZAK1")).toEqual(["DOM4"]);
  });
});
