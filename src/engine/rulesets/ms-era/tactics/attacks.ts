import { distance, isTouching, type Square } from "../../../board/square.js";
import { sum } from "../../../lists.js";
import { memoised } from "../../../memo.js";
import { poolSize } from "../../../pool.js";
import type { Idea } from "../../../tactics.js";
import { barrageContest, type Contest, canFight, funnelsContest, shotContest } from "../combat/contests.js";
import { spreadOf } from "../combat/odds.js";
import { likelyMelee, shotAt, whyNotMelee, whyNotShoot } from "../combat/targets.js";
import { missionOf } from "../missions/all.js";
import { canSee, isScreened, STICK } from "../movement/terrain.js";
import type { Unit } from "../state.js";
import { areFriends } from "../teams.js";
import type { Situation } from "./situation.js";
import { expectedRuin } from "./worth.js";

/** What a Barrage is worth kept for a better target, with most of the game to come. */
const BARRAGE_KEPT = 0.6;
/** Puts an action that costs nothing ahead of all those that do. */
export const FREE = 10;

function hitWorth({ stake, future }: Situation, contest: Contest, target: Unit): number {
  return poolSize(contest.attack) < 1 ? 0 : stake(target) * expectedRuin(spreadOf(contest), target, future);
}

/** After counter-hits. */
export function meleeWorth({ view, stake, future }: Situation, attacker: Unit, target: Unit): number {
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
  /** At a range in squares. */
  shotAtRange(range: number, hasCover: boolean): number;
  /** Allows for terrain, but not for units in the way. */
  shot(from: Square, to: Square): number;
}

export function matchupOf(situation: Situation, attacker: Unit, target: Unit): Matchup {
  const { view, survey } = situation;
  const atSticks = memoised(
    (sticks: number, hasCover: boolean): number => {
      const conditions = { distance: sticks * STICK, cover: hasCover ? "cover" : undefined } as const;
      return hitWorth(situation, shotContest(attacker, target, conditions), target);
    },
    (sticks, hasCover) => 2 * sticks + Number(hasCover),
  );
  const shotAtRange = (range: number, hasCover: boolean): number =>
    atSticks(Math.max(1, Math.ceil(range / STICK)), hasCover);
  function shot(from: Square, to: Square): number {
    const range = distance(from, to);
    if (shotAtRange(range, false) === 0) return 0;
    if (target.prize && missionOf(view).whyNotAttack?.({ ...attacker, at: from }, target, "shot")) return 0;
    const sight = survey.sight(from, to);
    if (sight === "blocked") return 0;
    return shotAtRange(range, sight === "cover" || (!isTouching(from, to) && isScreened(view, to)));
  }
  return { attacker, target, melee: meleeWorth(situation, attacker, target), shotAtRange, shot };
}

function barrageWorth(situation: Situation, caller: Unit, target: Unit): number {
  const { view, future } = situation;
  const caught = view.units.filter(
    (unit) => isTouching(unit.at, target.at) && !missionOf(view).whyNotAttack?.(caller, unit, "barrage"),
  );
  if (!caught.includes(target) || !canSee(view, caller.at, target.at)) return 0;
  const sign = (victim: Unit): number => (areFriends(view, caller.seat, victim.seat) ? -1 : 1);
  const worths = caught.map((victim) => sign(victim) * hitWorth(situation, barrageContest(victim), victim));
  return sum(worths) - BARRAGE_KEPT * future;
}

/** Those that take one action, from where the unit stands. */
export function attackIdeas(situation: Situation, unit: Unit): Idea[] {
  const { view, enemies } = situation;
  const isTurret = unit.body === "turret";
  return enemies.flatMap((enemy) => {
    const canShoot = !whyNotShoot(view, unit, enemy);
    const canStrike = !isTurret && isTouching(unit.at, enemy.at) && !whyNotMelee(view, unit, enemy);
    const canCall = !isTurret && view.own.hand.includes("Barrage");
    const worths = {
      shoot: canShoot ? hitWorth(situation, shotAt(view, unit, enemy), enemy) : 0,
      melee: canStrike ? meleeWorth(situation, unit, enemy) : 0,
      barrage: canCall ? barrageWorth(situation, unit, enemy) : 0,
    };
    const worthwhile = Object.entries(worths).filter(([, worth]) => worth > 0);
    return worthwhile.map(([form, worth]) => ({ form, values: [unit.tag, enemy.tag], worth }));
  });
}

export function funnelsIdeas(situation: Situation, unit: Unit): Idea[] {
  const { view, enemies } = situation;
  if (!unit.cards.includes("Funnels") || view.turn.hasFiredFunnels) return [];
  return enemies
    .filter((enemy) => !missionOf(view).whyNotAttack?.(unit, enemy, "shot"))
    .map((enemy) => ({
      form: "funnels",
      values: [unit.tag, enemy.tag],
      worth: FREE + hitWorth(situation, funnelsContest(unit, enemy), enemy),
    }));
}
