import { type BoardMap, groundRows } from "../../engine/board/map.js";
import { formatMap, MAP_KEY } from "../../engine/board/map-text.js";
import { CODE_WIDTH } from "../../engine/text/words.js";
import type { Person } from "../../games/people/players.js";
import { drawBoard, type Picture } from "../../render/picture.js";
import { codeBlock, subtext } from "../messages/markdown.js";
import type { Post } from "../messages/post.js";
import { textFileName } from "../messages/post.js";

export const KEY_BLOCK = subtext(`Symbols: ${MAP_KEY.join(", ")}`);

export function sizeOf({ columns, rows }: BoardMap): string {
  return `${columns} × ${rows} squares`;
}

/** Draws a map's terrain alone. Its effects depend on the game, so the legend only names it. */
export function mapPicture(map: BoardMap, { discordId }: Person): Promise<Picture> {
  const size = { columns: map.columns, rows: map.rows };
  const nothing = { legend: [], sides: [], tokens: [], markers: [], trails: [] };
  const scene = { ...nothing, title: sizeOf(map), headline: map.name, size, ground: groundRows(map) };
  return drawBoard({ scene, players: [] }, discordId);
}

/** Gives a map as text to copy, and as a file. */
export function mapAsText(map: BoardMap): Pick<Post, "blocks" | "file"> {
  const text = formatMap(map);
  // Rows that wrapped on a phone would hide the map's shape, so a wide map loses the spaces between its squares.
  const shown = 2 * map.columns - 1 > CODE_WIDTH ? formatMap(map, "") : text;
  return { blocks: [codeBlock([shown.trimEnd()]), KEY_BLOCK], file: { name: textFileName(map.name, "map"), text } };
}
