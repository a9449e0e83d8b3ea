import { distance } from "fastest-levenshtein";
import { best } from "./lists.js";
import { memoisedText } from "./memo.js";
import { Refusal } from "./refusal.js";
import { quoted } from "./words.js";

export const MAX_NAME_LENGTH = 32;

/** Typed names compare without letter case, spaces or punctuation, unless that leaves nothing, as with an emoji. */
export const normalise = memoisedText((text) => {
  const letters = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
  return letters || text.trim();
});

export function checkNameLength(name: string): void {
  if (name.length > MAX_NAME_LENGTH) {
    throw new Refusal(`${quoted(name)} is too long: a name can have at most ${MAX_NAME_LENGTH} characters.`);
  }
}

/** Everything that answers to the text. */
export function allNamed<T>(text: string, items: readonly T[], namesOf: (item: T) => readonly string[]): T[] {
  const wanted = normalise(text);
  return wanted === "" ? [] : items.filter((item) => namesOf(item).some((name) => normalise(name) === wanted));
}

/** " Did you mean Gundam?" for a near miss, or nothing. */
export function didYouMean(text: string, names: readonly string[]): string {
  const typed = normalise(text);
  if (typed.length < 2) return "";
  const gap = (name: string): number => (normalise(name).startsWith(typed) ? 0.5 : distance(typed, normalise(name)));
  const nearest = best(names, (name) => -gap(name));
  const tolerated = Math.max(1, Math.floor(typed.length / 3));
  return nearest !== undefined && gap(nearest) <= tolerated ? ` Did you mean ${nearest}?` : "";
}

/** The one item that answers to the text. `what` completes "… is not", as in "a map". */
export function theOneNamed<T>(
  text: string,
  items: readonly T[],
  namesOf: (item: T) => readonly [string, ...string[]],
  what: string,
): T {
  const [found] = allNamed(text, items, namesOf);
  if (found !== undefined) return found;
  const names = items.map((item) => namesOf(item)[0]);
  const help = didYouMean(text, names) || (names.length <= 12 ? ` Choose from: ${names.join(", ")}.` : "");
  throw new Refusal(`${quoted(text)} is not ${what}.${help}`);
}
