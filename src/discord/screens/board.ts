import { sceneOf } from "../../engine/perspective.js";
import { NO_HIGHLIGHTS } from "../../engine/scene.js";
import type { Sitting } from "../../games/sitting.js";
import type { Subject } from "../../render/painting.js";
import { drawBoard, type Picture } from "../../render/picture.js";
import { textBoard } from "../../render/text-board.js";
import { codeBlock, plain, subtext } from "../messages/markdown.js";
import type { Post } from "../messages/post.js";
import { pictureRoomOf } from "./phone.js";

/** 430 by 324 pixels, which leaves room on a phone for a headline above and a row of buttons below. */
const ONE_SCREEN = 430 / 324;

function subjectOf(sitting: Sitting): Subject {
  const players = sitting.players.map(({ person, computer }) => person?.name ?? (computer && `${computer} computer`));
  return { scene: sceneOf(sitting), players };
}

/** The whole board on one phone screen. `ownerId` is whose share of the worker pool it uses. */
export function pictureOf(sitting: Sitting, ownerId: string): Promise<Picture> {
  return drawBoard({ ...subjectOf(sitting), heightRatio: ONE_SCREEN }, ownerId);
}

/** The whole board at full size, with everything on it in the legend. */
export function fullPictureOf(sitting: Sitting, ownerId: string): Promise<Picture> {
  return drawBoard(subjectOf(sitting), ownerId);
}

/** Below this a board is too small to read, so the screen scrolls instead. */
const LEAST_PICTURE_ROOM = 0.55;
const MOST_PICTURE_ROOM = 1.3;

/** Gives a private screen its board, as tall as a phone has room for. */
export async function withBoard<Screen extends Post>(
  sitting: Sitting,
  screen: Screen,
  highlights = NO_HIGHLIGHTS,
): Promise<Screen> {
  const viewer = sitting.players.find(({ seat }) => seat === sitting.seat)?.person;
  const heightRatio = Math.min(MOST_PICTURE_ROOM, Math.max(LEAST_PICTURE_ROOM, pictureRoomOf(screen)));
  const subject = { scene: sceneOf(sitting), players: [], forPanel: highlights, heightRatio };
  return { ...screen, picture: await drawBoard(subject, viewer?.discordId ?? sitting.gameId) };
}

export function textBoardScreen(sitting: Sitting): Post {
  const { grids, key, lines } = textBoard(sceneOf(sitting));
  return { blocks: [...grids.map((grid) => codeBlock([grid])), ...key.split("\n").map(subtext), ...lines.map(plain)] };
}
