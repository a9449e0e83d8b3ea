import { range, sum } from "../../../lists.js";
import { type Pool, poolSize } from "../../../pool.js";
import { CREW_MODIFIERS, type Crew } from "../data/items.js";
import type { Roller } from "../events.js";

/** Dice, and the crew whose modifier each of them takes. */
export interface CrewPool {
  readonly pool: Pool;
  readonly crew: Crew;
}

export interface HitRoll extends CrewPool {
  /** Bonus dice come after the pool's own. */
  readonly faces: readonly number[];
  readonly hits: number;
}

/** MA-H1, MA-H3. */
export function hitsOn(face: number, crew: Crew): number {
  const modified = face + CREW_MODIFIERS[crew];
  if (modified >= 6) return 2;
  return modified >= 4 ? 1 : 0;
}

/** MA-H2. */
export function rollHits(table: Roller, key: string, { pool, crew }: CrewPool): HitRoll {
  const faces: number[] = [];
  let dice = poolSize(pool);
  while (dice > 0) {
    const rolled = table.roll(key, dice);
    faces.push(...rolled);
    dice = rolled.filter((face) => face === 6).length;
  }
  return { pool, crew, faces, hits: sum(faces.map((face) => hitsOn(face, crew))) };
}

/** Each die drops a few terms this small from the endless tail, so even a thousand lose far less than 1e-12. */
const NEGLIGIBLE = 1e-18;

/**
 * The chance of each number of hits, from 0 up, after one more die. A 6 scores and then rolls that same die again,
 * so its term reads the result itself. That is exact, and much quicker than convolving with the die's long tail.
 */
export function withOneMoreDie(before: readonly number[], crew: Crew): number[] {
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
