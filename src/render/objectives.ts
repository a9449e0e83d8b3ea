import { Path2D } from "@napi-rs/canvas";
import { range } from "../engine/basics/lists.js";
import type { Area, Scene } from "../engine/core/scene.js";
import { CELL, centreOf } from "./layout.js";
import { PALETTE } from "./palette.js";
import { boundsOf, type CanvasContext, disc, fillPath, ORIGIN, strokePath } from "./shapes.js";
import { defineSprite, type Surface } from "./sprites.js";
import { outlineOf } from "./terrain/outline.js";
import { stampOnToken, TOKEN_BOUNDS } from "./tokens.js";

const STRIPE_PITCH = 22;
const HALO = { y: -3, radius: 45 };

const stampArea = defineSprite<Pick<Area, "squares"> & Pick<Scene, "size">>(
  ({ squares }) => boundsOf(squares.map(centreOf), CELL),
  (ctx, { squares, size }) => drawStriped(ctx, outlineOf(squares, 3), size.columns * CELL, size.rows * CELL),
);
const stampHalo = defineSprite(TOKEN_BOUNDS, (ctx) => drawHalo(ctx, HALO.radius, HALO.y));

export function stampAreas(board: Surface, { areas = [], size }: Scene): void {
  for (const { squares } of areas) if (squares.length > 0) stampArea(board, ORIGIN, { squares, size });
}

/**
 * Fills a shape with stripes, which need no colour vision and leave the ground visible. The shape must lie right of and
 * below the origin.
 */
export function drawStriped(ctx: CanvasContext, shape: Path2D, width: number, height: number): void {
  const stripes = range(0, (width + height) / STRIPE_PITCH).map(
    (index) => `M${index * STRIPE_PITCH} 0l${-height} ${height}`,
  );
  ctx.save();
  ctx.clip(shape);
  fillPath(ctx, shape, "#ffffff40");
  strokePath(ctx, new Path2D(stripes.join("")), { colour: `${PALETTE.objective}80`, width: 5 });
  ctx.restore();
  outline(ctx, shape);
}

export function stampPrizes(board: Surface, { tokens }: Scene): void {
  for (const { at } of tokens.filter(({ prize }) => prize)) stampOnToken(board, tokens, at, stampHalo, undefined);
}

export function drawHalo(ctx: CanvasContext, radius: number, y = 0): void {
  const halo = disc(0, y, radius);
  fillPath(ctx, halo, PALETTE.paper);
  outline(ctx, halo);
}

function outline(ctx: CanvasContext, shape: Path2D): void {
  strokePath(ctx, shape, { colour: PALETTE.paper, width: 7 });
  strokePath(ctx, shape, { colour: PALETTE.objective, width: 4 });
}
