import { orRefusal, Refusal } from "../../engine/basics/refusal.js";
import type { BoardMap } from "../../engine/board/map.js";
import { formatMap, MAP_KEY, type ReadMap, readMap } from "../../engine/board/map-text.js";
import { type BuiltInMap, boardOf, builtInMaps } from "../../engine/core/options/built-in-maps.js";
import type { Ruleset } from "../../engine/core/ruleset.js";
import { RULESETS } from "../../engine/rulesets/registry.js";
import { whyUnsuited } from "../../engine/skirmish/set-up/map-suitability.js";
import { allNamed, normalise, withoutEmoji } from "../../engine/text/names.js";
import { numberedName, type ParseRemarks } from "../../engine/text/pasted.js";
import { dotted, quoted } from "../../engine/text/words.js";
import {
  checkRoomForMap,
  deleteServerMap,
  loadServerMap,
  type ServerMap,
  saveServerMap,
  serverMaps,
} from "../../games/saved/maps.js";
import { deletePaste, findPaste, loadPaste, type Paste, savePaste } from "../../games/storage/tables/saved-text.js";
import type { InteractionContext } from "../interaction/context.js";
import { button, buttonRows } from "../messages/components.js";
import type { PasteControl, ServerMapControl } from "../messages/controls.js";
import { bold, escapeMarkdown, subtext } from "../messages/markdown.js";
import type { Reply } from "../messages/post.js";
import { textModal } from "../messages/text-modal.js";
import { KEY_BLOCK, mapAsText, mapPicture, sizeOf } from "../screens/map.js";
import { remarkBlocks } from "../screens/remarks.js";
import { readMapText } from "./parsing.js";
import { replyToMistakes } from "./pastes.js";

/** Handles a server's own maps, by button or by /map. */

export function checkMayChangeMaps({ isOrganiser }: InteractionContext): void {
  if (!isOrganiser)
    throw new Refusal("Only an organiser, such as somebody with Manage Server, can add or delete maps.");
}

function pasteModal(id: number, { text }: Paste): Reply {
  return textModal({
    control: ["map", "submit", id],
    title: "Add a map",
    label: "A line for each row, under any title",
    description: MAP_KEY.join("  "),
    text,
  });
}

export async function askForMap(context: InteractionContext, paste: Paste): Promise<Reply> {
  return pasteModal(await savePaste(context.app, context.person, paste), paste);
}

function isIn(maps: readonly BoardMap[], name: string): boolean {
  return maps.some((map) => normalise(map.name) === normalise(name));
}

/** Refuses the name of a built-in map, as `/game new` would then always take the server's map in its place. */
export function checkNameIsOwn(name: string): void {
  const [builtIn] = allNamed(withoutEmoji(name), RULESETS.flatMap(builtInMaps), ({ label, value }) => [label, value]);
  if (builtIn)
    throw new Refusal(
      `${builtIn.ruleset.name} has a map called ${builtIn.label}. Call yours something else, such as “Our ${builtIn.label}”.`,
    );
}

function named({ map, ...remarks }: ReadMap, maps: readonly BoardMap[]): ParseRemarks & { readonly map: BoardMap } {
  if (map.name !== undefined) checkNameIsOwn(map.name);
  return { ...remarks, map: { ...map, name: map.name ?? numberedName("Our map", (each) => !isIn(maps, each)) } };
}

function unsuitedBlocks(ruleset: Ruleset, map: BoardMap): string[] {
  return whyUnsuited(ruleset, map).map((why) => subtext(`${ruleset.name}: ${why}`));
}

