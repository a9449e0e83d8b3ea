import { describe, expect, it } from "vitest";
import { present, sum } from "../../../../src/engine/basics/lists.js";
import type { QuickAttack } from "../../../../src/engine/core/attacks.js";
import { mechaStellar } from "../../../../src/engine/rulesets/mechastellar/index.js";
import { wordsOf } from "../scripted-battle.js";
import { skirmish } from "./skirmish.js";

const { attacks } = mechaStellar;

function shot(attacker: string, target: string, ...modifiers: string[]): QuickAttack {
  return { kind: "attack", attacker, target, modifiers };
}

function melee(attacker: string, target: string, ...modifiers: string[]): QuickAttack {
  return { kind: "melee", attacker, target, modifiers };
}

function rolled(attack: QuickAttack, ...rolls: number[][]) {
  return wordsOf(attacks.quickRoll({ roll: () => present(rolls.shift(), "a scripted roll") }, attack));
}

function outcomes(attack: QuickAttack) {
  return attacks.quickOdds(attack).outcomes.map(({ label, chance }) => [label, Number(chance.toFixed(6))]);
}

describe("a quick roll", () => {
  it("reads bare numbers as Shots and the number needed to evade", () => {
    expect(rolled(shot("3", "7+", "shield", "damage 300", "pen 4", "hp 800"), [2, 7, 6], [3])).toMatchInlineSnapshot(`
      "Shooting: 3 Shots against a target that evades on 7+
      Evade 7 [6] [2]
      3 Shots (given 3), evaded on 7+
      Blocks: Shield 1
      1 of 3 evaded, 1 blocked: 1 Hit.
      The target takes 300 damage, leaving 500 HP.
      Armor Save [3]
      3 against PEN 4: the armor fails, whatever HP is left.
      💥 The target is destroyed.
      Before any Negate: each Momentum spent cancels 1 Hit."
    `);
  });

  it("reads bare numbers in a melee as dice", () => {
    expect(rolled(melee("2d10", "3"), [5, 4], [5, 9, 10])).toContain(
      "1 success against 3: the Counterattack scores 2 Hits.",
    );
  });

  it("negates after Blocks and before the Armor Save, if told to (MST-SHO-6, MST-MOM-6)", () => {
    const attack = shot("3", "7", "shield", "negate 2", "damage 300", "pen 4");
    expect(rolled(attack, [1, 1, 9])).toMatch(/1 blocked: 1 Hit.\n1 negated with Momentum: no Hits.$/);
    expect(rolled(shot("3", "7", "negate 1", "damage 300"), [1, 1, 1])).toMatch(
      /2 Hits.\nThe target takes 600 damage.$/,
    );
  });

  it("uses a roster unit's weapon, traits and shield", () => {
    const { lines } = attacks.quickOdds({
      ...shot("Gundam", "Gelgoog", "aim 2"),
      weapon: "bazooka",
      range: 9,
      cover: true,
    });
    expect(wordsOf(lines)).toContain(
      "5 Shots (Giant bazooka 2, Rapid Fire +2, Newtype +1), evaded on 9+ (Shooting 9 + Aim 2 − Evade 2)\nBlocks: Shield 1, cover +1",
    );
  });

  it("evades on 2+ at best, and 10+ at worst (MST-SHO-2)", () => {
    expect(attacks.quickOdds(shot("1", "Dom", "shooting 5")).hit).toBeCloseTo(0.1);
    expect(attacks.quickOdds(shot("1", "2", "flight")).hit).toBeCloseTo(0.1);
    expect(attacks.quickOdds(shot("1", "10", "aim 3")).hit).toBeCloseTo(0.9);
  });

  it.each([
    [shot("101", "5"), "at most 100"],
    [melee("4", "101"), "at most 100"],
    [shot("0", "5"), "at least 1 die"],
    [shot("3", "11"), "from 2 to 10"],
    [shot("3d6", "5"), "rolls d10s"],
    [shot("3", "Dom"), "attacker's Shooting"],
    [{ ...shot("3", "5"), range: 4 }, "“range” has no effect"],
    [{ ...shot("3", "5"), weapon: "bazooka" }, "“weapon” has no effect"],
    [{ ...shot("Zaku", "Dom"), range: 33 }, 'reaches only 32"'],
    [shot("3", "5", "blindside", "shield"), "“shield” has no effect"],
    [shot("3", "5", "save"), "“save” has no effect"],
    [shot("3", "5", "pen 1"), "“pen” has no effect"],
    [melee("3", "5", "guard", "attacker negate"), "“negate” has no effect"],
    [shot("3", "5", "negate 4"), "at most 3"],
    [melee("3", "5", "aim"), "“aim” has no effect"],
  ])("refuses %j", (attack, reason) => {
    expect(() => attacks.quickOdds(attack)).toThrow(reason);
  });
});

describe("odds", () => {
  it("are binomial for a shot, less Blocks", () => {
    expect(outcomes(shot("3", "6", "shield"))).toEqual([
      ["No Hits", 0.5],
      ["1 Hit", 0.375],
      ["2 Hits", 0.125],
    ]);
  });

  it("count a melee's successes at 60% a die", () => {
    expect(outcomes(melee("2", "1"))).toEqual([
      ["1 counter-Hit", 0.096],
      ["No Hits", 0.352],
      ["1 Hit", 0.408],
      ["2 Hits", 0.144],
    ]);
  });

  it("take off the Hits that either side negates (MST-MOM-6)", () => {
    expect(outcomes(melee("2", "1", "negate 1", "attacker negate 1"))).toEqual([
      ["No Hits", 0.856],
      ["1 Hit", 0.144],
    ]);
  });

  it("count the Armor Save in the chance of a kill", () => {
    // One Hit (1/2) fails its save half the time, and two (1/4) use up the HP.
    expect(wordsOf(attacks.quickOdds(shot("2", "6", "damage 300", "pen 4", "hp 600")).lines)).toContain(
      "50.0% to destroy",
    );
  });

  it("add up to 1 for the largest pools", () => {
    expect(sum(attacks.quickOdds(melee("100", "100")).outcomes.map(({ chance }) => chance))).toBeCloseTo(1, 9);
  });

  it("are the same on the board and in its menus", () => {
    const battle = skirmish({ red: ["Zaku at A1"], blue: ["Zaku at A7"] });
    expect(attacks.boardOdds(battle.view, { kind: "attack", attacker: "ZAK1", target: "ZAK2" }).hit).toBeCloseTo(
      1 - 0.6 ** 5,
    );
    expect(battle.options("shoot", "ZAK1")[0]?.chance).toBeCloseTo(1 - 0.6 ** 5);
  });
});
