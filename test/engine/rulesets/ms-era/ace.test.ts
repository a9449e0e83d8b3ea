import { describe, expect, it } from "vitest";
import { sum } from "../../../../src/engine/basics/lists.js";
import type { AttackKind } from "../../../../src/engine/core/attacks.js";
import { msEra } from "../../../../src/engine/rulesets/ms-era/index.js";
import { scriptedDice, wordsOf } from "../scripted-battle.js";
import { chanceOfAtLeast, type Outcomes, oddsByTheBook, type Terms, worthOf } from "./by-the-book.js";
import { skirmish } from "./skirmish.js";

function shown(kind: AttackKind, attacker: string, target: string, modifiers: string[]) {
  const { outcomes } = msEra.attacks.quickOdds({ kind, attacker, target, modifiers });
  const netOf = (label: string) => (Number.parseInt(label, 10) || 0) * (label.includes("counter") ? -1 : 1);
  return {
    spread: outcomes.map(({ label, chance }) => [netOf(label), chance] as const) satisfies Outcomes,
    kill: sum(outcomes.map(({ label, chance }) => (/^\d+ hits? \(kill/.test(label) ? chance : 0))),
  };
}

describe("an Ace counts no hits beyond those that destroy a unit (ME-ASYNC-2)", () => {
  it("so a Gelgoog kills a Ball with an Ace 78.9% of the time", () => {
    expect(shown("attack", "Gelgoog", "Ball", ["target ace"]).kill).toBeCloseTo(0.789, 3);
  });

  it.each<[AttackKind, string, string, string, number, number, Terms]>([
    ["attack", "Gelgoog", "Ball", "target ace", 4, 1, { defenderTakes: 1 }],
    ["attack", "Gelgoog", "Ball", "target ace, shield", 4, 2, { defenderTakes: 2 }],
    ["attack", "Dom", "Ball", "ace, target ace", 3, 1, { defenderTakes: 1 }],
    ["attack", "Zaku", "Ball", "ace", 2, 1, { defenderTakes: 1 }],
    ["attack", "Dom", "Zaku", "target ace, target damage", 3, 1, { defenderTakes: 1 }],
    ["attack", "Gelgoog", "1", "target ace", 4, 1, {}],
    ["melee", "Ball", "Gelgoog", "assault, ace", 1, 4, { counters: true, defenderTakes: 4, attackerTakes: 1 }],
    ["melee", "Zaku", "Dom", "ace, damage", 2, 3, { counters: true, defenderTakes: 3, attackerTakes: 1 }],
    [
      "melee",
      "Dom",
      "Zaku",
      "ace, target ace, target damage",
      3,
      1,
      { counters: true, defenderTakes: 1, attackerTakes: 3 },
    ],
    ["melee", "Gyan", "Ball", "target ace", 4, 1, { defenderTakes: 1 }],
    ["melee", "Gyan", "Ball", "target ace, shield die", 4, 2, { defenderTakes: 2 }],
  ])("in the odds of %s: %s at %s with %s", (kind, attacker, target, typed, attackDice, defenceDice, stakes) => {
    const modifiers = typed.split(", ");
    const terms = {
      ...stakes,
      attackerHasAce: modifiers.includes("ace"),
      defenderHasAce: modifiers.includes("target ace"),
    };
    const expected = oddsByTheBook(attackDice, defenceDice, terms);
    const { spread, kill } = shown(kind, attacker, target, modifiers);
    expect(worthOf(spread, terms)).toBeCloseTo(worthOf(expected, terms), 9);
    expect(kill).toBeCloseTo(chanceOfAtLeast(expected, terms.defenderTakes ?? Infinity), 9);
  });

  // Keeping the 4 means 1 hit. A reroll averages more hits than that, but a 6 takes none.
  const [attack, defence] = [[5, 3, 3, 3], [4]];

  it("so a defender rerolls a die that means certain death, in a game and in a quick roll", () => {
    const battle = skirmish({ red: ["Gelgoog at A1"], blue: ["Ball at C1 with Ace"] });
    expect(battle.nextDice(attack, defence, [6]).shoot("Gelgoog", "Ball").force("blue")).toEqual(["Ball"]);
    const quick = { kind: "attack", attacker: "Gelgoog", target: "Ball", modifiers: ["target ace"] } as const;
    const lines = msEra.attacks.quickRoll({ roll: scriptedDice([attack, defence, [6]]) }, quick);
    expect(wordsOf(lines)).toContain("Ace rerolls a 4 into a 6");
  });

  it("and an attacker rerolls to escape a certain counter-kill", () => {
    const battle = skirmish({ red: ["Ball at A1 with Assault, Ace"], blue: ["Gelgoog at B1"] });
    expect(battle.nextDice(defence, attack, [6]).melee("Ball", "Gelgoog").force("red")).toEqual(["Ball"]);
  });

  it("but keeps that die where a Shield and its hits left make the worse rolls count", () => {
    const battle = skirmish({
      red: ["Gelgoog at A1"],
      blue: ["Hull (base 4, Artillery) at B1 with 2 damage, Ace, Shield"],
    });
    const shieldless = battle.order("blue", "shield", "never");
    expect(shieldless.nextDice(attack, defence).melee("Gelgoog", "Hull").unit("Hull").damage).toBe(2);
  });

  it("though it makes a certain kill harder to cancel by Sacrifice, if that risks nothing", () => {
    const battle = skirmish({ red: ["Dom at A1 with Ace"], blue: ["Ball at C1"] });
    expect(battle.nextDice([6, 1, 1], [2], [6]).shoot("Dom", "Ball").report).toContain("2 hits");
  });
});
