import { autocompleteForm, isPlayable } from "../discord/handlers/typed/form-autocomplete.js";
import { formChoice, playTyped, type TypedPlay, unknownAction } from "../discord/handlers/typed/play.js";
import { choicesMatching } from "../discord/interaction/autocomplete-choices.js";
import { autocompleteOption, command, type OptionValues } from "../discord/interaction/command.js";
import { findOwnView } from "../discord/interaction/scope.js";
import { Refusal } from "../engine/basics/refusal.js";
import { ANSWER_FORM } from "../engine/core/perspective.js";
import type { Play } from "../engine/core/play.js";
import { type Form, isOpen } from "../engine/forms/form.js";
import { allNamed } from "../engine/text/names.js";
import { quoted } from "../engine/text/words.js";
import type { PlayerView } from "../games/player-view.js";

const options = {
  action: autocompleteOption("A card or ability, or your answer to a question"),
  unit: autocompleteOption("Your unit"),
  with: autocompleteOption("Whatever else it asks, separated by commas"),
};

/** Returns the open forms that no other command fills. */
function usable({ forms }: PlayerView): Form<Play>[] {
  const isMain = (form: Form): boolean => form.verb !== "use" && forms.find(({ verb }) => verb === form.verb) === form;
  return forms.filter((form) => !isMain(form) && isOpen(form));
}

function read(playerView: PlayerView, { action, unit, with: list }: Partial<OptionValues<typeof options>>): TypedPlay {
  const question = playerView.forms.find(({ id }) => id === ANSWER_FORM);
  if (question) return { form: question, named: { choice: action, unit }, list };
  const [form] = allNamed(action ?? "", playerView.forms, ({ id, label }) => [id, label]);
  if (form) return { form, named: { unit }, list };

  const [topic] = allNamed(action ?? "", playerView.ruleset.orders, ({ label }) => [label]);
  if (topic)
    throw new Refusal(
      `${topic.label} isn't played by hand. Your standing order answers when it comes up: see /orders.`,
    );
  const problem = action === undefined ? "Say which action." : `${quoted(action)} is nothing that you can use now.`;
  const forms = usable(playerView);
  if (forms.length === 0) throw new Refusal(`${problem} You have nothing to use now: see /play.`);
  throw unknownAction(action ?? "", forms, problem, "You can use:");
}

export const useCommand = command({
  name: "use",
  description: "Play a card, use an ability, or answer a question",
  options,
  run: (context, typed) => playTyped(context, typed, read),
  async autocomplete(context, typed, focused) {
    const playerView = await findOwnView(context);
    if (!playerView) return [];
    if (focused !== "action") return autocompleteForm(read(playerView, typed), focused === "unit" ? "unit" : "list");
    if (playerView.pausedFor !== undefined) return autocompleteForm(read(playerView, typed), "choice");
    const actions = choicesMatching(usable(playerView).map(formChoice), typed.action);
    return actions.filter(({ value }) => isPlayable(() => read(playerView, { ...typed, action: value })));
  },
});
