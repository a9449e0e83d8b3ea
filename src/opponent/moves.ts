import { uniqueBy } from "../engine/basics/lists.js";
import { orRefusal, Refusal } from "../engine/basics/refusal.js";
import { fillWithFirstOffered } from "../engine/forms/filling.js";
import type { Form } from "../engine/forms/form.js";
import type { ActionKey } from "../engine/forms/legal-actions.js";

/** A decision that the seat's forms have accepted, with the action that they made of it. */
export interface Move extends ActionKey {
  readonly action: unknown;
}

/**
 * Fills the form that a decision names, and returns what `use` makes of it, or undefined if the form is missing or
 * refuses. A field that the decision leaves open takes its first option.
 */
export function withFilledForm<Action, Result>(
  forms: readonly Form<Action>[],
  decision: ActionKey,
  use: (form: Form<Action>, values: readonly string[], action: Action) => Result,
): Result | undefined {
  const form = forms.find(({ id }) => id === decision.form);
  if (!form) return undefined;
  const outcome = orRefusal(() => {
    const { values, result } = fillWithFirstOffered(form, decision.values);
    return use(form, values, result);
  });
  return outcome instanceof Refusal ? undefined : outcome;
}

/** Returns undefined if the forms refuse the decision. */
export function moveFor(forms: readonly Form[], decision: ActionKey): Move | undefined {
  return withFilledForm(forms, decision, ({ id }, values, action) => ({ form: id, values, action }));
}

/** The first of each decision that is listed more than once, in their order. */
export function withoutRepeats<Key extends ActionKey>(decisions: readonly Key[]): Key[] {
  return uniqueBy(decisions, ({ form, values }) => `${form} ${values}`);
}
