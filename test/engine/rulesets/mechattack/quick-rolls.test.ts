import { describe, expect, it } from "vitest";
import { sum } from "../../../../src/engine/basics/lists.js";
import type { QuickAttack } from "../../../../src/engine/core/attacks.js";
import { hitSpread } from "../../../../src/engine/rulesets/mechattack/attack/odds.js";
import { mechAttack } from "../../../../src/engine/rulesets/mechattack/index.js";
import { plainLines } from "../../../support/report.js";
import { scriptedDice } from "../scripted-battle.js";
import { skirmish } from "./skirmish.js";

const { attacks } = mechAttack;

function shot(attacker: string, target: string, weapon?: string, ...modifiers: string[]): QuickAttack {
  return { kind: "attack", attacker, target, weapon, modifiers };
}

function melee(attacker: string, target: string, ...modifiers: string[]): QuickAttack {
  return { kind: "melee", attacker, target, modifiers };
}

function near(values: readonly number[], digits: number) {
  return values.map((value) => expect.closeTo(value, digits));
}

describe("odds", () => {
  it.for([
    ["Novice", [2 / 3, 5 / 18, 5 / 108, 5 / 648], 2 / 5],
    ["Trained", [1 / 2, 1 / 3, 1 / 12, 1 / 18], 4 / 5],
    ["Veteran", [1 / 3, 1 / 3, 2 / 9, 1 / 18], 6 / 5],
    ["Elite", [1 / 6, 1 / 3, 13 / 36, 1 / 18], 8 / 5],
  ] as const)("give the hits of one %s die (MA-H3)", ([crew, chances, mean]) => {
    const spread = hitSpread({ crew, pool: [{ reason: "test", dice: 1 }] });
    expect(spread.slice(0, 4)).toEqual(near(chances, 12));
    expect(sum(spread.map((chance, hits) => chance * hits))).toBeCloseTo(mean, 12);
  });

  it.for([
    [1, [0.314286, 0.200816, 0.129586, 0.084109, 0.054777]],
    [2, [0.539592, 0.385936, 0.274438, 0.194083, 0.136563]],
    [3, [0.694367, 0.540104, 0.413538, 0.312581, 0.233742]],
    [4, [0.798388, 0.661703, 0.53684, 0.428049, 0.336407]],
    [5, [0.867476, 0.754452, 0.64081, 0.533695, 0.437158]],
  ] as const)("give Class %i's chance against each armour class", ([gun, chances]) => {
    expect(["1", "2", "3", "4", "5"].map((armour) => attacks.quickOdds(shot(`${gun}`, armour)).hit)).toEqual(
      near(chances, 6),
    );
  });

  it.for([
    [shot("2", "2"), [0.614064, 0.029714, 0.04655, 0.115815, 0.062386, 0.131471]],
    [shot("2", "2", undefined, "novice"), [0.7891, 0.057055, 0.034587, 0.070161, 0.035145, 0.013952]],
    [shot("2", "2", undefined, "elite"), [0.292198, 0, 0, 0.093325, 0.088067, 0.52641]],
    [shot("4", "2", "swarm"), [0.498044, 0.023817, 0.041665, 0.1192, 0.070806, 0.246468]],
    [shot("4", "2", "guided"), [0.498044, 0, 0, 0.023817, 0.041665, 0.436474]],
    [shot("4", "2", "guided", "4 defence"), [0.804875, 0, 0, 0.01084, 0.018069, 0.166215]],
    [shot("Raptor", "Strider", "GMS"), [0.804875, 0, 0, 0.01084, 0.018069, 0.166215]],
  ] as const)("give each Effect's chance, case %#", ([attack, chances]) => {
    const { outcomes } = attacks.quickOdds(attack);
    const chanceOf = (start: string) =>
      sum(outcomes.filter(({ label }) => label.startsWith(start)).map(({ chance }) => chance));
    expect(["No damage", "Systems", "Transmission", "Weapon", "Wrecked", "Explodes"].map(chanceOf)).toEqual(
      near(chances, 6),
    );
  });

  it("leave out less than 1e-12, even for the largest pools", () => {
    const { outcomes } = attacks.quickOdds(shot("100", "100", "swarm", "elite", "30 defence"));
    expect(sum(outcomes.map(({ chance }) => chance))).toBeCloseTo(1, 12);
    expect(attacks.quickOdds(shot("2", "2")).hit).toBeCloseTo(16547 / 42875, 12);
  });

  it("give an assault's chance with ties rolled again", () => {
    const fights = [melee("2", "1"), melee("3d6", "2d6"), melee("Raptor", "Bison")];
    expect(fights.map((fight) => attacks.quickOdds(fight).hit)).toEqual(
      near([181 / 201, 1009 / 1206, 1261 / 1276], 12),
    );
  });

  it("are the same on the board, for a shot and a repair", () => {
    const battle = skirmish({ red: ["Seeker at F15", "Badger at A15, Systems KO"], blue: ["Raptor at F5"] });
    const view = mechAttack.rules.view(battle.state, 0);
    expect(attacks.boardOdds(view, { kind: "attack", attacker: "SEE1", target: "RAP2" }).hit).toBeCloseTo(0.385936, 6);
    expect(battle.options("fire", "SEE1")[0]?.note).toBe("39% to hit, 19% to kill · Class 2");
    expect(battle.options("repair", "BAD1")[0]?.note).toBe("42% to clear its Systems KO");
  });
});

