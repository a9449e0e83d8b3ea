import { sceneOf } from "../../engine/perspective.js";
import type { Highlights } from "../../engine/scene.js";
import type { Sitting } from "../../games/sitting.js";
import { drawBoard, type Picture } from "../../render/picture.js";
import { textBoard } from "../../render/text-board.js";
import { codeBlock, plain, subtext } from "../messages/markdown.js";
import type { Post } from "../messages/post.js";

export function pictureOf(sitting: Sitting, highlights?: Highlights): Promise<Picture> {
  const names = sitting.players.map(({ person, computer }) => person?.name ?? (computer && `${computer} computer`));
  return drawBoard(sceneOf(sitting), names, highlights);
}

export function textBoardScreen(sitting: Sitting): Post {
  const { grid, key, lines } = textBoard(sceneOf(sitting));
  return { blocks: [codeBlock([grid]), ...key.split("\n").map(subtext), ...lines.map(plain)] };
}
