import { describe, expect, it } from "vitest";
import { skirmish } from "./skirmish.js";

/** The unit stands at A3, a Move away from a face-down blip at D3. */
function approaching(blip: string, unit = "Zaku at A3", map = {}) {
  return skirmish({ red: [unit, "Ball at A12"], blue: ["GM at F3"], blips: [`${blip} at D3`], map });
}

function beside(blip: string, ...red: string[]) {
  return skirmish({ red: red.length > 0 ? red : ["Zaku at C3"], blue: ["GM at E3"], blips: [`open ${blip} at D3`] });
}

describe("flipping a blip", () => {
  it("is free as a Move ends beside it, and another Move can follow (ME-BLIP-1)", () => {
    const battle = approaching("Intel").move("Zaku", "C3");
    expect(battle.blips).toEqual(["open Intel at D3"]);
    expect(battle.move("Zaku", "C6").unit("Zaku")).toMatchObject({ at: "C6", actionsLeft: 0 });
  });

  it("is the mover's choice (ME-BLIP-2)", () => {
    expect(approaching("Intel").move("Zaku", "C3", "no flip").blips).toEqual(["Intel at D3"]);
  });

  it("is not done in passing, and a blip blocks no Move (ME-BLIP-1, ME-BLIP-2)", () => {
    const battle = skirmish({ red: ["Zaku at C3"], blue: ["GM at P12"], blips: ["Intel at D3"] }).move("Zaku", "F3");
    expect(battle.unit("Zaku").actionsLeft).toBe(1);
    expect(battle.blips).toEqual(["Intel at D3"]);
  });

  it("is not done by a unit that stands still (ME-BLIP-1)", () => {
    expect(() => approaching("Intel", "Zaku at C3").play("pickup", "Zaku", "blip 1")).toThrow("still face down");
  });

  it("turns one blip a Move (ME-BLIP-2)", () => {
    const battle = skirmish({ red: ["Zaku at A3"], blue: ["GM at P12"], blips: ["Intel at D2", "Resources at D4"] });
    expect(battle.move("Zaku", "C3", "blip 2").blips).toEqual(["Intel at D2", "open Resources at D4"]);
  });
});

describe("Intel", () => {
  it("pays 1 credit for a Pick Up, and is gone (ME-BLIP-5, ME-ACT-5)", () => {
    const battle = beside("Intel").play("pickup", "Zaku", "Intel");
    expect(battle).toMatchObject({ credits: { red: 1, blue: 0 }, blips: [] });
    expect(battle.unit("Zaku").actionsLeft).toBe(1);
  });

  it("stays put for any neighbour to collect (ME-BLIP-2)", () => {
    const battle = approaching("Intel").move("Zaku", "C3").endTurn();
    expect(() => battle.play("pickup", "GM", "Intel")).toThrow("GM2 is not next to blip 1.");
    expect(battle.move("GM", "E3").play("pickup", "GM", "Intel").credits).toEqual({ red: 0, blue: 1 });
  });
});

describe("a Weapons Cache", () => {
  const open = (reward: string, ...red: string[]) =>
    beside("Weapons Cache", ...red).play("pickup", "Zaku", "1", reward);

  it("gives the collector a card of its choice, once (ME-BLIP-4, ME-BLIP-10)", () => {
    const battle = open("Assault");
    expect(battle.unit("Zaku").cards).toEqual(["Assault"]);
    expect(battle.blips).toEqual([]);
  });

  it("or removes 1 of the collector's damage, with no roll (ME-BLIP-4)", () => {
    expect(open("repair", "Zaku at C3 with 1 damage").unit("Zaku").damage).toBe(0);
  });

  it("repairs no more than 1, and takes one action (ME-BLIP-4, ME-ACT-5)", () => {
    const battle = beside("Weapons Cache", "Dom at C3 with 2 damage").play("pickup", "Dom", "1", "repair");
    expect(battle.unit("Dom")).toMatchObject({ damage: 1, actionsLeft: 1 });
  });

  it("or puts a card secretly in the hand (ME-BLIP-10)", () => {
    const battle = open("Barrage");
    expect(battle.hand("red")).toEqual(["Barrage"]);
    expect(battle.news).toEqual(["ZAK1 Zaku opens a Weapons Cache and takes a hand card."]);
  });

  it("gives only what is left on the player's sheet (ME-EQ-3, ME-EQ-4)", () => {
    expect(() => open("Funnels", "Zaku at C3", "Dom at A1 with Funnels")).toThrow("Every Funnels on your sheet");
  });

  it("gives again a card that was lost, and ignores the enemy's and Armored's (ME-EQ-3, ME-EQ-4)", () => {
    const battle = skirmish({
      red: ["Zaku at C3 with Shield", "GM at A1 with Shield", "Gouf at A2 with Shield", "FAZZ at A4"],
      blue: ["Gelgoog at C5 with Shield"],
      blips: ["open Weapons Cache at D3"],
    });
    battle.endTurn().nextDice([6, 1, 1, 1], [2, 2, 2]).shoot("Gelgoog", "Zaku").endTurn();
    expect(battle.play("pickup", "Zaku", "Cache", "Shield").unit("Zaku").cards).toEqual(["Shield"]);
  });

  it("keeps to the card limits (ME-EQ-6)", () => {
    expect(() => open("Ace", "Zaku at C3 with Ace")).toThrow("Zaku can carry only one Ace.");
  });

  it("gives a core unit nothing but Ace (ME-BLIP-10, ME-CUST-5)", () => {
    expect(beside("Weapons Cache", "Core unit at C3").choices("pickup", "Core unit", "Cache")).toEqual(["Ace"]);
  });
});

