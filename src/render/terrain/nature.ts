import { Path2D } from "@napi-rs/canvas";
import { disc, drawAt, fill, type Pen, stroke } from "../pen.js";
import { rounded, traceNatural } from "./outline.js";
import { bridgesOf } from "./roads.js";
import { between, decorate, type GroundMap, type Site, sitesOf } from "./site.js";

export const GRASS = "#b3bd8f";
const TUFT = "#a0ad7c";
const WATER = { bank: "#d6d2a8", shallows: "#84b5b8", deep: "#659fab", ripple: "#9cc8c9" };
const WOODS = { floor: "#8da373", shade: "#56754f", crowns: ["#668a59", "#6e935d"], light: "#86a76c" };
const HILL = { shade: "#979568", foot: "#c4bd8a", top: "#d6cb9b", contour: "#aca473", light: "#e8dfb6" };

const TREE_SPOTS = [
  { x: 19, y: 17 },
  { x: 46, y: 21 },
  { x: 17, y: 43 },
  { x: 43, y: 46 },
];

export function drawOpenGround(pen: Pen, sites: readonly Site[]): void {
  const tuft = new Path2D("M-4 0l-2-4M0 0v-6M4 0l2-4");
  decorate(pen, sites, (vary) => {
    if (vary(2) > 0.4) return;
    const root = { x: between(12, 52, vary(3)), y: between(14, 56, vary(4)) };
    drawAt(pen, root, () => stroke(pen, tuft, { colour: TUFT, width: 2 }));
  });
}

export function drawWater(pen: Pen, sites: readonly Site[], map: GroundMap): void {
  const outline = traceNatural(map, [...sites, ...bridgesOf(map)]);
  const shore = rounded(outline, 0);
  stroke(pen, shore, { colour: WATER.bank, width: 9 });
  fill(pen, shore, WATER.shallows);
  fill(pen, rounded(outline, 8), WATER.deep);

  const ripple = new Path2D("M-10 0q5 5 10 0q5 5 10 0");
  decorate(pen, sites, (vary) => {
    const crest = { x: between(24, 40, vary(2)), y: between(20, 42, vary(3)) };
    drawAt(pen, crest, () => stroke(pen, ripple, { colour: WATER.ripple, width: 2 }));
  });
}

export function drawWoods(pen: Pen, sites: readonly Site[], map: GroundMap): void {
  fill(pen, rounded(traceNatural(map, sites), 0), WOODS.floor);
  decorate(pen, sites, (vary) => {
    for (const [tree, spot] of TREE_SPOTS.entries()) {
      const x = spot.x + between(-3, 3, vary(10 + tree));
      const y = spot.y + between(-3, 3, vary(20 + tree));
      const radius = between(10, 14, vary(30 + tree));
      fill(pen, disc(x + 2, y + 3, radius), WOODS.shade);
      fill(pen, disc(x, y, radius), WOODS.crowns[between(0, 1, vary(40 + tree))] ?? WOODS.light);
      fill(pen, disc(x - 3, y - 3, radius - 6), WOODS.light);
    }
  });
}

export function drawHills(pen: Pen, sites: readonly Site[], map: GroundMap): void {
  const outline = traceNatural(map, sites);
  const terraces = [
    { path: rounded(outline, 0), colour: HILL.foot, shade: HILL.shade },
    { path: rounded(outline, 12), colour: HILL.top, shade: HILL.contour },
  ];
  for (const { path, colour, shade } of terraces) {
    drawAt(pen, { x: 2, y: 4 }, () => fill(pen, path, shade));
    fill(pen, path, colour);
    stroke(pen, path, { colour: HILL.contour, width: 1.5 });
  }

  const litSlope = new Path2D("M-14 6L-2-9L1 6Z");
  const darkSlope = new Path2D("M-2-9L5-1L8-3L16 6H1Z");
  decorate(pen, sites, (vary) => {
    drawAt(pen, { x: between(27, 36, vary(2)), y: between(28, 37, vary(3)) }, () => {
      fill(pen, litSlope, HILL.light);
      fill(pen, darkSlope, HILL.contour);
    });
  });
}
