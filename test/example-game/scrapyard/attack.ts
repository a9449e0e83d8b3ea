import { distance } from "../../../src/engine/board/square.js";
import { binomial } from "../../../src/engine/skirmish/attacks/chance.js";
import { opponents, type Sides, suggestion } from "../../../src/engine/skirmish/attacks/combatants.js";
import { type AttackRules, attacksOf, type ReadyAttack } from "../../../src/engine/skirmish/attacks/definition.js";
import { describePool, type Pool, pool, poolSize, when } from "../../../src/engine/skirmish/attacks/pool.js";
import { diceLine, heading, type Line, note, shownRoll, text } from "../../../src/engine/text/lines.js";
import { count } from "../../../src/engine/text/words.js";
import { ROSTER } from "./data.js";
import { profileOf, type Rig, rigNamed, type Unit, type View } from "./state.js";

/** SY-A1. */
export const CLOSE_RANGE = 3;
const HITS_ON = 4;
const HIT_CHANCE = (7 - HITS_ON) / 6;

const isHit = (face: number): boolean => face >= HITS_ON;
export const hitsIn = (faces: readonly number[]): number => faces.filter(isHit).length;
export const hitChances = (dice: Pool): readonly number[] => binomial(poolSize(dice), HIT_CHANCE);

export function tellRoll(title: string, dice: Pool, faces: readonly number[]): Line[] {
  const rolled = diceLine(shownRoll("Shot", faces, isHit));
  return [heading(title), rolled, note(describePool(dice)), text(`${count(hitsIn(faces), "hit")}.`)];
}

export function shotOnBoard({ attacker, target }: Sides<Unit>): ReadyAttack<Unit, number, Pool> {
  const range = distance(attacker.at, target.at);
  return { attacker, target, conditions: range, pools: shot.pools(attacker, target, range) };
}

/** The one definition behind a shot on the board, a quick roll and odds. Its only condition is the range. */
export const shot: AttackRules<View, never, Pick<Rig, "name" | "dice">, number, Pool, number[]> = {
  details: ["range"],
  example: "attacker:3 target:Hauler",
  combatant: (typed) => (/^[1-9]$/.test(typed) ? { name: "Rig", dice: Number(typed) } : rigNamed(typed, ROSTER)),
  stated: (_, { range }) => range ?? Number.POSITIVE_INFINITY,
  measured: (view, tags) => shotOnBoard(opponents(view.units, tags)),
  pools: ({ dice }, _, range) => pool({ reason: "guns", dice }, when(range <= CLOSE_RANGE, "close range")),
  roll: (table, { pools }) => table.roll("shot", poolSize(pools)),
  tell: ({ attacker, target, pools }, faces) => tellRoll(`${attacker.name} shoots at ${target.name}`, pools, faces),
  odds: ({ attacker, target, pools }) => ({
    lines: [heading(`${attacker.name} shoots at ${target.name}`), note(describePool(pools))],
    outcomes: hitChances(pools).map((chance, hits) => ({ label: count(hits, "hit"), chance })),
    hit: 1 - (1 - HIT_CHANCE) ** poolSize(pools),
  }),
};

const roster = ROSTER.map((rig) => suggestion(rig.name, profileOf(rig)));
export const attacks = attacksOf({ roster, modifiers: {}, attack: shot });
