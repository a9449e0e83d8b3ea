import { sum } from "../../basics/lists.js";
import { orRefusal, Refusal } from "../../basics/refusal.js";
import { LacksFigures } from "../../text/own-names.js";
import { isComment, isDivider, MOST_MISTAKES, type ParseRemarks, type PastedLine } from "../../text/pasted.js";
import { quoted, shorten } from "../../text/words.js";
import { disputed, disputedCosts, type UnitCosts } from "./costs.js";
import {
  asDetails,
  isNearMiss,
  isReadable,
  type Layout,
  layOut,
  startsWithDetail,
  textOf,
  type Vocabulary,
  type WrittenUnit,
} from "./layout.js";
import { type Segment, segmentsOn } from "./segments.js";

/** Reads a typed force unit by unit, so that every game's mistakes name their lines. */

export interface Prices<Force> {
  costOf(force: Force): number;
  /** What the force costs in games of other sizes, where that differs. */
  otherCosts?(force: Force): readonly number[];
  /** The price that a player's list would write beside a roster name or a detail. Other text has none. */
  priceOf(text: string): number | undefined;
}

export interface DraftRules<Force> extends Vocabulary {
  parse(draft: string): Force;
  /** Every rule that the force breaks. One with too few units breaks none yet, so that it can be built up. */
  problems(force: Force): readonly string[];
  /** The names of the force's units, for a menu. */
  lineUp(force: Force): readonly string[];
  /** Absent in a game without points. */
  readonly prices?: Prices<Force>;
}

export interface ParsedDraft<Force> {
  /** Absent if the draft cannot be read. */
  readonly read?: ParseRemarks & {
    readonly force: Force;
    /** A first line that is no unit and has no mark of a heading. */
    readonly title?: PastedLine;
  };
  readonly problems: readonly string[];
}

/** Signs that a line is a unit: a count, brackets or "with". "4 points" and "8th" are not counts. */
const UNIT_MARKS =
  /^\d{1,2}(?!\d|(?:st|nd|rd|th)\b| ?-?(?:points?|pts?)\b)|\b[x×] ?\d+$|\swith\s|\((?!\d+ ?(?:points?|pts?)\))/i;

function parsed<Force>(rules: DraftRules<Force>, units: readonly WrittenUnit[]): Force | Refusal {
  return orRefusal(() => rules.parse(units.map(textOf).join("\n")));
}

/** A text such as "Zaku squad" is the name of a force, though it starts with that of a unit. */
const GROUP_NAME = /^[\p{L} ]+ (?:squad(?:ron)?|team|force|army|list|platoon|company|patrol|horde|rush)$/iu;

