import { columnOf, distance, neighbours, rowOf, type Size, type Square } from "../engine/board/square.js";
import type { Highlights, Scene } from "../engine/core/scene.js";

/** A rectangle of squares. `left` and `top` are its first column and row. */
export interface Crop extends Size {
  readonly left: number;
  readonly top: number;
}

/** The part of the board that a panel shows. */
export interface PanelCrop extends Crop {
  /** The picture's width in squares, with its coordinates and margins. */
  readonly span: number;
}

/** The first and last column and row of some squares. */
interface Bounds {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** Squares that are brought into view together or not at all. */
type Group = readonly Square[];

/** Picture widths in squares. On a phone they make a square 25, 22 and 20 pixels wide. Tags are hard to read below that. */
const SPANS = { close: 13, middle: 14.5, far: 16 };
/** In squares: the coordinates on both edges, and one more band for pointers if the board is cut in that direction. */
const EDGES = { whole: 1, cut: 1.5 };
/** The least height of a picture, as a share of its width. A shorter one is too small to read, so the screen scrolls instead. */
export const LEAST_PICTURE_ROOM = 0.55;
const NO_BOUNDS: Bounds = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };

export function wholeBoard({ columns, rows }: Size): Crop {
  return { left: 0, top: 0, columns, rows };
}

export function isInCrop({ left, top, columns, rows }: Crop, at: Square): boolean {
  return columnOf(at) >= left && columnOf(at) < left + columns && rowOf(at) >= top && rowOf(at) < top + rows;
}

/**
 * Crops to the whole board if that is legible. Otherwise picks the closest zoom that shows all that a wider one would.
 */
export function cropFor(scene: Scene, highlights: Highlights, heightRatio: number): PanelCrop {
  const important = importantGroups(scene, highlights);
  const others = otherGroups(scene);
  const wanted = [...important, ...others];
  const holds = (crop: Crop, group: Group): boolean => group.every((at) => isInCrop(crop, at));
  function cropAt(span: number): PanelCrop {
    const size = sizeAt(scene.size, span, heightRatio);
    const steady = placed(scene, size, wanted);
    if (scene.tokens.every(({ at }) => isInCrop(steady, at))) return steady;
    return placed(scene, size, [...important, ...nearbyGroups(scene, highlights), ...others]);
  }

  const far = cropAt(SPANS.far);
  if (far.columns === scene.size.columns && far.rows === scene.size.rows) return far;
  const close = cropAt(SPANS.close);
  if (wanted.every((group) => holds(close, group))) return close;
  const middle = cropAt(SPANS.middle);
  const mustKeep = wanted.every((group) => holds(far, group)) ? wanted : important;
  return mustKeep.every((group) => holds(middle, group) || !holds(far, group)) ? middle : far;
}

function withEdges(shown: number, all: number): number {
  return shown + (shown === all ? EDGES.whole : EDGES.cut);
}

/** The columns or rows that fit in so many squares' room, with their edges. */
function fitting(all: number, room: number): number {
  return all + EDGES.whole <= room ? all : Math.floor(room - EDGES.cut);
}

/**
 * Returns the squares of a picture that is about `span` wide, and the least width that they need. It zooms out a little
 * to finish a row of which it has room for a part, so that it takes all of its height.
 */
function sizeAt(board: Size, span: number, heightRatio: number): Omit<PanelCrop, "left" | "top"> {
  const rows = Math.min(Math.ceil(span * heightRatio - EDGES.cut), fitting(board.rows, SPANS.far * heightRatio));
  const forRows = withEdges(rows, board.rows) / heightRatio;
  const columns = fitting(board.columns, Math.max(span, forRows));
  return { columns, rows, span: Math.max(SPANS.close, forRows, withEdges(columns, board.columns)) };
}

