import { Path2D } from "@napi-rs/canvas";
import { type CanvasContext, drawAt, fillPath, strokePath } from "../shapes.js";
import { decorate, type GridCell, type GroundMap, pickByShare, scaleToRange } from "./cell.js";
import { rounded, traceNatural } from "./outline.js";
import { bridgesOf } from "./roads.js";

export const GRASS = "#b9c298";
const TUFT = "#a5b182";
const WATER = { bank: "#d6d2a8", shallows: "#84b5b8", deep: "#659fab", ripple: "#9cc8c9" };
const WOODS = { floor: "#93a97c", shade: "#7d956a", lit: "#6a9463", dark: "#4c7656" };
const HILL = { shade: "#979568", foot: "#c3c08e", top: "#d3cea0", contour: "#aca473", light: "#e8dfb6" };

/** Where the trees of a square stand, back to front. */
const COPSES = [
  [
    { x: 17, y: 30 },
    { x: 46, y: 34 },
    { x: 28, y: 57 },
  ],
  [
    { x: 38, y: 29 },
    { x: 16, y: 49 },
    { x: 45, y: 58 },
  ],
  [
    { x: 20, y: 29 },
    { x: 46, y: 45 },
    { x: 19, y: 58 },
  ],
] as const;

export function drawOpenGround(ctx: CanvasContext, cells: readonly GridCell[]): void {
  const tuft = new Path2D("M-4 0l-2-4M0 0v-6M4 0l2-4");
  decorate(ctx, cells, (vary) => {
    if (vary(2) > 0.4) return;
    const root = { x: scaleToRange(12, 52, vary(3)), y: scaleToRange(14, 56, vary(4)) };
    drawAt(ctx, root, () => strokePath(ctx, tuft, { colour: TUFT, width: 2 }));
  });
}

export function drawWater(ctx: CanvasContext, cells: readonly GridCell[], map: GroundMap): void {
  const outline = traceNatural(map, [...cells, ...bridgesOf(map)]);
  const shore = rounded(outline, 0);
  strokePath(ctx, shore, { colour: WATER.bank, width: 9 });
  fillPath(ctx, shore, WATER.shallows);
  fillPath(ctx, rounded(outline, 8), WATER.deep);

  const ripple = new Path2D("M-10 0q5 5 10 0q5 5 10 0");
  decorate(ctx, cells, (vary) => {
    const crest = { x: scaleToRange(24, 40, vary(2)), y: scaleToRange(20, 42, vary(3)) };
    drawAt(ctx, crest, () => strokePath(ctx, ripple, { colour: WATER.ripple, width: 2 }));
  });
}

export function drawWoods(ctx: CanvasContext, cells: readonly GridCell[], map: GroundMap): void {
  fillPath(ctx, rounded(traceNatural(map, cells), 0), WOODS.floor);
  const shade = new Path2D("M-10 0H18L12 4H-5Z");
  const crown = new Path2D("M0-29L7-18H4L11-9H7L14 0H2V3H-2V0H-14L-7-9H-11L-4-18H-7Z");
  const litSide = new Path2D("M0-29V0H-14L-7-9H-11L-4-18H-7Z");
  decorate(ctx, cells, (vary) => {
    for (const [tree, { x, y }] of pickByShare(COPSES, vary(2)).entries()) {
      drawAt(ctx, { x: x + scaleToRange(-3, 3, vary(10 + tree)), y: y + scaleToRange(-1, 2, vary(20 + tree)) }, () => {
        fillPath(ctx, shade, WOODS.shade);
        fillPath(ctx, crown, WOODS.dark);
        fillPath(ctx, litSide, WOODS.lit);
      });
    }
  });
}

export function drawHills(ctx: CanvasContext, cells: readonly GridCell[], map: GroundMap): void {
  const outline = traceNatural(map, cells);
  const terraces = [
    { path: rounded(outline, 0), colour: HILL.foot, shade: HILL.shade },
    { path: rounded(outline, 12), colour: HILL.top, shade: HILL.contour },
  ];
  for (const { path, colour, shade } of terraces) {
    drawAt(ctx, { x: 2, y: 4 }, () => fillPath(ctx, path, shade));
    fillPath(ctx, path, colour);
    strokePath(ctx, path, { colour: HILL.contour, width: 1.5 });
  }

  const litSlope = new Path2D("M-19 7Q-9-9-1-9Q4-3-1 7Z");
  const mound = new Path2D("M-19 7Q-9-9-1-9Q8-9 19 7Z");
  decorate(ctx, cells, (vary) => {
    drawAt(ctx, { x: scaleToRange(28, 35, vary(2)), y: scaleToRange(27, 37, vary(3)) }, () => {
      fillPath(ctx, mound, HILL.contour);
      fillPath(ctx, litSlope, HILL.light);
    });
  });
}
