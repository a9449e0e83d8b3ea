import type { Marker, Scene } from "../engine/core/scene.js";
import { CELL, centreOf } from "./layout.js";
import { PALETTE } from "./palette.js";
import {
  boundsOf,
  box,
  type CanvasContext,
  disc,
  drawAt,
  fillOutlined,
  fillPath,
  ORIGIN,
  strokePath,
} from "./shapes.js";
import { defineSprite, type Surface } from "./sprites.js";
import { drawText } from "./text.js";
import { stampOnToken, TOKEN_BOUNDS } from "./tokens.js";

const FACES: Record<Marker["face"], { colour: string; ink: string; ring: string; dash: number[] }> = {
  hidden: { colour: "#27313d", ink: PALETTE.paper, ring: "#7fe0c3", dash: [] },
  scanned: { colour: "#7fe0c3", ink: PALETTE.ink, ring: PALETTE.ink, dash: [4, 4.4] },
  open: { colour: "#fff4d6", ink: PALETTE.ink, ring: "#d9a441", dash: [] },
};
const RADIUS = 18;
/** Markers sit high in their square, above the coordinate of a reachable one. */
const LIFT = 8;
const CHIP = { left: -36, y: -27, width: 26, height: 17 };

type MarkerLook = Omit<Marker, "at" | "label">;

const stampRadius = defineSprite<number>(
  (radius) => boundsOf([ORIGIN], radius * CELL + 8),
  (ctx, radius) => {
    // Range is measured between centres, so a square is affected when its centre is inside the ring.
    const ring = disc(0, 0, radius * CELL + 5);
    fillPath(ctx, ring, "#ffffff24");
    strokePath(ctx, ring, { colour: "#5f43b5b3", width: 3, dash: [10, 9] });
  },
);
const stampChips = defineSprite(TOKEN_BOUNDS, drawChips);
const stampOnGround = defineSprite(TOKEN_BOUNDS, drawOnGround);

export function stampMarkerRadii(board: Surface, markers: readonly Marker[]): void {
  for (const { at, radius } of markers) if (radius !== undefined) stampRadius(board, centreOf(at), radius);
}

export function stampMarkers(board: Surface, { markers, tokens }: Scene): void {
  for (const at of new Set(markers.map((marker) => marker.at))) {
    const here = markers
      .filter((marker) => marker.at === at)
      .map(({ face, glyph, number }) => ({ face, glyph, number }));
    if (tokens.some((token) => token.at === at)) stampOnToken(board, tokens, at, stampChips, here);
    else stampOnGround(board, centreOf(at), here);
  }
}

/** Draws a marker at full size, around the origin. */
export function drawMarker(ctx: CanvasContext, { face, glyph, number }: MarkerLook): void {
  const { colour, ink, ring, dash } = FACES[face];
  fillPath(ctx, disc(2, 3, RADIUS + 1), PALETTE.shadow);
  fillOutlined(ctx, disc(0, 0, RADIUS), colour, PALETTE.ink, 1.5);
  strokePath(ctx, disc(0, 0, RADIUS - 2), { colour: ring, width: 2, dash, cap: "butt" });
  drawText(ctx, glyph ?? `${number ?? "?"}`, ORIGIN, { size: 24, colour: ink, squeezeTo: 25 });
  if (glyph === undefined || number === undefined) return;
  fillOutlined(ctx, disc(18, -13, 10), FACES.hidden.colour, PALETTE.ink, 1);
  drawText(ctx, `${number}`, { x: 18, y: -13 }, { size: 18, colour: FACES.hidden.ink, squeezeTo: 17 });
}

function drawOnGround(ctx: CanvasContext, markers: readonly MarkerLook[]): void {
  const perRow = Math.ceil(Math.sqrt(markers.length));
  const rows = Math.ceil(markers.length / perRow);
  const pitch = (CELL - 6) / perRow;
  const scale = Math.min(1, pitch / (2 * RADIUS + 2));
  for (const [index, marker] of markers.entries()) {
    const x = ((index % perRow) - (perRow - 1) / 2) * pitch;
    const y = (Math.floor(index / perRow) - (rows - 1) / 2) * pitch - (rows === 1 ? LIFT : 0);
    drawAt(ctx, { x, y }, () => drawMarker(ctx, marker), scale);
  }
}

/** Markers that share a square with a token become a row of small chips, starting at its top left. */
function drawChips(ctx: CanvasContext, markers: readonly MarkerLook[]): void {
  const pitch = Math.min(CHIP.width, CELL / markers.length);
  const chip = box(1 - pitch / 2, -CHIP.height / 2, pitch - 2, CHIP.height, CHIP.height / 2);
  for (const [index, { face, glyph, number }] of markers.entries()) {
    const { colour, ink, ring } = FACES[face];
    drawAt(ctx, { x: CHIP.left + (index + 0.5) * pitch, y: CHIP.y }, () => {
      fillOutlined(ctx, chip, colour, face === "hidden" ? ring : PALETTE.ink, 1.5);
      drawText(ctx, `${glyph ?? ""}${number ?? ""}` || "?", ORIGIN, { size: 17, colour: ink, squeezeTo: pitch - 6 });
    });
  }
}
