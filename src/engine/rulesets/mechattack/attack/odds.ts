import { range, sum } from "../../../basics/lists.js";
import { memoised } from "../../../basics/memo.js";
import { convolve } from "../../../skirmish/attacks/chance.js";
import { poolSize } from "../../../skirmish/attacks/pool.js";
import type { Crew } from "../data/items.js";
import { isInfantry } from "../forces/design.js";
import type { Fighter } from "../state.js";
import { crewBonus } from "./assault.js";
import { type Attack, armourPool, ballistic, type CrewPool, effectBonuses, effectFaces, effectOf } from "./pools.js";
import { hitsOn } from "./rolls.js";

/** The first row of the Effect table that puts a unit out of play (MA-D6). */
export const WRECKED = 5;
/** So many net hits make even a Novice's lowest Effect an explosion (MA-D1, MA-H4). */
const SURE_EXPLOSION = 7;

/** Each die drops a few terms this small from the endless tail, so even a thousand lose far less than 1e-12. */
const NEGLIGIBLE = 1e-18;

/**
 * The chance of each number of hits, from 0 up, after one more die. A 6 scores and then rolls that same die again,
 * so its term reads the result itself. That is exact, and much quicker than convolving with the die's long tail.
 */
function withOneMoreDie(before: readonly number[], crew: Crew): number[] {
  const plainFaces = range(1, 5).map((face) => hitsOn(face, crew));
  const onSix = hitsOn(6, crew);
  const after: number[] = [];
  const chanceOf = (spread: readonly number[], hits: number): number => (hits < 0 ? 0 : (spread[hits] ?? 0));
  const isTailLeft = (): boolean => chanceOf(after, after.length - 1) + chanceOf(after, after.length - 2) > NEGLIGIBLE;
  while (after.length < before.length || isTailLeft()) {
    let total = chanceOf(after, after.length - onSix);
    for (const hits of plainFaces) total += chanceOf(before, after.length - hits);
    after.push(total / 6);
  }
  return after;
}

export function hitSpread({ pool, crew }: CrewPool): number[] {
  return range(1, poolSize(pool)).reduce((spread) => withOneMoreDie(spread, crew), [1]);
}

function addTo(spread: number[], index: number, chance: number): void {
  spread[index] = (spread[index] ?? 0) + chance;
}

/** The chance of each number of net hits, from 0 up. */
function netOf(attack: readonly number[], defence: readonly number[]): number[] {
  const net = attack.map(() => 0);
  attack.forEach((chance, hits) => {
    for (let stopped = 0; stopped < defence.length; stopped++)
      addTo(net, Math.max(0, hits - stopped), chance * (defence[stopped] ?? 0));
  });
  return net;
}

/** The hits that reach the armour (MA-L4). */
function strikingSpread(attack: Attack, defenders: Crew): number[] {
  if (!attack.defence) return hitSpread(attack);
  const through = netOf(hitSpread(attack), hitSpread({ pool: attack.defence, crew: defenders }));
  // From the most missiles down, so that each count's chance meets that many dice, and the long tail costs little.
  let striking: number[] = [];
  for (const chance of through.toReversed()) {
    striking = withOneMoreDie(striking, attack.crew);
    addTo(striking, 0, chance);
  }
  return striking;
}

/** A spread takes up to 3 KB, and a game asks for the same few dozen many times over. */
const MOST_SPREADS_KEPT = 1000;

/** The chance of each number of hits past the armour, from 0 up. */
export const netHitSpread = memoised(
  (attack: Attack, armour: CrewPool): readonly number[] =>
    netOf(strikingSpread(attack, armour.crew), hitSpread(armour)),
  ({ pool, crew, defence }, armour) =>
    `${poolSize(pool)} ${crew} ${defence && poolSize(defence)} ${poolSize(armour.pool)} ${armour.crew}`,
  MOST_SPREADS_KEPT,
);

/** The chance of no damage, then of each Effect from 1 to 6. A lost infantry base counts as wrecked. */
export function effectSpread(attack: Attack, target: Fighter): number[] {
  const [none = 0, ...hits] = netHitSpread(attack, armourPool(target));
  const effects = [none, 0, 0, 0, 0, 0, 0];
  if (isInfantry(target)) return effects.with(WRECKED, sum(hits));
  const overwhelming = sum(hits.splice(SURE_EXPLOSION - 1));
  for (const [index, chance] of [...hits, overwhelming].entries()) {
    const bonuses = effectBonuses(attack, index + 1);
    const faces = effectFaces(target, bonuses);
    for (const face of faces) addTo(effects, effectOf(face, bonuses), chance / faces.length);
  }
  return effects;
}

export function chancesOf(attack: Attack, target: Fighter): { hit: number; kill: number } {
  const effects = effectSpread(attack, target);
  return { hit: sum(effects.slice(1)), kill: sum(effects.slice(WRECKED)) };
}

/** The chance that at least one of the guns does damage. */
export function volleyChance({ crew }: Fighter, guns: readonly number[], target: Fighter): number {
  return 1 - guns.reduce((missed, gun) => missed * (1 - chancesOf(ballistic(crew, gun), target).hit), 1);
}

const ONE_DIE = [0, ...range(1, 6).map(() => 1 / 6)];

function sumSpread({ pool }: CrewPool): number[] {
  return range(1, poolSize(pool)).reduce((spread) => convolve(ONE_DIE, spread), [1]);
}

/** Ties are rolled again, so only the other results count (MA-A4). */
export function assaultChance(attacking: CrewPool, defending: CrewPool): number {
  const lead = crewBonus(attacking) - crewBonus(defending);
  const defence = sumSpread(defending);
  let won = 0;
  let lost = 0;
  for (const [total, chance] of sumSpread(attacking).entries()) {
    won += chance * sum(defence.slice(0, Math.max(0, total + lead)));
    lost += chance * sum(defence.slice(Math.max(0, total + lead + 1)));
  }
  return won / (won + lost);
}
