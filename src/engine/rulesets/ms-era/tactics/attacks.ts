import { sum } from "../../../basics/lists.js";
import { isTouching } from "../../../board/square.js";
import type { CandidateMove } from "../../../core/tactics.js";
import { barrageContest, funnelsContest } from "../attack/pools.js";
import { shotAt, whyNotMelee, whyNotShoot } from "../attack/targets.js";
import { missionOf } from "../missions/all.js";
import { canSee } from "../movement/terrain.js";
import type { Unit } from "../state.js";
import { areFriends } from "../teams.js";
import { hitWorth, meleeWorth } from "./matchups.js";
import type { Situation } from "./situation.js";

/** What a Barrage is worth kept for a better target, with most of the game to come. */
const BARRAGE_KEPT = 0.6;
/** Puts an action that costs nothing ahead of all those that do. */
export const FREE = 10;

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

/** Returns the attacks that take one action, from where the unit stands. */
export function attackCandidates(situation: Situation, unit: Unit): CandidateMove[] {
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

export function funnelsCandidates(situation: Situation, unit: Unit): CandidateMove[] {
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
