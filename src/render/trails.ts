import { Path2D } from "@napi-rs/canvas";
import type { Scene, Trail } from "../engine/scene.js";
import { CELL, centreOf } from "./layout.js";
import { write } from "./lettering.js";
import { liveryOf } from "./liveries.js";
import { PALETTE } from "./palette.js";
import { box, disc, drawAt, fillEdged, gap, type Pen, type Point, polygon, stroke, towards } from "./pen.js";

interface ArrowStyle {
  readonly width: number;
  readonly dash: readonly number[];
  /** How far short of a square's centre the arrow stops, to stay clear of the token there. */
  readonly clearance: number;
}

const ARROWS: Record<Trail["kind"], ArrowStyle> = {
  move: { width: 6, dash: [], clearance: 30 },
  shot: { width: 4, dash: [10, 11], clearance: 32 },
  melee: { width: 7, dash: [], clearance: 14 },
};
const HEAD_LENGTH = 18;
const HEAD_HALF_WIDTH = 11;
/** Attacks run between figures, which stand above the centre of their squares. */
const FIGURE_LIFT = 12;
const OUTCOME_SPACE = 42;

export function drawTrails(pen: Pen, trails: readonly Trail[]): void {
  for (const trail of trails) drawArrow(pen, trail, pointsOf(trail), ARROWS[trail.kind].clearance);
}

export function drawArrow(pen: Pen, trail: Omit<Trail, "path">, points: readonly Point[], clearance = 0): void {
  const [start] = points;
  const [before, end] = points.slice(-2);
  if (start === undefined || before === undefined || end === undefined) return;

  const { width, dash } = ARROWS[trail.kind];
  const colour = trail.kind === "move" ? liveryOf(trail.seat).colour : PALETTE.signal;
  const tip = towards(end, before, clearance);
  const neck = towards(end, before, clearance + HEAD_LENGTH);
  const tail = trail.kind === "melee" ? towards(start, end, clearance) : start;
  const shaft = curveThrough([tail, ...points.slice(1, -1), neck]);
  stroke(pen, shaft, { colour: PALETTE.ink, width: width + 3, dash });
  fillEdged(pen, arrowhead(neck, tip), colour, PALETTE.ink, 1.5);
  if (trail.kind === "move") fillEdged(pen, disc(start.x, start.y, 7), colour, PALETTE.ink, 1.5);
  stroke(pen, shaft, { colour, width, dash });
}

/** Labels each attack with its hits or a miss, as near its target as there is room. */
export function drawOutcomes(pen: Pen, { trails, tokens, markers }: Scene): void {
  const taken = [...tokens, ...markers].map(({ at }) => centreOf(at));
  for (const trail of trails) {
    const [from, to] = pointsOf(trail);
    if (trail.hits === undefined || from === undefined || to === undefined) continue;
    const spot = roomiest(spotsNear(to, from), taken);
    const { hits } = trail;
    taken.push(spot);
    drawAt(pen, spot, () => drawOutcome(pen, hits));
  }
}

export function drawOutcome(pen: Pen, hits: number): void {
  if (hits === 0) {
    fillEdged(pen, box(-24, -11, 48, 22, 11), PALETTE.paper, PALETTE.ink, 1.5);
    write(pen, "miss", { x: 0, y: -1 }, { size: 19, colour: PALETTE.ink, squeezeTo: 41 });
    return;
  }
  const spikes = Array.from({ length: 18 }, (_, index) => {
    const reach = index % 2 === 0 ? 20 : 13;
    const angle = (index * Math.PI) / 9;
    return { x: Math.sin(angle) * reach, y: -Math.cos(angle) * reach };
  });
  fillEdged(pen, polygon(spikes), PALETTE.signal, PALETTE.ink, 1.5);
  write(pen, `${hits}`, { x: 0, y: 0 }, { size: 23, colour: PALETTE.ink, squeezeTo: 22 });
}

/** Best first: along the line of the attack, then beside its middle. */
function spotsNear(target: Point, attacker: Point): Point[] {
  const length = gap(target, attacker);
  const along = [1.1, 1.5, 1.9, 2.3, 2.7].map((squares) => squares * CELL).filter((back) => back < length);
  const middle = towards(target, attacker, length / 2);
  const beside = [28, -28, 44, -44].map((offset) => sideways(middle, target, offset));
  return [...along.map((back) => towards(target, attacker, back)), middle, ...beside];
}

function roomiest(spots: readonly Point[], taken: readonly Point[]): Point {
  const room = (spot: Point) => Math.min(OUTCOME_SPACE, ...taken.map((other) => gap(spot, other)));
  return spots.reduce((best, spot) => (room(spot) > room(best) ? spot : best));
}

function pointsOf({ kind, path }: Trail): Point[] {
  const lift = kind === "move" ? 0 : FIGURE_LIFT;
  return path.map(centreOf).map(({ x, y }) => ({ x, y: y - lift }));
}

function curveThrough(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const [index, point] of points.entries()) {
    const before = points[index - 1];
    const after = points[index + 1];
    if (before === undefined) path.moveTo(point.x, point.y);
    else if (after === undefined) path.lineTo(point.x, point.y);
    else {
      const entry = towards(point, before, gap(point, before) / 2);
      const exit = towards(point, after, gap(point, after) / 2);
      path.lineTo(entry.x, entry.y);
      path.quadraticCurveTo(point.x, point.y, exit.x, exit.y);
    }
  }
  return path;
}

function arrowhead(neck: Point, tip: Point): Path2D {
  return polygon([tip, sideways(neck, tip, HEAD_HALF_WIDTH), sideways(neck, tip, -HEAD_HALF_WIDTH)]);
}

/** The point `offset` to one side of `from`, when facing `to`. */
function sideways(from: Point, to: Point, offset: number): Point {
  return towards(from, { x: from.x - (to.y - from.y), y: from.y + (to.x - from.x) }, offset);
}
