import type { Square } from "../engine/board/square.js";
import type { Marker, Scene } from "../engine/scene.js";
import { CELL, centreOf, cornerOf } from "./layout.js";
import { write } from "./lettering.js";
import { PALETTE } from "./palette.js";
import { box, disc, drawAt, fill, fillEdged, type Pen, stroke } from "./pen.js";

const FACES: Record<Marker["face"], { colour: string; ink: string; ring: string; dash: number[] }> = {
  hidden: { colour: "#27313d", ink: PALETTE.paper, ring: "#7fe0c3", dash: [] },
  scanned: { colour: "#7fe0c3", ink: PALETTE.ink, ring: PALETTE.ink, dash: [4, 4.4] },
  open: { colour: "#fff4d6", ink: PALETTE.ink, ring: "#d9a441", dash: [] },
};
const RADIUS = 18;
/** Markers sit high in their square, above the coordinate of a reachable one. */
const LIFT = 6;
const CHIP_HEIGHT = 17;

export function drawMarkerRadii(pen: Pen, markers: readonly Marker[]): void {
  for (const { at, radius } of markers) {
    if (radius === undefined) continue;
    const { x, y } = centreOf(at);
    // Range is measured between centres, so a square is affected when its centre is inside the ring.
    const ring = disc(x, y, radius * CELL + 5);
    fill(pen, ring, "#8f6bff1f");
    stroke(pen, ring, { colour: "#5f43b5b3", width: 3, dash: [10, 9] });
  }
}

export function drawMarkers(pen: Pen, { markers, tokens }: Scene): void {
  for (const at of new Set(markers.map((marker) => marker.at))) {
    const here = markers.filter((marker) => marker.at === at);
    if (tokens.some((token) => token.at === at)) drawBesideToken(pen, at, here);
    else drawOnGround(pen, at, here);
  }
}

/** A marker at full size, around the origin. */
export function drawMarker(pen: Pen, { face, glyph, number }: Omit<Marker, "at" | "label">): void {
  const { colour, ink, ring, dash } = FACES[face];
  fill(pen, disc(2, 3, RADIUS + 1), PALETTE.shadow);
  fillEdged(pen, disc(0, 0, RADIUS), colour, PALETTE.ink, 1.5);
  stroke(pen, disc(0, 0, RADIUS - 2), { colour: ring, width: 2, dash, cap: "butt" });
  write(pen, glyph ?? `${number ?? "?"}`, { x: 0, y: 0 }, { size: 24, colour: ink, squeezeTo: 25 });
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

/** Under a token, markers become small chips along the top of the square. */
function drawBesideToken(pen: Pen, at: Square, markers: readonly Marker[]): void {
  const corner = cornerOf(at);
  const width = Math.min(24, (CELL - 2) / markers.length);
  for (const [index, { face, glyph, number }] of markers.entries()) {
    const { colour, ink } = FACES[face];
    drawAt(pen, { x: corner.x + index * width, y: corner.y - 2 }, () => {
      fillEdged(
        pen,
        box(0, 0, width - 1, CHIP_HEIGHT, 8),
        colour,
        face === "hidden" ? FACES.hidden.ring : PALETTE.ink,
        1.5,
      );
      const text = `${glyph ?? ""}${number ?? ""}` || "?";
      write(pen, text, { x: (width - 1) / 2, y: CHIP_HEIGHT / 2 }, { size: 17, colour: ink, squeezeTo: width - 5 });
    });
  }
}
