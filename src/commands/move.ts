import { autocompleteForm, isPlayable } from "../discord/handlers/typed/form-autocomplete.js";
import { formChoice, formFor, playTyped, type TypedPlay } from "../discord/handlers/typed/play.js";
import { choicesMatching } from "../discord/interaction/autocomplete-choices.js";
import { autocompleteOption, command, type OptionValues } from "../discord/interaction/command.js";
import { findOwnView } from "../discord/interaction/scope.js";
import { Refusal } from "../engine/basics/refusal.js";
import type { Play } from "../engine/core/play.js";
import type { Form } from "../engine/forms/form.js";
import { allNamed, normalise } from "../engine/text/names.js";
import type { PlayerView } from "../games/player-view.js";

const options = {
  unit: autocompleteOption("Your unit. Where a side moves together, the list also has Advance all"),
  to: autocompleteOption("A square, squares to pass through, or something to head for from the list"),
  with: autocompleteOption("Whatever else it asks, separated by commas"),
};

/** Returns the move forms that are about no one unit, whose names are typed in the `unit` option. */
function groupMoves({ forms }: PlayerView): Form<Play>[] {
  return forms.filter(({ verb }) => verb === "move").slice(1);
}

function read(playerView: PlayerView, typed: Partial<OptionValues<typeof options>>): TypedPlay {
  const [group] = allNamed(typed.unit ?? "", groupMoves(playerView), ({ id, label }) => [id, label]);
  if (group) return { form: group, named: { choice: typed.to }, list: typed.with };
  if (normalise(typed.unit ?? "") === "all" && playerView.forms.some(({ verb }) => verb === "move")) {
    throw new Refusal(`In ${playerView.ruleset.name}, units act one at a time. Name the one to move.`);
  }
  return { form: formFor(playerView, "move"), named: { unit: typed.unit, square: typed.to }, list: typed.with };
}

export const moveCommand = command({
  name: "move",
  description: "Move a unit. A far square spends the actions it needs",
  options,
  run: (context, typed) => playTyped(context, typed, read),
  async autocomplete(context, typed, focused) {
    const playerView = await findOwnView(context);
    if (!playerView) return [];
    const play = read(playerView, focused === "unit" ? { ...typed, unit: undefined } : typed);
    if (focused === "with") return autocompleteForm(play, "list");
    if (focused === "to")
      return autocompleteForm(play, groupMoves(playerView).includes(play.form) ? "choice" : "square");
    const groups = groupMoves(playerView)
      .filter(({ id }) => isPlayable(() => read(playerView, { ...typed, unit: id })))
      .map(formChoice);
    return choicesMatching([...autocompleteForm(play, "unit"), ...groups], typed.unit);
  },
});