/** Shows a map without saving it. Only the text that the preview's buttons need is stored. */
export async function previewMap(context: InteractionContext, paste: Paste): Promise<Reply> {
  const { app, person, guildId } = context;
  const reading = await readMapText(paste, person.discordId);
  if ("mistakes" in reading) return replyToMistakes(context, "map", paste, reading.mistakes, [KEY_BLOCK]);
  const maps = await serverMaps(app, guildId);
  const read = orRefusal(() => named(reading.read, maps));
  if (read instanceof Refusal) return replyToMistakes(context, "map", paste, [read.message], [KEY_BLOCK]);
  const { map } = read;
  const isReplacement = isIn(maps, map.name);
  const full = isReplacement ? undefined : orRefusal(() => checkRoomForMap(maps.length));
  if (full) return replyToMistakes(context, "map", paste, [full.message], []);

  const id = await savePaste(app, person, { text: formatMap(map) });
  return {
    as: "panel",
    blocks: [
      bold(dotted(map.name, sizeOf(map))),
      isReplacement
        ? "Nothing is saved yet. It would replace this server's map of that name."
        : "Nothing is saved yet.",
      ...remarkBlocks(read),
      ...RULESETS.flatMap((ruleset) => unsuitedBlocks(ruleset, map)),
      subtext("In most missions, the sides start at the top and the bottom."),
    ],
    picture: await mapPicture(map, context.person),
    rows: buttonRows([
      isReplacement
        ? button("Replace the map", ["map", "replace", id], "danger")
        : button("Add the map", ["map", "add", id], "go"),
      button("Edit as text", ["map", "edit", id]),
    ]),
  };
}

async function addMap(context: InteractionContext, paste: Paste, mayReplace: boolean): Promise<Reply> {
  const maps = await serverMaps(context.app, context.guildId);
  const { map } = named(readMap(paste.text, paste.name), maps);
  // Somebody has saved a map of that name since the preview.
  if (!mayReplace && isIn(maps, map.name)) return previewMap(context, paste);
  await saveServerMap(context.app, context.guildId, map);
  return {
    as: "panel",
    blocks: [escapeMarkdown(`Saved ${quoted(map.name)}. Anybody here can play on it: /game new map:${map.name}`)],
  };
}

export async function pressOnMap(
  context: InteractionContext,
  [, operation, id]: PasteControl,
  typed: string,
): Promise<Reply> {
  const { app, person } = context;
  checkMayChangeMaps(context);
  if (operation === "edit") return pasteModal(id, await loadPaste(app, person, id));
  const reply =
    operation === "submit"
      ? await previewMap(context, { ...(await findPaste(app, person, id)), text: typed })
      : await addMap(context, await loadPaste(app, person, id), operation === "replace");
  await deletePaste(app, person, id);
  return reply;
}

export async function showServerMap(context: InteractionContext, map: ServerMap): Promise<Reply> {
  const { blocks, file } = mapAsText(map);
  const changes = [
    button("Edit as text", ["our map", "edit", map.id]),
    button("Delete", ["our map", "delete?", map.id], "danger"),
  ];
  return {
    as: "private",
    blocks: [bold(dotted(map.name, sizeOf(map), "this server's own")), ...blocks],
    picture: await mapPicture(map, context.person),
    file,
    rows: buttonRows(context.isOrganiser ? changes : []),
  };
}

export async function showBuiltInMap(context: InteractionContext, builtIn: BuiltInMap): Promise<Reply> {
  const map = boardOf(builtIn);
  const { blocks, file } = mapAsText({ ...map, name: `Our ${map.name}` });
  return {
    as: "private",
    blocks: [
      bold(dotted(map.name, sizeOf(map), builtIn.ruleset.name)),
      "To start a map of your own from it, change this text and give it to /map add.",
      ...blocks,
    ],
    picture: await mapPicture(map, context.person),
    file,
  };
}

export async function confirmDeletion(context: InteractionContext, map: ServerMap): Promise<Reply> {
  return {
    as: "panel",
    blocks: [escapeMarkdown(`Delete ${quoted(map.name)} from this server? Games that have started on it carry on.`)],
    picture: await mapPicture(map, context.person),
    rows: buttonRows([button("Delete the map", ["our map", "delete", map.id], "danger")]),
  };
}

async function deleteMap(context: InteractionContext, map: ServerMap): Promise<Reply> {
  await deleteServerMap(context.app, context.guildId, map.name);
  const { blocks, file } = mapAsText(map);
  return {
    as: "panel",
    blocks: [escapeMarkdown(`Deleted ${quoted(map.name)}. To get it back, give this to /map add.`), ...blocks],
    file,
  };
}

export async function pressOnServerMap(
  context: InteractionContext,
  [, operation, id]: ServerMapControl,
): Promise<Reply> {
  if (operation !== "show") checkMayChangeMaps(context);
  const map = await loadServerMap(context.app, context.guildId, id);
  switch (operation) {
    case "show":
      return showServerMap(context, map);
    case "edit":
      return askForMap(context, { text: formatMap(map) });
    case "delete?":
      return confirmDeletion(context, map);
    case "delete":
      return deleteMap(context, map);
  }
}
