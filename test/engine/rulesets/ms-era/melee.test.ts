import { describe, expect, it } from "vitest";
import { skirmish } from "./skirmish.js";

function duel(attacker: string, defender: string, water?: string) {
  const [red, blue] = [attacker.replace(/( with |$)/, " at C3$1"), defender.replace(/( with |$)/, " at D3$1")];
  return skirmish({ red: [red], blue: [blue], map: { water }, orders: { blue: ["shield: ask"] } });
}

/** Each side has one unit, so neither needs naming. */
function poolsOf(attacker: string, defender: string, water?: string) {
  return duel(attacker, defender, water).anyDice().play("melee").pools;
}

describe("melee pools", () => {
  it("are Melee against Melee, for one action (ME-ACT-3, ME-MELEE-1, ME-MELEE-2)", () => {
    const battle = duel("Gyan", "Guncannon").nextDice([1, 1, 1, 1], [2, 1]).melee("Gyan", "Guncannon");
    expect(battle.unit("Gyan").actionsLeft).toBe(1);
  });

  it("gain a die for Assault on either side (ME-CARD-4)", () => {
    expect(poolsOf("Dom with Assault", "Zaku with Assault")).toEqual([4, 3]);
  });

  it("lose a die for each damage, and for MA form (ME-MELEE-1, ME-MELEE-2, ME-CUST-9)", () => {
    expect(poolsOf("Gaplant with 1 damage, MA form", "Zeta Gundam with 2 damage, MA form")).toEqual([2, 1]);
  });

  it("add Tragedy and Revenge only to the attack (ME-MELEE-1, ME-REV-3)", () => {
    expect(poolsOf("Dom with 1 Tragedy, 3 Revenge", "Zaku with 2 Revenge, 1 Tragedy")).toEqual([6, 2]);
  });

  it("owe nothing to Arsenal (ME-MELEE-1)", () => {
    expect(poolsOf("Dom with Arsenal", "Zaku with Arsenal")).toEqual([3, 2]);
  });

  it("lose a die in water, in attack and defence, unless a Marine's (ME-TERR-5, ME-TERR-6, ME-CUST-2)", () => {
    expect(poolsOf("Dom", "Rick Dias", "C3:D3")).toEqual([2, 2]);
    expect(poolsOf("Zugock", "Hygog", "C3:D3")).toEqual([3, 3]);
  });

  it("gain nothing from cover (ME-MELEE-7)", () => {
    const battle = skirmish({ red: ["Dom at C3"], blue: ["Zaku at D3"], map: { woods: "D3" } });
    expect(battle.anyDice().melee("Dom", "Zaku").pools).toEqual([3, 2]);
  });
});

describe("counter-hits", () => {
  it("are one for each die above the attacker's best (ME-TEST-4, ME-MELEE-3, ME-MELEE-8)", () => {
    const battle = duel("Guncannon", "Dom").nextDice([4, 3], [6, 5, 4]).melee("Guncannon", "Dom");
    expect([battle.unit("Guncannon").damage, battle.unit("Dom").damage]).toEqual([2, 0]);
  });

  it("have no minimum (ME-TEST-5, ME-MELEE-3)", () => {
    const battle = duel("Zaku", "GM").nextDice([5, 2], [5, 4]).melee("Zaku", "GM");
    expect([battle.unit("Zaku").damage, battle.unit("GM").damage]).toEqual([0, 0]);
  });

  it("do not come of a tie (ME-MELEE-7)", () => {
    const battle = duel("Zaku", "GM").nextDice([5, 2], [5, 2]).melee("Zaku", "GM");
    expect([battle.unit("Zaku").damage, battle.unit("GM").damage]).toEqual([0, 0]);
  });

  it("earn credits and a Revenge marker when they kill (ME-REV-3, ME-CRED-1)", () => {
    const battle = duel("Zaku", "GM").nextDice([2, 1], [6, 6]).melee("Zaku", "GM");
    expect(battle.credits).toEqual({ red: 0, blue: 1 });
    expect(battle.unit("GM").revengeMarkers).toBe(1);
  });
});

describe("a Shield in melee", () => {
  it("is declared before any die is rolled (ME-MELEE-7, ME-ASYNC-1)", () => {
    const battle = duel("Zaku", "GM with Shield").melee("Zaku", "GM");
    expect(battle).toMatchObject({ pausedFor: "Shield die", awaited: ["blue"], pools: [] });
  });

  it("gives a die at the price of all counter-hits (ME-TEST-6, ME-MELEE-4)", () => {
    const battle = duel("Zaku", "GM with Shield").melee("Zaku", "GM").nextDice([4, 3], [6, 5, 4]).answer("shield");
    expect(battle.unit("Zaku").damage).toBe(0);
  });

  it("can be left, to keep them (ME-MELEE-4)", () => {
    const battle = duel("Zaku", "GM with Shield").melee("Zaku", "GM").nextDice([4, 3], [6, 1]).answer("counter");
    expect(battle.unit("Zaku").damage).toBe(1);
  });

  it("absorbs a hit even if its die was left (ME-EQ-7)", () => {
    const battle = duel("Zaku", "GM with Shield").melee("Zaku", "GM").nextDice([6, 1], [2, 1]).answer("counter");
    expect(battle.unit("GM")).toMatchObject({ damage: 0, cards: [] });
  });

  it("gives an attacker no die, but absorbs a counter-hit (ME-MELEE-1, ME-EQ-7)", () => {
    const battle = duel("Zaku with Shield", "GM").nextDice([4, 3], [6, 1]).melee("Zaku", "GM");
    expect(battle.unit("Zaku")).toMatchObject({ damage: 0, cards: [] });
  });
});

