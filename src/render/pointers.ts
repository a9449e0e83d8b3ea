import { Path2D } from "@napi-rs/canvas";
import { best, sum } from "../engine/basics/lists.js";
import type { Seat } from "../engine/basics/seat.js";
import { columnOf, distance, formatSquare, rowOf, type Square, square } from "../engine/board/square.js";
import type { Highlights, Scene } from "../engine/core/scene.js";
import { percent } from "../engine/text/words.js";
import { type Crop, isInCrop } from "./crop.js";
import { CELL, centreOf, GUTTER } from "./layout.js";
import { lossLabel, lossStyle } from "./losses.js";
import { PALETTE } from "./palette.js";
import {
  boundsOf,
  box,
  type CanvasContext,
  fillOutlined,
  fillPath,
  ORIGIN,
  type Point,
  type Rect,
  relativeTo,
} from "./shapes.js";
import { defineSprite, moved, type Surface } from "./sprites.js";
import { type LabelStyle, tagStyleOf, teamColoursOf } from "./team-colours.js";
import { drawText, widthOf } from "./text.js";

const EDGES = ["top", "bottom", "left", "right"] as const;
type Edge = (typeof EDGES)[number];

/** A label at the edge of a crop, for something that lies beyond it. */
export interface Pointer {
  readonly edge: Edge;
  readonly at: Square;
  readonly text: string;
  readonly labelStyle: LabelStyle;
  /** Whether to add the square's name to the text, if the edge has room. */
  readonly namesSquare?: boolean;
}

const OBJECTIVE: LabelStyle = { colour: PALETTE.objective, ink: PALETTE.paper, rounding: 4 };
const SQUARE: LabelStyle = { colour: PALETTE.paper, ink: PALETTE.ink, rounding: 5 };
const PLAIN: LabelStyle = { colour: PALETTE.panel, ink: PALETTE.paper, rounding: 12 };
const TEXT = { size: 22, colour: PALETTE.paper, align: "left" } as const;
const HEIGHT = 24;
const ARROW_ROOM = 23;
const PADDING = 6;
const GAP = 6;
const ROOM_FOR_COUNT = 72;

/**
 * Returns a pointer to each thing outside the crop, the most important first: squares that buttons name, the mission's
 * prize and places, targets, losses, other units and then markers.
 */
export function pointersFor(scene: Scene, { unit, targets, focus = [] }: Highlights, crop: Crop): Pointer[] {
  const middle = square(crop.left + Math.floor(crop.columns / 2), crop.top + Math.floor(crop.rows / 2));
  // Units that the buttons name go first, and then the nearest.
  const rankOf = (at: Square): number => (focus.includes(at) ? focus.indexOf(at) - focus.length : distance(at, middle));
  const units = scene.tokens
    .toSorted((a, b) => rankOf(a.at) - rankOf(b.at))
    .map(({ tag, seat, at, prize }) => {
      const target = targets.find((each) => each.at === at);
      const text = [prize && "◎", tag, hitsOn(scene, tag), target && percent(target.chance)].filter(Boolean).join(" ");
      return { at, text, labelStyle: tagStyleOfSeat(seat), namesSquare: true, isUrgent: text !== tag || tag === unit };
    });
  const areas = (scene.areas ?? []).flatMap(({ label, squares }) => {
    const at = best(squares, (each) => -distance(each, middle));
    return at === undefined || squares.some((each) => isInCrop(crop, each))
      ? []
      : [{ at, text: label, labelStyle: OBJECTIVE }];
  });
  const losses = (scene.losses ?? []).map((loss) => ({
    at: loss.at,
    text: lossLabel(loss),
    labelStyle: lossStyle(loss),
  }));
  const markers = scene.markers.flatMap(({ at, number, glyph, label }) =>
    number === undefined ? [] : [{ at, text: `${glyph ?? label} ${number}`, labelStyle: PLAIN }],
  );
  const named = [...new Set(focus)]
    .filter((at) => scene.tokens.every((token) => token.at !== at))
    .map((at) => ({ at, text: formatSquare(at), labelStyle: SQUARE }));
  return [
    ...named,
    ...units.filter(({ isUrgent }) => isUrgent),
    ...areas,
    ...losses,
    ...units.filter(({ isUrgent }) => !isUrgent),
    ...markers,
  ]
    .filter(({ at }) => !isInCrop(crop, at))
    .map((pointer) => ({ ...pointer, edge: edgeTowards(crop, pointer.at) }));
}

function tagStyleOfSeat(seat: Seat): LabelStyle {
  return tagStyleOf(teamColoursOf(seat));
}

function hitsOn({ trails }: Scene, tag: string): string | undefined {
  const hits = sum(trails.filter(({ target }) => target === tag).map(({ hits = 0 }) => hits));
  return hits > 0 ? `✸${hits}` : undefined;
}

function edgeTowards({ left, top, columns, rows }: Crop, at: Square): Edge {
  const beyond: Record<Edge, number> = {
    top: top - rowOf(at),
    bottom: rowOf(at) - (top + rows - 1),
    left: left - columnOf(at),
    right: columnOf(at) - (left + columns - 1),
  };
  return best(EDGES, (edge) => beyond[edge]) ?? "top";
}

/** The strip along one edge of a crop. An upright one is turned clockwise, so that it runs downwards. */
interface Band {
  readonly isUpright: boolean;
  readonly length: number;
}

