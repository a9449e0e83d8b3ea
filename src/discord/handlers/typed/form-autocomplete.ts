import { range } from "../../../engine/basics/lists.js";
import { orRefusal, Refusal } from "../../../engine/basics/refusal.js";
import { hasReading } from "../../../engine/forms/any-order.js";
import { fill, type InputSource, readOption } from "../../../engine/forms/filling.js";
import { type Choice, type Field, offered } from "../../../engine/forms/form.js";
import { dotted } from "../../../engine/text/words.js";
import { choicesMatching, completeList, workingChoices } from "../../interaction/autocomplete-choices.js";
import { MAX_MENU_ENTRIES } from "../../messages/components.js";
import { formInputOf, type TypedPlay } from "./play.js";

/** Autocomplete for a command that fills a form. Whatever it offers works with the options typed so far. */

type Typed = TypedPlay<unknown>;

/** How many values are tried for an earlier option that was left out, such as the unit. */
const MOST_GUESSES = 6;
/** How many choices are checked for a list that is out of order, as each check takes a search. */
const MOST_SEARCHES = 6;

/** Whether sending the command would play an action, or would only ask for the fields that are still empty. */
export function isPlayable(read: () => Typed): boolean {
  const play = orRefusal(read);
  return !(play instanceof Refusal) && hasReading(play.form, formInputOf(play));
}

/**
 * Returns the field's choices that match the text. Text that matches none may still be legal, such as a route, or a
 * square out of reach to move toward.
 */
function optionsMatching(field: Field, typed: string | undefined): Choice[] {
  const found = choicesMatching(offered(field), typed);
  if (found.length > 0 || typed === undefined) return found;
  const texts = field.kind === "square" ? [typed, `toward ${typed}`] : [typed];
  for (const text of texts) {
    const option = orRefusal(() => readOption(field, text));
    if (!(option instanceof Refusal)) return [{ ...field.describe(option), value: field.value(option) }];
  }
  return [];
}

/**
 * Returns the choices of the field that the focused option fills. If an earlier option is left out, its best few values
 * are each tried.
 */
function choicesAt(play: Typed, values: readonly string[], focused: InputSource, typed: string | undefined): Choice[] {
  const filled = orRefusal(() =>
    fill(play.form, { named: play.named, values, typed: true }, (each) => each === focused),
  );
  if (filled instanceof Refusal || filled.done) return [];
  const { field, source } = filled;
  if (source === focused) return optionsMatching(field, typed);
  if (source === "list" || source === "square") return [];
  const choices = new Map<string, Choice>();
  for (const { value } of offered(field).slice(0, MOST_GUESSES)) {
    if (choices.size >= MAX_MENU_ENTRIES) break;
    const further = choicesAt({ ...play, named: { ...play.named, [source]: value } }, values, focused, typed);
    for (const choice of further)
      if (!choices.has(choice.value)) choices.set(choice.value, { ...choice, note: dotted(value, choice.note) });
  }
  return [...choices.values()];
}

function autocompleteList(play: Typed): Choice[] {
  return completeList(play.list, (earlier, typing) => {
    const inOrder = choicesAt(play, earlier, "list", typing);
    // The first choice is tried, as one of the command's named options may be for a later field, and not fit it.
    if (inOrder.length > 0 && isPlayable(() => ({ ...play, list: [...earlier, inOrder[0]?.value].join(", ") })))
      return inOrder;
    // The list may have skipped a field, or be out of order.
    if (earlier.length === 0 || !isPlayable(() => ({ ...play, list: earlier.join(", ") }))) return [];
    const others = range(0, Math.min(earlier.length, 2))
      .reverse()
      .flatMap((length) => choicesAt(play, earlier.slice(0, length), "list", typing))
      .filter(({ value }) => !earlier.includes(value))
      .slice(0, MOST_SEARCHES);
    return workingChoices(others, (value) => isPlayable(() => ({ ...play, list: [...earlier, value].join(", ") })));
  });
}

/** Returns the legal values for one option of a command, given the others. `list` stands for the `with` option. */
export function autocompleteForm(play: Typed, focused: InputSource): Choice[] {
  if (focused === "list") return autocompleteList(play);
  const { named = {}, list } = play;
  const choices = choicesAt(play, [], focused, named[focused]);
  const later = Object.values(named).slice(Object.keys(named).indexOf(focused) + 1);
  // Every choice of a field leads to a complete form, so a choice can only be ruled out by a later option.
  if ([...later, list].every((text) => text === undefined)) return choices;
  return workingChoices(choices, (value) => isPlayable(() => ({ ...play, named: { ...named, [focused]: value } })));
}
