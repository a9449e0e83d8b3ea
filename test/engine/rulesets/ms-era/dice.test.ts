import { describe, expect, it } from "vitest";
import { skirmish } from "./skirmish.js";

function unitRolling(name: string, dice: readonly number[]) {
  return `${name} (base ${dice.length})`;
}

function shot(attack: number[], defence: number[]) {
  const battle = skirmish({
    red: [`${unitRolling("Shooter", attack)} at C3`],
    blue: [`Target (base 5) at E3 with ${5 - defence.length} damage`],
  });
  return battle.nextDice(attack, defence).shoot("Shooter", "Target");
}

describe("comparing dice", () => {
  it.each([
    ["identical rolls tie (ME-TEST-1, ME-DICE-2, ME-SHOOT-5)", [4, 2], [4, 2], 0],
    ["the defender's spare die wins (ME-TEST-2, ME-DICE-2)", [3, 2], [3, 2, 1], 0],
    ["a win on the second die is one hit (ME-TEST-3, ME-DICE-3)", [6, 6, 6], [6, 1], 1],
    ["the best single die beats a higher total (ME-EX-1, ME-DICE-1)", [6, 1], [5, 5], 1],
    ["the attacker's unopposed die wins (ME-EX-2, ME-DICE-2)", [3, 2, 1], [3, 2], 1],
    ["each die above the defender's best is a hit (ME-EX-3, ME-DICE-3)", [6, 6, 5], [5, 4, 2], 2],
    ["the order in which dice fall does not matter (ME-DICE-1)", [1, 5, 6], [2, 4, 3], 2],
    ["a defender's win does nothing (ME-SHOOT-5)", [2, 1], [6, 6, 6], 0],
  ])("%s", (_, attack, defence, hits) => {
    const battle = shot(attack, defence);
    expect(battle.unit("Target").damage - (5 - defence.length)).toBe(hits);
    expect(battle.unit("Shooter").damage).toBe(0);
  });

  it("refuses an attack with no dice, at no cost (ME-DICE-4)", () => {
    const battle = skirmish({ red: ["Gouf at C3 with 1 damage"], blue: ["Zaku at E3"] });
    expect(() => battle.shoot("Gouf", "Zaku")).toThrow("GOU1 has no dice to shoot with (ranged 1, damage −1).");
    expect(battle.unit("Gouf").actionsLeft).toBe(2);
  });

  it("puts no cap on a pool (ME-DICE-4)", () => {
    const battle = skirmish({
      red: ["ZZ at C3 with Arsenal, Arsenal, 3 Tragedy"],
      blue: ["Zaku at E3 with 5 Revenge"],
    });
    expect(battle.anyDice().shoot("ZZ", "Zaku").pools).toEqual([15, 2]);
  });
});

describe("the dice script", () => {
  const duel = () => skirmish({ red: ["Dom at C3"], blue: ["Zaku at E3"] });

  it("fails when a roll is not the size of its pool", () => {
    expect(() => duel().nextDice([6, 6], [1, 1]).shoot("Dom", "Zaku")).toThrow("rolls 3 dice");
  });

  it("fails when a roll is left over", () => {
    expect(() => duel().nextDice([1, 1, 1], [6, 6], [3]).shoot("Dom", "Zaku")).toThrow("Never rolled");
  });
});

describe("an Ace", () => {
  it("turns a loss into a win by rerolling one die (ME-CARD-3, ME-ACE-2)", () => {
    const battle = skirmish({ red: ["Zaku at C3 with Ace"], blue: ["Dom at E3"] });
    battle.nextDice([3, 1], [5, 2, 2], [6]).shoot("Zaku", "Dom");
    expect(battle.unit("Dom").damage).toBe(1);
  });

  it("widens a win (ME-ACE-2)", () => {
    const battle = skirmish({ red: ["Zaku at C3 with Ace"], blue: ["Dom at E3"] });
    battle.nextDice([6, 1], [3, 2, 2], [5]).shoot("Zaku", "Dom");
    expect(battle.unit("Dom").damage).toBe(2);
  });

  it("must keep the new result (ME-ACE-1)", () => {
    const battle = skirmish({ red: ["Zaku at C3 with Ace"], blue: ["Dom at E3"], orders: { red: ["ace: ask"] } });
    battle.nextDice([6, 1], [3, 2, 2], [1]).shoot("Zaku", "Dom").answer("6");
    expect(battle.unit("Dom").damage).toBe(0);
    expect(battle.pausedFor).toBeUndefined();
  });

  it("rerolls in defence (ME-CARD-3)", () => {
    const battle = skirmish({ red: ["Zaku at C3"], blue: ["GM at E3 with Ace"] });
    battle.nextDice([5, 1], [3, 2], [6]).shoot("Zaku", "GM");
    expect(battle.unit("GM")).toMatchObject({ damage: 0, cards: ["Ace"] });
  });

  it("rerolls in a melee attack (ME-CARD-3)", () => {
    const battle = skirmish({ red: ["Zaku at C3 with Ace"], blue: ["GM at D3"] });
    expect(battle.nextDice([3, 1], [5, 2], [6]).melee("Zaku", "GM").unit("GM").damage).toBe(1);
  });

  it("rerolls in melee, where it can earn a counter-hit (ME-CARD-3)", () => {
    const battle = skirmish({ red: ["Zaku at C3"], blue: ["GM at D3 with Ace"] });
    battle.nextDice([5, 1], [3, 2], [6]).melee("Zaku", "GM");
    expect(battle.unit("Zaku").damage).toBe(1);
  });

  it("decides first for the attacker, and then for the defender, who sees the new die (ME-ACE-3, ME-ASYNC-2)", () => {
    const battle = skirmish({
      red: ["Zaku at C3 with Ace"],
      blue: ["GM at E3 with Ace"],
      orders: { red: ["ace: ask"], blue: ["ace: ask"] },
    });
    expect(battle.nextDice([2, 1], [4, 3], [5], [6]).shoot("Zaku", "GM").awaited).toEqual(["red"]);
    expect(battle.answer("1").awaited).toEqual(["blue"]);
    expect(battle.match.pause?.question.prompt).toBe(
      "GM2 rolled 4 3 against 5 2. Reroll one die? The new roll stands.",
    );
    expect(battle.answer("3").unit("GM").damage).toBe(0);
    expect(battle.pausedFor).toBeUndefined();
  });

  it("does not reroll a repair (ME-ACE-3)", () => {
    const battle = skirmish({ red: ["Dom at C3 with Ace, 1 damage"], blue: ["GM at P12"] });
    expect(battle.nextDice([1]).play("repair", "Dom", "Dom").pools).toEqual([1]);
  });
});
