import {
  addToHangar,
  deleteFromHangar,
  editInHangar,
  listHangar,
  REMOVABLE,
  showModel,
} from "../discord/handlers/hangar.js";
import { PHOTO_OPTION } from "../discord/handlers/photos.js";
import { autocompleteSystems, choicesMatching } from "../discord/interaction/autocomplete-choices.js";
import { autocompleteOption, type CommandGroup, command } from "../discord/interaction/command.js";
import type { InteractionContext } from "../discord/interaction/context.js";
import { gamesOf } from "../discord/screens/hangar.js";
import { MAX_STATS_LENGTH } from "../discord/screens/model-designer.js";
import type { Choice } from "../engine/forms/form.js";
import { MAX_UNIT_NAME } from "../engine/text/own-names.js";
import { dotted } from "../engine/text/words.js";
import { MAX_PILOT_NAME } from "../games/hangar/hangar.js";
import { hangarOf } from "../games/storage/tables/hangar-models.js";

const NEW_NAME = { type: "text", maxLength: MAX_UNIT_NAME } as const;
const OWN_NAME = { ...autocompleteOption("One of your models, by any part of its name"), required: true } as const;
const SYSTEM = autocompleteOption("Which game its stats are for, if not this channel's usual");
const DETAILS = {
  stats: {
    type: "text",
    description: "Its figures, such as: base 4, Melee. Or a roster unit that it counts as",
    maxLength: MAX_STATS_LENGTH,
  },
  system: SYSTEM,
  pilot: { type: "text", description: "Its pilot's name", maxLength: MAX_PILOT_NAME },
  photo: PHOTO_OPTION,
  tag: { type: "text", description: "Two or three letters for its token, if not the first of its name" },
} as const;

async function autocomplete(
  { app, person }: InteractionContext,
  { name, system }: { readonly name?: string; readonly system?: string },
  focused: string,
): Promise<Choice[]> {
  if (focused === "system") return autocompleteSystems(system);
  const hangar = await hangarOf(app.db, person);
  return choicesMatching(
    hangar.map((model) => ({ value: model.name, label: model.name, note: dotted(model.pilot, gamesOf(model)) })),
    name,
  );
}

export const hangarCommands: CommandGroup = {
  name: "hangar",
  description: "Your own models, with their stats, pilots and photos",
  subcommands: [
    command({
      name: "add",
      description: "Add a model, or give one stats for another game. Without stats, opens the designer",
      options: { name: { ...NEW_NAME, description: "What it is called", required: true }, ...DETAILS },
      run: addToHangar,
      autocomplete,
    }),
    command({
      name: "list",
      description: "Your models",
      options: { system: autocompleteOption("Only those with stats for this game") },
      run: async (context, { system }) => ({ as: "private", ...(await listHangar(context, system)) }),
      autocomplete,
    }),
    command({
      name: "show",
      description: "One of your models, with its photo, stats and service record",
      options: { name: OWN_NAME, system: SYSTEM },
      run: (context, { name, system }) => showModel(context, name, system),
      autocomplete,
    }),
    command({
      name: "edit",
      description: "Change one of your models. With only its name, opens the designer",
      options: {
        name: OWN_NAME,
        rename: { ...NEW_NAME, description: "A new name" },
        ...DETAILS,
        remove: { type: "text", description: "Something to take away from it", choices: REMOVABLE },
      },
      run: editInHangar,
      autocomplete,
    }),
    command({
      name: "delete",
      description: "Delete one of your models",
      options: { name: OWN_NAME },
      run: (context, { name }) => deleteFromHangar(context, name),
      autocomplete,
    }),
  ],
};
