import { NO_HIGHLIGHTS } from "../../engine/core/scene.js";
import { type PlayerView, sceneIn } from "../../games/player-view.js";
import { LEAST_PICTURE_ROOM } from "../../render/crop.js";
import type { PictureSpec } from "../../render/painting.js";
import { drawBoard, type Picture } from "../../render/picture.js";
import { textBoard } from "../../render/text-board.js";
import { codeBlock, escapeMarkdown, subtext } from "../messages/markdown.js";
import type { Post } from "../messages/post.js";
import { MESSAGE_WIDTH, pictureRoomOf } from "./phone.js";

/** A picture 430 pixels tall leaves room on a phone for a headline above and a row of buttons below. */
const ONE_SCREEN = 430 / MESSAGE_WIDTH;

function pictureSpecOf(playerView: PlayerView): PictureSpec {
  const players = playerView.players.map(
    ({ person, computer }) => person?.name ?? (computer && `${computer} computer`),
  );
  return { scene: sceneIn(playerView), players };
}

/** Draws a view's board, with whichever photos of its units the server shows at this moment. */
async function drawWithPhotos(
  { models, photoSource }: PlayerView,
  spec: PictureSpec,
  ownerId: string,
): Promise<Picture> {
  const onBoard = models.filter(({ tag, photoId }) => photoId && spec.scene.tokens.some((token) => token.tag === tag));
  if (onBoard.length === 0) return drawBoard(spec, ownerId);
  return drawBoard(spec, ownerId, {
    ids: await photoSource.shownFor(onBoard),
    load: (ids) => photoSource.thumbnails(ids),
  });
}

/** Draws the whole board to fit one phone screen. `ownerId` is whose share of the worker pool it uses. */
export function pictureOf(playerView: PlayerView, ownerId: string): Promise<Picture> {
  return drawWithPhotos(playerView, { ...pictureSpecOf(playerView), heightRatio: ONE_SCREEN }, ownerId);
}

/** Draws the whole board at full size, with everything on it in the legend. */
export function fullPictureOf(playerView: PlayerView, ownerId: string): Promise<Picture> {
  return drawWithPhotos(playerView, pictureSpecOf(playerView), ownerId);
}

const MOST_PICTURE_ROOM = 1.3;
const NO_PICTURE = subtext("I could not draw the board. /board as-text:True shows it in words.");

/**
 * Adds the board to a private screen, as tall as a phone has room for. If it cannot be drawn, the screen keeps its
 * controls and says so.
 */
export async function withBoard<Screen extends Post>(
  playerView: PlayerView,
  screen: Screen,
  highlights = NO_HIGHLIGHTS,
): Promise<Screen> {
  const viewer = playerView.players.find(({ seat }) => seat === playerView.seat)?.person;
  const heightRatio = Math.min(MOST_PICTURE_ROOM, Math.max(LEAST_PICTURE_ROOM, pictureRoomOf(screen)));
  const spec = { scene: sceneIn(playerView), players: [], forPanel: highlights, heightRatio };
  return drawWithPhotos(playerView, spec, viewer?.discordId ?? playerView.gameId).then(
    (picture) => ({ ...screen, picture }),
    (failure: unknown) => ({ ...screen, blocks: [...screen.blocks, NO_PICTURE], failure }),
  );
}

export function textBoardScreen(playerView: PlayerView): Post {
  const { grids, key, lines } = textBoard(sceneIn(playerView));
  // A phone opens a message at its end, so the grid goes last.
  return {
    blocks: [...lines.map(escapeMarkdown), ...key.split("\n").map(subtext), ...grids.map((grid) => codeBlock([grid]))],
  };
}
