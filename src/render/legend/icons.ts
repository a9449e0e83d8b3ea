import { ENEMY, type Seat } from "../../engine/basics/seat.js";
import type { Ground } from "../../engine/board/map.js";
import type { Badge, Marker, Trail } from "../../engine/core/scene.js";
import { drawArrow } from "../arrows.js";
import { drawHitCount } from "../attack-labels.js";
import { CELL } from "../layout.js";
import { drawMarker } from "../markers.js";
import { drawHalo, drawStriped } from "../objectives.js";
import { box, type CanvasContext, drawAt, fillPath, ORIGIN } from "../shapes.js";
import { GRASS } from "../terrain/nature.js";
import { drawSwatch } from "../terrain/terrain.js";
import { drawActions, drawBadge, drawFacing, drawHealth } from "../tokens.js";

/** A small copy of something on the board. */
export type Icon =
  | { readonly of: "area" | "prize" | "health" | "facing" | "actions" }
  | { readonly of: "ground"; readonly ground: Ground }
  | ({ readonly of: "marker" } & Pick<Marker, "face" | "glyph">)
  | ({ readonly of: "badge" } & Pick<Badge, "kind" | "glyph">)
  | ({ readonly of: "trail" } & Pick<Trail, "kind" | "seat">)
  | { readonly of: "hits"; readonly seat: Seat; readonly hits: number };

const SIDE = 30;
const WIDE = 46;

export const ICON_WIDTHS: Readonly<Record<Icon["of"], number>> = {
  area: SIDE,
  prize: SIDE,
  health: 36,
  facing: 24,
  actions: SIDE,
  ground: SIDE,
  marker: SIDE,
  badge: 24,
  trail: WIDE,
  hits: SIDE,
};

/** Draws the icon around the origin. */
export function drawIcon(ctx: CanvasContext, icon: Icon): void {
  const scaled = (scale: number, draw: () => void) => drawAt(ctx, ORIGIN, draw, scale);
  const asSquare = (draw: () => void) => drawAt(ctx, { x: -SIDE / 2, y: -SIDE / 2 }, draw, SIDE / CELL);
  switch (icon.of) {
    case "area":
      asSquare(() => drawArea(ctx));
      break;
    case "prize":
      drawHalo(ctx, 11);
      break;
    case "health":
      scaled(2, () => drawHealth(ctx, { left: 3, full: 3 }, -9, 18, -3));
      break;
    case "facing":
      drawFacing(ctx, "N", -3);
      break;
    case "actions":
      scaled(1.7, () => drawActions(ctx, { left: 2, full: 2 }, -9, -3));
      break;
    case "ground":
      asSquare(() => drawSwatch(ctx, icon.ground));
      break;
    case "marker":
      scaled(0.8, () => drawMarker(ctx, icon));
      break;
    case "badge":
      scaled(1.6, () => drawBadge(ctx, icon));
      break;
    case "trail":
      drawTrail(ctx, icon);
      break;
    case "hits":
      scaled(0.68, () => drawHitCount(ctx, icon));
      break;
    default:
      icon satisfies never;
  }
}

function drawArea(ctx: CanvasContext): void {
  fillPath(ctx, box(0, 0, CELL, CELL), GRASS);
  drawStriped(ctx, box(0, 0, CELL, CELL), CELL, CELL);
}

function drawTrail(ctx: CanvasContext, trail: Pick<Trail, "kind" | "seat">): void {
  // The enemy's arrows are as dark as the page, so they need grass behind them.
  if (trail.seat === ENEMY && trail.kind === "move")
    fillPath(ctx, box(-WIDE / 2 - 3, -SIDE / 2, WIDE + 6, SIDE), GRASS);
  drawArrow(ctx, trail, [
    { x: -WIDE / 2 + 5, y: 0 },
    { x: WIDE / 2, y: 0 },
  ]);
}
