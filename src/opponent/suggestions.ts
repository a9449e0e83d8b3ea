import { present, sum } from "../engine/basics/lists.js";
import type { Seat } from "../engine/basics/seat.js";
import { seededRandom } from "../engine/basics/seeded-random.js";
import { type Extreme, playHarmlessly } from "../engine/core/harmless-play.js";
import type { Match } from "../engine/core/match.js";
import { type Perspective, perspectiveOf, perspectiveOfView } from "../engine/core/perspective.js";
import type { ActionResult } from "../engine/core/play.js";
import { endingForm, isAttack, type Verb } from "../engine/forms/form.js";
import { rulesetNamed } from "../engine/rulesets/registry.js";
import { type Candidate, candidatesFor } from "./planning/candidates.js";
import { styleOf } from "./planning/styles.js";
import {
  aimOf,
  type FilledAction,
  filledIn,
  isFutile,
  isPreparation,
  purposeOf,
  type SuggestedAction,
  targetOf,
} from "./suggested-action.js";

/** What the panel suggests to a person: the easy computer's candidate moves, made from that person's own view. */

/** A request is plain JSON, so that it can go to another thread. */
export interface SuggestionRequest {
  readonly system: string;
  readonly seat: Seat;
  readonly view: unknown;
  /** The unit that the player has picked. */
  readonly picked?: string;
  /** The unit that has just acted. It stays chosen while it has anything worth doing. */
  readonly lastUnit?: string;
}

interface TriedAction {
  readonly action: SuggestedAction;
  /** It prepares by a roll, so what the unit can afford afterwards is not known. */
  readonly isChancy?: boolean;
}

export interface Suggestions {
  readonly unit?: string;
  /** The unit's best next actions, for one press. Empty if the unit is best left alone. */
  readonly plan: readonly SuggestedAction[];
  /** The plan's attack can be kept up for as long as the dice allow, as when SP are bought for it. */
  readonly isSustained?: boolean;
  /** What the plan prepares for, if it stops short of that. */
  readonly purpose?: SuggestedAction;
  /** The unit's other candidate moves, best first. */
  readonly others: readonly SuggestedAction[];
  /** The unit to go on to, if this one is best left alone and another is not. */
  readonly next?: string;
}

const MOST_ACTIONS = 6;
const MOST_OTHERS = 4;
const PREPARING: readonly Verb[] = ["move", "use"];

/** Returns the candidates that are better than ending the turn, best first. With `only`, they are that unit's. */
function worthDoing({ ruleset, view, seat }: Perspective, only?: string): Candidate[] {
  const forms = ruleset.rules.forms(view);
  // The same position always gets the same suggestions.
  const random = seededRandom("suggestions");
  const candidates = candidatesFor(
    { ruleset, seat: present(seat, "a seat"), view, forms, style: styleOf(ruleset, "easy"), random },
    only,
  );
  const end = candidates.findIndex(({ form }) => forms.some(({ id, verb }) => id === form && verb === "end"));
  const useful = candidates.slice(0, end < 0 ? undefined : end);
  return only === undefined ? useful : ownedBy(only, useful);
}

function ownedBy(unit: string | undefined, candidates: readonly Candidate[]): Candidate[] {
  return candidates.filter((candidate) => candidate.unit === undefined || candidate.unit === unit);
}

/** The first so many of the candidates that the forms accept, and that are of some use. */
function accepted({ forms }: Perspective, candidates: readonly Candidate[], most: number): FilledAction[] {
  const found: FilledAction[] = [];
  for (const candidate of candidates) {
    const filled = filledIn(forms, candidate);
    if (filled && !isFutile(filled.action) && found.push(filled) === most) break;
  }
  return found;
}

function secretsIn({ ruleset, view }: Perspective): string {
  return JSON.stringify(ruleset.story.secrets(view));
}

function healthIn({ ruleset, view }: Perspective): number {
  return sum(ruleset.story.scene(view).tokens.map(({ health }) => health.left));
}

/** What a determinized match reveals is made up, so nothing can be planned beyond it. */
function isReveal({ match, gameEvents }: ActionResult): boolean {
  return gameEvents.some(({ fact }) => fact.type === "rule" && match.ruleset.rules.isReveal?.(fact.event));
}

/**
 * Yields the unit's best actions one after another, as if the dice did no harm. Any other dice show their `extreme`.
 * In a game that alternates units, the last action may end the unit's turn.
 */
