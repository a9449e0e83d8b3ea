import anyAscii from "any-ascii";
import { memoisedText } from "../basics/memo.js";
import { Refusal } from "../basics/refusal.js";
import type { Seat } from "../basics/seat.js";
import { quoted } from "./words.js";

export function looksLikeTag(text: string): boolean {
  return /^\s*[a-z]{2,3}\d+\s*$/i.test(text);
}

/** Words the refusal of an unknown tag. A player who comes back after days may name a unit that has since been lost. */
export function notOnBoard(tag: string): string {
  return `There is no ${tag.trim().toUpperCase()} on the board now.`;
}

const STEM = /^[A-Z]{2,3}$/;

function firstLetters(text: string): string {
  return anyAscii(text)
    .replace(/[^a-z]/gi, "")
    .slice(0, 3)
    .toUpperCase();
}

/** A kit's grade, its scale and its model number, as in "HGUC 1/144 MSN-06S Sinanju". */
const KIT_CODES = /^\s*(?:(?:[EHMPR]G[A-Z]{0,3}|SD[A-Z]{0,2}|[!-~]*\d[!-~]*)\s+)+/;
const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u;

/**
 * The letters that a unit's tags start with: the first three of its name, spelt in Latin letters. A kit's codes and any
 * emoji are passed over if other words follow, so "RX-78-2 Gundam" gives GUN. So are the kanji of a Japanese name, which
 * would be spelt as Chinese.
 */
export const stemOf = memoisedText((name) => {
  const words = name.replace(KANA.test(name) ? /[\p{S}\p{sc=Han}]/gu : /\p{S}/gu, " ");
  return [words.replace(KIT_CODES, ""), words, name].map(firstLetters).find((stem) => STEM.test(stem)) ?? "UNI";
});

/** Reads the letters that a player wants a model's tags to start with. */
export function typedStem(typed: string): string {
  const stem = typed.normalize("NFKC").trim().toUpperCase();
  if (STEM.test(stem)) return stem;
  throw new Refusal(
    `${quoted(typed)} can't be a tag. Give two or three letters from A to Z, such as RX. Each game adds a number.`,
  );
}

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