/** Returns the first words of the text if they name a unit, as "Zaku" in "Zaku 2". */
function unitAtStart(words: Vocabulary, text: string): string | undefined {
  const ends = [...text.matchAll(/(?<=\p{L})[^\p{L}']/gu)].slice(0, 5);
  return ends.map(({ index }) => text.slice(0, index)).findLast((start) => isReadable(words, start));
}

/** The segment that could be a title: alone on the first of several lines, and with no bullet. */
function openingSegment(lines: readonly PastedLine[]): Segment | undefined {
  const [first, second] = lines.filter(({ text }) => !isComment(text) && !isDivider(text));
  const [segment, ...others] = first && second ? segmentsOn(first) : [];
  return others.length === 0 && !segment?.isListed ? segment : undefined;
}

/** Whether the text is a title. Anything that could be a unit, even a misspelt one, is not. */
function isTitle<Force>(rules: DraftRules<Force>, unit: WrittenUnit): boolean {
  const { segment, text } = unit.head;
  if (unit.details.length > 0 || UNIT_MARKS.test(segment.text) || UNIT_MARKS.test(text)) return false;
  const result = parsed(rules, [unit]);
  const isNearlyUnit = result instanceof Refusal && (isNearMiss(result) || result instanceof LacksFigures);
  if (!(result instanceof Refusal) || (isNearlyUnit && !segment.isLeadIn)) return false;
  if (!segment.isLeadIn && !GROUP_NAME.test(text) && unitAtStart(rules, text)) return false;
  return text
    .split(/[,:#+&]| - |[–—]| \/\/| w\//)
    .filter((part) => part.trim() !== "")
    .every((part) => orRefusal(() => rules.parse(part)) instanceof Refusal);
}

/** Takes an unmarked title out of the layout. A cost in it is the whole force's. */
function withoutTitle<Force>(
  rules: DraftRules<Force>,
  layout: Layout,
  opening: Segment | undefined,
): Layout & { readonly title?: PastedLine } {
  const [first, ...units] = layout.units;
  const [total] = layout.totals;
  if (total && total.segment.line === opening?.line && /^\d/.test(opening.text))
    return { ...layout, totals: layout.totals.slice(1), title: { number: opening.line, text: opening.text } };
  if (!first || first.head.segment.line !== opening?.line || !isTitle(rules, first)) return layout;
  const totals = [
    ...first.head.costs.map(({ points }) => ({ segment: opening, points, unitsAbove: 0 })),
    ...layout.totals.map((each) => ({ ...each, unitsAbove: each.unitsAbove - 1 })),
  ];
  return { ...layout, units, totals, title: { number: opening.line, text: first.head.text } };
}

/** Puts the segment's line number before the problem, unless the draft has only that segment. */
function placed(segment: Segment, units: readonly WrittenUnit[], problem: string): string {
  const isAlone = units.length === 1 && units[0]?.details.length === 0 && segment.line === 1;
  return isAlone ? problem : `${segment.place}: ${problem}`;
}

/** Finds the segment that causes a unit's refusal, by taking details off the end until the refusal changes. */
function culpritIn<Force>(rules: DraftRules<Force>, { head, details }: WrittenUnit, { message }: Refusal): Segment {
  if (message.includes(quoted(head.text))) return head.segment;
  const last = details.findLast((_, index) => {
    const result = parsed(rules, [{ head, details: details.slice(0, index) }]);
    return !(result instanceof Refusal) || result.message !== message;
  });
  return (last ?? head).segment;
}

/** Words the refusal of an unreadable unit, which may be a misspelt detail or a detail with no unit above it. */
function explained<Force>(rules: DraftRules<Force>, unit: WrittenUnit, refusal: Refusal, above?: WrittenUnit): string {
  const { segment } = unit.head;
  const details = asDetails(segment);
  if (segment.isLeadIn && unit.details.length === 0) return `${refusal.message} If it is a heading, put // before it.`;
  if (startsWithDetail(rules, details) && details.text === unit.head.text && !segment.text.includes("("))
    return `${shorten(segment.text, 40)} must go on a unit. Put it below that unit's name, or after “with”.`;
  const start = refusal.message.startsWith(`${quoted(unit.head.text)} is not`) && unitAtStart(rules, unit.head.text);
  if (start && !isNearMiss(refusal))
    return `I know ${start}, but not ${quoted(unit.head.text)}. Put a count first, as in “2x”, and what it has after “with”.`;
  if (!above || isNearMiss(refusal)) return refusal.message;
  const attached = parsed(rules, [{ head: above.head, details: [...above.details, details] }]);
  const isIndented = segment.isListed && !above.head.segment.isListed;
  return attached instanceof Refusal && (isIndented || isNearMiss(attached)) ? attached.message : refusal.message;
}

function mistakesIn<Force>(rules: DraftRules<Force>, units: readonly WrittenUnit[], opening?: Segment): string[] {
  const mistakes: string[] = [];
  let above: WrittenUnit | undefined;
  for (const unit of units) {
    const result = parsed(rules, [unit]);
    // A line may be readable only after the one before it, as a card is after its unit.
    if (!(result instanceof Refusal)) above = unit;
    else if (!above || parsed(rules, [above, unit]) instanceof Refusal) {
      const segment = culpritIn(rules, unit, result);
      const message = segment === unit.head.segment ? explained(rules, unit, result, above) : result.message;
      const mayBeTitle =
        segment.line === opening?.line && unit.details.length === 0 && !/^\d+ ?[x× ]/i.test(segment.text);
      mistakes.push(
        placed(segment, units, mayBeTitle ? `${message} If that line is a title, put # before it.` : message),
      );
      above = undefined;
    }
    if (mistakes.length > MOST_MISTAKES) break;
  }
  return mistakes;
}

/** Returns the force's problems. One that a single unit causes by itself is given that unit's line number. */
function brokenRules<Force>(rules: DraftRules<Force>, units: readonly WrittenUnit[], force: Force): string[] {
  const problems = rules.problems(force);
  if (problems.length === 0) return [];
  const own = units.map((unit) => {
    const alone = parsed(rules, [unit]);
    return alone instanceof Refusal ? [] : rules.problems(alone);
  });
  return problems.map((problem) => {
    const culprit = units[own.findIndex((each) => each.includes(problem))];
    return culprit ? placed(culprit.head.segment, units, problem) : problem;
  });
}

function costsOfUnit<Force>(rules: DraftRules<Force>, { costOf }: Prices<Force>, unit: WrittenUnit): UnitCosts {
  const alone = parsed(rules, [unit]);
  const names = alone instanceof Refusal ? [] : rules.lineUp(alone);
  const isAlike = new Set(names).size === 1;
  return {
    name: (isAlike && names[0]) || quoted(unit.head.text),
    copies: isAlike ? names.length : 1,
    points: alone instanceof Refusal ? 0 : costOf(alone),
    stated: [unit.head, ...unit.details].flatMap(({ costs }) => costs),
  };
}

/**
 * Returns a warning for each wrong cost in the draft. A total is right if it is the force's, that of the units since
 * the last total, or that of the unit above it.
 */
function costWarnings<Force>(rules: DraftRules<Force>, { units, totals }: Layout, force: Force): string[] {
  const { prices } = rules;
  const stated = units.flatMap(({ head, details }) => [head, ...details]).flatMap(({ costs }) => costs);
  const first = stated[0] ?? totals[0]?.segment;
  if (!first) return [];
  if (!prices) return [`${first.place} gives a cost, but this game has no points. I passed over every cost.`];
  const allCosts = units.map((unit) => costsOfUnit(rules, prices, unit));
  const ours = prices.costOf(force);
  const ofTotals = totals.flatMap(({ segment, points, unitsAbove }, index) => {
    const group = allCosts.slice(totals[index - 1]?.unitsAbove ?? 0, unitsAbove);
    const last = group.at(-1);
    const isGrandTotal = totals.length === 1 && /^\W*total/i.test(segment.text);
    const partial =
      last && !isGrandTotal
        ? [sum(group.map((unitCosts) => unitCosts.points)), last.points, last.points / last.copies]
        : [];
    if ([ours, ...(prices.otherCosts?.(force) ?? []), ...partial].includes(points)) return [];
    const isUnitCost = last && /^cost/i.test(segment.text) && group.length === 1;
    const cost = { place: segment.place, points };
    return [isUnitCost ? disputed(cost, last.name, last.points) : disputed(cost, "the whole force", ours)];
  });
  return [...allCosts.flatMap((unitCosts) => disputedCosts(unitCosts, prices.priceOf)), ...ofTotals];
}

/** Asks about units marked with ~~ or #. Names are compared without punctuation, so they would otherwise be fielded. */
function struckOut({ units }: Layout): string[] {
  return units
    .flatMap(({ head, details }) => [head, ...details])
    .filter(({ segment }) => /^(?:~~|#)|~~.+~~| # ?with /i.test(segment.text))
    .map(
      ({ segment }) => `${segment.place}: is ${quoted(segment.text)} in the force? Delete it, or take off its ~~ or #.`,
    );
}

export function parseDraft<Force>(rules: DraftRules<Force>, lines: readonly PastedLine[]): ParsedDraft<Force> {
  const opening = openingSegment(lines);
  const { title, ...layout } = withoutTitle(rules, layOut(rules, lines), opening);
  const questions = struckOut(layout);
  if (questions.length > 0) return { problems: questions };
  const force = parsed(rules, layout.units);
  if (force instanceof Refusal) {
    const mistakes = mistakesIn(rules, layout.units, opening);
    return { problems: mistakes.length > 0 ? mistakes : [force.message] };
  }
  const warnings = [
    ...(title
      ? [`Line ${title.number}, ${quoted(title.text)}, is no unit that I know, so I took it for a title.`]
      : []),
    ...costWarnings(rules, layout, force),
  ];
  return {
    read: { force, title, warnings, passedOver: layout.passedOver },
    problems: brokenRules(rules, layout.units, force),
  };
}
