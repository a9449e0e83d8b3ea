import {
  askForMap,
  checkMayChangeMaps,
  checkNameIsOwn,
  confirmDeletion,
  previewMap,
  showBuiltInMap,
  showServerMap,
} from "../discord/handlers/maps.js";
import { FILE_OPTION, givenText } from "../discord/handlers/pastes.js";
import { autocompleteSystems, choicesMatching } from "../discord/interaction/autocomplete-choices.js";
import { autocompleteOption, type CommandGroup, command } from "../discord/interaction/command.js";
import { commandScopeOf } from "../discord/interaction/scope.js";
import { type MenuEntry, menuRows } from "../discord/messages/components.js";
import { bold, escapeMarkdown, subtext } from "../discord/messages/markdown.js";
import { MAX_MODAL_TEXT } from "../discord/messages/text-modal.js";
import { sizeOf } from "../discord/screens/map.js";
import { Refusal } from "../engine/basics/refusal.js";
import { type BuiltInMap, builtInMaps } from "../engine/core/options/built-in-maps.js";
import type { Ruleset } from "../engine/core/ruleset.js";
import { RULESETS } from "../engine/rulesets/registry.js";
import { MAX_NAME_LENGTH, theOneNamed } from "../engine/text/names.js";
import { dotted } from "../engine/text/words.js";
import { serverMapChoices, serverMaps } from "../games/saved/maps.js";

const SYSTEM = autocompleteOption("Whose built-in maps. The usual game here unless you say");

const add = command({
  name: "add",
  description: "Add a map to this server, after a preview. With no file or text, opens a form. For organisers",
  options: {
    name: { type: "text", description: "What to call it, if not by its title line", maxLength: MAX_NAME_LENGTH },
    file: FILE_OPTION,
    text: { type: "text", description: "The rows, with a / after each", maxLength: MAX_MODAL_TEXT },
  },
  async run(context, { name, file, text: typed }) {
    checkMayChangeMaps(context);
    if (name !== undefined) checkNameIsOwn(name);
    const text = await givenText(context, file, typed);
    return text === undefined ? askForMap(context, { text: "", name }) : previewMap(context, { text, name });
  },
});

const list = command({
  name: "list",
  description: "This server's own maps, and a game's built-in ones",
  options: { system: SYSTEM },
  async run(context, { system }) {
    const { ruleset } = await commandScopeOf(context, system);
    const maps = await serverMaps(context.app, context.guildId);
    const entries = maps.map(
      (map): MenuEntry => ({ label: map.name, note: sizeOf(map), control: ["our map", "show", map.id] }),
    );
    return {
      as: "private",
      blocks: [
        bold("This server's maps, for any game"),
        ...maps.map((map) => `- ${escapeMarkdown(dotted(map.name, sizeOf(map)))}`),
        ...(maps.length === 0 ? ["None yet. An organiser can add one with /map add."] : []),
        bold(`Built into ${ruleset.name}`),
        ...builtInMaps(ruleset).map(({ label, note }) => `- ${escapeMarkdown(dotted(label, note))}`),
        subtext("See one with /map show, and play on it with /game new."),
      ],
      rows: menuRows("map", "Show one of this server's…", entries),
    };
  },
  autocomplete: async (_, { system }) => autocompleteSystems(system),
});

/**
 * Lists the built-in maps. Unless a system was named, the other games' maps follow, because any of them can be a
 * starting point.
 */
function builtInFor(ruleset: Ruleset, system: string | undefined): BuiltInMap[] {
  const others = system === undefined ? RULESETS.filter((each) => each !== ruleset) : [];
  return [ruleset, ...others].flatMap(builtInMaps);
}

const show = command({
  name: "show",
  description: "See a map, with its text as a starting point for your own",
  options: {
    name: { ...autocompleteOption("One of this server's, or a built-in one"), required: true },
    system: SYSTEM,
  },
  async run(context, { name, system }) {
    const { ruleset } = await commandScopeOf(context, system);
    const maps = [...(await serverMaps(context.app, context.guildId)), ...builtInFor(ruleset, system)];
    const map = theOneNamed(
      name,
      maps,
      (each) => ("id" in each ? [each.name] : [each.label, each.value]),
      "a map in /map list",
    );
    return "id" in map ? showServerMap(context, map) : showBuiltInMap(context, map);
  },
  async autocomplete(context, { name, system }, focused) {
    if (focused === "system") return autocompleteSystems(system);
    const { ruleset } = await commandScopeOf(context, system);
    return choicesMatching([...(await serverMapChoices(context.app, context.guildId)), ...builtInMaps(ruleset)], name);
  },
});

const remove = command({
  name: "delete",
  description: "Delete one of this server's maps. For organisers",
  options: { name: { ...autocompleteOption("Which one"), required: true } },
  async run(context, { name }) {
    checkMayChangeMaps(context);
    const maps = await serverMaps(context.app, context.guildId);
    if (maps.length === 0)
      throw new Refusal("This server has no maps of its own, and the built-in ones can't be deleted.");
    return confirmDeletion(
      context,
      theOneNamed(name, maps, (map) => [map.name], "one of this server's own maps"),
    );
  },
  autocomplete: async (context, { name }) =>
    choicesMatching(await serverMapChoices(context.app, context.guildId), name),
});

export const mapCommands: CommandGroup = {
  name: "map",
  description: "See maps, and add this server's own",
  subcommands: [add, list, show, remove],
};
