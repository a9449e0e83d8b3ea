import { describe, expect, it } from "vitest";
import { present, range, sum } from "../../../../src/engine/basics/lists.js";
import type { AttackKind } from "../../../../src/engine/core/attacks.js";
import type { Question } from "../../../../src/engine/core/table.js";
import { rollExchange } from "../../../../src/engine/rulesets/ms-era/attack/rolls.js";
import { msEra } from "../../../../src/engine/rulesets/ms-era/index.js";
import { plainLines } from "../../../support/report.js";
import { FACES, pairs, playByTheBook, worthOf } from "./by-the-book.js";
import { skirmish } from "./skirmish.js";

const { attacks } = msEra;

interface Duel {
  readonly kind: AttackKind;
  readonly attackerHasAce: boolean;
  readonly defenderHasAce: boolean;
}

const DUELS: Duel[] = (["attack", "melee"] as const).flatMap((kind) =>
  [false, true].flatMap((attackerHasAce) =>
    [false, true].map((defenderHasAce) => ({ kind, attackerHasAce, defenderHasAce })),
  ),
);

/** Every way that the real rule can go on from these first rolls, under default orders. */
function playedOut(duel: Duel, attack: number[], defence: number[], rerolls: number[] = []): [number, number][] {
  const script = [attack, defence, ...rerolls.map((face) => [face])];
  let isShort = false;
  const table = {
    roll() {
      isShort ||= script.length === 0;
      return script.shift() ?? [1];
    },
    ask: ({ byOrders, topic }: Question) =>
      present(
        byOrders(() => topic.usual),
        "a default answer",
      ),
  };
  const poolOf = (dice: number[]) => [{ reason: "dice", dice: dice.length }];
  const contest = {
    ...duel,
    lethalHits: Infinity,
    lethalCounterHits: Infinity,
    attack: poolOf(attack),
    defence: poolOf(defence),
    counters: duel.kind === "melee",
  };
  const { netHits } = rollExchange(table, contest, { tag: "attacker", seat: 0 }, { tag: "target", seat: 1 });
  if (!isShort) return [[netHits, 6 ** -rerolls.length]];
  return FACES.flatMap((face) => playedOut(duel, attack, defence, [...rerolls, face]));
}

function oddsOf({ kind, attackerHasAce, defenderHasAce }: Duel, attack: number, defence: number) {
  const modifiers = [...(attackerHasAce ? ["ace"] : []), ...(defenderHasAce ? ["target ace"] : [])];
  return attacks.quickOdds({ kind, attacker: String(attack), target: String(defence), modifiers });
}

function netOf(label: string) {
  return (Number.parseInt(label, 10) || 0) * (label.includes("counter") ? -1 : 1);
}

function bestPlay(duel: Duel, attack: number[], defence: number[]) {
  return worthOf(playByTheBook({ ...duel, counters: duel.kind === "melee" }, attack, defence), {});
}

/** Each Ace multiplies the ways that a roll can go by six, so it gets smaller pools. */
function sizesFor({ attackerHasAce, defenderHasAce }: Duel): [number, number][] {
  const aces = Number(attackerHasAce) + Number(defenderHasAce);
  const sizes = range(1, 3).flatMap((attack) => range(1, 3).map((defence): [number, number] => [attack, defence]));
  const fitting = sizes.filter(([attack, defence]) => attack + defence <= 5 - aces);
  return aces === 2 ? [...fitting, [2, 2]] : fitting;
}

