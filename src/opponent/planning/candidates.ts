import { best, chunks, present } from "../../engine/basics/lists.js";
import { endingForm, firstField } from "../../engine/forms/form.js";
import type { ActionKey } from "../../engine/forms/legal-actions.js";
import { withoutRepeats } from "../moves.js";
import { bestTurn } from "./best-turn.js";
import type { Decision } from "./decision.js";
import { MOST_NEIGHBOURS, nearestOf } from "./neighbours.js";
import { around, positionOf, type ValuedPosition, type ValuedUnit } from "./position.js";
import { type Trial, trialsFor } from "./trials.js";
import { choicesFor, type TurnPlan, turnValue } from "./turn-value.js";
import { firstAction, type UnitPlan } from "./unit-plan.js";
import { valuationOf } from "./valuation.js";

/** The first action of something that a unit might do. The forms may yet refuse it, as plans only sketch the rules. */
export interface Candidate extends ActionKey {
  readonly unit?: string;
  /** Higher is sooner. It is above that of ending the turn for anything that is worth doing. */
  readonly priority: number;
  /** Its plan uses up something that the whole side shares. */
  readonly hasClaim?: boolean;
}

/** These are added to a gain. An action that pays by trial comes before any plan, and a unit that has begun before others. */
const [ONGOING, TRIED, URGENT] = [1e6, 2e6, 3e6];
/** A unit that is to have its side's shared resources uses them before another can. */
const CLAIMING = ONGOING / 2;
/** What keeping a unit back is worth for its own sake, as a share of its stake. */
const IN_RESERVE = 0.1;

/** Where sides alternate units, the cost of using one now. Whoever acts later sees more, and can't be answered. */
function costOfHaste({ valuation, enemies }: ValuedPosition, { piece, end }: UnitPlan): number {
  if (!valuation.ruleset.activations || !enemies.some(({ isWaiting }) => isWaiting)) return 0;
  return valuation.weights.patience * (IN_RESERVE * piece.stake + end.danger);
}

/** Plans one turn for these units together, and ranks each one's plans by what they add to the others'. */
function planTogether(
  { forms, style, random }: Decision,
  whole: ValuedPosition,
  actors: readonly ValuedUnit[],
): Candidate[] {
  const position = around(whole, actors);
  const choices = choicesFor(position, actors);
  const turn = bestTurn(position, choices, style.generations, random);
  const fitnessOf = (plans: TurnPlan): number => turnValue(position, plans);
  const end = endingForm(forms);
  return actors.flatMap(({ tag }, place): Candidate[] => {
    const [idle, ...plans] = present(choices[place], "a unit's plans");
    const toBeat = fitnessOf(turn.with(place, present(idle, "a plan to do nothing")));
    const haste = costOfHaste(position, present(turn[place], "a unit's plan"));
    const urgency =
      (tag === position.sketch.active ? ONGOING : 0) + (turn[place]?.turn?.claim === undefined ? 0 : CLAIMING);
    const useful = plans.flatMap((plan) => {
      const gain = fitnessOf(turn.with(place, plan)) - toBeat;
      const action = gain > 0 ? firstAction(position, plan) : undefined;
      return action
        ? { ...action, unit: tag, priority: urgency + gain - haste, hasClaim: plan.turn?.claim !== undefined }
        : [];
    });
    const canPass = end && firstField(end)?.kind === "unit";
    return canPass ? [...useful, { form: end.id, values: [tag], unit: tag, priority: -haste }] : useful;
  });
}

/** The units nearest the enemy are planned first, and the rest only once those have nothing left to do. */
function plannedCandidates(decision: Decision, position: ValuedPosition, actors: readonly ValuedUnit[]): Candidate[] {
  const { active } = position.sketch;
  const inOrder = nearestOf(actors, position.enemies).sort(
    (a, b) => Number(b.tag === active) - Number(a.tag === active),
  );
  for (const group of chunks(inOrder, MOST_NEIGHBOURS)) {
    const candidates = decision.ruleset.activations
      ? group.flatMap((actor) => planTogether(decision, position, [actor]))
      : planTogether(decision, position, group);
    if (candidates.length > 0) return candidates;
  }
  return [];
}

/** One unit is planned alone, unless it would then use what another might need more. */
function plannedFor(
  only: string,
  decision: Decision,
  position: ValuedPosition,
  actors: readonly ValuedUnit[],
): Candidate[] {
  const alone = plannedCandidates(
    decision,
    position,
    actors.filter(({ tag }) => tag === only),
  );
  if (!alone.some(({ hasClaim }) => hasClaim)) return alone;
  return plannedCandidates(decision, position, actors).filter(({ unit }) => unit === only);
}

/** Actions that the plans don't cover are tried for the unit that is about to act, or for all if none is. */
function triedCandidates(
  decision: Decision,
  position: ValuedPosition,
  planned: readonly Candidate[],
  only?: string,
): Candidate[] {
  const next = best(planned, ({ priority }) => priority);
  const toCandidate = ({ gain, isUrgent, ...action }: Trial): Candidate => ({
    ...action,
    priority: (isUrgent ? URGENT : TRIED) + gain,
  });
  return trialsFor(decision, position, next ?? { unit: only }).map(toCandidate);
}

/**
 * Returns what the seat might do next in a battle, the best first. Ending the turn is among them, and whatever follows
 * it is not worth doing. With `only`, no other unit is considered.
 */
export function candidatesFor(decision: Decision, only?: string): Candidate[] {
  const { ruleset, seat, view, forms, style } = decision;
  const sketch = ruleset.planning.sketch(view);
  const position = positionOf(valuationOf(ruleset, seat, view, sketch, style.weights), sketch);
  const actors = position.friends.filter(({ turns }) => turns);
  const planned =
    only === undefined ? plannedCandidates(decision, position, actors) : plannedFor(only, decision, position, actors);
  const all = [...triedCandidates(decision, position, planned, only), ...planned];
  const end = endingForm(forms);
  const endings = end ? [{ form: end.id, values: [], priority: Number.NEGATIVE_INFINITY }] : [];
  // Several plans can begin alike.
  const ranked = all.sort((a, b) => b.priority - a.priority);
  return [...withoutRepeats(ranked), ...endings];
}
