import { type Choice, choiceOf, choose, type Field, type Filling } from "../../forms/form.js";
import { dotted, listOf } from "../../text/words.js";
import { designName } from "./unit-names.js";
import type { Edit, Refit, UnitChoice, UnitRules } from "./unit-rules.js";

/** The menus that change a force in every game. A draft may go over its limit, so that changes can come in any order. */

/** What the menus need of a game's rules for forces. */
export interface MenuRules<Force, Unit> {
  readonly units: UnitRules<Force, Unit>;
  problems(force: Force): readonly string[];
}

/** An option that is a whole changed force. */
export interface ForceChoice<Force> extends Choice {
  readonly force: Force;
}

/** A unit, and its place in the force. */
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
export function changeField<Force, Unit, T extends ForceChoice<Force>>(
  rules: MenuRules<Force, Unit>,
  force: Force,
  prompt: string,
  changes: readonly T[],
): Field<T> {
  return choiceOf(prompt, changes, {
    whyNot: (change) => whyNotChange(rules, force, change.force),
    describe: ({ label, note, force: changed }) =>
      isOverLimit(rules, changed) ? { label, note: dotted("Over the limit", note), merit: -1 } : { label, note },
  });
}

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

function without<Force, Unit>({ units }: MenuRules<Force, Unit>, force: Force, indexes: readonly number[]): Force {
  const kept = units.unitsOf(force).filter((_, index) => !indexes.includes(index));
  return units.withUnits(force, kept);
}

function changesFrom<Force, Unit>(
  choices: readonly UnitChoice<Unit>[],
  forceWith: (unit: Unit) => Force,
): ForceChoice<Force>[] {
  return choices.map(({ value, label, note, unit }) => ({ value, label, note, force: forceWith(unit) }));
}

/** One step in designing a unit. Returns the unit as the chosen option leaves it. */
export function* chooseUnit<Unit>(
  prompt: string,
  choices: readonly UnitChoice<Unit>[],
  whyNot?: (unit: Unit) => string | undefined,
): Filling<Unit> {
  return (yield* choose(choiceOf(prompt, choices, whyNot && { whyNot: ({ unit }) => whyNot(unit) }))).unit;
}

function rosterChoices<Force, Unit>({ units }: MenuRules<Force, Unit>): UnitChoice<Unit>[] {
  return units.roster.map((unit) => {
    const name = units.nameOf(unit);
    return { value: name, label: name, note: units.describe(unit), unit };
  });
}

/** Gives a way to put a new unit last. A draft that can hold no more first asks which unit it replaces. */
function* makeRoom<Force, Unit>(rules: MenuRules<Force, Unit>, force: Force): Filling<(unit: Unit) => Force> {
  const { units } = rules;
  const all = units.unitsOf(force);
  if (all.length < units.mostInDraft) return (unit) => units.withUnits(force, [...all, unit]);
  const prompt = `A draft holds at most ${units.mostInDraft} ${units.noun}s. Which one makes way?`;
  const { index } = yield* choose(unitField(rules, force, { prompt }));
  return (unit) => units.withUnits(force, [...all.toSpliced(index, 1), unit]);
}

function* addUnit<Force, Unit>(rules: MenuRules<Force, Unit>, force: Force, prompt: string): Filling<Force> {
  const forceWith = yield* makeRoom(rules, force);
  return (yield* choose(changeField(rules, force, prompt, changesFrom(rosterChoices(rules), forceWith)))).force;
}

function* designUnit<Force, Unit>(rules: MenuRules<Force, Unit>, force: Force): Filling<Force> {
  const { design, noun } = rules.units;
  if (typeof design === "string") return yield* addUnit(rules, force, `${design} Which ${noun} will you start from?`);
  const forceWith = yield* makeRoom(rules, force);
  return forceWith(yield* design(designName(rules.units, force)));
}

function replacing<Force, Unit>(
  rules: MenuRules<Force, Unit>,
  force: Force,
  { index, unit: replaced }: IndexedUnit<Unit>,
): (unit: Unit) => Force {
  return (unit) => withUnitAt(rules, force, index, rules.units.inherit?.(unit, replaced) ?? unit);
}

