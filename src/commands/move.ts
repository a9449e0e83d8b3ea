import { isPlayable, suggestionsFor } from "../discord/handlers/typed/form-suggestions.js";
import { formChoice, formFor, playTyped, type TypedPlay } from "../discord/handlers/typed/play.js";
import { command, type OptionValues, suggested } from "../discord/interaction/command.js";
import { findSeat } from "../discord/interaction/subject.js";
import { matching } from "../discord/interaction/suggestions.js";
import { Refusal } from "../engine/basics/refusal.js";
import type { Play } from "../engine/core/referee.js";
import type { Form } from "../engine/forms/form.js";
import { allNamed, normalise } from "../engine/text/names.js";
import type { Sitting } from "../games/sitting.js";

const options = {
  unit: suggested("Your unit. Where a side moves together, the list also has Advance all"),
  to: suggested("A square, squares to pass through, or something to head for from the list"),
  with: suggested("Whatever else it asks, separated by commas"),
};

/** Ways to move that are about no one unit, and are named in its place. */
function groupMoves({ forms }: Sitting): Form<Play>[] {
  return forms.filter(({ verb }) => verb === "move").slice(1);
}

function read(sitting: Sitting, typed: Partial<OptionValues<typeof options>>): TypedPlay {
  const [group] = allNamed(typed.unit ?? "", groupMoves(sitting), ({ id, label }) => [id, label]);
  if (group) return { form: group, named: { choice: typed.to }, list: typed.with };
  if (normalise(typed.unit ?? "") === "all" && sitting.forms.some(({ verb }) => verb === "move")) {
    throw new Refusal(`In ${sitting.ruleset.name}, units act one at a time. Name the one to move.`);
  }
  return { form: formFor(sitting, "move"), named: { unit: typed.unit, square: typed.to }, list: typed.with };
}

export const move = command({
  name: "move",
  description: "Move a unit. A far square spends the actions it needs",
  options,
  run: (call, typed) => playTyped(call, typed, read),
  async suggest(call, typed, focused) {
    const sitting = await findSeat(call);
    if (!sitting) return [];
    const play = read(sitting, focused === "unit" ? { ...typed, unit: undefined } : typed);
    if (focused === "with") return suggestionsFor(play, "list");
    if (focused === "to") return suggestionsFor(play, groupMoves(sitting).includes(play.form) ? "choice" : "square");
    const groups = groupMoves(sitting)
      .filter(({ id }) => isPlayable(() => read(sitting, { ...typed, unit: id })))
      .map(formChoice);
    return matching([...suggestionsFor(play, "unit"), ...groups], typed.unit);
  },
});
