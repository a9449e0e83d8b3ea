import { Path2D } from "@napi-rs/canvas";
import { columnOf, rowOf, type Square } from "../../engine/board/square.js";
import { CELL } from "../layout.js";
import { midpoint, type Point, polygon } from "../shapes.js";
import { type GridCell, type GroundMap, shift, variationAt } from "./cell.js";

/** One side of a square, directed from the grid corner `from` so that the region is on its right. */
interface Edge {
  readonly from: GridCell;
  readonly across: number;
  readonly down: number;
}

/** The closed borders of a set of squares, holes included. */
export type Outline = readonly (readonly Edge[])[];

const WOBBLE = 7;

/** Traces natural ground, which joins up at corners, and runs off the map instead of stopping at its edge. */
export function traceNatural(map: GroundMap, cells: readonly GridCell[]): Outline {
  const lastRow = map.length - 1;
  const lastColumn = (map[0]?.length ?? 0) - 1;
  const withOverflow = (index: number, last: number) =>
    [index - 1, index, index + 1].filter((near) => near === index || near < 0 || near > last);
  const extended = cells.flatMap((cell) =>
    withOverflow(cell.row, lastRow).flatMap((row) =>
      withOverflow(cell.column, lastColumn).map((column) => ({ column, row })),
    ),
  );
  return trace(extended, "joined");
}

export function traceBuilt(cells: readonly GridCell[]): Outline {
  return trace(cells, "apart");
}

function trace(cells: readonly GridCell[], diagonals: "joined" | "apart"): Outline {
  const inside = new Set(cells.map(({ column, row }) => `${column},${row}`));
  const unwalked = new Map<string, Edge>();
  for (const cell of cells) {
    for (const edge of sidesOf(cell)) {
      const outer = shift(cell, edge.down, -edge.across);
      if (!inside.has(`${outer.column},${outer.row}`)) unwalked.set(edgeKey(edge), edge);
    }
  }

  const border = new Set(unwalked.keys());
  const loops: Edge[][] = [];
  for (const first of unwalked.values()) {
    const loop: Edge[] = [];
    let edge: Edge | undefined = first;
    while (edge !== undefined && unwalked.delete(edgeKey(edge))) {
      loop.push(edge);
      edge = waysOn(edge, diagonals).find((way) => border.has(edgeKey(way)));
    }
    loops.push(loop);
  }
  return loops;
}

function sidesOf(cell: GridCell): Edge[] {
  return [
    { from: cell, across: 1, down: 0 },
    { from: shift(cell, 1, 0), across: 0, down: 1 },
    { from: shift(cell, 1, 1), across: -1, down: 0 },
    { from: shift(cell, 0, 1), across: 0, down: -1 },
  ];
}

/**
 * Returns the edges that could come next, in order of preference. Where two squares meet only at a corner, turning left
 * crosses to the other one.
 */
function waysOn({ from: start, across, down }: Edge, diagonals: "joined" | "apart"): Edge[] {
  const from = shift(start, across, down);
  const left = { from, across: down, down: -across };
  const right = { from, across: -down, down: across };
  const ahead = { from, across, down };
  return diagonals === "joined" ? [left, ahead, right] : [right, ahead, left];
}

function edgeKey({ from, across, down }: Edge): string {
  return `${from.column},${from.row},${across},${down}`;
}

/** The border of some squares of the board, `inset` pixels inside them. */
export function outlineOf(squares: readonly Square[], inset: number): Path2D {
  return squared(traceBuilt(squares.map((at) => ({ column: columnOf(at), row: rowOf(at) }))), inset);
}

/** Turns an outline into straight walls, `inset` pixels inside the border. */
export function squared(outline: Outline, inset: number): Path2D {
  const path = new Path2D();
  for (const loop of outline) path.addPath(polygon(cornersOf(loop, inset, 0)));
  return path;
}

/** Turns an outline into a wandering curve, about `inset` pixels inside the border. */
export function rounded(outline: Outline, inset: number): Path2D {
  const path = new Path2D();
  for (const loop of outline) {
    const corners = cornersOf(loop, inset, WOBBLE);
    for (const [index, corner] of corners.entries()) {
      const start = midpoint(corners.at(index - 1) ?? corner, corner);
      const end = midpoint(corner, corners[(index + 1) % corners.length] ?? corner);
      if (index === 0) path.moveTo(start.x, start.y);
      path.quadraticCurveTo(corner.x, corner.y, end.x, end.y);
    }
    path.closePath();
  }
  return path;
}

function cornersOf(loop: readonly Edge[], inset: number, wobble: number): Point[] {
  return loop.map((edge, index) => {
    const before = loop.at(index - 1) ?? edge;
    const vary = variationAt(edge.from);
    return {
      x: edge.from.column * CELL - Math.sign(edge.down + before.down) * inset + (vary(0) * 2 - 1) * wobble,
      y: edge.from.row * CELL + Math.sign(edge.across + before.across) * inset + (vary(1) * 2 - 1) * wobble,
    };
  });
}
