import { inWords } from "../../engine/basics/refusal.js";
import { parseSquare } from "../../engine/board/square.js";
import { fill } from "../../engine/forms/filling.js";
import { type Choice, type Field, type Form, firstField, isOpen, offered, type Verb } from "../../engine/forms/form.js";
import type { SeatedView } from "../../games/player-view.js";

/** Sorts a seat's open forms into those of one chosen unit and the rest. */

/** An open form, with the units that can fill it. `units` is absent for a form that is about no one unit. */
interface OpenForm {
  readonly form: Form;
  readonly units?: readonly Choice[];
}

export interface UnitOptions {
  /** Every unit that can do anything, in the order of the force. */
  readonly units: readonly Choice[];
  /** The chosen unit's tag, or empty if there is none. */
  readonly unit: string;
  /** The forms that the chosen unit can fill. */
  readonly ownForms: readonly Form[];
  /** The forms that are about no one unit. */
  readonly sideForms: readonly Form[];
  /** The form that moves or deploys the unit. */
  readonly moveForm?: Form;
  /** The unit's forms that are common enough for each target to have a menu entry of its own. */
  readonly targetForms: readonly Form[];
}

const MOVE_VERBS: readonly Verb[] = ["move", "deploy"];
const TARGET_VERBS: readonly Verb[] = ["attack", "melee", "pickup", "recon", "repair"];

export function openFormsOf({ forms }: SeatedView): OpenForm[] {
  return forms.flatMap((form): OpenForm[] => {
    const field = firstField(form);
    if (field?.kind !== "unit") return isOpen(form) ? [{ form }] : [];
    const units = offered(field);
    return units.length > 0 ? [{ form, units }] : [];
  });
}

/** The `preferred` unit is chosen if it can still do anything. */
export function unitOptionsOf(
  playerView: SeatedView,
  preferred: string | undefined,
  openings = openFormsOf(playerView),
): UnitOptions {
  const units = new Map(openings.flatMap((each) => each.units ?? []).map((choice) => [choice.value, choice]));
  const [unit = ""] = preferred !== undefined && units.has(preferred) ? [preferred] : units.keys();
  const ownForms = openings.filter((each) => each.units?.some(({ value }) => value === unit)).map(({ form }) => form);
  const tags = playerView.ruleset.rules.pieces(playerView.view).map(({ tag }) => tag);
  return {
    units: [...units.values()].sort((a, b) => tags.indexOf(a.value) - tags.indexOf(b.value)),
    unit,
    ownForms,
    sideForms: openings.filter((each) => each.units === undefined).map(({ form }) => form),
    moveForm: ownForms.find(({ verb }) => MOVE_VERBS.includes(verb)),
    targetForms: ownForms.filter(({ verb }) => TARGET_VERBS.includes(verb)),
  };
}

function fieldAfterUnit(form: Form, unit: string): Field | undefined {
  const filled = fill(form, { values: [unit], typed: false }, () => true);
  return filled.done ? undefined : filled.field;
}

export function choicesAfterUnit(form: Form, unit: string): Choice[] {
  const field = fieldAfterUnit(form, unit);
  return field ? offered(field) : [];
}

/** Returns destinations such as "toward ZAK2". Squares are skipped, as describing one works out every shot from it. */
export function destinationsInWords(form: Form, unit: string): Choice[] {
  const field = fieldAfterUnit(form, unit);
  const candidates = field?.candidates.filter((candidate) => parseSquare(field.value(candidate)) === undefined);
  return field && candidates ? offered({ ...field, candidates }) : [];
}

/** Says why the unit has nothing to shoot at, if that is what keeps it from attacking. */
export function whyNoTarget(
  { forms, ruleset, view, seat, teams }: SeatedView,
  { unit, targetForms: doing }: UnitOptions,
): string | undefined {
  const form = forms.find(({ verb }) => verb === "attack");
  const units = form && !doing.includes(form) ? firstField(form) : undefined;
  const shooter = units?.candidates.find((candidate) => units.value(candidate) === unit);
  if (!units || shooter === undefined) return undefined;
  const targets = units.leadsTo?.(shooter);
  const team = teams?.find((each) => each.includes(seat)) ?? [seat];
  const friends = ruleset.rules.pieces(view).filter((piece) => piece.seat !== undefined && team.includes(piece.seat));
  const nearest = targets?.candidates.find((each) => friends.every(({ tag }) => tag !== targets.value(each)));
  return inWords(units.whyNot?.(shooter) ?? (nearest === undefined ? undefined : targets?.whyNot?.(nearest)));
}
