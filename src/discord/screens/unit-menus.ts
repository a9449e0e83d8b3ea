import type { Highlights } from "../../engine/core/scene.js";
import { byMerit, type Choice, type Form } from "../../engine/forms/form.js";
import type { SeatedView } from "../../games/player-view.js";
import {
  type ActionRow,
  aroundChosen,
  type Button,
  button,
  buttonRows,
  MAX_MENU_ENTRIES,
  type MenuEntry,
  menuRows,
} from "../messages/components.js";
import type { Control, FormControl } from "../messages/controls.js";
import { highlightsOf } from "./field.js";
import { inPhoneRows } from "./phone.js";
import { choicesAfterUnit, destinationsInWords, type UnitOptions } from "./unit-options.js";

/** The controls that choose a unit and reach all that it can do, on the panel and in the queue. */

/** `do` controls act in the game, and `plan` controls add to the queue. */
type Purpose = "do" | "plan";

export type TargetEntry = Choice & MenuEntry & { readonly form: Form; readonly isMelee: boolean };

export interface UnitMenuInput {
  readonly playerView: SeatedView;
  readonly options: UnitOptions;
  readonly purpose: Purpose;
}

const MOST_UNIT_BUTTONS = 6;
const UNITS_AT_ONCE = 3;

export function controlToStart({ playerView, options, purpose }: UnitMenuInput, form: Form): FormControl {
  const unit = options.ownForms.includes(form) ? [options.unit] : [];
  return [purpose, playerView.gameId, playerView.own.step, 0, form.id, ...unit];
}

function entriesForChoices(
  controls: UnitMenuInput,
  form: Form,
  choices: readonly Choice[],
  prefix = `${form.label}: `,
): TargetEntry[] {
  return choices.map((choice) => ({
    ...choice,
    form,
    isMelee: form.verb === "melee",
    label: `${prefix}${choice.label}`,
    control: [...controlToStart(controls, form), choice.value],
  }));
}

/** Returns a menu entry for each target of the unit's attacks and other common actions, the best first. */
export function targetEntriesOf(controls: UnitMenuInput): TargetEntry[] {
  const { targetForms: doing, unit } = controls.options;
  return byMerit(doing.flatMap((form) => entriesForChoices(controls, form, choicesAfterUnit(form, unit))));
}

function unitControl({ playerView, purpose }: UnitMenuInput, tag: string): Control {
  return [purpose === "do" ? "panel" : "queue", playerView.gameId, tag];
}

/**
 * Returns a button for each unit. If they don't all fit one row, the last leads on to the next few. A larger force has
 * `armyMenu` instead.
 */
export function unitButtons(controls: UnitMenuInput): Button[] {
  const { units, unit } = controls.options;
  const tags = units.map(({ value }) => value);
  if (tags.length < 2 || tags.length > MOST_UNIT_BUTTONS) return [];
  const buttons = tags.map((tag) => button(tag === unit ? `▸${tag}` : tag, unitControl(controls, tag)));
  if (inPhoneRows(buttons).length === 1) return buttons;
  const start = tags.indexOf(unit);
  const inTurn = [...buttons.slice(start), ...buttons.slice(0, start)];
  const [next, ...rest] = inTurn.slice(UNITS_AT_ONCE);
  return [...inTurn.slice(0, UNITS_AT_ONCE), ...(next ? [{ ...next, label: `+${rest.length + 1}` }] : [])];
}

export function armyMenu(controls: UnitMenuInput): ActionRow[] {
  const { units, unit } = controls.options;
  if (units.length <= MOST_UNIT_BUTTONS) return [];
  const entries = units.map((choice) => ({
    ...choice,
    control: unitControl(controls, choice.value),
    isChosen: choice.value === unit,
  }));
  return menuRows("unit", "Choose a unit", aroundChosen(entries, "More units…"));
}

function isButtonForm({ urgent, verb }: Form): boolean {
  return urgent === true || verb === "end";
}

/**
 * Returns a menu of every action but the `shown` forms. If that is too much for one menu, the worst targets give way to
 * one entry for their form.
 */
export function actionMenu(
  controls: UnitMenuInput,
  targets: readonly TargetEntry[],
  shown: readonly Form[],
): ActionRow[] {
  const { unit, moveForm: going, targetForms: doing, ownForms, sideForms } = controls.options;
  const isListingMoves = going !== undefined && !shown.includes(going);
  const entryFor = (form: Form): MenuEntry => ({
    label: form.label,
    note: form.summary,
    control: controlToStart(controls, form),
  });
  const anySquare = isListingMoves ? [{ ...entryFor(going), label: `${going.label}: any square…` }] : [];
  const intents = isListingMoves ? entriesForChoices(controls, going, destinationsInWords(going, unit)) : [];
  const others = [...ownForms, ...sideForms].filter(
    (form) => form !== going && !doing.includes(form) && !shown.includes(form),
  );
  const room = MAX_MENU_ENTRIES - anySquare.length - others.length;
  const listed = [...targets, ...intents];
  const cut =
    listed.length > room ? doing.map((form) => ({ ...entryFor(form), label: `${form.label}: any target…` })) : [];
  const entries = [...listed.slice(0, Math.max(0, room - cut.length)), ...anySquare, ...cut, ...others.map(entryFor)];
  return menuRows("do", unit ? `Everything ${unit} can do…` : "Other actions…", entries);
}

/** Returns a menu of the best destinations. "Any square…" goes just after those that are given in words. */
function placeMenu(controls: UnitMenuInput, going: Form, places: readonly TargetEntry[]): ActionRow[] {
  const anySquare = { label: "Any square…", note: "all of them, in order", control: controlToStart(controls, going) };
  const intents = places.filter(({ at }) => at === undefined).length;
  const best: MenuEntry[] = places.slice(0, MAX_MENU_ENTRIES - 1);
  const entries = places.length <= MAX_MENU_ENTRIES ? places : best.toSpliced(intents, 0, anySquare);
  return menuRows("go", `${going.label} ${controls.options.unit}…`, entries);
}

/**
 * The controls for deployment and the queue, where nothing is suggested. The unit's destinations have a menu of their
 * own.
 */
export function unitMenus(controls: UnitMenuInput): { rows: ActionRow[]; buttons: Button[]; highlights: Highlights } {
  const { unit, moveForm: going, ownForms, sideForms } = controls.options;
  const places = going ? entriesForChoices(controls, going, choicesAfterUnit(going, unit), "") : [];
  const targets = targetEntriesOf(controls);
  const buttons = [...ownForms, ...sideForms].filter(isButtonForm);
  // In the queue, an activation that only ends wastes a unit.
  const bright = controls.purpose === "do" ? buttons.find(({ verb }) => verb === "end") : undefined;
  return {
    rows: [
      ...buttonRows(unitButtons(controls)),
      ...armyMenu(controls),
      ...(going ? placeMenu(controls, going, places) : []),
      ...actionMenu(controls, targets, going ? [going, ...buttons] : buttons),
    ],
    buttons: buttons.map((form) =>
      button(form.label, controlToStart(controls, form), form === bright ? "main" : "plain"),
    ),
    highlights: highlightsOf(unit || undefined, [...places, ...targets]),
  };
}
