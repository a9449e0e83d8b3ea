import { Path2D } from "@napi-rs/canvas";
import { CELL } from "../layout.js";
import { box, type CanvasContext, disc, drawAt, fillPath, strokePath } from "../shapes.js";
import { decorate, type GridCell, type GroundMap, pickByShare, scaleToRange, type Variation } from "./cell.js";
import { rounded, squared, traceBuilt, traceNatural } from "./outline.js";

const CAST_SHADOW = "#27301f47";
const RUINS = { dust: "#bdb59f", wall: "#8a8274", side: "#6c665c", light: "#ded7c4", rubble: "#9d9482" };
const BUILDING = { wall: "#4f5763", window: "#8e9aa6", roof: "#7d8692", parapet: "#a4acb5", fitting: "#666f7b" };
const TOWER = { pad: "#a7aa9c", lit: "#6a7382", dark: "#454c59", roof: "#c3c9cf", window: "#d9d3a0" };

/** What is left of a house front: its jagged outline, its end wall and its empty windows. */
const SHELLS = [
  {
    front: "M-18 14V-22H-10L-7-16H0V-9L7-6V2L14 5L18 14Z",
    side: "M-18 14V-22L-24-18V10Z",
    windows: "M-14-14h5v7h-5zM-14-2h5v7h-5zM-4-2h5v7h-5z",
  },
  {
    front: "M-19 14V-10L-13-14L-9-7V2L-3 6L3 0V-12L9-15V-21H18V14Z",
    side: "M18 14V-21L24-17V10Z",
    windows: "M8-9h5v7h-5zM8 3h5v7h-5zM-16-3h4v7h-4z",
  },
  {
    front: "M-18 14V-4H-12V-20H-6L-3-13H2L5-3L11-6L18 0V14Z",
    side: "M-18 14V-4L-24 1V10Z",
    windows: "M-7-9h5v6h-5zM-3 3h7v11h-7zM9 2h5v6h-5zM-14 2h5v6h-5z",
  },
] as const;
const ROOF_FITTINGS = [
  "M0 0h20v12h-20z",
  "M1 8a8 8 0 0 1 16 0a8 8 0 0 1-16 0z",
  "M0 0h9v9h-9zM13 0h9v9h-9z",
  "M0 0h10v16h-10z",
] as const;
const WALL_HEIGHT = 10;

export function drawRuins(ctx: CanvasContext, cells: readonly GridCell[], map: GroundMap): void {
  fillPath(ctx, rounded(traceNatural(map, cells), -2), RUINS.dust);
  decorate(ctx, cells, (vary) => {
    const { front, side, windows } = pickByShare(SHELLS, vary(2));
    drawAt(ctx, { x: scaleToRange(30, 34, vary(3)), y: scaleToRange(29, 33, vary(4)) }, () => {
      if (vary(5) < 0.5) ctx.scale(-1, 1);
      fillPath(ctx, new Path2D(side), RUINS.side);
      fillPath(ctx, new Path2D(front), RUINS.wall);
      fillPath(ctx, new Path2D(windows), RUINS.light);
    });
    for (let stone = 0; stone < 5; stone++) {
      const size = scaleToRange(3, 6, vary(10 + stone));
      const rubble = box(
        8 + stone * 10 + scaleToRange(0, 3, vary(20 + stone)),
        scaleToRange(43, 53, vary(30 + stone)),
        size + 2,
        size,
      );
      fillPath(ctx, rubble, stone % 2 === 0 ? RUINS.rubble : RUINS.light);
    }
  });
}

export function drawBuildings(ctx: CanvasContext, cells: readonly GridCell[]): void {
  const outline = traceBuilt(cells);
  const footprint = squared(outline, 4);
  drawAt(ctx, { x: 6, y: 4 }, () => fillPath(ctx, footprint, CAST_SHADOW));
  fillPath(ctx, footprint, BUILDING.wall);

  // The roof is the footprint moved up, which leaves the south walls and their windows in view.
  ctx.save();
  ctx.clip(footprint);
  const windows = new Path2D(`M9 ${CELL - 9}H${CELL - 8}`);
  decorate(ctx, cells, () =>
    strokePath(ctx, windows, { colour: BUILDING.window, width: 4, dash: [6, 4], cap: "butt" }),
  );
  drawAt(ctx, { x: 0, y: -WALL_HEIGHT }, () => {
    fillPath(ctx, footprint, BUILDING.roof);
    strokePath(ctx, squared(outline, 5), { colour: BUILDING.parapet, width: 2 });
  });
  ctx.restore();
  decorate(ctx, cells, (vary) => drawRoofFitting(ctx, vary));
}

function drawRoofFitting(ctx: CanvasContext, vary: Variation): void {
  const fitting = new Path2D(pickByShare(ROOF_FITTINGS, vary(2)));
  drawAt(ctx, { x: scaleToRange(14, 28, vary(3)), y: scaleToRange(12, 24, vary(4)) }, () => {
    drawAt(ctx, { x: 2, y: 3 }, () => fillPath(ctx, fitting, BUILDING.fitting));
    fillPath(ctx, fitting, BUILDING.parapet);
  });
}

export function drawTowers(ctx: CanvasContext, cells: readonly GridCell[]): void {
  decorate(ctx, cells, () => {
    fillPath(ctx, box(4, 4, CELL - 8, CELL - 8, 6), TOWER.pad);
    fillPath(ctx, new Path2D("M32 61L50 52V26L63 38V56L54 63H36Z"), CAST_SHADOW);
    fillPath(ctx, new Path2D("M14 15L32 23V61L14 52Z"), TOWER.lit);
    fillPath(ctx, new Path2D("M50 15L32 23V61L50 52Z"), TOWER.dark);
    fillPath(ctx, new Path2D("M14 15L32 7L50 15L32 24Z"), TOWER.roof);
    for (const y of [25, 33, 41]) {
      const storey = new Path2D(`M18 ${y}l10 5M46 ${y}l-10 5`);
      strokePath(ctx, storey, { colour: TOWER.window, width: 2.5, cap: "butt" });
    }
    fillPath(ctx, new Path2D("M31 16V3H33V16Z"), TOWER.dark);
    fillPath(ctx, disc(32, 4, 2.5), TOWER.window);
  });
}
