import { type CandidateMove, END_TURN } from "../../../core/tactics.js";
import { hasCharge, whyNotAssault } from "../attack/targets.js";
import type { Unit } from "../state.js";
import { hasAction, suitsOf } from "../unit.js";
import { attackCandidates } from "./attacks.js";
import { moveCandidates } from "./moves.js";
import { placeWorthOf } from "./places.js";
import { type DecisionContext, situationOf } from "./situation.js";
import { recoveryOf, reloadCandidates } from "./support.js";

/** A candidate that is more points than this behind the best is not worth trying out. */
const MOST_BEHIND = 40;

/** Returns every candidate but minor actions, and the worth of doing nothing more. */
function plansOf(context: DecisionContext, unit: Unit): { plans: CandidateMove[]; idle: number } {
  const situation = situationOf(context, unit);
  const placeWorth = placeWorthOf(situation, unit);
  const plans = [...attackCandidates(situation, unit, placeWorth), ...moveCandidates(situation, unit, placeWorth)];
  return { plans, idle: placeWorth(unit.at) };
}

function turnWorth(context: DecisionContext, unit: Unit): number {
  const { plans, idle } = plansOf(context, unit);
  return Math.max(idle, ...plans.map(({ worth }) => worth));
}

/** The best candidate for each target or square, so that the search compares plans and not called shots. */
function contenders(candidates: readonly CandidateMove[]): CandidateMove[] {
  const sorted = candidates.toSorted((a, b) => b.worth - a.worth);
  const least = (sorted[0]?.worth ?? 0) - MOST_BEHIND;
  const subjects = sorted.map(({ values }) => values[1]);
  return sorted.filter(({ values, worth }, index) => worth >= least && subjects.indexOf(values[1]) === index);
}

/** Returns no candidates if the suit does best to stay as it is. */
function unitCandidates(context: DecisionContext, unit: Unit): CandidateMove[] {
  const recovery = recoveryOf(unit);
  if (recovery) return [recovery];
  if (whyNotAssault(unit) && !hasAction(unit, "ranged")) return [];
  const { plans, idle } = plansOf(context, unit);
  const owesCharge = unit.activity.shot === "committed" && hasCharge(context.view, unit);
  if (owesCharge) return plans.filter(({ form }) => form === "melee");
  const candidates = [...plans, ...reloadCandidates(unit, (loaded) => turnWorth(context, loaded))];
  return candidates.some(({ worth }) => worth > idle) ? contenders(candidates) : [];
}

function hasBegun({ activity }: Unit): boolean {
  return activity.step !== "movement" || activity.tookMinorAction || activity.triedLock;
}

/** Suits take their turns one by one, as a person would play them. One that let its turn go by is not asked again. */
export function candidatesOf(context: DecisionContext): CandidateMove[] {
  const suits = suitsOf(context.view, context.view.turn.seat);
  const latest = suits.findLastIndex(hasBegun);
  for (const unit of suits.filter((each, index) => index >= latest || hasBegun(each))) {
    const candidates = unitCandidates(context, unit);
    if (candidates.length > 0) return candidates;
  }
  return [END_TURN];
}
