import { MOST_MISTAKES, orRefusal, type PastedLine, pastedLines } from "../pasted.js";
import { Refusal } from "../refusal.js";
import { quoted } from "../words.js";
import { headingIn, type Item, itemsOn } from "./notation.js";

/** Reads a typed force item by item, so that every game's mistakes name their lines. */

export interface ForceText<Force> {
  /** Refuses what it cannot read, but checks no rule. */
  parse(draft: string): Force;
  /** Every rule that the force breaks. One with too few units breaks none yet, so that it can be built up. */
  problems(force: Force): readonly string[];
}

export interface Reading<Force> {
  /** Absent if the draft cannot be read. */
  readonly force?: Force;
  /** A first line that is no unit and has no mark of a heading. The player must be told that it was passed over. */
  readonly title?: PastedLine;
  readonly problems: readonly string[];
}

const MOST_ITEMS = 200;

/** A count, or something fitted. "4 points" and "8th" are no counts. */
const UNIT_MARKS =
  /^\d{1,2}(?!\d|(?:st|nd|rd|th)\b| ?-?(?:points?|pts?)\b)|\b[x×] ?\d+$|\swith\s|\((?!\d+ ?(?:points?|pts?)\))/i;

function parsed<Force>(rules: ForceText<Force>, items: readonly Item[]): Force | Refusal {
  return orRefusal(() => rules.parse(items.map(({ text }) => text).join("\n")));
}

/** Whatever could be a unit, even a misspelt one, is not a title. */
function titleOf<Force>(rules: ForceText<Force>, [first, second]: readonly PastedLine[]): PastedLine | undefined {
  if (!first || !second || headingIn(first.text)) return undefined;
  const [item, ...others] = itemsOn(first);
  if (!item || others.length > 0 || item.isListed || UNIT_MARKS.test(item.text)) return undefined;
  const result = parsed(rules, [item]);
  if (!(result instanceof Refusal)) return undefined;
  const parts = item.text
    .split(/[,:#+&]| - |[–—]| \/\/| w\//)
    .filter((text) => text.trim() !== "")
    .map((text) => parsed(rules, [{ ...item, text }]));
  if (parts.some((part) => !(part instanceof Refusal))) return undefined;
  const isNearMiss = result.message.includes("Did you mean") && !first.text.endsWith(":");
  return isNearMiss ? undefined : { number: first.number, text: item.text };
}

/** A text of one item needs no place. */
function placed(item: Item, items: readonly Item[], problem: string): string {
  return items.length === 1 && item.line === 1 ? problem : `${item.place}: ${problem}`;
}

function mistakesIn<Force>(rules: ForceText<Force>, items: readonly Item[]): string[] {
  const mistakes: string[] = [];
  const sound: Item[] = [];
  for (const item of items) {
    const alone = parsed(rules, [item]);
    // An item may lean on those before it, as a card does on its unit.
    const result = alone instanceof Refusal ? parsed(rules, [...sound, item]) : alone;
    if (result instanceof Refusal) mistakes.push(placed(item, items, result.message));
    else sound.push(item);
    if (mistakes.length > MOST_MISTAKES) break;
  }
  return mistakes;
}

/** A broken rule gets a line if one item breaks it alone. The rest are the whole force's. */
function brokenRules<Force>(rules: ForceText<Force>, items: readonly Item[], force: Force): string[] {
  const breaks = (item: Item, problem: string): boolean => {
    const alone = parsed(rules, [item]);
    return !(alone instanceof Refusal) && rules.problems(alone).includes(problem);
  };
  return rules.problems(force).map((problem) => {
    const culprit = items.find((item) => breaks(item, problem));
    return culprit ? placed(culprit, items, problem) : problem;
  });
}

function mightBeTitle(item: Item, [first, second]: readonly PastedLine[]): boolean {
  const isCounted = /^\d+ ?[x×]/i.test(item.text);
  return second !== undefined && item.line === first?.number && !item.isListed && !isCounted;
}

function readLines<Force>(rules: ForceText<Force>, lines: readonly PastedLine[]): Reading<Force> {
  const title = titleOf(rules, lines);
  const items = lines.filter((line) => line.number !== title?.number && !headingIn(line.text)).flatMap(itemsOn);
  if (items.length > MOST_ITEMS) throw new Refusal("That is far more than a force can hold.");
  const force = parsed(rules, items);
  if (!(force instanceof Refusal)) return { force, title, problems: brokenRules(rules, items, force) };
  const mistakes = mistakesIn(rules, items);
  const [first] = items;
  if (first && mightBeTitle(first, lines) && mistakes[0]?.startsWith(`${first.place}:`))
    mistakes[0] += " If that line is a title, put # before it.";
  return { problems: mistakes.length > 0 ? mistakes : [force.message] };
}

export function readForce<Force>(rules: ForceText<Force>, draft: string): Reading<Force> {
  const reading = orRefusal(() => readLines(rules, pastedLines(draft)));
  return reading instanceof Refusal ? { problems: [reading.message] } : reading;
}

export function titleNotice({ number, text }: PastedLine): string {
  return `Line ${number}, ${quoted(text)}, is no unit that I know, so I took it for a title.`;
}
