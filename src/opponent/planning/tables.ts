import { memoised, memoisedWeakly } from "../../engine/basics/memo.js";
import type { BoardMap } from "../../engine/board/map.js";
import { perMap } from "../../engine/board/map-tables.js";
import { distance, type Square } from "../../engine/board/square.js";
import type { Planning } from "../../engine/core/planning.js";
import type { GameState } from "../../engine/core/ruleset.js";
import type { Profile } from "../../engine/core/sketch.js";
import { severity } from "../../engine/skirmish/sketching.js";
import { type KnownMatchup, type KnownProfile, profileCache } from "./matchups.js";
import { LEEWAY, type Terrain, terrainOf } from "./terrain.js";

export type BySquare = (at: Square) => number;

/**
 * What the planner keeps between decisions, and shares between games on one map. It all follows from the map and the
 * profiles, so a decision is the same whatever has been kept.
 */
export interface Tables {
  readonly terrain: Terrain;
  known(profile: Profile): KnownProfile;
  /** The share of the target that the attacker could take in a whole turn that it begins at `from`, by the target's square. */
  threatFrom(matchup: KnownMatchup, from: Square): BySquare;
  /** The same for a target at `to`, by the attacker's square. */
  threatOn(matchup: KnownMatchup, to: Square): BySquare;
}

/** For each game system. All five systems' tables must fit in the heap of the thread that also draws the boards. */
const MOST_MAPS = 2;
const MOST_THREATS = 600;
/** How much the blows that an attacker would take in return put it off a melee. */
const DETERRENCE = 0.5;

function shotShare(matchup: KnownMatchup, range: number, sight: number, moves: number): number {
  const harm = range === Number.POSITIVE_INFINITY ? undefined : matchup.shoot(range, sight, moves);
  return harm ? severity(harm) : 0;
}

function threatBetween(terrain: Terrain, sights: number, matchup: KnownMatchup, from: Square, to: Square): number {
  const { reach, gait } = matchup.attacker;
  const range = distance(from, to);
  const gap = (terrain.walksFrom(gait, to)[from] ?? 0) - Math.SQRT2;
  let most = 0;
  for (let moves = 0; moves < reach.length; moves++) {
    const walk = reach[moves] ?? 0;
    const melee = matchup.fight(moves, moves > 0);
    const canFight = melee !== undefined && gap <= walk + melee.lunge + LEEWAY;
    let shot = shotShare(matchup, range, terrain.sight(from, to), moves);
    for (let sight = 0; walk > 0 && sight < sights; sight++) {
      // Finding a vantage is slow, so it is skipped if even a straight walk to one would do no better.
      if (shotShare(matchup, Math.max(1, range - walk), sight, moves) <= (canFight ? shot : Math.max(shot, most)))
        continue;
      shot = Math.max(shot, shotShare(matchup, terrain.vantage(gait, from, walk)(to, sight), sight, moves));
    }
    const first = melee?.followsShot ? shot : 0;
    const blow = canFight ? first + (1 - first) * (severity(melee.dealt) - DETERRENCE * severity(melee.taken)) : 0;
    most = Math.max(most, shot, blow);
  }
  return most;
}

/** Works out each square's figure once. The figures must not be negative. */
function tabulated({ size }: Terrain, work: BySquare): BySquare {
  const table = new Float32Array(size).fill(-1);
  return (at) => {
    if (table[at] === -1) table[at] = work(at);
    return table[at] ?? 0;
  };
}

function tablesOn(planning: Planning<GameState, unknown>, map: BoardMap, known: Tables["known"]): Tables {
  const terrain = terrainOf(planning.terrain, map);
  const { sights } = planning.terrain;
  const keyOf = ({ id }: KnownMatchup, at: Square): number => id * terrain.size + at;
  return {
    terrain,
    known,
    threatFrom: memoised(
      (matchup: KnownMatchup, from: Square) =>
        tabulated(terrain, (to) => threatBetween(terrain, sights, matchup, from, to)),
      keyOf,
      MOST_THREATS,
    ),
    threatOn: memoised(
      (matchup: KnownMatchup, to: Square) =>
        tabulated(terrain, (from) => threatBetween(terrain, sights, matchup, from, to)),
      keyOf,
      MOST_THREATS,
    ),
  };
}

export const tablesOf = memoisedWeakly((planning: Planning<GameState, unknown>) => {
  const known = profileCache(planning);
  return perMap((map) => tablesOn(planning, map, known), MOST_MAPS);
});
