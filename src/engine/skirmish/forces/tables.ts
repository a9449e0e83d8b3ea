import { sum } from "../../basics/lists.js";
import { note } from "../../text/lines.js";
import { allNamed } from "../../text/names.js";
import { dotted, formatHalves } from "../../text/words.js";
import type { ForceRules, ReadyMadeForce } from "./force-rules.js";
import { formatUnitLine, type UnitLine } from "./notation.js";
import { isOptionIn, priceIn } from "./options.js";
import type { OptionWords } from "./slots.js";
import type { FindModel, UnitRules } from "./unit-rules.js";

/**
 * Makes a game's `ForceRules` from its tables, where a force is a list of units. The result is a plain object, so a
 * game that differs in one rule spreads it and replaces that rule.
 */

/** A broken rule in words. Anything else stands for a rule that is kept, so that a list of rules can use `&&`. */
export type RuleCheck = string | false | undefined;

/** The broken rules among the checks, each once. */
export function problemsAmong(checks: readonly RuleCheck[]): string[] {
  return [...new Set(checks.filter((check) => typeof check === "string"))];
}

/** The `nameOf` and `withName` of a unit that keeps its name in `name`. */
export const NAME_PROPERTY = {
  nameOf: ({ name }: { readonly name: string }): string => name,
  withName: <Unit extends { readonly name: string }>(unit: Unit, name: string): Unit => ({ ...unit, name }),
};

export interface UnitListTables<Unit>
  extends Omit<UnitRules<readonly Unit[], Unit>, "unitsOf" | "withUnits" | "problemsAtAnySize"> {
  readonly readyMade: readonly ReadyMadeForce[];
  /** Everything that can be written after a unit's name. */
  readonly slots: readonly OptionWords[];
  parse(draft: string, findModel?: FindModel<Unit>): readonly Unit[];
  /** The line that `parse` reads back as the same unit. */
  lineOf(unit: Unit): UnitLine;
  /** The rules that hold in a game of any size. The menus offer no change that breaks one. */
  checkUnits(force: readonly Unit[]): readonly RuleCheck[];
}

/** The rules of a force that is a list of units, except for those that limit its size. */
export function unitList<Unit>(tables: UnitListTables<Unit>): Omit<ForceRules<readonly Unit[], Unit>, "footer"> {
  const problems = (force: readonly Unit[]): string[] => problemsAmong(tables.checkUnits(force));
  return {
    units: { ...tables, unitsOf: (force) => force, withUnits: (_, units) => units, problemsAtAnySize: problems },
    empty: [],
    readyMade: tables.readyMade,
    parse: tables.parse,
    format: (force) => force.map((unit) => formatUnitLine(tables.lineOf(unit))).join("\n"),
    isDetail: (text) => isOptionIn(tables.slots, text),
    problems,
    whyIncomplete: (force) => (force.length > 0 ? undefined : `A force needs at least one ${tables.noun}.`),
    lineUp: (force) => force.map(tables.nameOf),
  };
}

export interface PointsBuyTables<Unit> extends UnitListTables<Unit> {
  /** What one side may spend in this game. */
  readonly points: number;
  /** A game offers the ready-made forces of the largest size within its points. */
  readonly readyMade: readonly (ReadyMadeForce & { readonly points: number })[];
  /** What players call a unit on the roster. */
  namesOf(unit: Unit): readonly string[];
  costOf(unit: Unit): number;
  /** What a player's list would write beside a roster unit's name, if that is not its whole cost. */
  listPriceOf?(unit: Unit): number;
  /** The limits on a force's points and size. A draft may go over these while it is being edited. */
  checkLimits(force: readonly Unit[], spent: number): readonly RuleCheck[];
  /** What else to say beside the points spent. */
  remarkOn?(force: readonly Unit[]): string;
}

/** "9 of 12 points spent, 3 left" */
export function describeSpending(spent: number, limit: number): string {
  const difference = formatHalves(Math.abs(limit - spent));
  return `${formatHalves(spent)} of ${limit} points spent, ${difference} ${spent > limit ? "over" : "left"}`;
}

export function whyOverPoints(spent: number, limit: number): string | undefined {
  return spent > limit ? `That comes to ${formatHalves(spent)} points, and the limit is ${limit}.` : undefined;
}

function largestWithin<T extends { readonly points: number }>(forces: readonly T[], limit: number): T[] {
  const size = Math.max(...forces.map(({ points }) => points).filter((points) => points <= limit));
  return forces.filter(({ points }) => points === size);
}

/** The rules of a force that is a list of units bought with points. */
export function pointsBuy<Unit>(tables: PointsBuyTables<Unit>): ForceRules<readonly Unit[], Unit> {
  const { points, listPriceOf = tables.costOf } = tables;
  const list = unitList(tables);
  const costOf = (force: readonly Unit[]): number => sum(force.map(tables.costOf));
  function priceOf(text: string): number | undefined {
    const [listed] = allNamed(text, tables.roster, tables.namesOf);
    return listed === undefined ? priceIn(tables.slots, text) : listPriceOf(listed);
  }
  return {
    ...list,
    readyMade: largestWithin(tables.readyMade, points),
    prices: { costOf, priceOf },
    problems: (force) => [...list.problems(force), ...problemsAmong(tables.checkLimits(force, costOf(force)))],
    footer: (force) => [note(dotted(describeSpending(costOf(force), points), tables.remarkOn?.(force)))],
  };
}