/** Returns the least height of a picture that has the rows of all these squares, as a share of its width. */
export function heightToShow(board: Size, squares: readonly Square[]): number {
  const { top, bottom } = squares.reduce(including, NO_BOUNDS);
  return squares.length === 0 ? 0 : withEdges(bottom - top + 1, board.rows) / SPANS.far;
}

/** Returns the squares that most need to be in view, the most important first. */
function importantGroups({ tokens, trails, losses = [] }: Scene, highlights: Highlights): Group[] {
  const { focus = [], unit, targets, squares } = highlights;
  const chosen = tokens.find(({ tag }) => tag === unit);
  const nearestFirst = (pieces: readonly { readonly at: Square }[]): Square[] =>
    pieces.map(({ at }) => at).sort((a, b) => (chosen ? distance(a, chosen.at) - distance(b, chosen.at) : 0));
  const attacks = trails.filter(({ kind }) => kind !== "move").toReversed();
  const enemies = chosen ? tokens.filter(({ seat }) => seat !== chosen.seat) : [];
  // In deployment nothing has happened yet, and with no unit chosen the squares are what is being asked about.
  const zone = trails.length === 0 || !chosen ? squares.filter(({ cost }) => cost === 1) : [];
  return [
    ...focus,
    ...(chosen ? [chosen.at] : []),
    ...targets.toSorted((a, b) => b.chance - a.chance).map(({ at }) => at),
    ...nearestFirst(zone),
    ...losses.map(({ at }) => at),
    ...attacks.flatMap(({ path }) => path.toReversed()),
    ...nearestFirst(enemies).slice(0, 1),
  ].map((at) => [at]);
}

/** The squares one and then two away from the chosen unit, which keep it off the edge of the crop. */
function nearbyGroups({ tokens, size }: Scene, { unit }: Highlights): Group[] {
  const near = tokens.filter(({ tag }) => tag === unit).flatMap(({ at }) => neighbours(size, at));
  return [near, near.flatMap((at) => neighbours(size, at))];
}

/**
 * Returns the less important squares. They do not depend on the chosen unit, so that choosing another moves the crop no
 * more than it must.
 */
function otherGroups({ tokens, trails, markers, size }: Scene): Group[] {
  const moves = trails.filter(({ kind }) => kind === "move").toReversed();
  return [
    ...moves.map(({ path }) => path.slice(-1)),
    ...tokens.map(({ at }) => [at]),
    ...tokens.map(({ at }) => neighbours(size, at)),
    ...moves.map(({ path }) => path),
    ...markers.map(({ at }) => [at]),
  ];
}

/**
 * Positions a crop to hold each group that still fits, and then as near to the middle of all the units as those groups
 * allow.
 */
function placed(scene: Scene, size: Omit<PanelCrop, "left" | "top">, groups: readonly Group[]): PanelCrop {
  let kept = NO_BOUNDS;
  for (const group of groups) {
    const grown = group.reduce(including, kept);
    if (grown.right - grown.left < size.columns && grown.bottom - grown.top < size.rows) kept = grown;
  }
  const units = scene.tokens.map(({ at }) => at).reduce(including, NO_BOUNDS);
  const middle =
    scene.tokens.length > 0 ? units : { left: 0, right: scene.size.columns, top: 0, bottom: scene.size.rows };
  const start = (first: "left" | "top", last: "right" | "bottom", length: keyof Size): number => {
    const centred = Math.round((middle[first] + middle[last] + 1 - size[length]) / 2);
    const latest = Math.min(kept[first], scene.size[length] - size[length]);
    return Math.max(0, kept[last] + 1 - size[length], Math.min(centred, latest));
  };
  return { ...size, left: start("left", "right", "columns"), top: start("top", "bottom", "rows") };
}

function including({ left, right, top, bottom }: Bounds, at: Square): Bounds {
  const [column, row] = [columnOf(at), rowOf(at)];
  return {
    left: Math.min(left, column),
    right: Math.max(right, column),
    top: Math.min(top, row),
    bottom: Math.max(bottom, row),
  };
}
