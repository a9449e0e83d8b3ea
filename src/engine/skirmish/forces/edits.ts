import { type Choice, choiceOf, choose, type Field, type Filling } from "../../forms/form.js";
import { dotted } from "../../text/words.js";
import type { EditHeading, MenuEdit, MenuRules, UnitChoice } from "./unit-rules.js";

/**
 * The parts from which the edits in a force's menus are made. A draft may go over the game's limit on points or
 * units, so that a player can make changes in any order.
 */

/** An option that is a whole changed force. */
export interface ForceChoice<Force> extends Choice {
  readonly force: Force;
}

/** A unit, and its index in the force. */
export interface IndexedUnit<Unit> {
  readonly index: number;
  readonly unit: Unit;
}

export function isOverLimit<Force, Unit>(rules: MenuRules<Force, Unit>, force: Force): boolean {
  return rules.problems(force).length > rules.units.problemsAtAnySize(force).length;
}

/** Why a change is not offered. A typed force may already break rules, and must stay open to the edits that mend it. */
export function whyNotChange<Force, Unit>(
  { units }: MenuRules<Force, Unit>,
  force: Force,
  changed: Force,
): string | undefined {
  const after = units.problemsAtAnySize(changed);
  if (after.length === 0) return undefined;
  const before = units.problemsAtAnySize(force);
  return after.length > before.length ? after.find((problem) => !before.includes(problem)) : undefined;
}

/** Offers the changes that break no rule but the limit. Those that stay within it come first, and the rest say so. */
export function changeField<Force, Unit>(
  rules: MenuRules<Force, Unit>,
  force: Force,
  prompt: string,
  changes: readonly ForceChoice<Force>[],
): Field<ForceChoice<Force>> {
  return choiceOf(prompt, changes, {
    whyNot: (change) => whyNotChange(rules, force, change.force),
    describe: ({ label, note, force: changed }) =>
      isOverLimit(rules, changed) ? { label, note: dotted("Over the limit", note), merit: -1 } : { label, note },
  });
}

/** Asks which of the force's units is meant. */
export function unitField<Force, Unit>(
  { units }: MenuRules<Force, Unit>,
  force: Force,
  details?: Partial<Field<IndexedUnit<Unit>>>,
): Field<IndexedUnit<Unit>> {
  return {
    kind: "choice",
    prompt: `Which ${units.noun}?`,
    none: `No ${units.noun} of yours can be changed that way.`,
    candidates: units.unitsOf(force).map((unit, index) => ({ index, unit })),
    value: ({ index }) => String(index + 1),
    describe: ({ index, unit }) => ({
      label: `${index + 1}. ${units.nameOf(unit)}`,
      note: units.summarise(unit).brief,
    }),
    ...details,
  };
}

export function withUnitAt<Force, Unit>(
  { units }: MenuRules<Force, Unit>,
  force: Force,
  index: number,
  unit: Unit,
): Force {
  return units.withUnits(force, units.unitsOf(force).with(index, unit));
}

/** Turns options that are units into options that are the force with that unit in it. */
export function changesFrom<Force, Unit>(
  choices: readonly UnitChoice<Unit>[],
  forceWith: (unit: Unit) => Force,
): ForceChoice<Force>[] {
  return choices.map(({ value, label, note, unit }) => ({ value, label, note, force: forceWith(unit) }));
}

/** Marks an option that takes something away, in a menu whose other options add. */
export function asRemoval<Unit>(choice: UnitChoice<Unit>): UnitChoice<Unit> {
  return { ...choice, value: `Remove ${choice.value}`, label: `Remove ${choice.label}` };
}

/** One step in designing a unit. Returns the unit as the chosen option leaves it. */
export function* chooseUnit<Unit>(
  prompt: string,
  choices: readonly UnitChoice<Unit>[],
  whyNot?: (unit: Unit) => string | undefined,
): Filling<Unit> {
  return (yield* choose(choiceOf(prompt, choices, whyNot && { whyNot: ({ unit }) => whyNot(unit) }))).unit;
}

interface Refit<Unit> extends EditHeading {
  readonly prompt: string;
  /** Usually one of a slot's menus. Options that would break a rule are left out afterwards. */
  options(unit: Unit): readonly UnitChoice<Unit>[];
}

/** An edit that asks for a unit and then for one change to it, such as a new pilot. `unitLabel` defaults to `label`. */
export function refit<Force, Unit>({ prompt, options, ...heading }: Refit<Unit>): MenuEdit<Force, Unit> {
  return {
    unitLabel: heading.label,
    ...heading,
    *fill(force, rules) {
      const leadsTo = ({ index, unit }: IndexedUnit<Unit>): Field<ForceChoice<Force>> => {
        const changes = changesFrom(options(unit), (refitted) => withUnitAt(rules, force, index, refitted));
        return changeField(rules, force, prompt, changes);
      };
      const chosen = yield* choose(unitField(rules, force, { leadsTo }));
      return (yield* choose(leadsTo(chosen))).force;
    },
  };
}

interface UnitEdit<Force, Unit> extends EditHeading {
  /** The prompt for the unit, if "Which unit?" will not do. */
  readonly prompt?: string;
  whyNot?(chosen: IndexedUnit<Unit>, force: Force): string | undefined;
  /** Asks whatever else it needs, and returns the changed force. */
  change(chosen: IndexedUnit<Unit>, force: Force, rules: MenuRules<Force, Unit>): Filling<Force>;
}

/** An edit that asks for a unit, and then does more than a `refit` can. `unitLabel` defaults to `label`. */
export function unitEdit<Force, Unit>({
  prompt,
  whyNot,
  change,
  ...heading
}: UnitEdit<Force, Unit>): MenuEdit<Force, Unit> {
  return {
    unitLabel: heading.label,
    ...heading,
    *fill(force, rules) {
      const field = unitField(rules, force, whyNot && { whyNot: (chosen) => whyNot(chosen, force) });
      const chosen = yield* choose<IndexedUnit<Unit>>({ ...field, prompt: prompt ?? field.prompt });
      return yield* change(chosen, force, rules);
    },
  };
}
