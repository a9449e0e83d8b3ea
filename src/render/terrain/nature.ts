import { Path2D } from "@napi-rs/canvas";
import { drawAt, fill, type Pen, stroke } from "../pen.js";
import { rounded, traceNatural } from "./outline.js";
import { bridgesOf } from "./roads.js";
import { between, decorate, type GroundMap, pick, type Site } from "./site.js";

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
  const shade = new Path2D("M-10 0H18L12 4H-5Z");
  const crown = new Path2D("M0-29L7-18H4L11-9H7L14 0H2V3H-2V0H-14L-7-9H-11L-4-18H-7Z");
  const litSide = new Path2D("M0-29V0H-14L-7-9H-11L-4-18H-7Z");
  decorate(pen, sites, (vary) => {
    for (const [tree, { x, y }] of pick(COPSES, vary(2)).entries()) {
      drawAt(pen, { x: x + between(-3, 3, vary(10 + tree)), y: y + between(-1, 2, vary(20 + tree)) }, () => {
        fill(pen, shade, WOODS.shade);
        fill(pen, crown, WOODS.dark);
        fill(pen, litSide, WOODS.lit);
      });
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

  const litSlope = new Path2D("M-19 7Q-9-9-1-9Q4-3-1 7Z");
  const mound = new Path2D("M-19 7Q-9-9-1-9Q8-9 19 7Z");
  decorate(pen, sites, (vary) => {
    drawAt(pen, { x: between(28, 35, vary(2)), y: between(27, 37, vary(3)) }, () => {
      fill(pen, mound, HILL.contour);
      fill(pen, litSlope, HILL.light);
    });
  });
}
