import { describe, expect, it } from "vitest";
import { answerByDefault } from "../../../../src/engine/core/time-outs.js";
import { skirmish } from "./skirmish.js";

describe("damage", () => {
  it("destroys a unit when it reaches Defence, and pays its cost (ME-DMG-2, ME-CRED-1)", () => {
    const battle = skirmish({ red: ["Dom at C3"], blue: ["Gelgoog at E3 with 2 damage", "GM at P12"] });
    battle.nextDice([6, 6, 1], [2, 1]).shoot("Dom", "Gelgoog");
    expect(battle.force("blue")).toEqual(["GM"]);
    expect(battle.credits).toEqual({ red: 3, blue: 0 });
  });

  it("pays halves, and nothing for cards (ME-CRED-2)", () => {
    const battle = skirmish({ red: ["Dom at C3"], blue: ["Ball at E3 with Assault, Funnels"] });
    expect(battle.nextDice([6, 1, 1], [1]).shoot("Dom", "Ball").credits.red).toBe(0.5);
  });
});

describe("Revenge", () => {
  it("gives a marker for each kill, and they stack (ME-REV-1, ME-REV-2, ME-REV-3)", () => {
    const battle = skirmish({ red: ["Dom at C3"], blue: ["Ball at E3", "Hovertruck at C8", "Zaku at A3"] });
    battle.nextDice([6, 1, 1], [1]).shoot("Dom", "Ball").nextDice([6, 1], [1]).shoot("Dom", "Hovertruck").endTurn();
    expect(battle.unit("Dom").revengeMarkers).toBe(2);
    expect(battle.anyDice().shoot("Zaku", "Dom").pools).toEqual([4, 3]);
  });

  it("is cleared entirely by any damage, and not by a miss (ME-REV-1, ME-REV-3)", () => {
    const battle = skirmish({ red: ["Zaku at C3"], blue: ["Dom at E3 with 2 Revenge"] });
    expect(battle.anyDice().shoot("Zaku", "Dom").unit("Dom").revengeMarkers).toBe(2);
    expect(battle.nextDice([6, 1, 1, 1], [2, 1, 1]).shoot("Zaku", "Dom").unit("Dom").revengeMarkers).toBe(0);
  });
});

describe("Sacrifice", () => {
  /** A ZZ scores this many hits on Blue's first unit, which stands at E3. */
  function strike(hits: number, defence: number, blue: string[], map = {}, orders = {}) {
    const battle = skirmish({ red: ["ZZ at C3 with Arsenal"], blue, map, orders });
    const attack = [1, 1, 1, 1, 1, 1].fill(6, 0, hits);
    return battle.nextDice(attack, Array(defence).fill(2)).shoot("ZZ", blue[0]?.split(" at ")[0] ?? "");
  }

  it("destroys a friend to cancel the hits that it had left (ME-SAC-1, ME-SAC-4, ME-ASYNC-3)", () => {
    const battle = strike(4, 4, ["Gelgoog at E3", "Dom at F3 with 1 damage"]);
    expect(battle).toMatchObject({ pausedFor: "Sacrifice", awaited: ["blue"] });
    expect(battle.answer("DOM2").force("blue")).toEqual(["Gelgoog"]);
    expect(battle.unit("Gelgoog").damage).toBe(2);
  });

  it("can be declined (ME-ASYNC-3)", () => {
    expect(strike(3, 3, ["Dom at E3", "Zaku at F3"]).answer("none").force("blue")).toEqual(["Zaku"]);
  });

  it("reaches 1 stick, with no need of contact or sight (ME-SAC-2, ME-SAC-3)", () => {
    expect(strike(3, 3, ["Dom at E3", "Zaku at H3"], { tower: "G3" }).pausedFor).toBe("Sacrifice");
    expect(strike(3, 3, ["Dom at E3", "Zaku at H4"]).force("blue")).toEqual(["Zaku"]);
  });

  it("is offered only if the hits are still lethal after Shields (ME-DMG-3)", () => {
    const battle = strike(2, 3, ["GM at E3 with Shield", "Zaku at F3"]);
    expect(battle.pausedFor).toBeUndefined();
    expect(battle.unit("GM").damage).toBe(1);
  });

  it("is open to a ½-cost unit only for another (ME-SAC-1)", () => {
    expect(strike(2, 2, ["Zaku at E3", "Ball at F3"]).force("blue")).toEqual(["Ball"]);
    expect(strike(1, 1, ["Hovertruck at E3", "Ball at F3"]).answer("BAL2").force("blue")).toEqual(["Hovertruck"]);
  });

  it("is not offered unless it would save the unit, and a friend's Shield adds nothing (ME-SAC-4)", () => {
    expect(strike(4, 2, ["GM at E3", "Zaku at F3 with Shield"]).force("blue")).toEqual(["Zaku"]);
  });

  it("takes several friends in turn, with no sacrifice for them (ME-SAC-4)", () => {
    const battle = strike(
      5,
      3,
      ["Dom at E3", "Zaku at F3", "GM at F4", "Gouf at F2"],
      {},
      { blue: ["sacrifice: ask"] },
    ).answer("ZAK2");
    expect(battle.choices("answer")).toEqual(["GM2", "GOU2", "none"]);
    expect(battle.answer("GM2").force("blue")).toEqual(["Dom", "Gouf"]);
    expect(battle.unit("Dom").damage).toBe(1);
    expect(battle.unit("ZZ").revengeMarkers).toBe(2);
  });

  it.each(["cheaper", "never"])("asks for the second friend, though its own order is %s (ME-ASYNC-3)", (order) => {
    const orders = { blue: [`sacrifice: ${order}`, "sacrifice ZAK2: ask"] };
    const battle = strike(5, 3, ["Dom at E3", "Zaku at F3", "GM at F4"], {}, orders).answer("ZAK2");
    expect(battle.answer("GM2").force("blue")).toEqual(["Dom"]);
  });

  it("spends nobody if the player falls silent part of the way through (ME-SAC-4)", () => {
    const blue = ["Dom at E3", "Zaku at F3", "GM at F4"];
    const battle = strike(5, 3, blue, {}, { blue: ["sacrifice: ask"] }).answer("ZAK2");
    battle.match = answerByDefault(battle.match, { dice: () => [], orders: battle.orders }).match;
    expect([battle.match.pause, battle.force("blue")]).toEqual([undefined, ["Zaku", "GM"]]);
  });

  it("counts as the attacker's kill (ME-SAC-5)", () => {
    const battle = strike(3, 3, ["Dom at E3", "Guntank at F3"]).answer("GUN2");
    expect(battle.credits.red).toBe(1);
    expect(battle.unit("ZZ")).toMatchObject({ revengeMarkers: 1, cards: [] });
    expect(battle.force("blue")).toEqual(["Dom", "Core unit"]);
  });

  it("costs the saved unit neither Funnels nor Revenge if every hit is cancelled (ME-EQ-8)", () => {
    const battle = skirmish({ red: ["Dom at C3"], blue: ["GM at E3 with Funnels, 1 Revenge", "Zaku at F3"] });
    battle.nextDice([6, 6, 1, 1], [2, 2]).shoot("Dom", "GM").answer("ZAK2");
    expect(battle.unit("GM")).toMatchObject({ damage: 0, cards: ["Funnels"], revengeMarkers: 1 });
  });

  it("answers counter-hits too (ME-SAC-4)", () => {
    const battle = skirmish({ red: ["Zaku at C3", "GM at B3"], blue: ["Dom at D3"] });
    battle.nextDice([1, 1], [6, 6, 1]).melee("Zaku", "Dom").answer("GM1");
    expect(battle.force("red")).toEqual(["Zaku"]);
    expect(battle.credits.blue).toBe(1);
  });
});

