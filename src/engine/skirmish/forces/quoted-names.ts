import { Refusal } from "../../basics/refusal.js";

/**
 * A unit's name is free text, so a force's text puts an awkward one in quotes: `"Gundam (Ver.Ka)" (base 4)`. While the
 * rest is read or written, a single letter stands in for that name, so nothing else has to know about quotes.
 */

/** The Yi syllables: letters that have no case, and that no comparison of names changes. */
const STAND_INS = { first: 0xa000, count: 1000, pattern: /[\ua000-\ua3e7]/g };

const IN_QUOTES = String.raw`"((?:[^"\n]|"")+)"`;
/** A unit starts a line or follows a semicolon. It can follow a comma too, but after "with" that would be a weapon. */
const UNIT_START = String.raw`(?:^|[;\n]|(?<! with [^;\n]*)(?:,| and))(?:[\s>*+•\-–\d.)x×]{0,11}[\s*•])?`;
/** A name starts its unit, after any bullet and count, and has figures after it. Or else it follows "named". */
const QUOTED_NAME = new RegExp(
  [
    String.raw`(?=")(?<=${UNIT_START})${IN_QUOTES}(?= ?\(| with | w/ | [x×] ?\d)`,
    `(?=")(?<=[(,] ?named ?:? ?)${IN_QUOTES}(?= ?[,)])`,
  ].join("|"),
  "gi",
);

export function inQuotes(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

/** The stand-ins for the names in one text. */
export interface StandIns {
  /** Returns the letter that stands for the name. `written` is how the text has it. */
  hide(name: string, written: string): string;
  /** The name, if the text is a stand-in and nothing else. */
  nameFor(text: string): string | undefined;
  /** The text with each stand-in as it was written. */
  restore(text: string): string;
}

/** None of the stand-ins is a letter that the source has already. */
export function standInsFor(source: string): StandIns {
  const hidden = new Map<string, { readonly name: string; readonly written: string }>();
  let used = 0;
  function freeLetter(): string {
    if (used === STAND_INS.count) throw new Refusal("That has far more names than a force can hold.");
    const letter = String.fromCharCode(STAND_INS.first + used++);
    return source.includes(letter) ? freeLetter() : letter;
  }
  return {
    hide(name, written) {
      const letter = freeLetter();
      hidden.set(letter, { name, written });
      return letter;
    },
    nameFor: (text) => hidden.get(text)?.name,
    restore: (text) =>
      hidden.size === 0 ? text : text.replace(STAND_INS.pattern, (letter) => hidden.get(letter)?.written ?? letter),
  };
}

/** Replaces each name that is in quotes, with its quotes, by whatever `replace` returns. */
export function replaceQuotedNames(text: string, replace: (name: string, written: string) => string): string {
  if (!text.includes('"')) return text;
  return text.replace(QUOTED_NAME, (written: string, first?: string, given?: string) =>
    replace((first ?? given ?? "").replaceAll('""', '"').trim(), written),
  );
}

/** Makes a change to a force's text that leaves its quoted names as they are. */
export function outsideQuotedNames(text: string, change: (text: string) => string): string {
  const standIns = standInsFor(text);
  return standIns.restore(change(replaceQuotedNames(text, standIns.hide)));
}
