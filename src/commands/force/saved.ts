import { FILE_OPTION, givenText } from "../../discord/handlers/pastes.js";
import {
  askForForces,
  deleteForce,
  exportForces,
  keepFieldedForce,
  keepForces,
  showForce,
} from "../../discord/handlers/saved-forces.js";
import type { Call } from "../../discord/interaction/call.js";
import { command, suggested } from "../../discord/interaction/command.js";
import { subjectOf } from "../../discord/interaction/subject.js";
import { matching, suggestSystems } from "../../discord/interaction/suggestions.js";
import { MAX_MODAL_TEXT } from "../../discord/messages/text-modal.js";
import { forceListScreen, inOneLine } from "../../discord/screens/saved-forces.js";
import { Refusal } from "../../engine/basics/refusal.js";
import type { Choice } from "../../engine/forms/form.js";
import { rulesetNamed } from "../../engine/rulesets/registry.js";
import { MAX_DRAFT_LENGTH } from "../../engine/skirmish/forces/force-file.js";
import { allNamed, MAX_NAME_LENGTH, theOneNamed } from "../../engine/text/names.js";
import { listOf, quoted } from "../../engine/text/words.js";
import { type SavedForce, savedForces } from "../../games/saved/forces.js";
import { isSeated } from "../../games/sitting.js";

const NEW_NAME = {
  type: "text",
  description: "What to call it, if not by its title line or its units",
  maxLength: MAX_NAME_LENGTH,
} as const;
const SAVED_NAME = suggested("One of your saved forces");
const NEW_SYSTEM = suggested("Its game, if the text doesn't say and it isn't the usual one here");
const ONLY_SYSTEM = suggested("Only this game's forces");

/** Discord turns the line ends of a pasted option into spaces. */
const ONE_LINE_HINT =
  "In a command, put a semicolon between units. To paste several lines, send /force import by itself.";

export const save = command({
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
  async run(call, { name, text, system }) {
    if (text !== undefined) return keepForces(call, { text, name, system }, { hint: ONE_LINE_HINT });
    const { sitting } = await subjectOf(call, system);
    return sitting && isSeated(sitting)
      ? keepFieldedForce(call, sitting, name)
      : askForForces(call, { text: "", name, system });
  },
  suggest: async (_, { system }) => suggestSystems(system),
});

export const importText = command({
  name: "import",
  description: "Save one or more forces from a file or text. With neither, opens a form to paste into",
  options: {
    file: FILE_OPTION,
    text: { type: "text", description: "Its lines, with a semicolon after each", maxLength: MAX_MODAL_TEXT },
    name: NEW_NAME,
    system: NEW_SYSTEM,
  },
  async run(call, { file, text: typed, name, system }) {
    const text = await givenText(call, file, typed);
    if (text === undefined) return askForForces(call, { text: "", name, system });
    return keepForces(call, { text, name, system }, { hint: file ? undefined : ONE_LINE_HINT });
  },
  suggest: async (_, { system }) => suggestSystems(system),
});

async function ownForces(call: Call, system: string | undefined): Promise<SavedForce[]> {
  const only = system === undefined ? undefined : rulesetNamed(system);
  const forces = await savedForces(call.games, call.person, only);
  if (forces.length > 0) return forces;
  throw new Refusal(
    `You have no saved forces${only ? ` for ${only.name}` : ""}. Add one with /force save or /force import.`,
  );
}

/** Two games' forces may share a name. */
function fullName({ name, ruleset }: SavedForce): string {
  return `${name} (${ruleset.name})`;
}

async function ownForceNamed(call: Call, name: string, system: string | undefined): Promise<SavedForce> {
  const forces = await ownForces(call, system);
  // Names without letters would all compare as their system's name.
  const suggestion = forces.find((force) => fullName(force) === name);
  if (suggestion) return suggestion;
  const namesakes = allNamed(name, forces, (force) => [force.name]);
  if (namesakes.length > 1) {
    const systems = listOf(namesakes.map(({ ruleset }) => ruleset.name));
    throw new Refusal(`You have a force called ${quoted(name)} for ${systems}. Say which with the system option.`);
  }
  return theOneNamed(name, forces, (force) => [force.name, fullName(force)], "one of your saved forces");
}

async function suggestOwn(
  call: Call,
  { name, system }: { readonly name?: string; readonly system?: string },
  focused: string,
): Promise<Choice[]> {
  if (focused === "system") {
    const all = await savedForces(call.games, call.person, undefined);
    const named = name === undefined ? all : allNamed(name, all, (force) => [force.name, fullName(force)]);
    return suggestSystems(system).filter(({ value }) => named.some(({ ruleset }) => ruleset.id === value));
  }
  const forces = await ownForces(call, system);
  return matching(
    forces.map((force) => ({ value: fullName(force), label: fullName(force), note: inOneLine(force) })),
    name,
  );
}

export const list = command({
  name: "list",
  description: "Your saved forces",
  options: { system: ONLY_SYSTEM },
  run: async (call, { system }) => ({ as: "private", ...forceListScreen(await ownForces(call, system)) }),
  suggest: suggestOwn,
});

export const show = command({
  name: "show",
  description: "One of your saved forces, with its figures and cost",
  options: { name: { ...SAVED_NAME, required: true }, system: ONLY_SYSTEM },
  run: async (call, { name, system }) => showForce(call, await ownForceNamed(call, name, system)),
  suggest: suggestOwn,
});

export const remove = command({
  name: "delete",
  description: "Delete one of your saved forces",
  options: { name: { ...SAVED_NAME, required: true }, system: ONLY_SYSTEM },
  run: async (call, { name, system }) => deleteForce(call, await ownForceNamed(call, name, system)),
  suggest: suggestOwn,
});

export const exportText = command({
  name: "export",
  description: "Your saved forces as a text file, or just one of them",
  options: { name: SAVED_NAME, system: ONLY_SYSTEM },
  async run(call, { name, system }) {
    return exportForces(name === undefined ? await ownForces(call, system) : [await ownForceNamed(call, name, system)]);
  },
  suggest: suggestOwn,
});
