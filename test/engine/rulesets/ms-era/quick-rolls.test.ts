import { describe, expect, it } from "vitest";
import type { QuickAttack } from "../../../../src/engine/core/attacks.js";
import { msEra } from "../../../../src/engine/rulesets/ms-era/index.js";
import { suggestedModifiers } from "../../../../src/engine/skirmish/attacks/modifiers.js";
import { plainLines } from "../../../support/report.js";
import { scriptedDice } from "../scripted-battle.js";

const { attacks } = msEra;

/** "Dom shoots 2" or "Gouf fights Gundam". */
function described(who: string, modifiers: string, options: Partial<QuickAttack>): QuickAttack {
  const [attacker = "", verb, target = ""] = who.split(/ (shoots|fights) /);
  const kind = verb === "shoots" ? "attack" : "melee";
  return { kind, attacker, target, modifiers: modifiers.split(",").filter(Boolean), ...options };
}

function roll(who: string, modifiers: string, ...rolls: number[][]) {
  const words = plainLines(attacks.quickRoll({ roll: scriptedDice(rolls) }, described(who, modifiers, {})));
  expect(rolls).toEqual([]);
  return words;
}

/** The size of each roll, when the attack is all ones and the defence all twos. */
function poolsOf(who: string, modifiers = "", options = {}) {
  const pools: number[] = [];
  function count(key: string, dice: number) {
    pools.push(dice);
    return Array(dice).fill(key.startsWith("attack") ? 1 : 2);
  }
  attacks.quickRoll({ roll: count }, described(who, modifiers, options));
  return pools;
}

