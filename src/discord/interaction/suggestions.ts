import type { Choice } from "../../engine/form.js";
import { normalise } from "../../engine/names.js";
import { RULESETS } from "../../engine/rulesets/registry.js";
import { commaSeparated } from "../../engine/setup/notation.js";
import { dotted, shorten } from "../../engine/words.js";

/** Choices that start with what was typed, then those that only contain it, each in their own order. */
export function matching(choices: readonly Choice[], typed: string | undefined): Choice[] {
  const wanted = normalise(typed ?? "");
  const starts = ({ value, label }: Choice): boolean =>
    [value, label].some((name) => normalise(name).startsWith(wanted));
  const contains = ({ label, note = "" }: Choice): boolean =>
    normalise(label).includes(wanted) || (wanted.length > 3 && normalise(note).includes(wanted));
  return [...choices.filter(starts), ...choices.filter((choice) => !starts(choice) && contains(choice))];
}

const MAX_NAME_LENGTH = 100;

/** A suggestion as the player sees it. Its notes hold no comma, so that `withoutNotes` can find their end in a list. */
export function suggestionName({ label, note }: Choice): string {
  return shorten(dotted(label, note?.replaceAll(",", ";")), MAX_NAME_LENGTH);
}

/** Discord sends a suggestion's whole name, notes and all, when a player edits a command after picking it. */
export function withoutNotes(text: string): string {
  return text.replace(/ · [^,]*/g, "");
}

export function itemsOf(list: string | undefined): string[] {
  return commaSeparated(list ?? "");
}

/** Completes the last item of a comma-separated option, keeping those before it. */
export function completeList(
  list: string | undefined,
  choicesAfter: (earlier: readonly string[]) => readonly Choice[],
): Choice[] {
  const earlier = itemsOf(list);
  const typing = list?.trimEnd().endsWith(",") ? undefined : earlier.pop();
  const extend = (last: string): string => [...earlier, last].join(", ");
  return matching(choicesAfter(earlier), typing).map(({ value, label, note }) => ({
    value: extend(value),
    label: extend(label),
    note,
  }));
}

export function suggestSystems(typed: string | undefined): Choice[] {
  return matching(
    RULESETS.map(({ id, name }) => ({ value: id, label: name })),
    typed,
  );
}
