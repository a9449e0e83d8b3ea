import type { Choice } from "../../engine/forms/form.js";
import { RULESETS } from "../../engine/rulesets/registry.js";
import { commaSeparated } from "../../engine/skirmish/forces/notation.js";
import { normalise } from "../../engine/text/names.js";
import { dotted, shortenAtWord } from "../../engine/text/words.js";
import { MAX_MENU_ENTRIES } from "../messages/components.js";

/** Choices that start with what was typed, then those that only contain it, each in their own order. */
export function choicesMatching(choices: readonly Choice[], typed: string | undefined): Choice[] {
  const wanted = normalise(typed ?? "");
  const starts = ({ value, label }: Choice): boolean =>
    [value, label].some((name) => normalise(name).startsWith(wanted));
  const contains = ({ label, note = "" }: Choice): boolean =>
    normalise(label).includes(wanted) || (wanted.length > 3 && normalise(note).includes(wanted));
  return [...choices.filter(starts), ...choices.filter((choice) => !starts(choice) && contains(choice))];
}

const MAX_NAME_LENGTH = 100;

/** A suggestion as the player sees it. Its notes hold no comma, so that `withoutNotes` can find their end in a list. */
export function choiceDisplayName({ label, note }: Choice): string {
  return shortenAtWord(dotted(label, note?.replaceAll(",", ";")), MAX_NAME_LENGTH);
}

/** Discord sends a suggestion's whole name, notes and all, when a player edits a command after picking it. */
export function stripChoiceNotes(text: string): string {
  return text.replace(/ · [^,]*/g, "");
}

export function splitListOption(list: string | undefined): string[] {
  return commaSeparated(list ?? "");
}

/** Trying a suggestion can take a search, so a long list is tried only as far as this. */
const MOST_TRIED = 40;

/** The first few suggestions that the command would take, as many as Discord shows. */
export function workingChoices(choices: readonly Choice[], works: (value: string) => boolean): Choice[] {
  const working: Choice[] = [];
  const distinct = choices.filter(
    (choice, index) => choices.findIndex(({ value }) => value === choice.value) === index,
  );
  for (const choice of distinct.slice(0, MOST_TRIED)) {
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

export function suggestSystems(typed: string | undefined): Choice[] {
  return choicesMatching(
    RULESETS.map(({ id, name }) => ({ value: id, label: name })),
    typed,
  );
}
