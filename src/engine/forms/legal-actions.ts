import type { Reason } from "../basics/refusal.js";
import { quoted } from "../text/words.js";
import type { FieldRules } from "./form.js";
import { optionsOf } from "./form.js";

/**
 * Legal actions for programs. They read the same field rules as the forms that people fill, but no text is parsed and
 * no sentence is composed.
 */

/** The part of a form that says what is legal. */
interface Choosable<Action> {
  readonly id: string;
  fill(): Generator<FieldRules, Action, unknown>;
}

/** Names an action by its form and the key of each choice. Unlike the action itself, it can be checked in another position. */
export interface ActionKey {
  readonly form: string;
  readonly values: readonly string[];
}

export interface LegalAction<Action> extends ActionKey {
  readonly action: Action;
}

type Progress<Action> = { readonly action: Action } | { readonly next: FieldRules } | { readonly reason: Reason };

/** Makes the given choices, as far as they are legal. */
function follow<Action>(form: Choosable<Action>, values: readonly string[]): Progress<Action> {
  const filling = form.fill();
  let step = filling.next();
  for (const value of values) {
    if (step.done) return { reason: "That action has no more to choose." };
    const rules = step.value;
    const candidate = rules.candidates.find((each) => rules.value(each) === value);
    if (candidate === undefined) return { reason: () => `${quoted(value)} is not among the choices.` };
    const reason = rules.whyNot?.(candidate);
    if (reason !== undefined) return { reason };
    step = filling.next(candidate);
  }
  return step.done ? { action: step.value } : { next: step.value };
}

function* completions<Action>(form: Choosable<Action>, values: readonly string[]): Generator<LegalAction<Action>> {
  const progress = follow(form, values);
  if ("action" in progress) yield { form: form.id, values, action: progress.action };
  if (!("next" in progress)) return;
  for (const option of optionsOf(progress.next)) yield* completions(form, [...values, progress.next.value(option)]);
}

/** Lists every action that the forms offer. It is lazy, as there can be millions of ways to split a unit's fire. */
export function* legalActions<Action>(forms: readonly Choosable<Action>[]): Generator<LegalAction<Action>> {
  for (const form of forms) yield* completions(form, []);
}

/** Returns the action if `legalActions` would list it, and otherwise why not. */
export function checkAction<Action>(
  forms: readonly Choosable<Action>[],
  { form: id, values }: ActionKey,
): LegalAction<Action> | { readonly reason: Reason } {
  const form = forms.find((each) => each.id === id);
  if (!form) return { reason: "That action is not possible now." };
  const progress = follow(form, values);
  if ("next" in progress) return { reason: "That action has another choice to make." };
  return "action" in progress ? { form: id, values, action: progress.action } : progress;
}
