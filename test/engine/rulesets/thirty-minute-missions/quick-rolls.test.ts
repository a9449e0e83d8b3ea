import { describe, expect, it } from "vitest";
import { present, sum } from "../../../../src/engine/basics/lists.js";
import type { QuickAttack } from "../../../../src/engine/core/attacks.js";
import { thirtyMinuteMissions } from "../../../../src/engine/rulesets/thirty-minute-missions/index.js";
import { wordsOf } from "../scripted-battle.js";
import { skirmish } from "./skirmish.js";

const { attacks, rules } = thirtyMinuteMissions;

function odds(attacker: string, modifiers: string[] = [], more: Partial<QuickAttack> = {}) {
  return attacks.quickOdds({ kind: "attack", attacker, modifiers, ...more });
}

describe("odds", () => {
  it.each([
    ["d4", [], [1 / 4, 7 / 16, 1 / 8, 7 / 8, 1 / 16, 1 / 16]],
    ["d6", [], [1 / 6, 11 / 36, 1 / 12, 11 / 12, 1 / 24, 1 / 24]],
    ["d8", [], [1 / 8, 15 / 64, 1 / 16, 15 / 16, 1 / 32, 1 / 32]],
    ["d4", ["finesse", "flanking"], [1 / 2, 3 / 4, 1 / 4, 3 / 4, 1 / 8, 1 / 8]],
    ["d6", ["finesse", "flanking"], [1 / 3, 5 / 9, 1 / 6, 5 / 6, 1 / 12, 1 / 12]],
    ["d8", ["finesse", "flanking"], [1 / 4, 7 / 16, 1 / 8, 7 / 8, 1 / 16, 1 / 16]],
  ])("gives %s %j plain, rerolled, resisted and Heavy", (die, words, expected) => {
    const hits = [[], ["1 reroll"], ["resists"]].map((more) => odds(die, [...words, ...more]).hit);
    const heavy = odds(die, [...words, "heavy"]).outcomes.map(({ chance }) => chance);
    expect([...hits, ...heavy]).toEqual(expected.map((chance) => expect.closeTo(chance, 12)));
  });

  it.each([
    ["d4", 1, 499 / 1024],
    ["d4", 2, 15 / 64],
    ["d8", 1, 4519 / 16384],
  ])("hits with a d4 of SP spent on a %s of cost %i", (die, cost, expected) => {
    const misses = [1, 2, 3, 4].map((sp) => (1 - odds(die).hit) ** Math.floor(sp / cost));
    expect(1 - sum(misses) / 4).toBeCloseTo(expected, 12);
  });

  it("shares a reroll between the injury die and the Heavy die", () => {
    expect(odds("d4", ["heavy", "reroll"]).hit).toBeCloseTo((1 / 4) * (3 / 4) + (3 / 4) * (1 / 8), 12);
  });

  it("has a shield absorb a Kinetic hit (TMM-X3)", () => {
    expect(odds("Bulwark", ["shield"])).toMatchObject({
      hit: 0,
      outcomes: [
        { label: "A miss", chance: 7 / 8 },
        { label: "Shield loses 1 HP", chance: 1 / 8 },
      ],
    });
  });

  it("throws a grenade before its blast, sharing a reroll between the two (TMM-X7, TMM-Y3)", () => {
    const chances = (...given: Parameters<typeof odds>) => odds(...given).outcomes.map(({ chance }) => chance);
    const near = (...all: number[]) => all.map((chance) => expect.closeTo(chance, 12));
    expect(chances("Grenadier", [], { weapon: "Grenade", target: "Bruiser" })).toEqual(near(1 / 6, 15 / 24, 5 / 24));
    expect(chances("grenade", ["reroll"])).toEqual(near(1 / 36, 10 / 36, 25 / 36));
  });

  it("shows 13 in 18 to floor an enemy (TMM-X2)", () => {
    const [target] = skirmish("Bruiser at A1", "Duellist at A2").options("barge", "BRU1");
    expect(target?.note).toBe("72% to floor it");
  });

  it("reads a range in centimetres (TMM-G1, TMM-X5)", () => {
    expect([59, 60].map((range) => odds("Marksman", ["cm"], { range }).hit)).toEqual([1 / 4, 1 / 2]);
  });

  it("gives the same odds on the board as by name", () => {
    const view = rules.view(skirmish("Breacher at A1", "Bruiser at A9").state, 0);
    expect(attacks.boardOdds(view, { kind: "attack", attacker: "BRE1", target: "BRU2" }).hit).toBe(1 / 8);
    expect(odds("Breacher", [], { target: "Bruiser" }).hit).toBe(1 / 8);
  });
});

describe("quick rolls", () => {
  it("rolls with the rerolls given, on the part named", () => {
    const faces = [2, 4];
    const table = { roll: () => [present(faces.shift(), "a scripted die")] };
    const attack = { attacker: "d4", target: "Duellist", part: "head", modifiers: ["kinetic", "2 rerolls", "cm"] };
    const words = wordsOf(attacks.quickRoll(table, { kind: "attack", ...attack }));
    expect(words).toContain(
      "1 AP went on a reroll.\nDuellist takes 1 injury, which breaks its head: guns reach only 36 cm.",
    );
  });

  it.each([
    [[1], "It goes off in the hand!"],
    [[2, 2], "A hit: 1 injury."],
  ])("throws a grenade on %j (TMM-X7, TMM-Y3)", (faces, result) => {
    const table = { roll: () => [present(faces.shift(), "a scripted die")] };
    expect(wordsOf(attacks.quickRoll(table, { kind: "attack", attacker: "grenade", modifiers: [] }))).toContain(result);
  });

  it("says that AP went on rerolling a grenade's throw (TMM-T7)", () => {
    const faces = [1, 2, 2];
    const table = { roll: () => [present(faces.shift(), "a scripted die")] };
    const lines = attacks.quickRoll(table, { kind: "attack", attacker: "grenade", modifiers: ["reroll"] });
    expect(wordsOf(lines)).toContain("1 AP went on a reroll.");
  });

  it.each<[string, string[], Partial<QuickAttack>, string]>([
    ["3", [], {}, "not an injury die"],
    ["200d4", [], {}, "not an injury die"],
    ["d4", ["finesse"], {}, "“finesse” has no effect"],
    ["d4", ["heavy", "resists"], {}, "“resists” has no effect"],
    ["d4", [], { range: 9 }, "“range” has no effect"],
    ["d4", [], { weapon: "Knife" }, "“weapon” has no effect"],
    ["Breacher", ["heavy"], {}, "“heavy” has no effect"],
    ["Bruiser", ["cm"], { range: 40 }, "reaches only 36 cm"],
    ["d4", ["energy", "shield"], {}, "stops only Kinetic"],
    ["d4", ["resists", "shield"], {}, "“resists” has no effect"],
    ["grenade", [], { range: 9 }, 'reaches only 8"'],
    ["Breacher", [], { weapon: "grenade" }, "has no grenades"],
    ["Duellist", [], {}, "no ranged weapon"],
  ])("refuses %s with %j and %j", (attacker, words, more, reason) => {
    expect(() => odds(attacker, words, more)).toThrow(reason);
  });
});