describe("quick rolls", () => {
  it("read bare numbers as weapon class and armour class", () => {
    const roll = scriptedDice([[5, 4, 1], [2, 3], [4]]);
    const words = plainLines(attacks.quickRoll({ roll }, shot("3", "2")));
    expect([words[0], ...words.slice(-2)]).toEqual([
      "Class 3 fires at armour 2",
      "Effect roll 4, overkill +1 makes 5: Wrecked.",
      "💥 The target is wrecked, and out of play.",
    ]);
  });

  it("give a bonus die the crew modifier too (MA-H2, MA-H3)", () => {
    const roll = scriptedDice([[6], [3], [4, 4, 4]]);
    expect(plainLines(attacks.quickRoll({ roll }, shot("1", "3", undefined, "veteran"))).slice(-2)).toEqual([
      "Attack: 1 die (Class 1) and 1 more for sixes, Veteran +1 each · Armour: 3 dice (armour 3)",
      "3 hits against 3: no damage.",
    ]);
  });

  it("read bare numbers as dice in a melee", () => {
    const roll = scriptedDice([[1, 1, 1, 1], [5]]);
    expect(plainLines(attacks.quickRoll({ roll }, melee("2", "1", "melee weapon"))).slice(-2)).toEqual([
      "4 against 5: the defender wins.",
      "💥 The attacker is wrecked, and out of play.",
    ]);
  });

  it.for([
    [shot("101", "2"), "1 to 100"],
    [shot("3d8", "2"), "six-sided"],
    [shot("3", "2", "Class 2"), "already its Class"],
    [shot("Seeker", "2", "GMS"), "has no GMS"],
    [shot("3", "2", undefined, "2 defence"), "“defence” stops only missiles"],
    [shot("Badger", "2", undefined, "2 packs"), "needs the weapon Swarm"],
    [shot("Badger", "2", "Swarm", "7 packs"), "has 6 swarm packs"],
    [shot("3", "2", undefined, "novice", "elite"), "can't be both"],
    [shot("Support", "2", undefined, "elite"), "always Trained"],
    [shot("3", "2", undefined, "melee weapon"), "no effect"],
    [melee("Raptor", "2", "2 bases"), "“bases” is for"],
    [melee("Bison", "2"), "is a vehicle"],
    [melee("100", "2", "melee weapon"), "at most 100"],
  ] as const)("refuse what has no effect or is illegal, case %#", ([attack, reason]) => {
    expect(() => attacks.quickOdds(attack)).toThrow(reason);
  });
});
