import { Refusal } from "../basics/refusal.js";
import { MAX_NAME_LENGTH } from "./names.js";
import { shorten } from "./words.js";

/** Cleans the text that a player pastes or uploads of the marks that editors and chat leave on it. */

export interface PastedLine {
  /** Counts from 1, blank lines included, as an editor does. */
  readonly number: number;
  readonly text: string;
}

/** What the player must be shown about a text that was read. */
export interface ParseRemarks {
  /** What was assumed, and what the text says that is not so, such as a cost. */
  readonly warnings: readonly string[];
  /** The lines that were skipped: comments, headings, labels and dividers. */
  readonly passedOver: readonly PastedLine[];
}

/** Everything that is wrong with a text, so that it can be put right in one go. */
export class Mistakes extends Refusal {
  constructor(readonly mistakes: readonly string[]) {
    super(mistakes.join(" "));
  }
}

/** The search for mistakes stops at this many, because more would fill a phone's screen. */
export const MOST_MISTAKES = 8;

/** Twice the lines needed to write all the forces that one player can keep. */
const MOST_LINES = 10_000;
const MAX_LINE_LENGTH = 2000;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
const FENCE = /^```(?:te?xt|plain(?:text)?|md|markdown|ya?ml|ini|fix|css|[ct]sv)$|^`{1,4}(?!`)|(?<!`)`{1,4}$/gi;

/** Returns the text on one line, with plain spaces and quotation marks, and no invisible characters. */
export function tidyText(text: string): string {
  return text
    .normalize("NFC")
    .replace(INVISIBLE, "")
    .replace(/[‘’]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[\p{Cc}\s]+/gu, " ")
    .trim();
}

function cleaned(line: string): string {
  return tidyText(line)
    .replace(/^(?:> ?){1,3}(?! ?>)/, "")
    .replace(FENCE, "")
    .trim();
}

/** Every line but blank ones and code fences. Refuses more than `most` of them. */
export function pastedLines(text: string, most = MOST_LINES): PastedLine[] {
  const lines: PastedLine[] = [];
  for (const [index, line] of text.split(/\r{0,2}\n|[\r\u0085\u2028\u2029]/).entries()) {
    if (line.length > MAX_LINE_LENGTH)
      throw new Refusal(`Line ${index + 1} has over ${MAX_LINE_LENGTH} characters. Split it into shorter lines.`);
    const said = line && cleaned(line);
    if (said !== "") lines.push({ number: index + 1, text: said });
    if (lines.length > most) throw new Refusal(`That has over ${most} lines, which is more than I can read at once.`);
  }
  return lines;
}

/** A `//` comment, or the line on which a spreadsheet names its separator. */
export function isComment(text: string): boolean {
  return /^(?:\/\/|"?sep=.?"?$)/i.test(text);
}

/** A line of dashes or the like, or an empty row of a spreadsheet. */
export function isDivider(text: string): boolean {
  return /^[-_–—−─━═=*~+|",; ]+$/.test(text);
}

/** "Line 3", or "Lines 3 to 9". */
export function spanOf(lines: readonly Pick<PastedLine, "number">[]): string {
  const first = lines[0]?.number ?? 1;
  return lines.length > 1 ? `Lines ${first} to ${lines.at(-1)?.number}` : `Line ${first}`;
}

export function mistakesOf(refusal: Refusal): readonly string[] {
  return refusal instanceof Mistakes ? refusal.mistakes : [refusal.message];
}

/** Makes a force's or a map's name safe for a command's option, a code block and a heading, and cuts a long one. */
export function tidyName(text: string | undefined): string | undefined {
  const name = cleaned(text ?? "")
    .replaceAll("·", "-")
    .replaceAll("`", "'")
    .replace(/^[ #*]+|(?<![ #*:])[ #*:]+$/g, "");
  return shorten(name, MAX_NAME_LENGTH) || undefined;
}

/** The name itself if it is free, or else with the lowest number that makes it so. */
export function numberedName(name: string, isFree: (name: string) => boolean): string {
  let candidate = name;
  for (let number = 2; !isFree(candidate); number++) {
    const suffix = ` ${number}`;
    candidate = shorten(name, MAX_NAME_LENGTH - suffix.length) + suffix;
  }
  return candidate;
}
