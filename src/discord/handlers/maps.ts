import { orRefusal, Refusal } from "../../engine/basics/refusal.js";
import type { BoardMap } from "../../engine/board/map.js";
import { formatMap, MAP_KEY, type ReadMap, readMap } from "../../engine/board/map-text.js";
import type { Ruleset } from "../../engine/core/ruleset.js";
import { RULESETS } from "../../engine/rulesets/registry.js";
import { whyUnsuited } from "../../engine/skirmish/forces/appraisal.js";
import { type BuiltInMap, boardOf, builtInMaps } from "../../engine/skirmish/set-up/built-in-maps.js";
import { allNamed, normalise, withoutEmoji } from "../../engine/text/names.js";
import { numberedName, type Remarks } from "../../engine/text/pasted.js";
import { dotted, quoted } from "../../engine/text/words.js";
import {
  checkRoomForMap,
  deleteServerMap,
  loadServerMap,
  type ServerMap,
  saveServerMap,
  serverMaps,
} from "../../games/saved/maps.js";
import { dropPaste, findPaste, holdPaste, loadPaste, type Paste } from "../../games/saved/pastes.js";
import type { Call } from "../interaction/call.js";
import { button, buttonRows } from "../messages/components.js";
import type { PasteControl, ServerMapControl } from "../messages/controls.js";
import { bold, plain, subtext } from "../messages/markdown.js";
import type { Reply } from "../messages/post.js";
import { textModal } from "../messages/text-modal.js";
import { KEY_BLOCK, mapAsText, mapPicture, sizeOf } from "../screens/map.js";
import { remarkBlocks } from "../screens/remarks.js";
import { replyToMistakes } from "./pastes.js";
import { readMapText } from "./reading.js";

/** A server's own maps, by button or by /map. */

export function checkMayChangeMaps({ isOrganiser }: Call): void {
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

export async function askForMap(call: Call, paste: Paste): Promise<Reply> {
  return pasteModal(await holdPaste(call.games, call.person, paste), paste);
}

function isIn(maps: readonly BoardMap[], name: string): boolean {
  return maps.some((map) => normalise(map.name) === normalise(name));
}

/** `/game new` would take the server's map, and nobody could play the built-in one. */
export function checkNameIsOwn(name: string): void {
  const [builtIn] = allNamed(withoutEmoji(name), RULESETS.flatMap(builtInMaps), ({ label, value }) => [label, value]);
  if (builtIn)
    throw new Refusal(
      `${builtIn.ruleset.name} has a map called ${builtIn.label}. Call yours something else, such as “Our ${builtIn.label}”.`,
    );
}

function named({ map, ...remarks }: ReadMap, maps: readonly BoardMap[]): Remarks & { readonly map: BoardMap } {
  if (map.name !== undefined) checkNameIsOwn(map.name);
  return { ...remarks, map: { ...map, name: map.name ?? numberedName("Our map", (each) => !isIn(maps, each)) } };
}

function unsuitedBlocks(ruleset: Ruleset, map: BoardMap): string[] {
  return whyUnsuited(ruleset, map).map((why) => subtext(`${ruleset.name}: ${why}`));
}

/** Saves nothing but the text that its buttons need. */
export async function previewMap(call: Call, paste: Paste): Promise<Reply> {
  const { games, person, guildId } = call;
  const reading = await readMapText(paste, person.discordId);
  if ("mistakes" in reading) return replyToMistakes(call, "map", paste, reading.mistakes, [KEY_BLOCK]);
  const maps = await serverMaps(games, guildId);
  const read = orRefusal(() => named(reading.read, maps));
  if (read instanceof Refusal) return replyToMistakes(call, "map", paste, [read.message], [KEY_BLOCK]);
  const { map } = read;
  const isReplacement = isIn(maps, map.name);
  const full = isReplacement ? undefined : orRefusal(() => checkRoomForMap(maps.length));
  if (full) return replyToMistakes(call, "map", paste, [full.message], []);

  const id = await holdPaste(games, person, { text: formatMap(map) });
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
    picture: await mapPicture(map, call.person),
    rows: buttonRows([
      isReplacement
        ? button("Replace the map", ["map", "replace", id], "danger")
        : button("Add the map", ["map", "add", id], "go"),
      button("Edit as text", ["map", "edit", id]),
    ]),
  };
}

async function addMap(call: Call, paste: Paste, mayReplace: boolean): Promise<Reply> {
  const maps = await serverMaps(call.games, call.guildId);
  const { map } = named(readMap(paste.text, paste.name), maps);
  // Somebody has taken the name since the preview.
  if (!mayReplace && isIn(maps, map.name)) return previewMap(call, paste);
  await saveServerMap(call.games, call.guildId, map);
  return {
    as: "panel",
    blocks: [plain(`Saved ${quoted(map.name)}. Anybody here can play on it: /game new map:${map.name}`)],
  };
}

export async function pressOnMap(call: Call, [, deed, id]: PasteControl, typed: string): Promise<Reply> {
  const { games, person } = call;
  checkMayChangeMaps(call);
  if (deed === "edit") return pasteModal(id, await loadPaste(games, person, id));
  const reply =
    deed === "submit"
      ? await previewMap(call, { ...(await findPaste(games, person, id)), text: typed })
      : await addMap(call, await loadPaste(games, person, id), deed === "replace");
  await dropPaste(games, person, id);
  return reply;
}

export async function showServerMap(call: Call, map: ServerMap): Promise<Reply> {
  const { blocks, file } = mapAsText(map);
  const changes = [
    button("Edit as text", ["our map", "edit", map.id]),
    button("Delete", ["our map", "delete?", map.id], "danger"),
  ];
  return {
    as: "private",
    blocks: [bold(dotted(map.name, sizeOf(map), "this server's own")), ...blocks],
    picture: await mapPicture(map, call.person),
    file,
    rows: buttonRows(call.isOrganiser ? changes : []),
  };
}

export async function showBuiltInMap(call: Call, builtIn: BuiltInMap): Promise<Reply> {
  const map = boardOf(builtIn);
  const { blocks, file } = mapAsText({ ...map, name: `Our ${map.name}` });
  return {
    as: "private",
    blocks: [
      bold(dotted(map.name, sizeOf(map), builtIn.ruleset.name)),
      "To start a map of your own from it, change this text and give it to /map add.",
      ...blocks,
    ],
    picture: await mapPicture(map, call.person),
    file,
  };
}

export async function confirmDeletion(call: Call, map: ServerMap): Promise<Reply> {
  return {
    as: "panel",
    blocks: [plain(`Delete ${quoted(map.name)} from this server? Games that have started on it carry on.`)],
    picture: await mapPicture(map, call.person),
    rows: buttonRows([button("Delete the map", ["our map", "delete", map.id], "danger")]),
  };
}

async function deleteMap(call: Call, map: ServerMap): Promise<Reply> {
  await deleteServerMap(call.games, call.guildId, map.name);
  const { blocks, file } = mapAsText(map);
  return {
    as: "panel",
    blocks: [plain(`Deleted ${quoted(map.name)}. To get it back, give this to /map add.`), ...blocks],
    file,
  };
}

export async function pressOnServerMap(call: Call, [, deed, id]: ServerMapControl): Promise<Reply> {
  if (deed !== "show") checkMayChangeMaps(call);
  const map = await loadServerMap(call.games, call.guildId, id);
  switch (deed) {
    case "show":
      return showServerMap(call, map);
    case "edit":
      return askForMap(call, { text: formatMap(map) });
    case "delete?":
      return confirmDeletion(call, map);
    case "delete":
      return deleteMap(call, map);
  }
}
