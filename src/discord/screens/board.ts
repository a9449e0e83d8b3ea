import { sceneOf } from "../../engine/perspective.js";
import type { Highlights } from "../../engine/scene.js";
import type { Sitting } from "../../games/sitting.js";
import { drawBoard, type Picture } from "../../render/picture.js";
import { textBoard } from "../../render/text-board.js";
import { codeBlock, plain, subtext } from "../messages/markdown.js";
import type { Post } from "../messages/post.js";

/** `ownerId` is whose share of the worker pool it uses. */
export function pictureOf(
  sitting: Sitting,
  ownerId: string,
  forPanel?: Highlights,
  heightRatio?: number,
): Promise<Picture> {
  const players = sitting.players.map(({ person, computer }) => person?.name ?? (computer && `${computer} computer`));
  return drawBoard({ scene: sceneOf(sitting), players, forPanel, heightRatio }, ownerId);
}

export function panelPictureOf(
  sitting: Sitting,
  highlights: Highlights | undefined,
  heightRatio?: number,
): Promise<Picture> {
  const viewer = sitting.players.find(({ seat }) => seat === sitting.seat)?.person;
  return pictureOf(sitting, viewer?.discordId ?? sitting.gameId, highlights, heightRatio);
}

export function textBoardScreen(sitting: Sitting): Post {
  const { grid, key, lines } = textBoard(sceneOf(sitting));
  return { blocks: [codeBlock([grid]), ...key.split("\n").map(subtext), ...lines.map(plain)] };
}
