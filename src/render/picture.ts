import type { Highlights, Scene } from "../engine/scene.js";
import { altText } from "./alt-text.js";
import { NO_HIGHLIGHTS } from "./highlights.js";
import { PaintingThread } from "./painting-thread.js";

export interface Picture {
  /** A file name for the attachment. */
  readonly name: string;
  readonly bytes: Buffer;
  /** At most 1024 characters. */
  readonly alt: string;
}

export const PAINTER = new PaintingThread();

/**
 * The same input gives the same bytes. `players` are display names by seat, and may hold any text.
 * With highlights it is cut down to the board and a short legend, to fit a phone along with the panel.
 */
export async function drawBoard(
  scene: Scene,
  players: readonly (string | undefined)[],
  forPanel?: Highlights,
): Promise<Picture> {
  const bytes = await PAINTER.paint({ scene, players, forPanel });
  return { name: "board.png", bytes, alt: altText(scene, forPanel ?? NO_HIGHLIGHTS) };
}