describe.each(DUELS)("in $kind, with attacking Ace $attackerHasAce and defending Ace $defenderHasAce", (duel) => {
  describe.each(sizesFor(duel))("at %i dice against %i", (attackDice, defenceDice) => {
    const rolls = pairs(attackDice, defenceDice).map((roll) => ({
      ...roll,
      endings: playedOut(duel, roll.attack, roll.defence),
    }));

    it("the odds shown equal every possible roll put through the rule", () => {
      const counted = new Map<number, number>();
      for (const { endings, chance } of rolls) {
        for (const [net, share] of endings) counted.set(net, (counted.get(net) ?? 0) + chance * share);
      }
      const { outcomes, hit } = oddsOf(duel, attackDice, defenceDice);
      expect(outcomes.map(({ label }) => netOf(label))).toEqual([...counted.keys()].sort((a, b) => a - b));
      for (const { label, chance } of outcomes) expect(chance, label).toBeCloseTo(counted.get(netOf(label)) ?? 0, 12);
      expect(hit).toBeCloseTo(sum([...counted].map(([net, chance]) => (net > 0 ? chance : 0))), 12);
    });

    it("every roll scores by the book, and no other reroll would do better (ME-DICE-3, ME-ASYNC-2)", () => {
      const misplayed = rolls.filter(({ attack, defence, endings }) => {
        const expected = sum(endings.map(([net, share]) => net * share));
        return Math.abs(expected - bestPlay(duel, attack, defence)) > 1e-9;
      });
      expect(misplayed).toEqual([]);
    });
  });
});

describe("odds", () => {
  const plain = { attackerHasAce: false, defenderHasAce: false };

  it("give one die 15 chances in 36 against another", () => {
    expect(oddsOf({ ...plain, kind: "attack" }, 1, 1).hit).toBeCloseTo(15 / 36, 12);
  });

  it.each(["attack", "melee"] as const)("of 100 against 100 in %s add up to 1, and are about even", (kind) => {
    const { outcomes, hit, lines } = oddsOf({ ...plain, kind }, 100, 100);
    expect(sum(outcomes.map(({ chance }) => chance))).toBeCloseTo(1, 10);
    expect(hit).toBeCloseTo(0.5, 4);
    expect(plainLines(lines).join()).not.toContain("Estimated");
  });

  it("say so when they are estimated, as they are only for an Ace's one die against many", () => {
    const aces = { kind: "melee", attackerHasAce: true, defenderHasAce: true } as const;
    for (const [attack, defence] of [
      [100, 99],
      [100, 2],
      [12, 1],
      [1, 12],
    ])
      expect(plainLines(oddsOf(aces, attack, defence).lines).join()).not.toContain("Estimated");
    const { outcomes, lines } = oddsOf(aces, 13, 1);
    expect(sum(outcomes.map(({ chance }) => chance))).toBeCloseTo(1, 8);
    expect(plainLines(lines).join()).toContain("Estimated");
  });

  it("on the board use the board's range and cover, and mark the kills", () => {
    const battle = skirmish({
      red: ["Gelgoog at A1"],
      blue: ["Zaku at E1 with 1 damage, Shield"],
      map: { woods: "E1" },
    });
    const { outcomes } = attacks.boardOdds(battle.viewOf("spectator"), {
      kind: "attack",
      attacker: "GEL1",
      target: "ZAK2",
    });
    expect(outcomes.map(({ label }) => label)).toEqual(["No hits", "1 hit", "2 hits (kill)", "3 hits (kill)"]);
    for (const hits of range(0, 3)) {
      const rolls = pairs(3, 3).filter(
        ({ attack, defence }) => bestPlay({ ...plain, kind: "attack" }, attack, defence) === hits,
      );
      expect(outcomes[hits]?.chance).toBeCloseTo(sum(rolls.map(({ chance }) => chance)), 12);
    }
  });

  it("for a melee not yet joined do not put the attacker in the target's water", () => {
    const battle = skirmish({ red: ["Zaku at A1"], blue: ["Dom at E1"], map: { water: "E1" } });
    const words = plainLines(
      attacks.boardOdds(battle.viewOf("red"), { kind: "melee", attacker: "ZAK1", target: "DOM2" }).lines,
    );
    expect(words.slice(-2)).toEqual(["Attack: 2 dice (melee 2)", "Defence: 2 dice (melee 3, water −1)"]);
  });
});
