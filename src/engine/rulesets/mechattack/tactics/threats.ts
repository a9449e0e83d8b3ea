import { isInFront } from "../../../board/facing.js";
import type { Square } from "../../../board/square.js";
import type { Outlook } from "../../../core/tactics.js";
import { totalScore } from "../../../skirmish/score.js";
import { enemiesOf } from "../../../skirmish/units.js";
import { isInfantry } from "../forces/design.js";
import { rateOf } from "../movement/ways.js";
import type { Unit } from "../state.js";
import { assaultRange, gapsFrom, matchupOf } from "./matchups.js";
import type { Situation } from "./situation.js";
import { together } from "./worth.js";

/** How much of an enemy's best attack to expect, if it has yet to activate this round, and if it must wait. */
const THIS_ROUND = 0.8;
const NEXT_ROUND = 0.3;
/** The rounds left from which a side that is not ahead takes more and more risk, since hiding can't win (MA-T8). */
const CLOSING_ROUNDS = 4;

/** What a unit stands to lose by ending its activation on a square, perhaps after harming one enemy. */
type Danger = (at: Square, blow?: Blow) => number;

/** An attack that comes before the enemy's reply, and may forestall it. */
export interface Blow {
  readonly form: string;
  readonly target: Unit;
  readonly harm: number;
}

function caution({ view }: Situation): number {
  const { seat } = view.own;
  const isAhead = view.sides.every((_, other) => other === seat || totalScore(view, seat) > totalScore(view, other));
  return isAhead ? 1 : Math.min(1, (view.scenario.mission.lastRound - view.round) / CLOSING_ROUNDS);
}

function likelihood({ isLastRound, spared }: Situation, enemy: Unit): number {
  if (enemy.actionsLeft > 0) return THIS_ROUND;
  return isLastRound ? 0 : NEXT_ROUND * spared(enemy);
}

/** What the enemy's best activation would gain against the unit on each square. */
function threatOf(situation: Situation, enemy: Unit, unit: Unit): (at: Square) => number {
  // Readied swarms will have been stood down by the time of an enemy that must wait (MA-L7).
  const target = unit.isReadied && enemy.actionsLeft === 0 ? { ...unit, isReadied: false } : unit;
  const { shot, barrage, assault } = matchupOf(situation, enemy, target);
  const sight = situation.mapCache.sightFrom(enemy.at);
  const sightAfterMove =
    enemy.knockouts.length > 0 ? undefined : situation.mapCache.sightAfterWalk(enemy.at, rateOf(enemy));
  const gapTo = gapsFrom(situation, enemy, enemy.at);
  const range = assaultRange(enemy);
  return (at) => {
    const isInSights = sight.has(at) && (isInfantry(enemy) || isInFront(enemy, at));
    return Math.max(isInSights ? barrage : 0, sightAfterMove?.has(at) ? shot : 0, gapTo(at) <= range ? assault : 0);
  };
}

/** Missiles land too late to stop an enemy that has yet to activate (MA-L1). */
function shareStopped(enemy: Unit, blow: Blow | undefined): number {
  if (blow?.target !== enemy) return 0;
  return blow.form === "launch" && enemy.actionsLeft > 0 ? 0 : blow.harm;
}

/** The plain outlook sees no danger anywhere. */
export function dangerTo(situation: Situation, unit: Unit, outlook: Outlook): Danger {
  const worth = situation.worth(unit);
  if (outlook === "plain" || worth <= 0) return () => 0;
  const threats = enemiesOf(situation.view, unit.seat).map((enemy) => ({
    enemy,
    weight: likelihood(situation, enemy) / worth,
    gainAt: threatOf(situation, enemy, unit),
  }));
  const stake = worth * caution(situation);
  return (at, blow) =>
    stake * together(threats.map(({ enemy, weight, gainAt }) => weight * gainAt(at) * (1 - shareStopped(enemy, blow))));
}