/** How a pointer looks. */
type Label = Pick<Pointer, "edge" | "text" | "labelStyle">;

function isUpright(edge: Edge): boolean {
  return edge === "left" || edge === "right";
}

/** Returns the point that is `distance` along a band that starts at the origin. */
function along(upright: boolean, distance: number): Point {
  return upright ? { x: 0, y: distance } : { x: distance, y: 0 };
}

function boundsOfBand({ isUpright, length }: Band): Rect {
  return boundsOf([ORIGIN, along(isUpright, length)], GUTTER / 2);
}

const stampBand = defineSprite<Band>(boundsOfBand, (ctx, { isUpright, length }) => {
  if (isUpright) ctx.rotate(Math.PI / 2);
  fillPath(ctx, box(0, -GUTTER / 2, length, GUTTER), PALETTE.page);
});
const stampPointer = defineSprite<Label>(
  (label) => boundsOfBand({ isUpright: isUpright(label.edge), length: lengthOf(label) }),
  drawPointer,
);

/**
 * The corner of A1 is at the origin. Pointers lie outside the coordinates at the top and left, and take their place at
 * the bottom and right.
 */
function bandAt(edge: Edge, crop: Crop): { readonly start: Point; readonly band: Band } {
  const [left, top] = [crop.left * CELL, crop.top * CELL];
  const [width, height] = [crop.columns * CELL, crop.rows * CELL];
  const starts = {
    top: { x: left, y: top - 1.5 * GUTTER },
    bottom: { x: left, y: top + height + GUTTER / 2 },
    left: { x: left - 1.5 * GUTTER, y: top },
    right: { x: left + width + GUTTER / 2, y: top },
  };
  return { start: starts[edge], band: { isUpright: isUpright(edge), length: isUpright(edge) ? height : width } };
}

/** Hides the coordinates of each edge that has pointers. Do this first, as a token may lean over them. */
export function stampBands(board: Surface, pointers: readonly Pointer[], crop: Crop): void {
  for (const edge of new Set(pointers.map((pointer) => pointer.edge))) {
    const { start, band } = bandAt(edge, crop);
    stampBand(board, start, band);
  }
}

export function stampPointers(board: Surface, pointers: readonly Pointer[], crop: Crop): void {
  for (const edge of EDGES) {
    const here = pointers.filter((pointer) => pointer.edge === edge);
    const { start, band } = bandAt(edge, crop);
    const placeOf = ({ at }: Pointer): number => relativeTo(start, centreOf(at))[band.isUpright ? "y" : "x"];
    for (const { pointer, from } of spreadAlong(fittedTo(here, band.length), band.length, placeOf)) {
      const { text, labelStyle } = pointer;
      stampPointer(moved(board, start), along(band.isUpright, from), { edge, text, labelStyle });
    }
  }
}

/**
 * Fits pointers along an edge. Their squares' names are dropped first, and then the least important pointers, which a
 * last "+N" pointer counts.
 */
export function fittedTo(pointers: readonly Pointer[], length: number): readonly Pointer[] {
  const withSquares = pointers.map((pointer) =>
    pointer.namesSquare ? { ...pointer, text: `${pointer.text} · ${formatSquare(pointer.at)}` } : pointer,
  );
  const kept: Pointer[] = [];
  let used = 0;
  for (const [index, pointer] of pointers.entries()) {
    used += lengthOf(pointer) + GAP;
    const left = pointers.length - index;
    if (used > length - (left > 1 ? ROOM_FOR_COUNT : 0))
      return [...kept, { ...pointer, text: `+${left}`, labelStyle: PLAIN }];
    kept.push(pointer);
  }
  return sum(withSquares.map((pointer) => lengthOf(pointer) + GAP)) <= length ? withSquares : pointers;
}

/** Positions each pointer as nearly in line with what it points at as its neighbours allow. */
function spreadAlong(
  pointers: readonly Pointer[],
  length: number,
  placeOf: (pointer: Pointer) => number,
): { pointer: Pointer; from: number }[] {
  let stillNeeded = sum(pointers.map((pointer) => lengthOf(pointer) + GAP));
  let free = 0;
  return pointers
    .toSorted((a, b) => placeOf(a) - placeOf(b))
    .map((pointer) => {
      const own = lengthOf(pointer) + GAP;
      const from = Math.max(free, Math.min(placeOf(pointer) - own / 2, length - stillNeeded));
      free = from + own;
      stillNeeded -= own;
      return { pointer, from: Math.round(from + GAP / 2) };
    });
}

function lengthOf({ text }: Label): number {
  return ARROW_ROOM + widthOf(text, TEXT) + PADDING;
}

function drawPointer(ctx: CanvasContext, pointer: Label): void {
  const { edge, text, labelStyle } = pointer;
  if (isUpright(edge)) ctx.rotate(Math.PI / 2);
  const tip = edge === "top" || edge === "right" ? -7 : 7;
  fillOutlined(
    ctx,
    box(0, -HEIGHT / 2, lengthOf(pointer), HEIGHT, labelStyle.rounding),
    labelStyle.colour,
    PALETTE.muted,
    1,
  );
  fillPath(ctx, new Path2D(`M12 ${tip}L19 ${-tip}H5Z`), labelStyle.ink);
  drawText(ctx, text, { x: ARROW_ROOM, y: 0 }, { ...TEXT, colour: labelStyle.ink });
}
