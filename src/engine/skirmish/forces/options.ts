import { Refusal } from "../../basics/refusal.js";
import { didYouMean, notAmong } from "../../text/names.js";
import { quoted } from "../../text/words.js";
import { checkOnce } from "./notation.js";
import type { OptionWords, Slot } from "./slots.js";

/** Reads and writes the words that follow a unit's name, such as "Ace, Shield", from a game's slots. */

/** The slots whose words are read together, and the refusal of a word that is in none of them. */
export interface OptionGroup<Unit> {
  readonly slots: readonly Slot<Unit>[];
  /** `names` are those of all the slots' options. */
  refuse(word: string, names: readonly string[]): Refusal;
}

/**
 * The usual `refuse`, which suggests a near miss. `what` completes "… is not". `advice` is for a word that is like
 * no option; without it, the options are listed if they are few.
 */
export function isNot(what: string, advice?: string): OptionGroup<unknown>["refuse"] {
  return (word, names) => {
    const problem = `${quoted(word)} is not ${what}.`;
    if (advice === undefined) return notAmong(word, names, problem);
    return new Refusal(problem + (didYouMean(word, names) || ` ${advice}`));
  };
}

export function isOptionIn(slots: readonly OptionWords[], word: string): boolean {
  return slots.some((slot) => slot.accepts(word));
}

export function priceIn(slots: readonly OptionWords[], word: string): number | undefined {
  return slots.find((slot) => slot.accepts(word))?.priceOf?.(word);
}

/**
 * Returns the properties that the words set, and no others. A second word for a slot that holds one value is
 * refused. That refusal names the `owner` if one is given, and otherwise quotes both words.
 */
export function readOptions<Unit>(group: OptionGroup<Unit>, words: readonly string[], owner?: string): Partial<Unit> {
  const { slots } = group;
  const chosen: Partial<Unit> = {};
  const settled = new Map<string, string>();
  for (const word of words) {
    const slot = slots.find((each) => each.accepts(word));
    if (!slot) {
      const names = slots.flatMap((each) => each.names);
      throw group.refuse(word, names);
    }
    if (owner !== undefined && settled.has(slot.key)) throw new Refusal(`${owner} can have only one ${slot.key}.`);
    if (!slot.isList) checkOnce(settled, slot.key, word);
    Object.assign(chosen, slot.read(word, chosen));
  }
  return chosen;
}

/** The words that `readOptions` reads back. A slot that holds the same as in `usual` is left out. */
export function writeOptions<Unit>(
  slots: readonly Slot<NoInfer<Unit>>[],
  unit: Unit,
  usual?: Partial<NoInfer<Unit>>,
): string[] {
  return slots.flatMap((slot) => {
    const words = slot.write(unit);
    return usual && String(words) === String(slot.write(usual)) ? [] : words;
  });
}

/** What a player's model comes with, and what its line adds. Writing something that it has already adds nothing. */
export function withOwn<T>(own: readonly T[], written: readonly T[] = []): T[] {
  return [...own.filter((each) => !written.includes(each)), ...written];
}
