import { columnOf, isTouching, type Square } from "../engine/board/square.js";
import type { Scene, Trail } from "../engine/core/scene.js";
import { stampArrow } from "./arrows.js";
import { CELL, centreOf } from "./layout.js";
import { distanceBetween, type Point, towards } from "./shapes.js";
import type { Surface } from "./sprites.js";
import { figureOf, tokenScale } from "./tokens.js";

/** The distance from the centre of a figure to where a close attack's arrow leaves or strikes it. */
const FLANK = 16;
/** How far an attack between a token and the one above it swings out, to get round the tag between them. */
const SWING = { free: 58, crowded: 35 };

/** Stamps moves, then attacks at a distance. They pass under tokens and stop at the edge of the one they lead to. */
export function stampLongTrails(board: Surface, scene: Scene): void {
  const moves = scene.trails.filter(({ kind }) => kind === "move");
  const attacks = scene.trails.filter((trail) => trail.kind !== "move" && !isClose(trail));
  for (const trail of [...moves, ...attacks]) {
    const [before, end] = trail.path.slice(-2);
    if (before === undefined || end === undefined) continue;
    stampArrow(board, trail, [...trail.path.slice(0, -1).map(centreOf), arrivalAt(scene, end, centreOf(before))]);
  }
}

/**
 * Stamps attacks between neighbours. There is no ground between them, so these arrows run over the tokens, from figure
 * to figure.
 */
export function stampCloseAttacks(board: Surface, scene: Scene): void {
  for (const trail of scene.trails.filter(isClose)) {
    const [from, to] = trail.path;
    if (from !== undefined && to !== undefined) stampArrow(board, trail, closeRoute(scene, from, to));
  }
}

function isClose({ kind, path: [from, to] }: Trail): boolean {
  return kind !== "move" && from !== undefined && to !== undefined && isTouching(from, to);
}

function arrivalAt({ tokens }: Scene, end: Square, from: Point): Point {
  const centre = centreOf(end);
  if (!tokens.some(({ at }) => at === end)) return centre;
  const slant = distanceBetween(from, centre) / Math.max(Math.abs(from.x - centre.x), Math.abs(from.y - centre.y), 1);
  return towards(centre, from, (CELL / 2) * tokenScale(tokens, end) * slant);
}

/** Routes a close attack's arrow to arrive from the side, where no tag can hide the arrowhead. */
function closeRoute(scene: Scene, from: Square, to: Square): Point[] {
  const start = figureOf(from);
  const end = figureOf(to);
  const beside = ({ x, y }: Point, offset: number) => ({ x: x + offset, y });
  const side = approachSide(scene, from, to);
  const tip = beside(end, side * FLANK);
  if (start.x === end.x) {
    const isCrowded = flanksOf(scene, from, to).includes(side);
    const swing = side * (isCrowded ? SWING.crowded : SWING.free);
    return [beside(start, side * FLANK), beside(start, swing), beside(end, swing), tip];
  }
  if (start.y === end.y) return [towards(start, end, FLANK), tip];
  return [towards(start, { x: start.x, y: end.y }, FLANK), { x: start.x, y: end.y }, tip];
}

/** Whether an attack reaches its target from the left (−1) or the right (1). One along a column takes the freer side. */
function approachSide(scene: Scene, from: Square, to: Square): number {
  const { x } = centreOf(to);
  if (centreOf(from).x !== x) return Math.sign(centreOf(from).x - x);
  const width = scene.size.columns * CELL;
  const crowding = flanksOf(scene, from, to).reduce((sum, side) => sum + side, 0);
  const inwards = x > width / 2 ? -1 : 1;
  const isOnEdge = x < CELL || x > width - CELL;
  return crowding === 0 || isOnEdge ? inwards : -Math.sign(crowding);
}

/** For each token that stands next to both squares, returns whether it is left (−1) or right (1) of the target. */
function flanksOf({ tokens }: Scene, from: Square, to: Square): number[] {
  return tokens
    .filter(({ at }) => isTouching(at, from) && isTouching(at, to))
    .map(({ at }) => Math.sign(columnOf(at) - columnOf(to)));
}
