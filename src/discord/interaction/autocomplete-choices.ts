import { uniqueBy } from "../../engine/basics/lists.js";
import type { Choice } from "../../engine/forms/form.js";
import { RULESETS } from "../../engine/rulesets/registry.js";
import { commaSeparated } from "../../engine/skirmish/forces/notation.js";
import { normalise } from "../../engine/text/names.js";
import { dotted, shortenAtWord } from "../../engine/text/words.js";
import { MAX_MENU_ENTRIES } from "../messages/components.js";

/** Returns the choices that start with what was typed, then those that only contain it, each group in its own order. */
export function choicesMatching(choices: readonly Choice[], typed: string | undefined): Choice[] {
  const wanted = normalise(typed ?? "");
  const starts = ({ value, label }: Choice): boolean =>
    [value, label].some((name) => normalise(name).startsWith(wanted));
  const contains = ({ label, note = "" }: Choice): boolean =>
    normalise(label).includes(wanted) || (wanted.length > 3 && normalise(note).includes(wanted));
  return [...choices.filter(starts), ...choices.filter((choice) => !starts(choice) && contains(choice))];
}

const MAX_NAME_LENGTH = 100;

/**
 * The name that Discord shows for an autocomplete choice. Its notes hold no comma, so that `stripChoiceNotes` can find
 * their end in a list.
 */
export function choiceDisplayName({ label, note }: Choice): string {
  return shortenAtWord(dotted(label, note?.replaceAll(",", ";")), MAX_NAME_LENGTH);
}

/** Removes the notes from a choice's name, which Discord sends whole when a player edits a command after picking it. */
export function stripChoiceNotes(text: string): string {
  return text.replace(/ · [^,]*/g, "");
}

export function splitListOption(list: string | undefined): string[] {
  return commaSeparated(list ?? "");
}

/** Trying a choice can take a search, so only this many of a long list are tried. */
const MOST_TRIED = 40;

/** Returns the first choices that the command would accept, as many as Discord shows. */
export function workingChoices(choices: readonly Choice[], works: (value: string) => boolean): Choice[] {
  const working: Choice[] = [];
  for (const choice of uniqueBy(choices, ({ value }) => value).slice(0, MOST_TRIED)) {
    if (working.length < MAX_MENU_ENTRIES && works(choice.value)) working.push(choice);
  }
  return working;
}

/** Completes the last item of a comma-separated option, keeping those before it. */
export function completeList(
  list: string | undefined,
  choicesAfter: (earlier: readonly string[], typing: string | undefined) => readonly Choice[],
): Choice[] {
  const earlier = splitListOption(list);
  const typing = list?.trimEnd().endsWith(",") ? undefined : earlier.pop();
  const extend = (last: string): string => [...earlier, last].join(", ");
  return choicesAfter(earlier, typing).map(({ value, label, note }) => ({
    value: extend(value),
    label: extend(label),
    note,
  }));
}

export function autocompleteSystems(typed: string | undefined): Choice[] {
  return choicesMatching(
    RULESETS.map(({ id, name }) => ({ value: id, label: name })),
    typed,
  );
}
