import type { Choice } from "../engine/form.js";
import { normalise, withoutNotes } from "../engine/names.js";
import { RULESETS } from "../engine/rulesets/registry.js";

/** Choices that start with what was typed, then those that only contain it, each in their own order. */
export function matching(choices: readonly Choice[], typed: string | undefined): Choice[] {
  const wanted = normalise(withoutNotes(typed ?? ""));
  const starts = ({ value, label }: Choice): boolean =>
    [value, label].some((name) => normalise(name).startsWith(wanted));
  const contains = ({ label, note = "" }: Choice): boolean =>
    normalise(label).includes(wanted) || (wanted.length > 3 && normalise(note).includes(wanted));
  return [...choices.filter(starts), ...choices.filter((choice) => !starts(choice) && contains(choice))];
}

/** The items of a comma-separated option. Commas inside brackets don't count. */
export function itemsOf(list: string | undefined): string[] {
  const items = withoutNotes(list ?? "").split(/,(?![^(]*\))/);
  return items.map((item) => item.trim()).filter((item) => item !== "");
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
