import { MAX_NAME_LENGTH } from "./names.js";
import { Refusal } from "./refusal.js";
import { shorten } from "./words.js";

/** What a player pastes or uploads, without the marks that editors and chat leave on it. */

export interface PastedLine {
  /** Counts from 1, blank lines included, as an editor does. */
  readonly number: number;
  readonly text: string;
}

/** Everything that is wrong with a text, so that it can be put right in one go. */
export class Mistakes extends Refusal {
  constructor(readonly mistakes: readonly string[]) {
    super(mistakes.join(" "));
  }
}

/** More than this would fill a phone's screen, and the search for them stops here. */
export const MOST_MISTAKES = 8;

const MAX_LINE_LENGTH = 2000;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
const FENCE = /^```(?:te?xt|plain(?:text)?|md|markdown|ya?ml|ini|fix|css|[ct]sv)$|^`+|(?<!`)`+$/gi;

function cleaned(line: string): string {
  return line
    .normalize("NFC")
    .replace(INVISIBLE, "")
    .replace(/[‘’]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[\p{Cc}\s]+/gu, " ")
    .trim()
    .replace(/^(?:> ?)+/, "")
    .replace(FENCE, "")
    .trim();
}

/** The lines that say something. Blank lines, rules, code fences and `//` comments are left out. */
export function pastedLines(text: string): PastedLine[] {
  const lines = text.split(/\r{0,2}\n|[\r\u0085\u2028\u2029]/).map((line, index) => {
    if (line.length > MAX_LINE_LENGTH)
      throw new Refusal(`Line ${index + 1} has over ${MAX_LINE_LENGTH} characters. Split it into shorter lines.`);
    return { number: index + 1, text: cleaned(line) };
  });
  return lines.filter(({ text }) => text !== "" && !/^(?:[-_—]{3,}$|\/\/)/.test(text));
}

/** A text in which these lines have their own numbers again. */
export function inPlace(lines: readonly PastedLine[]): string {
  return lines.map(({ number, text }, index) => "\n".repeat(number - (lines[index - 1]?.number ?? 1)) + text).join("");
}

/** "Line 3", or "Lines 3 to 9". */
export function spanOf(lines: readonly Pick<PastedLine, "number">[]): string {
  const first = lines[0]?.number ?? 1;
  return lines.length > 1 ? `Lines ${first} to ${lines.at(-1)?.number}` : `Line ${first}`;
}

/** For a reader that goes on after a mistake. */
export function orRefusal<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export function mistakesOf(refusal: Refusal): readonly string[] {
  return refusal instanceof Mistakes ? refusal.mistakes : [refusal.message];
}

/** A name for a force or a map, that survives a command's option, a code block and a heading. A long title is cut. */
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
