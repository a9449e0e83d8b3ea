import { type Highlights, NO_HIGHLIGHTS, type Scene } from "../engine/scene.js";
import { backdropOf } from "./backdrop.js";
import { drawBattlefield } from "./board.js";
import { paintOver } from "./easel.js";
import { plain, stacked } from "./encoding/bitmap.js";
import { encodeBitmap } from "./encoding/png.js";
import { header } from "./header.js";
import { type Band, frameOf } from "./layout.js";
import { legendOf } from "./legend/legend.js";
import { PALETTE } from "./palette.js";
import { drawAt, ORIGIN } from "./pen.js";

/** All that a board picture is made from, as plain data that can be sent to another thread. */
export interface Subject {
  readonly scene: Scene;
  /** Display names by seat. They may hold any text. */
  readonly players: readonly (string | undefined)[];
  /** With these it is cut down to the board and a short legend, to fit a phone along with the panel. */
  readonly forPanel?: Highlights;
  /** A panel's picture is at most this share of its width in height, from 0.55 to 1.3. */
  readonly heightRatio?: number;
}

const NO_HEADER: Band = { height: 0, draw: () => undefined };

/** The header, map and legend as a PNG. */
export function paint({ scene, players, forPanel }: Subject): Uint8Array {
  const highlights = forPanel ?? NO_HIGHLIGHTS;
  // Arrows would run through the coordinates that a player is choosing from.
  const shown = highlights.squares.length > 0 ? { ...scene, trails: [] } : scene;
  const { width, corner, mapScale, pageScale } = frameOf(scene.size);
  const top = forPanel ? NO_HEADER : header(scene, players);
  const above = plain(width, Math.ceil(top.height * pageScale), PALETTE.page);

  const board = paintOver(stacked(above, backdropOf(scene)), (pen) => {
    drawAt(pen, ORIGIN, () => top.draw(pen), pageScale);
    drawAt(pen, { x: corner.x, y: above.height + corner.y }, () => drawBattlefield(pen, shown, highlights), mapScale);
  });
  return encodeBitmap(stacked(board, legendOf(shown, forPanel, width)));
}