describe("repair", () => {
  const workshop = (...red: string[]) => skirmish({ red, blue: ["GM at C4 with 1 damage"] });

  it.each([
    [4, 2],
    [5, 1],
    [6, 1],
  ])("of a neighbour on a %i leaves %i of 2 damage, for one action (ME-REP-1, ME-ACT-7)", (face, damage) => {
    const battle = workshop("ZZ at C3", "Dom at D4 with 2 damage").nextDice([face]).play("repair", "ZZ", "Dom");
    expect(battle.unit("Dom").damage).toBe(damage);
    expect(battle.unit("ZZ").actionsLeft).toBe(1);
  });

  it("of itself needs a 6, and damage costs no die (ME-REP-1, ME-DMG-1)", () => {
    const battle = workshop("Dom at C3 with 2 damage");
    expect(battle.nextDice([5]).play("repair", "Dom", "Dom").unit("Dom").damage).toBe(2);
    expect(battle.nextDice([6]).play("repair", "Dom", "Dom").unit("Dom").damage).toBe(1);
  });

  it("rolls two dice for a Worker, and removes no more damage than there is (ME-CUST-8, ME-REP-2)", () => {
    const battle = workshop("Geze at C3", "ZZ at D3 with 3 damage");
    expect(battle.nextDice([5, 6]).play("repair", "Geze", "ZZ").unit("ZZ").damage).toBe(1);
    expect(battle.nextDice([5, 6]).play("repair", "Geze", "ZZ").unit("ZZ").damage).toBe(0);
  });

  it("loses a die in MA form, and cannot be tried with none (ME-CUST-9, ME-REP-2)", () => {
    const battle = workshop(
      "Gaplant at C3 with MA form, 1 damage",
      "Rig (base 3, Worker, Transform) at D3 with MA form",
    );
    expect(() => battle.play("repair", "Gaplant", "Gaplant")).toThrow("no repair die in MA form");
    expect(battle.nextDice([5]).play("repair", "Rig", "Gaplant").unit("Gaplant").damage).toBe(0);
  });

  it("needs a damaged friend in contact (ME-REP-2)", () => {
    const battle = workshop("Dom at C3 with 1 damage", "Zaku at D3", "ZZ at E3 with 1 damage");
    expect(() => battle.play("repair", "Dom", "GM")).toThrow("GM2 is an enemy.");
    expect(() => battle.play("repair", "Dom", "Zaku")).toThrow("ZAK1 is not damaged.");
    expect(() => battle.play("repair", "Dom", "ZZ")).toThrow("DOM1 is not next to ZZ1.");
  });

  it("brings back no lost card (ME-REP-2)", () => {
    const battle = skirmish({ red: ["Zaku at C3"], blue: ["Dom at E3 with Funnels"] });
    battle.nextDice([6, 1], [1, 1, 1]).shoot("Zaku", "Dom").endTurn().nextDice([6]).play("repair", "Dom", "Dom");
    expect(battle.unit("Dom")).toMatchObject({ damage: 0, cards: [] });
  });
});
