import { orRefusal, Refusal } from "../../basics/refusal.js";
import { isComment, isRule, type PastedLine } from "../../text/pasted.js";
import { isBareCost, type Priced, pointsInTotal, type StatedCost, withoutCosts } from "./costs.js";
import { MAX_COPIES, uncounted } from "./counts.js";
import { headingIn, type Item, isNote, isTotal, itemsOn, TRAILING_COMMENT, withoutEmphasis } from "./items.js";
import { extrasIn, FAR_TOO_MUCH, withoutLabels } from "./notation.js";

/** Sorts every item of a typed force into a unit, a detail of the unit above it, a total, or something passed over. */

export interface Vocabulary {
  /** Refuses what it cannot read, but checks no rule. It takes any detail after "with". */
  parse(draft: string): unknown;
  /** Whether this is something that a unit has, such as a pilot, a weapon or a figure. It comes with no count. */
  isDetail(text: string): boolean;
}

/** An item, as the notation writes it: without its labels and its costs. */
export interface Part {
  readonly item: Item;
  readonly text: string;
  readonly costs: readonly StatedCost[];
}

export interface WrittenUnit {
  readonly head: Part;
  readonly details: Part[];
}

export interface Total {
  readonly item: Item;
  readonly points: number;
  /** How many of the layout's units come before it. */
  readonly unitsAbove: number;
}

export interface Layout {
  readonly units: WrittenUnit[];
  readonly totals: Total[];
  readonly passedOver: PastedLine[];
}

const MOST_ITEMS = 200;

/** The unit on one line, for a game's `parse`. */
export function textOf({ head, details }: WrittenUnit): string {
  if (details.length === 0) return head.text;
  return [head.text.replace(/ (?:with|w\/)$/i, ""), ...details.map(({ text }) => text)].join(" with ");
}

export function isNearMiss({ message }: Refusal): boolean {
  return message.includes("Did you mean");
}

export function isReadable({ parse }: Vocabulary, text: string): boolean {
  return !(orRefusal(() => parse(text)) instanceof Refusal);
}

function partOf(item: Item, { text, costs }: Priced, isOfOneDetail: boolean): Part {
  return { item, text, costs: costs.map((cost) => ({ ...cost, place: item.place, isOfOneDetail })) };
}

/** The text read as a list of details, whether or not the game knows them. */
export function asDetails(item: Item, text = item.text): Part {
  const list = text
    .replaceAll("**", "")
    .replace(/^(?:with|w\/|and|&) /i, "")
    .replace(/^\(([^()]*)\)$|^\[([^[\]]*)\]/, "$1$2")
    .replace(/ ?\| ?/g, ", ")
    .replace(/,? (?:cost|points) ?: ?([\d.½]{1,5})(?: ?(?:points?|pts?))?/gi, " ($1 pts)");
  const priced = withoutCosts(withoutLabels(list));
  return partOf(item, priced, extrasIn(priced.text).length === 1);
}

export function startsWithDetail(words: Vocabulary, { text }: Part): boolean {
  const [first] = extrasIn(text);
  return first !== undefined && words.isDetail(uncounted(first));
}

/** A unit may be called anything, so what reads as a unit is one. "Elite:" heads the units below it. */
function detailsOn(words: Vocabulary, item: Item): Part | undefined {
  const details = asDetails(item);
  if (item.isLeadIn || !startsWithDetail(words, details)) return undefined;
  return isReadable(words, withoutCosts(item.text).text) ? undefined : details;
}

/** Its details may follow its name on the same line, as in "Raptor Size: 2, Weapons: PDS" or "Gundam - Shield". */
function unitOn(words: Vocabulary, item: Item): WrittenUnit {
  const headOf = (text: string): Part => {
    const priced = withoutCosts(text);
    return partOf(item, { ...priced, text: withoutEmphasis(priced.text) }, false);
  };
  const head = headOf(item.text);
  const label = /[,:]? (?:[-–—|] )?(?=\p{L}+: (?!\p{L}+:))/u.exec(item.text);
  const mark = / [-–—|] (?![\d½]+ ?p)|: | ?(?=\[\D)/.exec(item.text);
  if ((!label && !mark) || isReadable(words, head.text)) return { head, details: [] };
  for (const gap of [label, mark].filter((each) => each !== null)) {
    const details = asDetails(item, item.text.slice(gap.index + gap[0].length));
    const unit = { head: headOf(item.text.slice(0, gap.index)), details: [details] };
    if (gap === mark && !isReadable(words, unit.head.text)) break;
    const read = orRefusal(() => words.parse(textOf(unit)));
    if (startsWithDetail(words, details) || (gap === mark && read instanceof Refusal && isNearMiss(read))) return unit;
  }
  return { head, details: [] };
}

/** Ends the details of the unit above it. */
const HEADING = "heading";

/** Its items and its headings in order, and what is passed over, which includes those headings. */
function itemsIn(lines: readonly PastedLine[]): { items: (Item | typeof HEADING)[]; passedOver: PastedLine[] } {
  const passedOver: PastedLine[] = [];
  const items = lines.flatMap((line): (Item | typeof HEADING)[] => {
    const isHeading = headingIn(line.text) !== undefined;
    const onLine = isHeading || isComment(line.text) || isRule(line.text) ? [] : itemsOn(line);
    const [comment] = TRAILING_COMMENT.exec(line.text) ?? [];
    if (onLine.length === 0) passedOver.push(line);
    else if (comment) passedOver.push({ number: line.number, text: comment });
    for (const { text } of onLine) if (isNote(text)) passedOver.push({ number: line.number, text });
    return isHeading ? [HEADING] : onLine.filter(({ text }) => !isNote(text));
  });
  if (items.filter((item) => item !== HEADING).length > MOST_ITEMS) throw new Refusal(FAR_TOO_MUCH);
  return { items, passedOver };
}

/** "Total 9" is a unit's name if its figures follow. */
function isSum(words: Vocabulary, { text }: Item, next: Item | typeof HEADING | undefined): boolean {
  if (!isTotal(text)) return isBareCost(text);
  const details = /^total \d+$/i.test(text) && next && next !== HEADING && detailsOn(words, next);
  return !isReadable(words, details ? `${text} with ${details.text}` : text);
}

export function layOut(words: Vocabulary, lines: readonly PastedLine[]): Layout {
  const { items, passedOver } = itemsIn(lines);
  const units: WrittenUnit[] = [];
  const totals: Total[] = [];
  // The unit that a detail would belong to.
  let open: WrittenUnit | undefined;
  for (const [index, item] of items.entries()) {
    if (item === HEADING) {
      open = undefined;
    } else if (isSum(words, item, items[index + 1])) {
      const points = pointsInTotal(item.text);
      if (points === undefined) passedOver.push({ number: item.line, text: item.text });
      else totals.push({ item, points, unitsAbove: units.length });
      if (/total/i.test(item.text)) open = undefined;
    } else {
      const details = detailsOn(words, item);
      if (details && open) open.details.push(details);
      else units.push(details ? { head: details, details: [] } : unitOn(words, item));
      open = units.at(-1);
    }
  }
  if (units.some(({ details }) => details.length > MAX_COPIES)) throw new Refusal(FAR_TOO_MUCH);
  return { units, totals, passedOver };
}
