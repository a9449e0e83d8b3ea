import type { Square } from "../engine/board/square.js";
import type { Scene } from "../engine/scene.js";
import { CELL, centreOf } from "./layout.js";
import { write } from "./lettering.js";
import { PALETTE } from "./palette.js";
import { box, drawAt, fillEdged, gap, type Pen, type Point, polygon, towards } from "./pen.js";
import { figureOf } from "./tokens.js";
import { approachSide } from "./trails.js";

const ROOM_FROM_PIECE = 50;
const ROOM_FROM_OUTCOME = 36;
/** In squares from the target, starting behind the arrowhead. */
const SPOTS_ALONG = [1.3, 1.6, 1.9, 2.2, 2.5, 2.8];

/** Labels each attack with its hits, as near its target as there is room. One label does for all the misses along one arrow. */
export function drawOutcomes(pen: Pen, scene: Scene): void {
  const placed: Point[] = [];
  const missed = new Set<string>();
  for (const {
    path: [from, to],
    hits,
  } of scene.trails) {
    if (hits === undefined || from === undefined || to === undefined) continue;
    const arrow = `${from} ${to}`;
    if (hits === 0 && missed.has(arrow)) continue;
    if (hits === 0) missed.add(arrow);
    const spot = spotFor(scene, from, to, placed);
    placed.push(spot);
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

/** On the arrow if possible, then beside the target, and in a crowd on the target's own figure. */
function spotFor(scene: Scene, from: Square, to: Square, placed: readonly Point[]): Point {
  const attacker = centreOf(from);
  const target = centreOf(to);
  const figure = figureOf(to);
  const around = (offsets: readonly number[]) => offsets.map((offset) => ({ x: figure.x + offset, y: figure.y }));
  const others = [...scene.tokens, ...scene.markers].filter(({ at }) => at !== to).map(({ at }) => centreOf(at));
  const isApart = (spot: Point) => placed.every((other) => gap(spot, other) >= ROOM_FROM_OUTCOME);
  const isFree = (spot: Point) =>
    isApart(spot) &&
    spot.x > 0 &&
    spot.x < scene.size.columns * CELL &&
    others.every((other) => gap(spot, other) >= ROOM_FROM_PIECE);

  const along = SPOTS_ALONG.map((squares) => squares * CELL)
    .filter((back) => back < gap(target, attacker))
    .map((back) => towards(target, attacker, back));
  const farSide = -approachSide(scene, from, to);
  const beside = around([farSide * 42, -farSide * 42, farSide * 84]);
  return [...along, ...beside].find(isFree) ?? around([farSide * 12, -farSide * 24]).find(isApart) ?? figure;
}