function* tried(
  start: Perspective,
  unit: string | undefined,
  first: FilledAction,
  extreme: Extreme = "lowest",
): Generator<TriedAction> {
  const { ruleset, seat, turn } = start;
  let match: Match = { ruleset, state: ruleset.planning.determinize(start.view, () => 0), counter: 0 };
  let perspective = start;
  let filled: FilledAction | undefined = first;
  while (filled) {
    const { action, play }: FilledAction = filled;
    const before = perspective;
    // Only a `use` has to be played to be told. Any other is played once the caller asks for what follows it.
    if (action.verb !== "use") yield { action };
    const actionResult = playHarmlessly(match, before, play, (from, to) => healthIn(from) - healthIn(to), extreme);
    match = actionResult.match;
    perspective = perspectiveOf(match, seat);
    if (action.verb === "use") {
      const spendsSecret = secretsIn(before) !== secretsIn(perspective);
      yield { action: { ...action, spendsSecret }, isChancy: isPreparation(action) && actionResult.rolls.length > 0 };
    }
    if (perspective.turn !== turn || perspective.outcome || perspective.pausedFor || isReveal(actionResult)) return;
    const [next] = accepted(perspective, ownedBy(unit, worthDoing(perspective, unit)), 1);
    const end = ruleset.activations && endingForm(perspective.forms);
    filled = next ?? (end && filledIn(perspective.forms, { form: end.id, values: [] }));
  }
}

/**
 * Plans one press: the actions that lead up to an attack, the attack, and any more on that target. The turn never ends
 * in the same press, so that the player sees the result. With no attack, the plan ends at the first action that is not
 * in `PREPARING`.
 */
function planFrom(preview: Iterable<TriedAction>): { plan: SuggestedAction[]; isLeftToDice: boolean } {
  const plan: SuggestedAction[] = [];
  let isLeftToDice = false;
  for (const { action, isChancy = false } of preview) {
    if (plan.length > 0 && action.caution !== undefined) break;
    isLeftToDice ||= isChancy;
    const target = targetOf(plan);
    if (target !== undefined && targetOf([action]) !== target) break;
    plan.push(action);
    const leadsOn = PREPARING.includes(action.verb) || isAttack(action);
    if (!leadsOn || plan.length === MOST_ACTIONS) break;
  }
  return { plan, isLeftToDice };
}

/** Returns what a unit's first action leads to if its dice are high. With low ones, it may never afford that. */
function purposeWithLuck(
  first: FilledAction,
  perspective: Perspective,
  unit: string | undefined,
): SuggestedAction | undefined {
  const later: SuggestedAction[] = [];
  for (const { action } of tried(perspective, unit, first, "highest")) {
    if (action.form !== first.action.form && action.verb !== "end") later.push(action);
    if (purposeOf(later) || later.length === MOST_ACTIONS) break;
  }
  return purposeOf(later) ?? later[0];
}

function planStartingWith(
  first: FilledAction,
  perspective: Perspective,
  unit: string | undefined,
): Pick<Suggestions, "plan" | "isSustained" | "purpose"> {
  const { plan, isLeftToDice } = planFrom(tried(perspective, unit, first));
  if (!isLeftToDice || purposeOf(plan)) return { plan, isSustained: isLeftToDice && aimOf(plan) !== undefined };
  const purpose = purposeWithLuck(first, perspective, unit);
  if (purpose && (purposeOf([purpose]) || plan.every(({ form }) => form === first.action.form)))
    return { plan, purpose };
  // Nothing is bought after the last move, as nobody could be told what it is for.
  const lastMove = plan.findLastIndex(({ verb }) => verb === "move");
  return { plan: lastMove < 0 ? plan : plan.slice(0, lastMove + 1) };
}

export function suggest({ system, seat, view, picked, lastUnit }: SuggestionRequest): Suggestions {
  const ruleset = rulesetNamed(system);
  const perspective = perspectiveOfView(ruleset, view, seat);
  const known = picked ?? lastUnit;
  const ownCandidates = known === undefined ? [] : worthDoing(perspective, known);
  const isSettled = ownCandidates.some((candidate) => candidate.unit === known);
  const candidates = isSettled ? ownCandidates : worthDoing(perspective);
  const ready = candidates.flatMap((candidate) => candidate.unit ?? []);
  const unit = picked ?? ready.find((tag) => tag === lastUnit) ?? ready[0] ?? lastUnit;
  const [first, ...others] = accepted(perspective, ownedBy(unit, candidates), 1 + MOST_OTHERS);
  if (first)
    return {
      unit,
      ...planStartingWith(first, perspective, unit),
      others: others.map(({ action }) => action),
    };
  return { unit, plan: [], others: [], next: ready.find((tag) => tag !== unit) };
}
