import { present, sum } from "../engine/basics/lists.js";
import type { Seat } from "../engine/basics/seat.js";
import { seededRandom } from "../engine/basics/seeded-random.js";
import { playHarmlessly } from "../engine/core/harmless-play.js";
import type { Match } from "../engine/core/match.js";
import { type Perspective, perspectiveOf, perspectiveOfView } from "../engine/core/perspective.js";
import type { ActionResult, Play } from "../engine/core/play.js";
import { readOption } from "../engine/forms/filling.js";
import {
  type Choice,
  endingForm,
  type Field,
  type FieldKind,
  type Form,
  firstField,
  isAttack,
  optionsOf,
  type Verb,
} from "../engine/forms/form.js";
import type { ActionKey } from "../engine/forms/legal-actions.js";
import { rulesetNamed } from "../engine/rulesets/registry.js";
import { withFilledForm } from "./moves.js";
import { type Candidate, candidatesFor } from "./planning/candidates.js";
import { styleOf } from "./planning/styles.js";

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

export interface SuggestedChoice extends Choice {
  readonly kind: FieldKind;
  /** The choice is too obvious to show to the player. */
  readonly isRoutine?: boolean;
}

export interface SuggestedAction {
  readonly form: string;
  readonly label: string;
  readonly verb: Verb;
  /** The values of the fields after the unit. A field that is left out takes its first option. */
  readonly values: readonly string[];
  /** All that is chosen after the unit, as the menus describe it. */
  readonly choices: readonly SuggestedChoice[];
  readonly caution?: string;
}

interface TriedAction {
  readonly action: SuggestedAction;
  readonly hasRolled: boolean;
}

export interface Suggestions {
  readonly unit?: string;
  /** The unit's best next actions, for one press. Empty if the unit is best left alone. */
  readonly plan: readonly SuggestedAction[];
  /** The plan's attack can be kept up for as long as the dice allow, as when SP are bought for it. */
  readonly isSustained?: boolean;
  /** The unit's other candidate moves, best first. */
  readonly others: readonly SuggestedAction[];
  /** The unit to go on to, if this one is best left alone and another is not. */
  readonly next?: string;
  /** The caution for ending the turn, if that is all that is left to suggest. */
  readonly endingCaution?: string;
}

