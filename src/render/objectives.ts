import { Path2D } from "@napi-rs/canvas";
import { range } from "../engine/basics/lists.js";
import type { Scene } from "../engine/core/scene.js";
import { CELL } from "./layout.js";
import { PALETTE } from "./palette.js";
import { disc, fill, type Pen, stroke } from "./pen.js";
import { outlineOf } from "./terrain/outline.js";
import { drawOnToken } from "./tokens.js";

const STRIPE_PITCH = 22;
const HALO = { y: -3, radius: 45 };

export function drawAreas(pen: Pen, { areas = [], size }: Scene): void {
  for (const area of areas) drawStriped(pen, outlineOf(area.squares, 3), size.columns * CELL, size.rows * CELL);
}

/** Stripes show without colour, and leave the ground to be seen. The shape lies right of and below the origin. */
export function drawStriped(pen: Pen, shape: Path2D, width: number, height: number): void {
  const stripes = range(0, (width + height) / STRIPE_PITCH).map(
    (index) => `M${index * STRIPE_PITCH} 0l${-height} ${height}`,
  );
  pen.save();
  pen.clip(shape);
  fill(pen, shape, "#ffffff40");
  stroke(pen, new Path2D(stripes.join("")), { colour: `${PALETTE.objective}80`, width: 5 });
  pen.restore();
  outline(pen, shape);
}

export function drawPrizes(pen: Pen, { tokens }: Scene): void {
  for (const { at } of tokens.filter(({ prize }) => prize))
    drawOnToken(pen, tokens, at, () => drawHalo(pen, HALO.radius, HALO.y));
}

export function drawHalo(pen: Pen, radius: number, y = 0): void {
  const halo = disc(0, y, radius);
  fill(pen, halo, PALETTE.paper);
  outline(pen, halo);
}

function outline(pen: Pen, shape: Path2D): void {
  stroke(pen, shape, { colour: PALETTE.paper, width: 7 });
  stroke(pen, shape, { colour: PALETTE.objective, width: 4 });
}
