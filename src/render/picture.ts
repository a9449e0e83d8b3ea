import { createCanvas } from "@napi-rs/canvas";
import type { Highlights, Scene } from "../engine/scene.js";
import { altText } from "./alt-text.js";
import { drawBattlefield } from "./board.js";
import { header } from "./header.js";
import { type Band, CELL, GUTTER, PAGE_WIDTH } from "./layout.js";
import { legend } from "./legend.js";
import { PALETTE } from "./palette.js";
import { drawAt, ORIGIN } from "./pen.js";
import { encodeWebp } from "./webp.js";

export interface Picture {
  /** A file name for the attachment. */
  readonly name: string;
  readonly bytes: Buffer;
  /** At most 1024 characters. */
  readonly alt: string;
}

const NO_HIGHLIGHTS: Highlights = { squares: [], targets: [] };
const NO_HEADER: Band = { height: 0, draw: () => undefined };

/**
 * The same input gives the same bytes. `players` are display names by seat, and may hold any text.
 * With highlights it is cut down to the board and a short legend, to fit a phone along with the panel.
 */
export async function drawBoard(
  scene: Scene,
  players: readonly (string | undefined)[],
  forPanel?: Highlights,
): Promise<Picture> {
  const highlights = forPanel ?? NO_HIGHLIGHTS;
  // Arrows would run through the coordinates that a player is choosing from.
  const shown = highlights.squares.length > 0 ? { ...scene, trails: [] } : scene;
  const mapWidth = scene.size.columns * CELL;
  const width = Math.max(PAGE_WIDTH, mapWidth + 2 * GUTTER);
  const pageScale = width / PAGE_WIDTH;
  const top = forPanel ? NO_HEADER : header(scene, players);
  const bottom = legend(createCanvas(1, 1).getContext("2d"), shown, forPanel);
  const mapTop = Math.ceil(top.height * pageScale) + GUTTER;
  const legendTop = mapTop + scene.size.rows * CELL + GUTTER;

  const canvas = createCanvas(width, legendTop + Math.ceil(bottom.height * pageScale));
  const pen = canvas.getContext("2d");
  pen.fillStyle = PALETTE.page;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  drawAt(pen, ORIGIN, () => top.draw(pen), pageScale);
  drawAt(pen, { x: (width - mapWidth) / 2, y: mapTop }, () => drawBattlefield(pen, shown, highlights));
  drawAt(pen, { x: 0, y: legendTop }, () => bottom.draw(pen), pageScale);

  return { name: "board.webp", bytes: await encodeWebp(canvas), alt: altText(scene, highlights) };
}
