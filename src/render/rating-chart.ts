import { createCanvas } from "@napi-rs/canvas";
import { range } from "../engine/basics/lists.js";
import { encodeCanvas } from "./encoding/png.js";
import { PALETTE } from "./palette.js";
import { disc, fillPath, type Point, polygon, polyline, strokePath } from "./shapes.js";
import { drawText } from "./text.js";

export interface ChartPoint {
  /** How many matches had been played. A long history leaves some points out. */
  readonly match: number;
  readonly rating: number;
  readonly deviation: number;
}

const SIZE = { width: 780, height: 440 };
const PLOT = { left: 96, right: 744, top: 28, bottom: 372 };
const LABEL = { size: 26, colour: PALETTE.muted, face: "regular" } as const;
const MOST_DOTS = 40;
const MOST_TICKS = 6;

/** The smallest round step that gives few enough ticks. */
function stepFor(span: number): number {
  const steps = range(0, 5).flatMap((power) => [1, 2, 5].map((digit) => digit * 10 ** power));
  return steps.find((step) => span / step <= MOST_TICKS) ?? span;
}

/** Paints a rating after each match, starting from the one before the first, in a band of its deviation. */
export function paintRatingChart(history: readonly ChartPoint[]): Uint8Array {
  const ratings = history.map(({ rating }) => rating);
  const [lowest, highest] = [ratings.reduce((a, b) => Math.min(a, b)), ratings.reduce((a, b) => Math.max(a, b))];
  const step = stepFor(highest - lowest + 200);
  const [floor, ceiling] = [Math.floor((lowest - 100) / step) * step, Math.ceil((highest + 100) / step) * step];
  const matches = history.at(-1)?.match ?? 0;
  const at = (match: number, rating: number): Point => ({
    x: PLOT.left + ((PLOT.right - PLOT.left) * match) / matches,
    y:
      PLOT.bottom -
      ((PLOT.bottom - PLOT.top) * (Math.min(ceiling, Math.max(floor, rating)) - floor)) / (ceiling - floor),
  });

  const canvas = createCanvas(SIZE.width, SIZE.height);
  const ctx = canvas.getContext("2d");
  ctx.fillStyle = PALETTE.page;
  ctx.fillRect(0, 0, SIZE.width, SIZE.height);
  const edge = (sign: number): Point[] =>
    history.map(({ match, rating, deviation }) => at(match, rating + sign * deviation));
  fillPath(ctx, polygon([...edge(1), ...edge(-1).reverse()]), PALETTE.panel);
  for (let rating = floor; rating <= ceiling; rating += step) {
    strokePath(ctx, polyline([at(0, rating), at(matches, rating)]), { colour: PALETTE.faint, width: 1 });
    drawText(ctx, String(rating), { x: PLOT.left - 14, y: at(0, rating).y }, { ...LABEL, align: "right" });
  }
  for (let match = 0; match <= matches; match += stepFor(matches))
    drawText(ctx, String(match), { x: at(match, floor).x, y: PLOT.bottom + 22 }, LABEL);
  drawText(ctx, "rated matches", { x: (PLOT.left + PLOT.right) / 2, y: PLOT.bottom + 50 }, { ...LABEL, size: 22 });
  strokePath(ctx, polyline(edge(0)), { colour: PALETTE.signal, width: 4 });
  for (const { x, y } of history.length <= MOST_DOTS ? edge(0) : []) fillPath(ctx, disc(x, y, 6), PALETTE.signal);
  return encodeCanvas(canvas);
}
