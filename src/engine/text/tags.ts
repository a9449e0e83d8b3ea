import { memoisedText } from "../basics/memo.js";
import type { Seat } from "../basics/seat.js";

export function looksLikeTag(text: string): boolean {
  return /^\s*[a-z]{2,3}\d+\s*$/i.test(text);
}

/** Words the refusal of an unknown tag. A player who comes back after days may name a unit that has since been lost. */
export function notOnBoard(tag: string): string {
  return `There is no ${tag.trim().toUpperCase()} on the board now.`;
}

const stemOf = memoisedText((name) => {
  const letters = name
    .normalize("NFKD")
    .replace(/[^a-z]/gi, "")
    .slice(0, 3)
    .toUpperCase();
  return letters.length >= 2 ? letters : "UNI";
});

/**
 * A short name for a unit, such as `ZAK1`. It has at least two letters, so it never reads as a square or a die.
 * Each seat counts in its own series (1, 3, 5 and 2, 4, 6 for two), so that a tag tells nothing about another force.
 */
export function nextTag(name: string, seat: Seat, seats: number, used: readonly string[]): string {
  const stem = stemOf(name);
  let number = seat + 1;
  while (used.includes(`${stem}${number}`)) number += seats;
  return `${stem}${number}`;
}
