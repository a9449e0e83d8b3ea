import { Path2D } from "@napi-rs/canvas";
import type { Seat } from "../engine/basics/seat.js";
import { PALETTE } from "./palette.js";
import { type CanvasContext, fillOutlined, strokePath } from "./shapes.js";

/**
 * How a side looks. No side relies on hue: seats alternate between dark and light, and those that share a tone differ
 * in shape and in their tags.
 */
export interface TeamColours {
  readonly colour: string;
  readonly spent: string;
  /** The colour of the side's name on the dark page. */
  readonly onPage: string;
  /** The colour of whatever is drawn on top of `colour`. */
  readonly ink: string;
  /** An SVG path around the origin, within about 30 pixels of it. A tag covers the lower part, so the tops must differ. */
  readonly shape: string;
  readonly tagRounding: number;
  /** Whether the side's tags are written in `colour` on `ink`. */
  readonly hasReversedTags?: true;
}

/** How a label looks. */
export interface LabelStyle {
  readonly colour: string;
  readonly ink: string;
  readonly rounding: number;
}

const DARK = { ink: PALETTE.paper, tagRounding: 8 };
const LIGHT = { ink: PALETTE.ink, tagRounding: 0 };

const TEAM_COLOURS = [
  {
    ...DARK,
    colour: "#c9222f",
    spent: "#70444a",
    onPage: "#ff8087",
    shape: "M-29 0A29 29 0 0 1 29 0A29 29 0 0 1 -29 0Z",
  },
  { ...LIGHT, colour: "#7fcbff", spent: "#91a6b9", onPage: "#7fcbff", shape: "M-26-28H26V26H-26Z" },
  {
    ...DARK,
    hasReversedTags: true,
    colour: "#12793f",
    spent: "#42604f",
    onPage: "#62d694",
    shape: "M0-30L27-16V15L0 29L-27 15V-16Z",
  },
  {
    ...LIGHT,
    hasReversedTags: true,
    colour: "#f7bd2e",
    spent: "#b5a578",
    onPage: "#f7bd2e",
    shape: "M-13-28H13L29 24H-29Z",
  },
  {
    ...DARK,
    colour: "#46189a",
    spent: "#463c5c",
    onPage: "#c09bff",
    shape: "M-29-33L-10-22H10L29-33L23 10L0 29L-23 10Z",
  },
  { ...LIGHT, colour: "#ffffff", spent: "#b4b6b6", onPage: "#f6f6f2", shape: "M0-36L32-2L0 29L-32-2Z" },
  // The co-op enemy.
  {
    ...DARK,
    colour: "#15171c",
    spent: "#15171c",
    onPage: "#ff9d57",
    tagRounding: 0,
    shape: "M-29-30L-13-21L0-32L13-21L29-30L22-10L29 24H-29L-22-10Z",
  },
] as const satisfies readonly TeamColours[];

export function teamColoursOf(seat: Seat): TeamColours {
  return TEAM_COLOURS[seat % TEAM_COLOURS.length] ?? TEAM_COLOURS[0];
}

/** Returns the style of a side's tags. */
export function tagStyleOf(
  { ink, tagRounding: rounding, hasReversedTags, ...colours }: TeamColours,
  colour = colours.colour,
): LabelStyle {
  return hasReversedTags ? { colour: ink, ink: colour, rounding } : { colour, ink, rounding };
}

/** Draws the side's shape around the origin. */
export function drawEmblem(ctx: CanvasContext, colours: TeamColours, colour = colours.colour): void {
  const shape = new Path2D(colours.shape);
  fillOutlined(ctx, shape, colour, PALETTE.ink, 2.5);
  strokePath(ctx, shape, { colour: "#ffffffa6", width: 1.5 });
}
