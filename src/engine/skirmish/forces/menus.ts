import { choose, type Filling, outright } from "../../forms/form.js";
import { listOf } from "../../text/words.js";
import { changeField, changesFrom, type IndexedUnit, isOverLimit, unitEdit, unitField, withUnitAt } from "./edits.js";
import { designName } from "./unit-names.js";
import type { MenuEdit, MenuRules, UnitChoice, UnitRules } from "./unit-rules.js";

/** The edits that every game's menus have, and the advice on what to remove from a force that is too large. */

function without<Force, Unit>({ units }: MenuRules<Force, Unit>, force: Force, indexes: readonly number[]): Force {
  const kept = units.unitsOf(force).filter((_, index) => !indexes.includes(index));
  return units.withUnits(force, kept);
}

function unitChoices<Force, Unit>({ units, modelChoices }: MenuRules<Force, Unit>): UnitChoice<Unit>[] {
  const roster = units.roster.map((unit) => {
    const name = units.nameOf(unit);
    return { value: name, label: name, note: units.describe(unit), unit };
  });
  return [...(modelChoices?.() ?? []), ...roster];
}

/** Returns a function that puts a new unit last. If the draft is full, it first asks which unit to remove. */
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
  return (yield* choose(changeField(rules, force, prompt, changesFrom(unitChoices(rules), forceWith)))).force;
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

function* swapUnit<Force, Unit>(
  chosen: IndexedUnit<Unit>,
  force: Force,
  rules: MenuRules<Force, Unit>,
): Filling<Force> {
  const changes = changesFrom(unitChoices(rules), replacing(rules, force, chosen));
  return (yield* choose(changeField(rules, force, `Swap ${rules.units.nameOf(chosen.unit)} for what?`, changes))).force;
}

function redesigning<Force, Unit>({ design, noun }: UnitRules<Force, Unit>): MenuEdit<Force, Unit>[] {
  if (typeof design === "string") return [];
  return [
    unitEdit({
      id: "redesign",
      label: `Swap a ${noun} for a design`,
      unitLabel: "Swap for a design",
      summary: "Make your own to take its place",
      *change(chosen, force, rules) {
        return replacing(rules, force, chosen)(yield* design(designName(rules.units, force)));
      },
    }),
  ];
}

/** Every edit of a game, in the order of its menu. */
export function forceEdits<Force, Unit>(units: UnitRules<Force, Unit>): MenuEdit<Force, Unit>[] {
  const { noun, design } = units;
  return [
    {
      id: "add",
      label: `Add a ${noun}`,
      summary: "From the roster or your hangar",
      fill: (force, rules) => addUnit(rules, force, `Add which ${noun}?`),
    },
    {
      id: "design",
      label: `Design a ${noun}`,
      summary: typeof design === "string" ? design : "Choose its figures, and then its name",
      fill: (force, rules) => designUnit(rules, force),
    },
    unitEdit({
      id: "swap",
      label: `Swap a ${noun}`,
      unitLabel: "Swap",
      summary: "For another from the roster or your hangar",
      change: swapUnit,
    }),
    ...redesigning(units),
    ...units.edits,
    unitEdit({
      id: "drop",
      label: `Remove a ${noun}`,
      unitLabel: "Remove",
      summary: "With all that it carries",
      prompt: `Remove which ${noun}?`,
      change: ({ index }, force, rules) => outright(without(rules, force, [index])),
    }),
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