describe("a quick roll", () => {
  it("explains bare dice (ME-EX-3)", () => {
    expect(roll("3 shoots 3d6", "", [6, 5, 6], [5, 4, 2])).toEqual([
      "Shot: 3 dice against 3 dice",
      "Attack [6] [6] 5",
      "Defence [5] 4 2",
      "Attack: 3 dice (ranged 3)",
      "Defence: 3 dice (defence 3)",
      "Both sixes beat the 5: 2 hits.",
      "The target takes 2 hits.",
    ]);
  });

  it("says what becomes of a roster unit (ME-TEST-8)", () => {
    expect(roll("dom shoots ZAKU", "shield", [6, 6, 2], [5, 3, 1]).slice(-2)).toEqual([
      "Zaku loses 1 Shield in place of 1 hit.",
      "Zaku has 1 of 2 hits left.",
    ]);
  });

  it("puts counter-hits on the attacker (ME-TEST-4)", () => {
    expect(roll("Zaku fights Dom", "", [4, 3], [6, 5, 4]).slice(-2)).toEqual([
      "6 and 5 beat the attacker's 4: 2 counter-hits.",
      "💥 Zaku is destroyed.",
    ]);
  });

  it("tells of each choice made for the player", () => {
    const words = roll("Zaku fights ZZ", "ace, shield", [3, 1], [5, 1, 1, 1, 1], [6]);
    expect(words).toContain("Attack: 2 dice (melee 2). Ace rerolls a 1 into a 6.");
    expect(words[1]).toBe("The target leaves the Shield die to keep its counter-hits, which has the better odds.");
  });

  it.each([
    ["funnels", [1, 1], "Funnels against 2 dice"],
    ["barrage", [1, 1, 1, 1, 1], "Barrage against 2 dice"],
  ])("of bare dice with %s is headed by the card", (card, dice, heading) => {
    expect(roll("3 shoots 2", card, dice, [2, 2])[0]).toBe(heading);
  });

  it.each([
    ["3 shoots 2", "arsenal", [4, 2]],
    ["3 shoots 2", "2 Arsenals", [5, 2]],
    ["3 shoots 2", "ace", [3, 2, 1]],
    ["3 shoots 2", "shield x2", [3, 3]],
    ["3 shoots 2", "1 damage, target's damage 1", [2, 1]],
    ["3 shoots 2", "2 revenge, tragedy, ambush", [7, 2]],
    ["3 shoots 2", "cover", [3, 3]],
    ["3 shoots 2", "minoffski", [3, 3]],
    ["3 shoots 2", "water", [3, 3]],
    ["3 shoots 2", "cover, screen, in water", [3, 3]],
    ["3 shoots 2", "cover, point-blank", [3, 2]],
    ["ZZ shoots 2", "funnels, arsenal, cover, tragedy", [3, 2]],
    ["Ball shoots 2", "barrage, ace, cover, revenge", [6, 2]],
    ["Gouf shoots The O", "", [1, 6]],
    ["Gouf fights Guncannon", "", [3, 2]],
    ["3 fights 2", "assault, defender assault", [4, 3]],
    ["3 fights 3", "MA form, water, target MA, target water", [1, 1]],
    ["Zugock fights Hygog", "water, target water", [3, 3]],
    ["3 fights 2", "desperation, tragedy, revenge, ambush", [7, 2]],
    ["Dom fights 2", "2 damage", [2, 2]],
    ["3 fights 2", "2 damage", [1, 2]],
    ["3 fights 2", "shield die", [3, 3]],
    ["5 fights 1", "no shield die", [5, 1]],
    ["3 fights 0", "", [3, 1]],
    ["100 shoots 100", "", [100, 100]],
  ])("of %s with %j rolls %j", (who, modifiers, pools) => {
    expect(poolsOf(who, modifiers)).toEqual(pools);
  });

  it("rerolls for the target's Ace", () => {
    expect(roll("1 shoots 1", "target ace", [4], [1], [6]).join()).toContain("The 6 beats the attacker's 4: no hits.");
  });

  it("takes range in sticks, and cover (ME-SHOOT-4, ME-SHOOT-6)", () => {
    expect([1, 1.1, 2, 3].map((range) => poolsOf("3 shoots 2", "", { range })[0])).toEqual([3, 2, 2, 1]);
    expect(poolsOf("3 shoots 2", "artillery", { range: 3, cover: true })).toEqual([2, 3]);
    expect(poolsOf("Guncannon shoots 2", "", { range: 2 })).toEqual([3, 2]);
    expect(poolsOf("3 shoots 2", "", { range: 0, cover: true })).toEqual([3, 2]);
  });

  it.each(["attack", "melee"] as const)("accepts every modifier that it suggests for %s", (kind) => {
    for (const { value } of suggestedModifiers(attacks.modifiers, kind)) {
      expect(() => attacks.quickOdds({ kind, attacker: "3", target: "3", modifiers: [value] }), value).not.toThrow();
    }
  });

  it.each([
    ["101 shoots 2", "", {}, "A pool can have at most 100 dice."],
    ["2 shoots 99999999999999999999999999999999999999", "", {}, "A pool can have at most 100 dice."],
    ["100 shoots 2", "arsenal", {}, "With its modifiers, a pool can have at most 100 dice."],
    [`${"Z".repeat(81)} shoots 2`, "", {}, "a name can have at most 80 characters"],
    ["Gundm shoots 2", "", {}, "Did you mean Gundam?"],
    ["3d8 shoots 2", "", {}, "six-sided dice"],
    ["-3 shoots 2", "", {}, "a whole number"],
    ["2.5 shoots 2", "", {}, "a whole number"],
    ["0 shoots 2", "", {}, "no dice to attack with"],
    ["2 shoots 0", "", {}, "A target always has at least 1 die."],
    ["2 shoots 2", "", { range: 3 }, "no dice to attack with (ranged 2, long range −2)"],
    ["2 shoots 2", "", { range: -1 }, "Range is in sticks, from 0 up."],
    ["2 shoots 2", "point blank", { range: 2 }, "leave the range out"],
    ["2 shoots Zaku", "target 2 damage", {}, "would already be destroyed"],
    ["2 shoots 2", "3 arsenal", {}, "at most 2"],
    ["2 shoots 2", "sheild", {}, "Did you mean shield?"],
    ["2 shoots 2", "assault", {}, "no effect on a shot"],
    ["2 shoots 2", "target arsenal", {}, "matters only for the attacker"],
    ["2 shoots 2", "funnels, barrage", {}, "not both"],
    ["2 fights 2", "shield die, no shield die", {}, "not both"],
    ["Ball fights 2", "tragedy", {}, "Melee 0"],
  ])("of %s with %j and %j is refused", (who, modifiers, options, refusal) => {
    expect(() => poolsOf(who, modifiers, options)).toThrow(refusal);
  });
});
