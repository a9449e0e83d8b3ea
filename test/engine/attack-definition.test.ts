import { describe, expect, it } from "vitest";
import type { QuickAttack } from "../../src/engine/core/attacks.js";
import { binomial, outcomesOf } from "../../src/engine/skirmish/attacks/chance.js";
import { opponents, suggestion } from "../../src/engine/skirmish/attacks/combatants.js";
import { type AttackRules, attacksOf } from "../../src/engine/skirmish/attacks/definition.js";
import { ATTACKER, inMelee, inShots } from "../../src/engine/skirmish/attacks/modifiers.js";
import { describePool, type Pool, pool, poolSize, when } from "../../src/engine/skirmish/attacks/pool.js";
import { text, textsOf } from "../../src/engine/text/lines.js";
import { theOneNamed } from "../../src/engine/text/names.js";
import { count } from "../../src/engine/text/words.js";

type Fighter = { name: string; guns: number };
type View = { units: (Fighter & { tag: string; seat: number; isInCover: boolean })[] };
type Conditions = { isInCover: boolean; isAimed?: boolean };
type Shot = { dice: Pool; needs: number };

const ROSTER: Fighter[] = [
  { name: "Scout", guns: 1 },
  { name: "Tank", guns: 2 },
];

const shot: AttackRules<View, "aimed" | "charging", Fighter, Conditions, Shot, number> = {
  details: ["cover"],
  example: "attacker:Tank target:Scout",
  combatant: (typed) => theOneNamed(typed, ROSTER, ({ name }) => [name], "a roster unit"),
  stated: (_, { cover, modifiers }) => ({ isInCover: Boolean(cover), isAimed: Boolean(modifiers.attacker.aimed) }),
  measured(view, attack) {
    const sides = opponents(view.units, attack);
    return { ...sides, conditions: { isInCover: sides.target.isInCover } };
  },
  pools: ({ guns }, _, { isInCover, isAimed }) => ({
    dice: pool({ reason: "guns", dice: guns }, when(isAimed, "aimed")),
    needs: isInCover ? 5 : 4,
  }),
  roll: (table, { pools }) => table.roll("shot", poolSize(pools.dice)).filter((face) => face >= pools.needs).length,
  tell: ({ pools, target }, hits) => [text(`${describePool(pools.dice)}: ${count(hits, "hit")} on ${target.name}.`)],
  odds({ pools }) {
    const chances = binomial(poolSize(pools.dice), (7 - pools.needs) / 6);
    const outcomes = outcomesOf(new Map(chances.entries()), (hits) => count(hits, "hit"));
    return { lines: [], outcomes, hit: 1 - (chances[0] ?? 0) };
  },
};

const attacks = attacksOf({
  roster: ROSTER.map(({ name }) => suggestion(name)),
  modifiers: { aimed: inShots(ATTACKER, ["aimed"], "+1 die"), charging: inMelee(ATTACKER, ["charging"], "+1 die") },
  attack: shot,
});

const view: View = {
  units: [
    { tag: "TAN1", name: "Tank", guns: 2, seat: 0, isInCover: false },
    { tag: "SCO1", name: "Scout", guns: 1, seat: 0, isInCover: false },
    { tag: "SCO2", name: "Scout", guns: 1, seat: 1, isInCover: true },
  ],
};

function quick(changes: Partial<QuickAttack> = {}): QuickAttack {
  return { kind: "attack", attacker: "Tank", target: "Scout", modifiers: [], ...changes };
}

describe("an attack that is defined once", () => {
  it("is rolled with the conditions that a player states", () => {
    const lines = attacks.quickRoll({ roll: () => [6, 5, 4] }, quick({ cover: true, modifiers: ["aimed"] }));
    expect(textsOf(lines)).toEqual(["3 dice (guns 2, aimed +1): 2 hits on Scout."]);
  });

  it("has the same odds whether its conditions are stated or measured", () => {
    const measured = attacks.boardOdds(view, { kind: "attack", attacker: "TAN1", target: "SCO2" });
    expect(measured.hit).toBeCloseTo(5 / 9);
    expect(attacks.quickOdds(quick({ cover: true }))).toEqual(measured);
    expect(attacks.quickOdds(quick()).hit).toBeCloseTo(3 / 4);
  });

  it("has no odds against the attacker's own side", () => {
    expect(() => attacks.boardOdds(view, { kind: "attack", attacker: "TAN1", target: "SCO1" })).toThrow(
      "your own side",
    );
  });

  it.each([
    [{ modifiers: ["charging"] }, "“charging” has no effect on a shot."],
    [{ modifiers: ["target aimed"] }, "“aimed” matters only for the attacker."],
    [{ target: undefined }, "A quick roll needs a target."],
    [{ kind: "melee" as const }, "This game has no melee."],
  ])("refuses %j", (changes, reason) => {
    expect(() => attacks.check(quick(changes))).toThrow(reason);
  });
});
