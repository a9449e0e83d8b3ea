import { Path2D } from "@napi-rs/canvas";
import { CELL } from "../layout.js";
import { box, disc, drawAt, fill, type Pen, stroke } from "../pen.js";
import { rounded, squared, traceBuilt, traceNatural } from "./outline.js";
import { between, decorate, type GroundMap, type Site, type Variation } from "./site.js";

const CAST_SHADOW = "#27301f47";
const RUINS = { dust: "#b9b09a", wall: "#e0d9c6", shade: "#7d7566", rubble: "#958c7a" };
const BUILDING = { wall: "#4f5763", window: "#8e9aa6", roof: "#7d8692", parapet: "#a4acb5", fitting: "#666f7b" };
const TOWER = { pad: "#a7aa9c", lit: "#6a7382", dark: "#454c59", roof: "#c3c9cf", window: "#d9d3a0" };

const BROKEN_WALLS = [
  "M-21 12V-20H2M14-20H21V-8M21 10V20H4",
  "M-21-4V-20H-8M6-20H21V14M-21 12V20H-2M-2-2H8",
  "M-21-20H12M-4-20V-4M-21 2V20H-6M10 20H21V-2",
];
const WALL_HEIGHT = 10;

export function drawRuins(pen: Pen, sites: readonly Site[], map: GroundMap): void {
  fill(pen, rounded(traceNatural(map, sites), -2), RUINS.dust);
  decorate(pen, sites, (vary) => {
    for (let stone = 0; stone < 7; stone++) {
      const size = between(3, 6, vary(10 + stone));
      const rubble = box(between(10, 48, vary(20 + stone)), between(12, 50, vary(30 + stone)), size + 1, size);
      fill(pen, rubble, stone % 3 === 0 ? RUINS.wall : RUINS.rubble);
    }
    const walls = new Path2D(BROKEN_WALLS[between(0, BROKEN_WALLS.length - 1, vary(2))]);
    const layers = [
      { y: CELL / 2 + 3, colour: RUINS.shade, width: 7 },
      { y: CELL / 2 - 1, colour: RUINS.wall, width: 4 },
    ];
    for (const { y, colour, width } of layers) {
      drawAt(pen, { x: CELL / 2, y }, () => {
        if (vary(3) < 0.5) pen.scale(-1, 1);
        stroke(pen, walls, { colour, width, cap: "butt" });
      });
    }
  });
}

export function drawBuildings(pen: Pen, sites: readonly Site[]): void {
  const outline = traceBuilt(sites);
  const footprint = squared(outline, 4);
  drawAt(pen, { x: 6, y: 4 }, () => fill(pen, footprint, CAST_SHADOW));
  fill(pen, footprint, BUILDING.wall);

  // The roof is the footprint moved up, which leaves the south walls and their windows in view.
  pen.save();
  pen.clip(footprint);
  const windows = new Path2D(`M9 ${CELL - 9}H${CELL - 8}`);
  decorate(pen, sites, () => stroke(pen, windows, { colour: BUILDING.window, width: 4, dash: [6, 4], cap: "butt" }));
  drawAt(pen, { x: 0, y: -WALL_HEIGHT }, () => {
    fill(pen, footprint, BUILDING.roof);
    stroke(pen, squared(outline, 5), { colour: BUILDING.parapet, width: 2 });
  });
  pen.restore();
  decorate(pen, sites, (vary) => drawRoofFitting(pen, vary));
}

function drawRoofFitting(pen: Pen, vary: Variation): void {
  const fittings = [box(0, 0, 20, 12), disc(9, 8, 8), new Path2D("M0 0h9v9h-9zM13 0h9v9h-9z"), box(0, 0, 10, 16)];
  const fitting = fittings[between(0, fittings.length - 1, vary(2))];
  if (fitting === undefined) return;
  drawAt(pen, { x: between(14, 28, vary(3)), y: between(12, 24, vary(4)) }, () => {
    drawAt(pen, { x: 2, y: 3 }, () => fill(pen, fitting, BUILDING.fitting));
    fill(pen, fitting, BUILDING.parapet);
  });
}

export function drawTowers(pen: Pen, sites: readonly Site[]): void {
  decorate(pen, sites, () => {
    fill(pen, box(4, 4, CELL - 8, CELL - 8, 6), TOWER.pad);
    fill(pen, new Path2D("M32 61L50 52V26L63 38V56L54 63H36Z"), CAST_SHADOW);
    fill(pen, new Path2D("M14 15L32 23V61L14 52Z"), TOWER.lit);
    fill(pen, new Path2D("M50 15L32 23V61L50 52Z"), TOWER.dark);
    fill(pen, new Path2D("M14 15L32 7L50 15L32 24Z"), TOWER.roof);
    for (const y of [25, 33, 41]) {
      const storey = new Path2D(`M18 ${y}l10 5M46 ${y}l-10 5`);
      stroke(pen, storey, { colour: TOWER.window, width: 2.5, cap: "butt" });
    }
    stroke(pen, new Path2D("M32 16V2M28 6H36"), { colour: TOWER.dark, width: 2 });
  });
}