describe("Evade", () => {
  it("is one die, and never hurts the attacker (ME-TEST-7, ME-MELEE-5)", () => {
    const battle = duel("Zaku", "Ball").nextDice([5, 5], [6]).melee("Zaku", "Ball");
    expect([battle.unit("Zaku").damage, battle.unit("Ball").damage]).toEqual([0, 0]);
  });

  it("applies whenever the pool falls below 1 (ME-MELEE-6)", () => {
    const battle = duel("Zaku", "Guncannon with 2 damage", "D3").nextDice([5, 5], [6]).melee("Zaku", "Guncannon");
    expect(battle.unit("Zaku").damage).toBe(0);
  });

  it("takes the Shield die on top, without asking (ME-MELEE-6, ME-ASYNC-1)", () => {
    expect(poolsOf("Zaku", "Ball with Shield")).toEqual([2, 2]);
  });

  it("leaves a unit unable to start a melee, whatever its bonuses (ME-MELEE-6)", () => {
    expect(() => duel("Ball with 2 Tragedy", "Zaku with 1 Revenge").melee("Ball", "Zaku")).toThrow("Melee 0");
  });

  it("is ended by Assault (ME-MELEE-6)", () => {
    expect(poolsOf("Ball with Assault", "Zaku")).toEqual([1, 2]);
  });
});

describe("Desperation", () => {
  it("adds a die to an attacker worn down to one hit (ME-DESP-1)", () => {
    expect(poolsOf("Dom with 2 damage", "Zaku")).toEqual([2, 2]);
    expect(poolsOf("Dom with 1 damage", "Zaku")).toEqual([2, 2]);
  });

  it("helps neither a fresh unit of one hit nor a defender (ME-DESP-2)", () => {
    expect(poolsOf("Ball with Assault", "Dom with 2 damage")).toEqual([1, 1]);
  });
});

describe("a charge", () => {
  const apart = () => skirmish({ red: ["Zaku at A1"], blue: ["GM at E1"] });

  it("is a free melee as a Move ends (ME-ACT-4)", () => {
    const battle = apart().move("Zaku", "D1").nextDice([6, 1], [2, 1]).melee("Zaku", "GM");
    expect(battle.unit("Zaku").actionsLeft).toBe(1);
    expect(battle.unit("GM").damage).toBe(1);
  });

  it("is optional, and is free only once (ME-ACT-4)", () => {
    const battle = apart().move("Zaku", "D1");
    expect(battle.pools).toEqual([]);
    battle.nextDice([1, 1], [1, 1]).melee("Zaku", "GM").nextDice([1, 1], [1, 1]).melee("Zaku", "GM");
    expect(battle.unit("Zaku").actionsLeft).toBe(0);
  });

  it("can follow the last action, and each Move (ME-MOVE-3)", () => {
    const battle = apart().move("Zaku", "D1").nextDice([1, 1], [1, 1]).melee("Zaku", "GM").move("Zaku", "D2");
    expect(battle.nextDice([6, 1], [1, 1]).melee("Zaku", "GM").unit("GM").damage).toBe(1);
  });

  it("is lost once another unit has acted (ME-ACT-4)", () => {
    const battle = skirmish({ red: ["Zaku at A1", "Dom at A9"], blue: ["GM at E1"] });
    battle.move("Zaku", "D1").move("Dom", "B9").nextDice([1, 1], [1, 1]).melee("Zaku", "GM");
    expect(battle.unit("Zaku").actionsLeft).toBe(0);
  });

  it("is made by a melee order against an enemy in reach (ME-ACT-4)", () => {
    const battle = apart().nextDice([1, 1], [1, 1]).melee("Zaku", "GM");
    expect(battle.unit("Zaku")).toMatchObject({ at: "D1", actionsLeft: 1 });
  });

  it("is refused against an enemy out of reach (ME-ACT-3)", () => {
    const battle = skirmish({ red: ["Zaku at A1"], blue: ["GM at J1"] });
    expect(() => battle.melee("Zaku", "GM")).toThrow("ZAK1 can't get next to GM2 this turn: it is 3 sticks away.");
  });
});
