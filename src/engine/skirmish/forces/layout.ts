import { orRefusal, Refusal } from "../../basics/refusal.js";
import { isComment, isDivider, type PastedLine } from "../../text/pasted.js";
import { isBareCost, pointsInTotal, type StatedCost, type TextAndCosts, withoutCosts } from "./costs.js";
import { MAX_COPIES, uncounted } from "./counts.js";
import { extrasIn, FAR_TOO_MUCH, withoutLabels } from "./notation.js";
import { headingIn, isNote, isTotal, type Segment, segmentsOn, TRAILING_COMMENT, withoutEmphasis } from "./segments.js";

/** Sorts each segment of a typed force into a unit, a detail of the unit above it, a total, or text to pass over. */

/** What this file asks a game about a piece of text. */
export interface Vocabulary {
  /** Refuses text that it cannot read, but checks no rule. It must accept any of a unit's details after "with". */
  parse(draft: string): unknown;
  /** Whether the text names something that a unit has, such as a pilot, a weapon or a figure. It has no count. */
  isDetail(text: string): boolean;
}

/** A segment's text with its labels and costs taken out, so that a game's `parse` can read it. */
export interface CleanedSegment {
  readonly segment: Segment;
  readonly text: string;
  readonly costs: readonly StatedCost[];
}

/** A unit as a player laid it out: the segment with its name, and any that list what it has. */
export interface WrittenUnit {
  readonly head: CleanedSegment;
  readonly details: CleanedSegment[];
}

export interface Total {
  readonly segment: Segment;
  readonly points: number;
  /** How many of the layout's units come before it. */
  readonly unitsAbove: number;
}

export interface Layout {
  readonly units: WrittenUnit[];
  readonly totals: Total[];
  readonly passedOver: PastedLine[];
}

const MOST_SEGMENTS = 200;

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

function cleanedSegment(segment: Segment, { text, costs }: TextAndCosts, isOfOneDetail: boolean): CleanedSegment {
  return { segment, text, costs: costs.map((cost) => ({ ...cost, place: segment.place, isOfOneDetail })) };
}

/** The text read as a list of details, whether or not the game knows them. */
export function asDetails(segment: Segment, text = segment.text): CleanedSegment {
  const list = text
    .replaceAll("**", "")
    .replace(/^(?:with|w\/|and|&) /i, "")
    .replace(/^\(([^()]*)\)$|^\[([^[\]]*)\]/, "$1$2")
    .replace(/ ?\| ?/g, ", ")
    .replace(/,? (?:cost|points) ?: ?([\d.½]{1,5})(?: ?(?:points?|pts?))?/gi, " ($1 pts)");
  const priced = withoutCosts(withoutLabels(list));
  return cleanedSegment(segment, priced, extrasIn(priced.text).length === 1);
}

export function startsWithDetail(words: Vocabulary, { text }: CleanedSegment): boolean {
  const [first] = extrasIn(text);
  return first !== undefined && words.isDetail(uncounted(first));
}

/** Returns the segment as a list of details, unless it can be read as a unit or is a heading such as "Elite:". */
function detailsOn(words: Vocabulary, segment: Segment): CleanedSegment | undefined {
  const details = asDetails(segment);
  if (segment.isLeadIn || !startsWithDetail(words, details)) return undefined;
  return isReadable(words, withoutCosts(segment.text).text) ? undefined : details;
}

/** Reads a unit, whose details may follow its name, as in "Raptor Size: 2, Weapons: PDS" or "Gundam - Shield". */
function unitOn(words: Vocabulary, segment: Segment): WrittenUnit {
  const headOf = (text: string): CleanedSegment => {
    const priced = withoutCosts(text);
    return cleanedSegment(segment, { ...priced, text: withoutEmphasis(priced.text) }, false);
  };
  const head = headOf(segment.text);
  const label = /[,:]? (?:[-–—|] )?(?=\p{L}+: (?!\p{L}+:))/u.exec(segment.text);
  const mark = / [-–—|] (?![\d½]+ ?p)|: | ?(?=\[\D)/.exec(segment.text);
  if ((!label && !mark) || isReadable(words, head.text)) return { head, details: [] };
  for (const gap of [label, mark].filter((each) => each !== null)) {
    const details = asDetails(segment, segment.text.slice(gap.index + gap[0].length));
    const unit = { head: headOf(segment.text.slice(0, gap.index)), details: [details] };
    if (gap === mark && !isReadable(words, unit.head.text)) break;
    const read = orRefusal(() => words.parse(textOf(unit)));
    if (startsWithDetail(words, details) || (gap === mark && read instanceof Refusal && isNearMiss(read))) return unit;
  }
  return { head, details: [] };
}

/** Stands for a heading among the segments. Details below a heading do not belong to the unit above it. */
const HEADING = "heading";

/** Returns the segments and headings in order, and the text that is passed over, which includes those headings. */
function segmentsIn(lines: readonly PastedLine[]): {
  segments: (Segment | typeof HEADING)[];
  passedOver: PastedLine[];
} {
  const passedOver: PastedLine[] = [];
  const segments = lines.flatMap((line): (Segment | typeof HEADING)[] => {
    const isHeading = headingIn(line.text) !== undefined;
    const onLine = isHeading || isComment(line.text) || isDivider(line.text) ? [] : segmentsOn(line);
    const [comment] = TRAILING_COMMENT.exec(line.text) ?? [];
    if (onLine.length === 0) passedOver.push(line);
    else if (comment) passedOver.push({ number: line.number, text: comment });
    for (const { text } of onLine) if (isNote(text)) passedOver.push({ number: line.number, text });
    return isHeading ? [HEADING] : onLine.filter(({ text }) => !isNote(text));
  });
  if (segments.filter((segment) => segment !== HEADING).length > MOST_SEGMENTS) throw new Refusal(FAR_TOO_MUCH);
  return { segments, passedOver };
}

/** Whether the segment states a sum of points. "Total 9" is a unit's name instead if figures follow it. */
function isSum(words: Vocabulary, { text }: Segment, next: Segment | typeof HEADING | undefined): boolean {
  if (!isTotal(text)) return isBareCost(text);
  const details = /^total \d+$/i.test(text) && next && next !== HEADING && detailsOn(words, next);
  return !isReadable(words, details ? `${text} with ${details.text}` : text);
}

export function layOut(words: Vocabulary, lines: readonly PastedLine[]): Layout {
  const { segments, passedOver } = segmentsIn(lines);
  const units: WrittenUnit[] = [];
  const totals: Total[] = [];
  // The unit that a detail would belong to.
  let open: WrittenUnit | undefined;
  for (const [index, segment] of segments.entries()) {
    if (segment === HEADING) {
      open = undefined;
    } else if (isSum(words, segment, segments[index + 1])) {
      const points = pointsInTotal(segment.text);
      if (points === undefined) passedOver.push({ number: segment.line, text: segment.text });
      else totals.push({ segment, points, unitsAbove: units.length });
      if (/total/i.test(segment.text)) open = undefined;
    } else {
      const details = detailsOn(words, segment);
      if (details && open) open.details.push(details);
      else units.push(details ? { head: details, details: [] } : unitOn(words, segment));
      open = units.at(-1);
    }
  }
  if (units.some(({ details }) => details.length > MAX_COPIES)) throw new Refusal(FAR_TOO_MUCH);
  return { units, totals, passedOver };
}
