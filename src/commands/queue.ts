import { addToQueue, removeFromQueue, showQueue } from "../discord/handlers/queue.js";
import { runOrDisambiguate } from "../discord/handlers/typed/disambiguation.js";
import { autocompleteForm, isPlayable } from "../discord/handlers/typed/form-autocomplete.js";
import {
  formChoice,
  interpretationsOf,
  type TypedPlay,
  typedRequest,
  unknownAction,
} from "../discord/handlers/typed/play.js";
import { choicesMatching } from "../discord/interaction/autocomplete-choices.js";
import { autocompleteOption, type CommandGroup, command, type OptionValues } from "../discord/interaction/command.js";
import { withSayOption } from "../discord/interaction/saying.js";
import { findOwnView } from "../discord/interaction/scope.js";
import { isOpen } from "../engine/forms/form.js";
import { allNamed } from "../engine/text/names.js";
import { quoted } from "../engine/text/words.js";
import { loadSeatedView, type PlayerView } from "../games/player-view.js";
import { queuePlanOf } from "../games/queue/planning.js";

const options = {
  action: { ...autocompleteOption("Move, attack, end, or anything else that the unit could do"), required: true },
  unit: autocompleteOption("Your unit. Leave it out after its first action"),
  with: autocompleteOption("The square or the target, and whatever else it asks, separated by commas"),
} as const;

function read(
  { forms }: PlayerView,
  { action = "", unit, with: list }: Partial<OptionValues<typeof options>>,
): TypedPlay {
  const [form] = [
    ...allNamed(action, forms, ({ id, label }) => [id, label]),
    ...allNamed(action, forms, ({ verb }) => (verb === "use" ? [] : [verb])),
  ];
  if (form) return { form, named: { unit }, list };
  throw unknownAction(action, forms, `${quoted(action)} is nothing that you can queue.`, "You can queue:");
}

const add = command({
  name: "add",
  description: "Add an action to your next activations, while it is not your turn",
  options,
  run: (context, typed) =>
    runOrDisambiguate(
      context,
      typed,
      () => addToQueue(context, context, typedRequest(typed, read)),
      async () => {
        const { playerView } = queuePlanOf(await loadSeatedView(context.app, context, context.person));
        return (meant) => interpretationsOf("plan", playerView, read(playerView, meant));
      },
    ),
  async autocomplete(context, typed, focused) {
    const seated = await findOwnView(context);
    if (!seated) return [];
    const { playerView } = queuePlanOf(seated);
    if (focused !== "action") return autocompleteForm(read(playerView, typed), focused === "unit" ? "unit" : "list");
    const open = playerView.forms.filter(isOpen).map(formChoice);
    return choicesMatching(open, typed.action).filter(({ value }) =>
      isPlayable(() => read(playerView, { ...typed, action: value })),
    );
  },
});

export const queueCommands: CommandGroup = {
  name: "queue",
  description: "In games that alternate units: plan your next activations in secret",
  subcommands: [
    withSayOption(add, "A line for your side to say now. Everybody sees it, but not the queue"),
    command({
      name: "show",
      description: "See your queue, and add to it by menus",
      options: {},
      run: (context) => showQueue(context, context),
    }),
    command({
      name: "remove",
      description: "Take the last action out of your queue",
      options: {},
      run: (context) => removeFromQueue(context, context, "last"),
    }),
    command({
      name: "clear",
      description: "Empty your queue",
      options: {},
      run: (context) => removeFromQueue(context, context, "all"),
    }),
  ],
};