function* swapUnit<Force, Unit>(rules: MenuRules<Force, Unit>, force: Force): Filling<Force> {
  const chosen = yield* choose(unitField(rules, force));
  const changes = changesFrom(rosterChoices(rules), replacing(rules, force, chosen));
  return (yield* choose(changeField(rules, force, `Swap ${rules.units.nameOf(chosen.unit)} for what?`, changes))).force;
}

function redesigning<Force, Unit>(rules: MenuRules<Force, Unit>, force: Force): Edit<Force>[] {
  const { design, noun } = rules.units;
  if (typeof design === "string") return [];
  return [
    {
      id: "redesign",
      label: `Swap a ${noun} for a design`,
      unitLabel: "Swap for a design",
      summary: "Make your own to take its place",
      *fill() {
        const chosen = yield* choose(unitField(rules, force));
        return replacing(rules, force, chosen)(yield* design(designName(rules.units, force)));
      },
    },
  ];
}

function refitting<Force, Unit>(
  rules: MenuRules<Force, Unit>,
  force: Force,
  { prompt, options, ...heading }: Refit<Unit>,
): Edit<Force> {
  const leadsTo = ({ index, unit }: IndexedUnit<Unit>): Field<ForceChoice<Force>> => {
    const changes = changesFrom(options(unit), (refitted) => withUnitAt(rules, force, index, refitted));
    return changeField(rules, force, prompt, changes);
  };
  return {
    unitLabel: heading.label,
    ...heading,
    *fill() {
      const chosen = yield* choose(unitField(rules, force, { leadsTo }));
      return (yield* choose(leadsTo(chosen))).force;
    },
  };
}

/** `others` are the game's own edits that take more than a `Refit` can describe. */
export function forceEdits<Force, Unit>(
  rules: MenuRules<Force, Unit>,
  force: Force,
  others: readonly Edit<Force>[],
): Edit<Force>[] {
  const { noun, design, refits } = rules.units;
  return [
    {
      id: "add",
      label: `Add a ${noun}`,
      summary: "From the roster",
      fill: () => addUnit(rules, force, `Add which ${noun}?`),
    },
    {
      id: "design",
      label: `Design a ${noun}`,
      summary: typeof design === "string" ? design : "Choose its figures, and then its name",
      fill: () => designUnit(rules, force),
    },
    {
      id: "swap",
      label: `Swap a ${noun}`,
      unitLabel: "Swap",
      summary: "For another from the roster",
      fill: () => swapUnit(rules, force),
    },
    ...redesigning(rules, force),
    ...refits.map((refit) => refitting(rules, force, refit)),
    ...others,
    {
      id: "drop",
      label: `Remove a ${noun}`,
      unitLabel: "Remove",
      summary: "With all that it carries",
      *fill() {
        const { index } = yield* choose(unitField(rules, force, { prompt: `Remove which ${noun}?` }));
        return without(rules, force, [index]);
      },
    },
  ];
}

const MOST_SUGGESTED = 4;

/** What to take out of a force that is over its limit. */
export function whatToDrop<Force, Unit>(rules: MenuRules<Force, Unit>, force: Force): string {
  const names = rules.units.unitsOf(force).map(rules.units.nameOf);
  const fitsWithout = (indexes: readonly number[]): boolean => !isOverLimit(rules, without(rules, force, indexes));
  const enough = [...new Set(names.filter((_, index) => fitsWithout([index])))];
  if (enough.length > 0) return `Before Ready, remove ${listOf(enough.slice(0, MOST_SUGGESTED), "or")}.`;

  const indexes = [...names.keys()];
  const first = indexes.findLast((index) => fitsWithout(indexes.slice(index)));
  if (first === undefined) return "Before Ready, remove some of what you have bought.";
  const last = names.slice(first);
  return last.length > MOST_SUGGESTED
    ? `Before Ready, remove the last ${last.length} ${rules.units.noun}s, or others that cost as much.`
    : `Before Ready, remove ${listOf(last)}, or others that cost as much.`;
}
