import { Refusal } from "../../engine/basics/refusal.js";
import type { Seat } from "../../engine/basics/seat.js";

/** A line is a player's own words, in the voice of their side or one of its units. No rule reads it. */

/** `length` is in characters. The others count one side's lines, undone ones included. */
export const LINE_LIMITS = { length: 200, perTurn: 5, perGame: 200 } as const;

/** Every line is shown with this, and nothing that the referee says is. */
export const LINE_MARK = "💬";

/** A unit that speaks for a side. */
export interface Speaker {
  readonly tag: string;
  /** Absent for a unit that has left the board, whose pilot can still speak. */
  readonly unitName?: string;
}

/** A line as it is stored. Its `revision` would tell how many secret changes have been made, so it is never shown. */
export interface StoredLine {
  readonly seat: Seat;
  /** Absent if the side itself speaks. */
  readonly speaker?: Speaker;
  readonly text: string;
  /** The game's revision and turn just before it was said. */
  readonly revision: number;
  readonly turn: number;
  /** It came with the public action of the next revision, and is undone with it. */
  readonly isWithAction: boolean;
}

/** A line as everybody is shown it. */
export interface SpokenLine {
  readonly seat: Seat;
  readonly tag?: string;
  /** The pilot's name, or else the unit's. */
  readonly name?: string;
  readonly text: string;
}

export function isSpokenLine(told: object): told is SpokenLine {
  return "seat" in told && "text" in told;
}

/** Joiners, variation selectors and tags stay, as emoji and several scripts need them. */
const INVISIBLE =
  /(?![\p{Join_Control}\p{Variation_Selector}\u{e0020}-\u{e007f}])[\p{Default_Ignorable_Code_Point}\p{Cs}]/gu;
/** The blank Braille pattern is as wide as a space. */
const GAPS = /[\s\p{Cc}\u2800]+/gu;
/** A taller pile of accents would be drawn over the lines above. */
const PILED_MARKS = /((?:\p{M}\p{Cf}*){4})[\p{M}\p{Cf}]+/gu;

/** Returns the text on one line, without whatever could hide it, pad it or turn it round. */
export function plainText(text: string): string {
  return text.replace(INVISIBLE, "").replace(GAPS, " ").replace(PILED_MARKS, "$1").trim();
}

/** Returns what was typed as the text of a line, or refuses it. */
export function lineTextOf(typed: string): string {
  const text = plainText(typed);
  if ([...text].length > LINE_LIMITS.length)
    throw new Refusal(`That line is too long: it can have at most ${LINE_LIMITS.length} characters. Nothing was done.`);
  if (!/[\p{L}\p{N}\p{P}\p{S}]/u.test(text)) throw new Refusal("That line has nothing to read. Nothing was done.");
  return text;
}