describe("Resources", () => {
  it("pay 1 credit on a 5 or 6, once a turn, and remain (ME-BLIP-6, ME-BLIP-11)", () => {
    const battle = beside("Resources", "Zaku at C3", "Geze at C4");
    expect(battle.nextDice([4]).play("repair", "Zaku", "Resources").credits.red).toBe(0);
    expect(battle.nextDice([5, 6]).play("repair", "Geze", "Resources").credits.red).toBe(1);
    expect(() => battle.play("repair", "Zaku", "Resources")).toThrow("Resources pay only once a turn.");
    battle.endTurn().nextDice([5]).play("repair", "GM", "Resources");
    expect(battle.endTurn().nextDice([6]).play("repair", "Zaku", "Resources").credits).toEqual({ red: 2, blue: 1 });
  });

  it("take one action to work (ME-ACT-7)", () => {
    expect(beside("Resources").nextDice([1]).play("repair", "Zaku", "Resources").unit("Zaku").actionsLeft).toBe(1);
  });

  it.each(["melee", "funnels"])("can be destroyed by %s too (ME-BLIP-6)", (attack) => {
    expect(
      beside("Resources", "Zaku at C3 with Funnels").nextDice([6, 1], [2]).play(attack, "Zaku", "Resources").blips,
    ).toEqual([]);
  });

  it("fall to one hit, with no cover, and give no credits, Revenge or Arsenal loss (ME-BLIP-6, ME-BLIP-11)", () => {
    const battle = skirmish({
      red: ["Zaku at A3 with Arsenal"],
      blue: ["GM at P12"],
      map: { woods: "C3" },
      blips: ["open Resources at D3", "open Minoffski Screen at D5"],
    });
    battle.nextDice([3, 1, 1], [2]).shoot("Zaku", "Resources");
    expect(battle).toMatchObject({ blips: ["open Minoffski Screen at D5"], credits: { red: 0, blue: 0 } });
    expect(battle.unit("Zaku")).toMatchObject({ cards: ["Arsenal"], revengeMarkers: 0 });
  });

  it("deal no counter-hits (ME-BLIP-11)", () => {
    expect(beside("Resources").nextDice([1, 1], [6]).melee("Zaku", "Resources").unit("Zaku").damage).toBe(0);
  });

  it("cannot be picked up (ME-ACT-5)", () => {
    expect(() => beside("Resources").play("pickup", "Zaku", "Resources")).toThrow("Resources can't be picked up");
  });
});

describe("a Minoffski Screen", () => {
  it("covers every side within 1 stick, for the rest of the game (ME-BLIP-7, ME-BLIP-12)", () => {
    const battle = approaching("Minoffski Screen").move("Zaku", "C3");
    expect(battle.anyDice().shoot("Zaku", "GM").pools).toEqual([2, 3]);
    expect(battle.nextRound().endTurn().anyDice().shoot("GM", "Zaku").pools).toEqual([2, 3]);
  });

  it.each([
    ["open Minoffski Screen at F6", 3],
    ["open Minoffski Screen at G6", 2],
    ["Minoffski Screen at F4", 2],
  ])("gives a Zaku at F3, with %s, %i dice (ME-BLIP-7)", (blip, dice) => {
    const battle = skirmish({ red: ["GM at C3"], blue: ["Zaku at F3"], blips: [blip] });
    expect(battle.anyDice().shoot("GM", "Zaku").pools).toEqual([2, dice]);
  });
});

describe("Tragedy", () => {
  it("stays with the flipper and adds a die to its next attack only, hit or miss (ME-BLIP-8, ME-BLIP-13)", () => {
    const battle = approaching("Tragedy").move("Zaku", "C3").nextRound();
    expect(battle.blips).toEqual([]);
    expect(battle.anyDice().shoot("Zaku", "GM").pools).toEqual([3, 2]);
    expect(battle.anyDice().shoot("Zaku", "GM").pools).toEqual([2, 2]);
  });

  it("is spent all at once, on the charge that ends the same Move (ME-BLIP-13, ME-MOVE-4)", () => {
    const battle = approaching("Tragedy", "ZZ at B3 with 1 Tragedy").move("ZZ", "E3");
    expect(battle.anyDice().melee("ZZ", "GM").pools).toEqual([7, 2]);
    expect(battle.unit("ZZ").tragedies).toBe(0);
  });
});

describe("Resistance", () => {
  it("shoots the flipper with one die, ignores cover, and is removed (ME-BLIP-9, ME-BLIP-14)", () => {
    const battle = approaching("Resistance", "Zaku at A3", { woods: "C3" }).nextDice([6], [5, 5]).move("Zaku", "C3");
    expect(battle.unit("Zaku").damage).toBe(1);
    expect(battle.blips).toEqual([]);
  });

  it("meets Shield and Ace, and gains from Revenge (ME-BLIP-14, ME-REV-3)", () => {
    const battle = approaching("Resistance", "Zaku at A3 with Shield, Ace, 1 Revenge");
    expect(battle.nextDice([5, 1], [2, 2, 2], [6]).move("Zaku", "C3").unit("Zaku").cards).toContain("Shield");
  });

  it("pays nobody for a kill (ME-CRED-2)", () => {
    const battle = approaching("Resistance", "Zaku at A3 with 1 damage").nextDice([6], [5]).move("Zaku", "C3");
    expect(battle.force("red")).toEqual(["Ball"]);
    expect(battle.credits).toEqual({ red: 0, blue: 0 });
  });
});