interface FilledCandidate {
  readonly action: SuggestedAction;
  readonly play: Play;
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

/** The first so many of the candidates that the forms accept. */
function accepted(perspective: Perspective, candidates: readonly Candidate[], most: number): FilledCandidate[] {
  const found: FilledCandidate[] = [];
  for (const candidate of candidates) {
    const filled = filledIn(perspective, candidate);
    if (filled && found.push(filled) === most) break;
  }
  return found;
}

/** A choice is routine if it is a facing, the only option, or the usual option with no odds of its own. */
function isRoutine(field: Field, option: unknown, { chance }: Pick<Choice, "chance">): boolean {
  if (field.kind === "unit" || field.kind === "target" || field.kind === "square") return false;
  return field.kind === "facing" || (option === field.usual && chance === undefined) || optionsOf(field).length === 1;
}

function choicesIn(form: Form, values: readonly string[]): SuggestedChoice[] {
  const filling = form.fill();
  let next = filling.next();
  return values.flatMap((value) => {
    if (next.done) return [];
    const field = next.value;
    const option = readOption(field, value);
    next = filling.next(option);
    const description = field.describe(option);
    return { ...description, value, kind: field.kind, isRoutine: isRoutine(field, option, description) };
  });
}

/** Returns undefined if the forms refuse the candidate. */
function filledIn({ forms }: Perspective, candidate: ActionKey): FilledCandidate | undefined {
  return withFilledForm(forms, candidate, (form, values, play) => {
    const afterUnit = firstField(form)?.kind === "unit" ? 1 : 0;
    const action = {
      form: form.id,
      label: form.label,
      verb: form.verb,
      values: candidate.values.slice(afterUnit),
      choices: choicesIn(form, values).slice(afterUnit),
      caution: form.caution?.(play),
    };
    return { play, action };
  });
}

function healthIn({ ruleset, view }: Perspective): number {
  return sum(ruleset.story.scene(view).tokens.map(({ health }) => health.left));
}

/** What a determinized match reveals is made up, so nothing can be planned beyond it. */
function isReveal({ match, gameEvents }: ActionResult): boolean {
  return gameEvents.some(({ fact }) => fact.type === "rule" && match.ruleset.rules.isReveal?.(fact.event));
}

/**
 * Yields the unit's best actions one after another, as if the dice did no harm. In a game that alternates units, the
 * last may end its turn.
 */
function* tried(start: Perspective, unit: string | undefined, first: FilledCandidate): Generator<TriedAction> {
  const { ruleset, seat, turn } = start;
  let match: Match = { ruleset, state: ruleset.planning.determinize(start.view, () => 0), counter: 0 };
  let perspective = start;
  let filled: FilledCandidate | undefined = first;
  while (filled) {
    const actionResult = playHarmlessly(
      match,
      perspective,
      filled.play,
      (before, after) => healthIn(before) - healthIn(after),
    );
    yield { action: filled.action, hasRolled: actionResult.rolls.length > 0 };
    match = actionResult.match;
    perspective = perspectiveOf(match, seat);
    if (perspective.turn !== turn || perspective.outcome || perspective.pausedFor || isReveal(actionResult)) return;
    const [next] = accepted(perspective, ownedBy(unit, worthDoing(perspective, unit)), 1);
    const end = ruleset.activations && endingForm(perspective.forms);
    filled = next ?? (end && filledIn(perspective, { form: end.id, values: [] }));
  }
}

/** Returns the target of the first attack among the actions. */
function targetOf(actions: readonly SuggestedAction[]): string | undefined {
  return actions.find(isAttack)?.choices[0]?.value;
}

/** Returns the actions' target, or else the first square that something is used on, as a grenade is. */
export function aimOf(actions: readonly SuggestedAction[]): string | undefined {
  const thrown = actions.find(({ verb, choices }) => verb === "use" && choices[0]?.kind === "square");
  return targetOf(actions) ?? thrown?.choices[0]?.value;
}

/**
 * Plans one press: the actions that lead up to an attack, the attack, and any more on that target. The turn never ends
 * in the same press, so that the player sees the result. With no attack, the plan ends at the first action that is not
 * in `PREPARING`.
 */
function planFrom(preview: Iterable<TriedAction>): Pick<Suggestions, "plan" | "isSustained"> {
  const plan: SuggestedAction[] = [];
  let isLeftToDice = false;
  for (const { action, hasRolled } of preview) {
    if (plan.length > 0 && action.caution !== undefined) break;
    isLeftToDice ||= hasRolled && action.verb === "use" && action.choices.length === 0;
    const target = targetOf(plan);
    if (target !== undefined && targetOf([action]) !== target) break;
    plan.push(action);
    const leadsOn = PREPARING.includes(action.verb) || isAttack(action);
    if (!leadsOn || plan.length === MOST_ACTIONS) break;
  }
  return { plan, isSustained: isLeftToDice && aimOf(plan) !== undefined };
}

function endingCautionOf(perspective: Perspective, unit: string | undefined): string | undefined {
  const form = endingForm(perspective.forms);
  const values = form && unit !== undefined && firstField(form)?.kind === "unit" ? [unit] : [];
  return form && filledIn(perspective, { form: form.id, values })?.action.caution;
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
      ...planFrom(tried(perspective, unit, first)),
      others: others.map(({ action }) => action),
    };
  const next = ready.find((tag) => tag !== unit);
  return { unit, plan: [], others: [], next, endingCaution: next ? undefined : endingCautionOf(perspective, unit) };
}
