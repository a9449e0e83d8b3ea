import type { Square } from "../engine/board/square.js";
import type { Marker, Scene } from "../engine/core/scene.js";
import { CELL, centreOf } from "./layout.js";
import { write } from "./lettering.js";
import { PALETTE } from "./palette.js";
import { box, disc, drawAt, fill, fillEdged, ORIGIN, type Pen, stroke } from "./pen.js";
import { drawOnToken } from "./tokens.js";

const FACES: Record<Marker["face"], { colour: string; ink: string; ring: string; dash: number[] }> = {
  hidden: { colour: "#27313d", ink: PALETTE.paper, ring: "#7fe0c3", dash: [] },
  scanned: { colour: "#7fe0c3", ink: PALETTE.ink, ring: PALETTE.ink, dash: [4, 4.4] },
  open: { colour: "#fff4d6", ink: PALETTE.ink, ring: "#d9a441", dash: [] },
};
const RADIUS = 18;
/** Markers sit high in their square, above the coordinate of a reachable one. */
const LIFT = 8;
const CHIP = { left: -36, y: -27, width: 26, height: 17 };

export function drawMarkerRadii(pen: Pen, markers: readonly Marker[]): void {
  for (const { at, radius } of markers) {
    if (radius === undefined) continue;
    const { x, y } = centreOf(at);
    // Range is measured between centres, so a square is affected when its centre is inside the ring.
    const ring = disc(x, y, radius * CELL + 5);
    fill(pen, ring, "#ffffff24");
    stroke(pen, ring, { colour: "#5f43b5b3", width: 3, dash: [10, 9] });
  }
}

export function drawMarkers(pen: Pen, { markers, tokens }: Scene): void {
  for (const at of new Set(markers.map((marker) => marker.at))) {
    const here = markers.filter((marker) => marker.at === at);
    if (tokens.some((token) => token.at === at)) drawOnToken(pen, tokens, at, () => drawChips(pen, here));
    else drawOnGround(pen, at, here);
  }
}

/** A marker at full size, around the origin. */
export function drawMarker(pen: Pen, { face, glyph, number }: Omit<Marker, "at" | "label">): void {
  const { colour, ink, ring, dash } = FACES[face];
  fill(pen, disc(2, 3, RADIUS + 1), PALETTE.shadow);
  fillEdged(pen, disc(0, 0, RADIUS), colour, PALETTE.ink, 1.5);
  stroke(pen, disc(0, 0, RADIUS - 2), { colour: ring, width: 2, dash, cap: "butt" });
  write(pen, glyph ?? `${number ?? "?"}`, ORIGIN, { size: 24, colour: ink, squeezeTo: 25 });
  if (glyph === undefined || number === undefined) return;
  fillEdged(pen, disc(18, -13, 10), FACES.hidden.colour, PALETTE.ink, 1);
  write(pen, `${number}`, { x: 18, y: -13 }, { size: 18, colour: FACES.hidden.ink, squeezeTo: 17 });
}

function drawOnGround(pen: Pen, at: Square, markers: readonly Marker[]): void {
  const centre = centreOf(at);
  const perRow = Math.ceil(Math.sqrt(markers.length));
  const rows = Math.ceil(markers.length / perRow);
  const pitch = (CELL - 6) / perRow;
  const scale = Math.min(1, pitch / (2 * RADIUS + 2));
  for (const [index, marker] of markers.entries()) {
    const x = centre.x + ((index % perRow) - (perRow - 1) / 2) * pitch;
    const y = centre.y + (Math.floor(index / perRow) - (rows - 1) / 2) * pitch - (rows === 1 ? LIFT : 0);
    drawAt(pen, { x, y }, () => drawMarker(pen, marker), scale);
  }
}

/** Markers that share a square with a token become a row of small chips, starting at its top left. */
function drawChips(pen: Pen, markers: readonly Marker[]): void {
  const pitch = Math.min(CHIP.width, CELL / markers.length);
  const chip = box(1 - pitch / 2, -CHIP.height / 2, pitch - 2, CHIP.height, CHIP.height / 2);
  for (const [index, { face, glyph, number }] of markers.entries()) {
    const { colour, ink, ring } = FACES[face];
    drawAt(pen, { x: CHIP.left + (index + 0.5) * pitch, y: CHIP.y }, () => {
      fillEdged(pen, chip, colour, face === "hidden" ? ring : PALETTE.ink, 1.5);
      write(pen, `${glyph ?? ""}${number ?? ""}` || "?", ORIGIN, { size: 17, colour: ink, squeezeTo: pitch - 6 });
    });
  }
}
