import { addToQueue, removeFromQueue, showQueue } from "../discord/handlers/queue.js";
import { isPlayable, suggestionsFor } from "../discord/handlers/typed/form-suggestions.js";
import { askingIfUnclear } from "../discord/handlers/typed/meanings.js";
import { formChoice, offersOf, type TypedPlay, typedRequest, unknownAction } from "../discord/handlers/typed/play.js";
import { type CommandGroup, command, type OptionValues, suggested } from "../discord/interaction/command.js";
import { findSeat } from "../discord/interaction/subject.js";
import { matching } from "../discord/interaction/suggestions.js";
import { isOpen } from "../engine/forms/form.js";
import { allNamed } from "../engine/text/names.js";
import { quoted } from "../engine/text/words.js";
import { planOf } from "../games/queue/planning.js";
import { loadPlayerSitting, type Sitting } from "../games/sitting.js";

const options = {
  action: { ...suggested("Move, attack, end, or anything else that the unit could do"), required: true },
  unit: suggested("Your unit. Leave it out after its first action"),
  with: suggested("The square or the target, and whatever else it asks, separated by commas"),
} as const;

function read({ forms }: Sitting, { action = "", unit, with: list }: Partial<OptionValues<typeof options>>): TypedPlay {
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
  run: (call, typed) =>
    askingIfUnclear(
      call,
      typed,
      () => addToQueue(call, call, typedRequest(typed, read)),
      async () => {
        const { sitting } = planOf(await loadPlayerSitting(call.games, call, call.person));
        return (meant) => offersOf("plan", sitting, read(sitting, meant));
      },
    ),
  async suggest(call, typed, focused) {
    const seated = await findSeat(call);
    if (!seated) return [];
    const { sitting } = planOf(seated);
    if (focused !== "action") return suggestionsFor(read(sitting, typed), focused === "unit" ? "unit" : "list");
    const open = sitting.forms.filter(isOpen).map(formChoice);
    return matching(open, typed.action).filter(({ value }) =>
      isPlayable(() => read(sitting, { ...typed, action: value })),
    );
  },
});

export const queue: CommandGroup = {
  name: "queue",
  description: "In games that alternate units: plan your next activations in secret",
  subcommands: [
    add,
    command({
      name: "show",
      description: "See your queue, and add to it by menus",
      options: {},
      run: (call) => showQueue(call, call),
    }),
    command({
      name: "remove",
      description: "Take the last action out of your queue",
      options: {},
      run: (call) => removeFromQueue(call, call, "last"),
    }),
    command({
      name: "clear",
      description: "Empty your queue",
      options: {},
      run: (call) => removeFromQueue(call, call, "all"),
    }),
  ],
};
