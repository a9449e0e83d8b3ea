import { best, present } from "../../engine/basics/lists.js";
import { distance } from "../../engine/board/square.js";
import { lossTo, type Place } from "./places.js";
import { plansFor } from "./plans-for-unit.js";
import type { ValuedPosition, ValuedUnit } from "./position.js";
import { standing, type UnitPlan } from "./unit-plan.js";
import { chanceFromOdds } from "./valuation.js";

/** One plan for each of a position's friends, in their order. */
export type TurnPlan = readonly UnitPlan[];

function clashes(plan: UnitPlan, other: UnitPlan): boolean {
  const isSameErrand = plan.errand !== undefined && plan.errand.id === other.errand?.id;
  const isSameClaim = plan.turn?.claim !== undefined && plan.turn.claim === other.turn?.claim;
  return plan.end.at === other.end.at || isSameErrand || isSameClaim;
}

function hasClash(plans: TurnPlan): boolean {
  return plans.some((plan, index) => plans.some((other, earlier) => earlier < index && clashes(plan, other)));
}

/** The share of one enemy that all the attacks on it take. */
function takenFrom({ valuation }: ValuedPosition, plans: TurnPlan, target: number): number {
  let spared = 1;
  let total = 0;
  for (const { attack } of plans) {
    if (attack?.target !== target) continue;
    spared *= 1 - attack.share;
    total += attack.share;
  }
  return Math.min(1, 1 - spared + valuation.weights.focus * (Math.min(1, total) - (1 - spared)));
}

/** Where the unit stands that one enemy could hurt most. */
function victimOf(plans: TurnPlan, enemy: number): Place {
  return present(
    best(plans, ({ piece, end }) => piece.stake * (end.threats[enemy] ?? 0)),
    "a unit",
  ).end;
}

/**
 * The worth of a whole turn: what it does to the enemy, and where it leaves each unit, less what the enemies that are
 * left would do in reply. Each of them is expected to go mostly for its best target.
 */
export function turnValue(position: ValuedPosition, plans: TurnPlan): number {
  if (hasClash(plans)) return Number.NEGATIVE_INFINITY;
  const { weights, fear } = position.valuation;
  const secondTarget = chanceFromOdds(weights.secondTarget);
  const threats = plans.map(() => 0);
  let value = 0;
  for (const [index, enemy] of position.enemies.entries()) {
    const taken = takenFrom(position, plans, index);
    value += enemy.stake * taken;
    if (fear === 0 || plans.length === 0) continue;
    const left = Math.max(0, 1 - weights.suppression * taken);
    const victim = victimOf(plans, index);
    const { blastWidth = 0 } = enemy.profile;
    for (let place = 0; place < plans.length; place++) {
      const end = plans[place]?.end ?? victim;
      const isHit = end === victim || distance(end.at, victim.at) < blastWidth;
      threats[place] = (threats[place] ?? 0) + left * (end.threats[index] ?? 0) * (isHit ? 1 : secondTarget);
    }
  }
  for (const [place, { piece, worth }] of plans.entries())
    value += worth - lossTo(position, piece, threats[place] ?? 0);
  return value;
}

/** For each of the position's friends, the plan to do nothing, and then for an actor any others. */
export function choicesFor(position: ValuedPosition, actors: readonly ValuedUnit[]): UnitPlan[][] {
  return position.friends.map((piece) => {
    const turns = actors.includes(piece) ? (piece.turns?.() ?? []) : [];
    return [standing(position, piece, turns[0]), ...turns.flatMap((turn) => plansFor(position, piece, turn))];
  });
}
