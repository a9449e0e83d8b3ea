import { Path2D } from "@napi-rs/canvas";
import type { Silhouette } from "../engine/core/scene.js";
import { type CanvasContext, fillPath } from "./shapes.js";

/** SVG paths around the origin, within 20 pixels to each side and 17 above and below. */
interface Figure {
  /** The right half of whatever is symmetrical. */
  readonly half?: string;
  readonly whole?: string;
  /** Visors, hatches and wheels, in the colour behind the figure. */
  readonly cuts: string;
}

const SUIT_BODY = "M0-16H3L4.5-13V-9H0ZM0-8H7L6-1L4 2L6 5L8 14L10 17H3L2 8L0 6ZM8-10L14-9L15-4L8-3Z";
const SUIT_VISOR = "M-3-13H3V-11H-3ZM-3-5H3L0-1Z";

const FIGURES: Record<Silhouette, Figure> = {
  suit: {
    half: `${SUIT_BODY}M9-2H14V6H10Z`,
    whole: "M-17-2H-14V14H-17ZM-18 2H-10V7H-18ZM2-15L5-19L6-18L4-13Z",
    cuts: SUIT_VISOR,
  },
  "melee-suit": {
    half: "M0-17L4-13V-9H0ZM0-8H6L5-1L3 2L7 6L10 14L13 17H6L3 9L0 6ZM7-8L13-12L12-4L7-3Z",
    whole: "M-9-3L-7 0L-14 5L-16 2ZM-19-14L-16-19L-14-14V0H-11V2H-15V7H-18V2H-21V0H-19ZM9-2H18V6L13.5 11L9 6Z",
    cuts: "M-3-13L0-12L3-13V-11L0-10L-3-11ZM-2-5H2L0-1Z",
  },
  "artillery-suit": {
    half: "M0-11H3L4-9V-5H0ZM0-4H8L7 3L5 5L8 8L9 14L12 17H3L2 10L0 9ZM9-4H15V6H10ZM6-5L10-19L15-17.5L12-5Z",
    cuts: "M-3-8.5H3V-6.5H-3ZM-4-1H4V1H-4Z",
  },
  "heavy-suit": {
    half: "M0-14H3L6-10H8V0L6 3L10 6L11 13L14 17H2V9H0ZM9-14H15L19-9V-3H9ZM11-2H18L19 8H12Z",
    cuts: "M-4-9H4V-6H-4ZM-4-2H4V0H-4ZM12-10H15V-7H12ZM-15-10H-12V-7H-15Z",
  },
  tank: {
    whole: "M-12-2L-9-10H3L6-8H20V-4.5H7V-2ZM-17-1H14L19 4H-19ZM-19 5H19L14 14H-14ZM-7-13H-1V-10H-7Z",
    cuts: "M-13 8h4v3h-4zM-6 8h4v3h-4zM2 8h4v3h-4zM9 8h4v3h-4z",
  },
  truck: {
    whole:
      "M-19-10H4V4H-19ZM6-6H13L19 1V8H-19V5H6ZM-16 10a5 5 0 0 1 10 0a5 5 0 0 1-10 0ZM6 10a5 5 0 0 1 10 0a5 5 0 0 1-10 0Z",
    cuts: "M8-4H12L15.5 0H8ZM-12.5 8.5h3v3h-3zM9.5 8.5h3v3h-3zM-12-8h1.5V2H-12zM-5-8h1.5V2H-5z",
  },
  aircraft: {
    half: "M0-19L3-12L4-5L19 6V10L4 7V10L9 14V17L0 15Z",
    cuts: "M0-12L1.5-8V-4H-1.5V-8Z",
  },
  pod: {
    half: "M0-14A12 12 0 0 1 0 10ZM10 0L18 4V12L14 16L13 14L15 11V6L9 4ZM0 9H4L6 15H0Z",
    whole: "M-1-18H1V-13H-1Z",
    cuts: "M-5-3a5 5 0 0 1 10 0a5 5 0 0 1-10 0Z",
  },
  fortress: {
    half: "M0-18H1V-14H7V-8H4V-5H9V2H19V8H0ZM10-4H14L15-3H22V-1H15V1H10ZM2 9H19L17 16H4Z",
    cuts: "M-5-12H5V-10H-5ZM-6-2H6V0H-6ZM-16 4H16V5.5H-16Z",
  },
  turret: {
    half: "M0-5A10 10 0 0 1 10 5V7H0ZM0 8H12L17 16H0Z",
    whole: "M-2-3L12-17L15-14L1 0ZM3 0L16-12L19-9L6 3Z",
    cuts: "M-6 1H0V3.5H-6Z",
  },
  infantry: {
    half: "M0-16A5 5 0 0 1 5-11H6V-9H3L2-7H0ZM0-6H5L8-3V3H5L7 17H2L0 7Z",
    whole: "M-11 4L15-10L16-7.5L-9 8Z",
    cuts: "M-3-10.5H3V-9.5H-3Z",
  },
};

export function drawSilhouette(ctx: CanvasContext, silhouette: Silhouette, colour: string, background: string): void {
  const { half, whole, cuts } = FIGURES[silhouette];
  if (half !== undefined) {
    const side = new Path2D(half);
    side.addPath(new Path2D(half), { a: -1, b: 0, c: 0, d: 1, e: 0, f: 0 });
    fillPath(ctx, side, colour);
  }
  if (whole !== undefined) fillPath(ctx, new Path2D(whole), colour);
  fillPath(ctx, new Path2D(cuts), background);
}
