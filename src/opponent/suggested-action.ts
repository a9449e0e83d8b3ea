import type { Play } from "../engine/core/play.js";
import { readOption } from "../engine/forms/filling.js";
import {
  type Choice,
  type Description,
  type Field,
  type FieldKind,
  type Form,
  firstField,
  isAttack,
  optionsOf,
  type Verb,
} from "../engine/forms/form.js";
import type { ActionKey } from "../engine/forms/legal-actions.js";
import { withFilledForm } from "./moves.js";

/** One action as the panel suggests it, and what can be asked of it. */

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
  /** It plays a card or the like, which only this player knew of. */
  readonly spendsSecret?: boolean;
}

export interface FilledAction {
  readonly action: SuggestedAction;
  readonly play: Play;
}

/**
 * A choice is routine if it is a facing, the only option, or the usual option with no odds of its own. A part with odds
 * is named beside them, so it is routine unless that name is only short for it.
 */
function isRoutine(field: Field, option: unknown, { label, chance, aimedAt = label }: Description): boolean {
  if (field.kind === "unit" || field.kind === "target" || field.kind === "square") return false;
  if (field.kind === "part" && chance !== undefined) return aimedAt === label;
  return field.kind === "facing" || (option === field.usual && chance === undefined) || optionsOf(field).length === 1;
}

/** Describes each value but the unit's. */
function choicesIn(form: Form, values: readonly string[]): SuggestedChoice[] {
  const filling = form.fill();
  let next = filling.next();
  return values.flatMap((value, index) => {
    if (next.done) return [];
    const field = next.value;
    const option = readOption(field, value);
    next = filling.next(option);
    if (index === 0 && field.kind === "unit") return [];
    const description = field.describe(option);
    return { ...description, value, kind: field.kind, isRoutine: isRoutine(field, option, description) };
  });
}

/** Returns undefined if the forms refuse the action. */
export function filledIn(forms: readonly Form<Play>[], key: ActionKey): FilledAction | undefined {
  return withFilledForm(forms, key, (form, values, play) => {
    const action = {
      form: form.id,
      label: form.label,
      verb: form.verb,
      values: key.values.slice(firstField(form)?.kind === "unit" ? 1 : 0),
      choices: choicesIn(form, values),
      caution: form.caution?.(play),
    };
    return { play, action };
  });
}

/** Returns the last choice that has odds against the action's own target. A later one can be a free shot at another. */
export function oddsOf({ choices }: SuggestedAction): SuggestedChoice | undefined {
  return choices.findLast(({ at, chance }) => chance !== undefined && (at === undefined || at === choices[0]?.at));
}

/** Whether the action is an attack that can do nothing at all. */
export function isFutile(action: SuggestedAction): boolean {
  const odds = oddsOf(action);
  return isAttack(action) && odds?.chance === 0 && odds.stoppedBy === undefined;
}

/** Whether the action is an attack, or a card or an ability that is spent on a target. */
export function isAimed(action: SuggestedAction): boolean {
  return isAttack(action) || (action.verb === "use" && action.choices[0]?.kind === "target");
}

/** Whether something is used on a square, as a grenade is. */
function isThrown({ verb, choices }: SuggestedAction): boolean {
  return verb === "use" && choices[0]?.kind === "square";
}

/** Whether the action only readies the unit for another, as buying SP does. */
export function isPreparation({ verb, choices }: SuggestedAction): boolean {
  return verb === "use" && choices.length === 0;
}

/** Returns the action that the others lead up to: an attack, or else a throw or an errand such as a repair. */
export function purposeOf(actions: readonly SuggestedAction[]): SuggestedAction | undefined {
  const isErrand = ({ verb }: SuggestedAction): boolean => verb !== "move" && verb !== "use" && verb !== "end";
  return actions.find(isAimed) ?? actions.find(isThrown) ?? actions.find(isErrand);
}

/** Returns the target of the first attack among the actions. */
export function targetOf(actions: readonly SuggestedAction[]): string | undefined {
  return actions.find(isAttack)?.choices[0]?.value;
}

/** Returns the actions' target, or else the first square that something is thrown at. */
export function aimOf(actions: readonly SuggestedAction[]): string | undefined {
  return targetOf(actions) ?? actions.find(isThrown)?.choices[0]?.value;
}
