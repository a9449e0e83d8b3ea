import { Path2D } from "@napi-rs/canvas";
import type { Trail } from "../engine/core/scene.js";
import { PALETTE } from "./palette.js";
import {
  boundsOf,
  type CanvasContext,
  disc,
  fillOutlined,
  midpoint,
  type Point,
  polygon,
  relativeTo,
  strokePath,
  towards,
} from "./shapes.js";
import { defineSprite, type Surface } from "./sprites.js";
import { teamColoursOf } from "./team-colours.js";

const SHAFTS: Record<Trail["kind"], { width: number; dash: readonly number[] }> = {
  move: { width: 6, dash: [] },
  shot: { width: 4, dash: [10, 11] },
  melee: { width: 7, dash: [] },
};
const HEAD = { length: 18, halfWidth: 11 };
const EDGE = 1.5;

interface Arrow extends Pick<Trail, "kind" | "seat"> {
  readonly points: readonly Point[];
}

const stampFromOrigin = defineSprite<Arrow>(
  ({ points }) => boundsOf(points, HEAD.length + HEAD.halfWidth),
  (ctx, arrow) => drawArrow(ctx, arrow, arrow.points),
);

/** As `drawArrow`. Arrows of one shape share a sprite, wherever they start. */
export function stampArrow(board: Surface, { kind, seat }: Trail, points: readonly Point[]): void {
  const [start] = points;
  if (start) stampFromOrigin(board, start, { kind, seat, points: points.map((point) => relativeTo(start, point)) });
}

/**
 * Draws a smooth arrow along `points`, with its tip on the last. A move has its side's colour and a dot at the start.
 */
export function drawArrow(
  ctx: CanvasContext,
  { kind, seat }: Pick<Trail, "kind" | "seat">,
  points: readonly Point[],
): void {
  const [start] = points;
  const [before, tip] = points.slice(-2);
  if (start === undefined || before === undefined || tip === undefined) return;

  const { width, dash } = SHAFTS[kind];
  const colour = kind === "move" ? teamColoursOf(seat).colour : PALETTE.signal;
  const neck = towards(tip, before, HEAD.length);
  const shaft = curveThrough([...points.slice(0, -1), neck]);
  const head = polygon([tip, sideways(neck, tip, HEAD.halfWidth), sideways(neck, tip, -HEAD.halfWidth)]);
  strokePath(ctx, shaft, { colour: PALETTE.ink, width: width + 2 * EDGE, dash });
  fillOutlined(ctx, head, colour, PALETTE.ink, EDGE);
  if (kind === "move") fillOutlined(ctx, disc(start.x, start.y, width + 1), colour, PALETTE.ink, EDGE);
  strokePath(ctx, shaft, { colour, width, dash });
}

function curveThrough(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const [index, point] of points.entries()) {
    const before = points[index - 1];
    const after = points[index + 1];
    if (before === undefined) path.moveTo(point.x, point.y);
    else if (after === undefined) path.lineTo(point.x, point.y);
    else {
      const entry = midpoint(before, point);
      const exit = midpoint(point, after);
      path.lineTo(entry.x, entry.y);
      path.quadraticCurveTo(point.x, point.y, exit.x, exit.y);
    }
  }
  return path;
}

/** The point `offset` to one side of `from`, when facing `to`. */
function sideways(from: Point, to: Point, offset: number): Point {
  return towards(from, { x: from.x - (to.y - from.y), y: from.y + (to.x - from.x) }, offset);
}
