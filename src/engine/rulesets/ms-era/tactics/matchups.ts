import { memoised } from "../../../basics/memo.js";
import { distance, isTouching, type Square } from "../../../board/square.js";
import { poolSize } from "../../../skirmish/attacks/pool.js";
import { spreadOf } from "../attack/odds.js";
import { type Contest, canFight, shotContest } from "../attack/pools.js";
import { likelyMelee } from "../attack/targets.js";
import { missionOf } from "../missions/all.js";
import { isScreened, STICK } from "../movement/terrain.js";
import type { SeatView, Unit } from "../state.js";
import type { MapCache } from "./map-cache.js";
import { expectedRuin } from "./worth.js";

/** The inputs from which an attack's worth is calculated. */
export interface Stakes {
  readonly view: SeatView;
  readonly mapCache: MapCache;
  readonly future: number;
  /** How much the unit's destruction matters to the player. A prize may be worth more taken in melee. */
  stake(unit: Unit, style?: "shot" | "melee"): number;
}

export function hitWorth({ stake, future }: Stakes, contest: Contest, target: Unit): number {
  return poolSize(contest.attack) < 1 ? 0 : stake(target) * expectedRuin(spreadOf(contest), target, future);
}

/** Returns the worth of a melee, less the expected loss to counter-hits. */
export function meleeWorth({ view, stake, future }: Stakes, attacker: Unit, target: Unit): number {
  if (!canFight(attacker) || missionOf(view).whyNotAttack?.(attacker, target, "melee")) return 0;
  const contest = likelyMelee(view, attacker, target);
  if (poolSize(contest.attack) < 1) return 0;
  const spread = spreadOf(contest);
  const dealt = stake(target, "melee") * expectedRuin(spread, target, future);
  return dealt - stake(attacker, "melee") * expectedRuin(spread, attacker, future, -1);
}

/** What one unit's attacks on another would be worth to the attacker, wherever the two came to stand. */
export interface Matchup {
  readonly attacker: Unit;
  readonly target: Unit;
  readonly melee: number;
  /** The worth of a shot at a range in squares. */
  shotAtRange(range: number, hasCover: boolean): number;
  /** The worth of a shot between two squares. It allows for terrain, but not for units in the way. */
  shot(from: Square, to: Square): number;
}

export function matchupOf(stakes: Stakes, attacker: Unit, target: Unit): Matchup {
  const { view, mapCache } = stakes;
  const atSticks = memoised(
    (sticks: number, hasCover: boolean): number => {
      const conditions = { distance: sticks * STICK, cover: hasCover ? "cover" : undefined } as const;
      return hitWorth(stakes, shotContest(attacker, target, conditions), target);
    },
    (sticks, hasCover) => 2 * sticks + Number(hasCover),
  );
  const shotAtRange = (range: number, hasCover: boolean): number =>
    atSticks(Math.max(1, Math.ceil(range / STICK)), hasCover);
  function shot(from: Square, to: Square): number {
    const range = distance(from, to);
    if (shotAtRange(range, false) === 0) return 0;
    if (target.prize && missionOf(view).whyNotAttack?.({ ...attacker, at: from }, target, "shot")) return 0;
    const sight = mapCache.sight(from, to);
    if (sight === "blocked") return 0;
    return shotAtRange(range, sight === "cover" || (!isTouching(from, to) && isScreened(view, to)));
  }
  return { attacker, target, melee: meleeWorth(stakes, attacker, target), shotAtRange, shot };
}
