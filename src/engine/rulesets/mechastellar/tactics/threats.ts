import { sum } from "../../../basics/lists.js";
import { memoised } from "../../../basics/memo.js";
import { INCHES_PER_SQUARE } from "../../../board/inches.js";
import { isTouching, type Square } from "../../../board/square.js";
import { sideOf } from "../../../skirmish/battle.js";
import { totalScores } from "../../../skirmish/score.js";
import { soleLeader } from "../../../skirmish/turns/endings.js";
import { nearestFirst, unitsOf } from "../../../skirmish/units.js";
import { reachOf } from "../attack/pools.js";
import type { SeatView, Unit } from "../state.js";
import { type Actor, actorOf } from "../unit.js";
import { bestBlow, shotJudge } from "./attacks.js";
import type { Situation } from "./situation.js";
import { havingDeclared } from "./support.js";
import { shareLeft } from "./worth.js";

export type BySquare = (at: Square) => number;

/** How much of an enemy's best attack is feared. One that has had its turn may not live to take another. */
const FEAR_OF_WAITING = 1;
const FEAR_OF_ACTIVATED = 0.6;
/** The share of that fear which is left, by the end, to a side that hiding would not win the game for. */
const LAST_CAUTION = 0.25;
/** How much of the harm that hiding avoids falls on a friend instead. */
const DIVERSION = 0.8;
/** The Momentum that an enemy is expected to spend on its shot. */
const LIKELY_AIM = 1;

/** What the enemy would do to the unit in its next turn, by moving, shooting and charging. */
function threatOf(situation: Situation, enemy: Actor, victim: Unit): BySquare {
  const { mapCache } = situation;
  const guns = enemy.guns
    .filter(({ name }) => !enemy.emptied.includes(name))
    .map((gun) => ({ gun, judge: shotJudge(situation, enemy, victim, gun) }));
  // Judged on the victim's own square, which is never a Blindside, because it will turn to face the enemy.
  const blowOf = memoised((attacker: Actor) => bestBlow(situation, { ...attacker, at: victim.at }, victim)?.worth ?? 0);
  const rushing = havingDeclared(enemy, "Full Throttle", 0);
  return (at) => {
    if (isTouching(at, enemy.at)) return Math.max(0, blowOf(rushing));
    let shot = 0;
    for (const angle of mapCache.vantages(enemy.at, at, enemy.move)) {
      for (const { gun, judge } of guns) {
        const canFire = angle.inches <= reachOf(gun) && (!angle.isIndirect || gun.tag === "Indirect");
        if (canFire) shot = Math.max(shot, judge(angle, false));
      }
    }
    const inches = (mapCache.walk(enemy.at, at) - Math.SQRT2) * INCHES_PER_SQUARE;
    const blow = (attacker: Actor): number => (inches <= attacker.turn.inchesLeft ? blowOf(attacker) : 0);
    return Math.max(shot, shot + blow(enemy), blow(rushing));
  };
}

/** Whether the viewer leads on VP or, where those are level, on the points of the units that are left. */
function isAhead(view: SeatView): boolean {
  const armies = view.sides.map((_, seat) => sum(unitsOf(view, seat).map(({ points }) => points)));
  const [leader] = [...soleLeader(totalScores(view)), ...soleLeader(armies)];
  return leader === view.own.seat;
}

function cautionOf(view: SeatView): number {
  return isAhead(view) ? 1 : LAST_CAUTION + (1 - LAST_CAUTION) * shareLeft(view);
}

/** What one enemy can be expected to cost the side, by where the unit stands. */
export function dangerTo(situation: Situation, actor: Actor, unit: Unit): BySquare {
  const { view } = situation;
  if (unit.hasActivated && view.round === view.scenario.mission.lastRound) return () => 0;
  const fear = cautionOf(view) * (unit.hasActivated ? FEAR_OF_ACTIVATED : FEAR_OF_WAITING);
  // The allowance for Negate is renewed by then (MST-MOM-9).
  const later = { ...situation, view: { ...view, sides: view.sides.map((side) => ({ ...side, spent: 0 })) } };
  const enemy = havingDeclared(actorOf(view, unit), "Aim", Math.min(LIKELY_AIM, sideOf(view, unit.seat).momentum));
  const threat = threatOf(later, enemy, actor);
  const friend = nearestFirst(enemy, unitsOf(view, actor.seat)).find(({ tag }) => tag !== actor.tag);
  const otherwise = friend ? threatOf(later, enemy, friend)(friend.at) : 0;
  return (at) => {
    const harm = threat(at);
    return fear * (harm + DIVERSION * Math.max(0, otherwise - harm));
  };
}
