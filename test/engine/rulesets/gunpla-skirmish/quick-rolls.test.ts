import { describe, expect, it } from "vitest";
import { range, sum } from "../../../../src/engine/basics/lists.js";
import type { QuickAttack } from "../../../../src/engine/core/attacks.js";
import { chanceToParry, chanceToStrikeFirst } from "../../../../src/engine/rulesets/gunpla-skirmish/attack/odds.js";
import { gunplaSkirmish } from "../../../../src/engine/rulesets/gunpla-skirmish/index.js";
import { tagged } from "../../../../src/engine/skirmish/units.js";
import { plainLines } from "../../../support/report.js";
import { skirmish } from "./skirmish.js";

const { attacks, rules } = gunplaSkirmish;

function shot(attacker: string, target: string, modifiers = "", more: Partial<QuickAttack> = {}): QuickAttack {
  return { kind: "attack", attacker, target, modifiers: modifiers.split(", ").filter(Boolean), ...more };
}

function chanceOf(attack: QuickAttack, outcome: string) {
  return attacks.quickOdds(attack).outcomes.find(({ label }) => label === outcome)?.chance;
}

describe("exact odds", () => {
  it.each([
    ["torso", "", "4", "C", 2 / 9],
    ["torso", "", "4", "B", 2 / 27],
    ["torso", "aimed", "7", "C", 25 / 54],
    ["torso", "aimed, veteran, mobility 3", "7", "D", 25 / 72],
    ["torso", "aimed", "9", "S", 5 / 27],
    ["head", "pressure", "7", "B", 2 / 27],
    ["arm", "no dodge", "6", "C", 5 / 12],
    ["cockpit", "", "4", "C", 1 / 18],
  ])("damages the %s (%s) with AP %s against %s", (part, modifiers, ap, armour, chance) => {
    const odds = attacks.quickOdds(shot(ap, armour, modifiers, { part }));
    expect(odds.hit).toBeCloseTo(chance, 10);
    expect(sum(odds.outcomes.map((outcome) => outcome.chance))).toBeCloseTo(1, 10);
  });

  it("knows what the damage does", () => {
    expect(chanceOf(shot("4", "C", "", { part: "cockpit" }), "Pilot killed")).toBeCloseTo(1 / 36, 10);
    expect(chanceOf(shot("9", "S", "aimed"), "Suit explodes")).toBeCloseTo(5 / 27, 10);
    expect(chanceOf(shot("4", "c", "3 shots"), "Torso destroyed")).toBeCloseTo(92 / 729, 10);
    expect(chanceOf(shot("GiNN", "GiNN"), "Torso destroyed")).toBeCloseTo(92 / 729, 10);
  });

  it("follows the penetration table (GS-A3)", () => {
    const table = ["35----", "246---", "235---", "2246--", "2235--", "22246-", "22235-", "222246", "222235", "222224"];
    const needed = (ap: number, armour: string) =>
      /Penetrate on (\d)/.exec(plainLines(attacks.quickOdds(shot(String(ap), armour)).lines).join())?.[1] ?? "-";
    expect(range(1, 10).map((ap) => [..."EDCBAS"].map((armour) => needed(ap, armour)).join(""))).toEqual(table);
  });

  it.each([
    [-2, 5 / 18, 1 / 2],
    [-1, 5 / 12, 7 / 18],
    [0, 7 / 12, 5 / 18],
    [1, 13 / 18, 5 / 26],
    [2, 5 / 6, 11 / 90],
  ])("strikes first and is parried at a difference of %i", (lead, first, parried) => {
    const { units } = skirmish("GiNN at A1", "GiNN at A2").given("GIN1", { mobility: 2 + lead }).state;
    const [active, other] = [tagged(units, "GIN1"), tagged(units, "GIN2")];
    const winsWith = (face: number) => range(1, 6).filter((theirs) => face + lead >= theirs).length / 36;
    const both = sum(range(1, 6).map((face) => winsWith(face) * chanceToParry(other, face + 2 + lead)));
    expect(chanceToStrikeFirst(active, other)).toBeCloseTo(first, 10);
    expect(both / first).toBeCloseTo(parried, 10);
  });

  it("gives a board shot the odds of the same quick roll", () => {
    const view = rules.view(skirmish("Gelgoog at A1", "GiNN at A8").state, undefined);
    const onBoard = attacks.boardOdds(view, { kind: "attack", attacker: "GEL1", target: "GIN2", part: "head" });
    expect(onBoard.outcomes).toEqual(attacks.quickOdds(shot("Gelgoog", "GiNN", "aimed", { part: "head" })).outcomes);
  });
});

describe("quick rolls", () => {
  it("rolls through to the torso table", () => {
    const faces = [3, 4, 2, 1];
    const lines = attacks.quickRoll({ roll: () => faces.splice(0, 1) }, shot("7", "C", "damaged"));
    expect(plainLines(lines).slice(-2)).toEqual([
      "💥 Armour C is out of action.",
      "Its torso is destroyed, and it is Disabled.",
    ]);
  });

  it.each([
    [shot("11", "C"), "runs from 1 to 10"],
    [shot("3d6", "C"), "runs from 1 to 10"],
    [shot("7", "2"), "an armour letter"],
    [shot("7", "C", "101 shots"), "at most 100"],
    [shot("7", "C", "revealed"), "“revealed” has no effect"],
    [shot("7", "C", "no dodge, mobility 3"), "“mobility” has no effect"],
    [shot("7", "C", "barrier", { part: "head" }), "“barrier” has no effect"],
    [shot("7", "C", "aimed", { kind: "melee" }), "“aimed” has no effect"],
    [shot("7", "C", "", { weapon: "Bazooka" }), "Leave weapon out"],
    [shot("Artillery", "C", "", { weapon: "cannon" }), "only Aimed Shots"],
  ])("refuses what means nothing: %#", (attack, reason) => {
    expect(() => attacks.quickOdds(attack)).toThrow(reason);
  });
});
