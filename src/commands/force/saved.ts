import { FILE_OPTION, givenText } from "../../discord/handlers/pastes.js";
import {
  askForForces,
  deleteForce,
  exportForces,
  saveFieldedForce,
  saveForcesFromText,
  showForce,
} from "../../discord/handlers/saved-forces.js";
import { autocompleteSystems, choicesMatching } from "../../discord/interaction/autocomplete-choices.js";
import { autocompleteOption, command } from "../../discord/interaction/command.js";
import type { InteractionContext } from "../../discord/interaction/context.js";
import { commandScopeOf } from "../../discord/interaction/scope.js";
import { MAX_MODAL_TEXT } from "../../discord/messages/text-modal.js";
import { checkForces, forceListScreen, noteOn } from "../../discord/screens/saved-forces.js";
import { Refusal } from "../../engine/basics/refusal.js";
import type { Choice } from "../../engine/forms/form.js";
import { MAX_DRAFT_LENGTH } from "../../engine/rulesets/force-file.js";
import { rulesetNamed } from "../../engine/rulesets/registry.js";
import { allNamed, MAX_NAME_LENGTH, theOneNamed } from "../../engine/text/names.js";
import { listOf, quoted } from "../../engine/text/words.js";
import { isSeatedView } from "../../games/player-view.js";
import { savedForces } from "../../games/saved/forces.js";
import type { SavedForce } from "../../games/storage/tables/saved-forces.js";

const NEW_NAME = {
  type: "text",
  description: "What to call it, if not by its title line or its units",
  maxLength: MAX_NAME_LENGTH,
} as const;
const SAVED_NAME = autocompleteOption("One of your saved forces");
const NEW_SYSTEM = autocompleteOption("Its game, if the text doesn't say and it isn't the usual one here");
const ONLY_SYSTEM = autocompleteOption("Only this game's forces");

/** Discord turns the line ends of a pasted option into spaces. */
const ONE_LINE_HINT =
  "In a command, put a semicolon between units. To paste several lines, send /force import by itself.";

export const forceSaveCommand = command({
  name: "save",
  description: "Keep a force for other games: the one that you type, or else yours in this channel's game",
  options: {
    name: NEW_NAME,
    text: {
      type: "text",
      description: "In MS ERA, for example: 2x Zaku; Gundam with Shield, Ace",
      maxLength: MAX_DRAFT_LENGTH,
    },
    system: NEW_SYSTEM,
  },
  async run(context, { name, text, system }) {
    if (text !== undefined) return saveForcesFromText(context, { text, name, system }, { hint: ONE_LINE_HINT });
    const { playerView } = await commandScopeOf(context, system);
    return playerView && isSeatedView(playerView)
      ? saveFieldedForce(context, playerView, name)
      : askForForces(context, { text: "", name, system });
  },
  autocomplete: async (_, { system }) => autocompleteSystems(system),
});

export const forceImportCommand = command({
  name: "import",
  description: "Save one or more forces from a file or text. With neither, opens a form to paste into",
  options: {
    file: FILE_OPTION,
    text: { type: "text", description: "Its lines, with a semicolon after each", maxLength: MAX_MODAL_TEXT },
    name: NEW_NAME,
    system: NEW_SYSTEM,
  },
  async run(context, { file, text: typed, name, system }) {
    const text = await givenText(context, file, typed);
    if (text === undefined) return askForForces(context, { text: "", name, system });
    return saveForcesFromText(context, { text, name, system }, { hint: file ? undefined : ONE_LINE_HINT });
  },
  autocomplete: async (_, { system }) => autocompleteSystems(system),
});

async function ownForces(context: InteractionContext, system: string | undefined): Promise<SavedForce[]> {
  const only = system === undefined ? undefined : rulesetNamed(system);
  const forces = await savedForces(context.app, context.person, only);
  if (forces.length > 0) return forces;
  throw new Refusal(
    `You have no saved forces${only ? ` for ${only.name}` : ""}. Add one with /force save or /force import.`,
  );
}

/** Adds the system's name, as forces for two games may share a name. */
function fullName({ name, ruleset }: SavedForce): string {
  return `${name} (${ruleset.name})`;
}

async function ownForceNamed(
  context: InteractionContext,
  name: string,
  system: string | undefined,
): Promise<SavedForce> {
  const forces = await ownForces(context, system);
  // An exact match is tried first. Normalised, force names without letters would all equal their system's name.
  const picked = forces.find((force) => fullName(force) === name);
  if (picked) return picked;
  const namesakes = allNamed(name, forces, (force) => [force.name]);
  if (namesakes.length > 1) {
    const systems = listOf(namesakes.map(({ ruleset }) => ruleset.name));
    throw new Refusal(`You have a force called ${quoted(name)} for ${systems}. Say which with the system option.`);
  }
  return theOneNamed(name, forces, (force) => [force.name, fullName(force)], "one of your saved forces");
}

async function autocompleteOwn(
  context: InteractionContext,
  { name, system }: { readonly name?: string; readonly system?: string },
  focused: string,
): Promise<Choice[]> {
  if (focused === "system") {
    const all = await savedForces(context.app, context.person, undefined);
    const named = name === undefined ? all : allNamed(name, all, (force) => [force.name, fullName(force)]);
    return autocompleteSystems(system).filter(({ value }) => named.some(({ ruleset }) => ruleset.id === value));
  }
  const forces = await checkForces(await ownForces(context, system));
  return choicesMatching(
    forces.map((force) => ({ value: fullName(force), label: fullName(force), note: noteOn(force) })),
    name,
  );
}

export const forceListCommand = command({
  name: "list",
  description: "Your saved forces",
  options: { system: ONLY_SYSTEM },
  async run(context, { system }) {
    const forces = await checkForces(await ownForces(context, system));
    return { as: "private", ...forceListScreen(forces) };
  },
  autocomplete: autocompleteOwn,
});

export const forceShowCommand = command({
  name: "show",
  description: "One of your saved forces, with its figures and cost",
  options: { name: { ...SAVED_NAME, required: true }, system: ONLY_SYSTEM },
  run: async (context, { name, system }) => showForce(context, await ownForceNamed(context, name, system)),
  autocomplete: autocompleteOwn,
});

export const forceRemoveCommand = command({
  name: "delete",
  description: "Delete one of your saved forces",
  options: { name: { ...SAVED_NAME, required: true }, system: ONLY_SYSTEM },
  run: async (context, { name, system }) => deleteForce(context, await ownForceNamed(context, name, system)),
  autocomplete: autocompleteOwn,
});

export const forceExportCommand = command({
  name: "export",
  description: "Your saved forces as a text file, or just one of them",
  options: { name: SAVED_NAME, system: ONLY_SYSTEM },
  async run(context, { name, system }) {
    return exportForces(
      name === undefined ? await ownForces(context, system) : [await ownForceNamed(context, name, system)],
    );
  },
  autocomplete: autocompleteOwn,
});
