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
import { type CommandGroup, command, suggested } from "../discord/interaction/command.js";
import { subjectOf } from "../discord/interaction/subject.js";
import { matching, suggestSystems } from "../discord/interaction/suggestions.js";
import { type MenuEntry, menuRows } from "../discord/messages/components.js";
import { bold, plain, subtext } from "../discord/messages/markdown.js";
import { MAX_MODAL_TEXT } from "../discord/messages/text-modal.js";
import { sizeOf } from "../discord/screens/map.js";
import { Refusal } from "../engine/basics/refusal.js";
import type { Ruleset } from "../engine/core/ruleset.js";
import { RULESETS } from "../engine/rulesets/registry.js";
import { type BuiltInMap, builtInMaps } from "../engine/skirmish/set-up/built-in-maps.js";
import { MAX_NAME_LENGTH, theOneNamed } from "../engine/text/names.js";
import { dotted } from "../engine/text/words.js";
import { serverMapChoices, serverMaps } from "../games/saved/maps.js";

const SYSTEM = suggested("Whose built-in maps. The usual game here unless you say");

const add = command({
  name: "add",
  description: "Add a map to this server, after a preview. With no file or text, opens a form. For organisers",
  options: {
    name: { type: "text", description: "What to call it, if not by its title line", maxLength: MAX_NAME_LENGTH },
    file: FILE_OPTION,
    text: { type: "text", description: "The rows, with a / after each", maxLength: MAX_MODAL_TEXT },
  },
  async run(call, { name, file, text: typed }) {
    checkMayChangeMaps(call);
    if (name !== undefined) checkNameIsOwn(name);
    const text = await givenText(call, file, typed);
    return text === undefined ? askForMap(call, { text: "", name }) : previewMap(call, { text, name });
  },
});

const list = command({
  name: "list",
  description: "This server's own maps, and a game's built-in ones",
  options: { system: SYSTEM },
  async run(call, { system }) {
    const { ruleset } = await subjectOf(call, system);
    const maps = await serverMaps(call.games, call.guildId);
    const entries = maps.map(
      (map): MenuEntry => ({ label: map.name, note: sizeOf(map), control: ["our map", "show", map.id] }),
    );
    return {
      as: "private",
      blocks: [
        bold("This server's maps, for any game"),
        ...maps.map((map) => `- ${plain(dotted(map.name, sizeOf(map)))}`),
        ...(maps.length === 0 ? ["None yet. An organiser can add one with /map add."] : []),
        bold(`Built into ${ruleset.name}`),
        ...builtInMaps(ruleset).map(({ label, note }) => `- ${plain(dotted(label, note))}`),
        subtext("See one with /map show, and play on it with /game new."),
      ],
      rows: menuRows("map", "Show one of this server's…", entries),
    };
  },
  suggest: async (_, { system }) => suggestSystems(system),
});

/** Unless a system was named, the other games' maps follow, because any of them can be a starting point. */
function builtInFor(ruleset: Ruleset, system: string | undefined): BuiltInMap[] {
  const others = system === undefined ? RULESETS.filter((each) => each !== ruleset) : [];
  return [ruleset, ...others].flatMap(builtInMaps);
}

const show = command({
  name: "show",
  description: "See a map, with its text as a starting point for your own",
  options: { name: { ...suggested("One of this server's, or a built-in one"), required: true }, system: SYSTEM },
  async run(call, { name, system }) {
    const { ruleset } = await subjectOf(call, system);
    const maps = [...(await serverMaps(call.games, call.guildId)), ...builtInFor(ruleset, system)];
    const map = theOneNamed(
      name,
      maps,
      (each) => ("id" in each ? [each.name] : [each.label, each.value]),
      "a map in /map list",
    );
    return "id" in map ? showServerMap(call, map) : showBuiltInMap(call, map);
  },
  async suggest(call, { name, system }, focused) {
    if (focused === "system") return suggestSystems(system);
    const { ruleset } = await subjectOf(call, system);
    return matching([...(await serverMapChoices(call.games, call.guildId)), ...builtInMaps(ruleset)], name);
  },
});

const remove = command({
  name: "delete",
  description: "Delete one of this server's maps. For organisers",
  options: { name: { ...suggested("Which one"), required: true } },
  async run(call, { name }) {
    checkMayChangeMaps(call);
    const maps = await serverMaps(call.games, call.guildId);
    if (maps.length === 0)
      throw new Refusal("This server has no maps of its own, and the built-in ones can't be deleted.");
    return confirmDeletion(
      call,
      theOneNamed(name, maps, (map) => [map.name], "one of this server's own maps"),
    );
  },
  suggest: async (call, { name }) => matching(await serverMapChoices(call.games, call.guildId), name),
});

export const map: CommandGroup = {
  name: "map",
  description: "See maps, and add this server's own",
  subcommands: [add, list, show, remove],
};
