import { Path2D } from "@napi-rs/canvas";
import { allSquares, formatSquare } from "../engine/board/square.js";
import type { Highlights, Scene } from "../engine/scene.js";
import { CELL, centreOf, cornerOf } from "./layout.js";
import { write } from "./lettering.js";
import { PALETTE } from "./palette.js";
import { box, drawAt, fillEdged, type Pen, stroke } from "./pen.js";

interface Reach {
  readonly wash: string;
  readonly ink: string;
  readonly halo: string;
}

const NEAR: Reach = { wash: "#ffffff73", ink: PALETTE.ink, halo: "#ffffffcc" };
const FAR: Reach = { wash: "#ffffff00", ink: PALETTE.paper, halo: "#27313d" };
const OUT_OF_REACH = "#141a2366";

/** Lights the squares that one action reaches, and dims those that none does. */
export function drawReach(pen: Pen, scene: Scene, { squares }: Highlights): void {
  if (squares.length === 0) return;
  const costs = new Map(squares.map(({ at, cost }) => [at, cost]));
  for (const at of allSquares(scene.size)) {
    const cost = costs.get(at);
    const { x, y } = cornerOf(at);
    pen.fillStyle = cost === undefined ? OUT_OF_REACH : reachOf(cost).wash;
    pen.fillRect(x, y, CELL, CELL);
  }
}

export function drawReachLabels(pen: Pen, scene: Scene, { squares }: Highlights): void {
  const marked = new Set(scene.markers.map(({ at }) => at));
  for (const { at, cost } of squares) {
    const { x, y } = centreOf(at);
    drawAt(pen, { x, y: marked.has(at) ? y + 21 : y }, () => drawReachLabel(pen, formatSquare(at), cost));
  }
}

/** Beyond two actions, the cost is written above the coordinate. */
export function drawReachLabel(pen: Pen, text: string, cost: number): void {
  const { ink, halo } = reachOf(cost);
  write(pen, text, { x: 0, y: 0 }, { size: 23, colour: ink, halo });
  if (cost > 2) write(pen, `×${cost}`, { x: 0, y: -19 }, { size: 16, colour: PALETTE.signal, halo });
}

export function drawChosenUnit(pen: Pen, scene: Scene, { unit }: Highlights): void {
  const token = scene.tokens.find(({ tag }) => tag === unit);
  if (token === undefined) return;
  const { x, y } = cornerOf(token.at);
  fillEdged(pen, box(x - 5, y - 5, CELL + 10, CELL + 10, 12), PALETTE.signal, PALETTE.ink, 2);
}

export function drawTargets(pen: Pen, { targets }: Highlights): void {
  const brackets = new Path2D("M-34-18V-34H-18M18-34H34V-18M34 18V34H18M-18 34H-34V18");
  for (const { at } of targets) {
    drawAt(pen, centreOf(at), () => {
      stroke(pen, brackets, { colour: PALETTE.ink, width: 8 });
      stroke(pen, brackets, { colour: PALETTE.signal, width: 4 });
    });
  }
}

/** A chance goes above its target where that square is free, and otherwise over the target's figure. */
export function drawChances(pen: Pen, scene: Scene, { targets }: Highlights): void {
  const occupied = [...scene.tokens, ...scene.markers].map(({ at }) => centreOf(at));
  for (const { at, chance } of targets) {
    const { x, y } = centreOf(at);
    const isBlocked = y < CELL || occupied.some((other) => other.x === x && other.y === y - CELL);
    drawAt(pen, { x, y: y - (isBlocked ? 18 : 41) }, () => drawChance(pen, formatChance(chance)));
  }
}

export function drawChance(pen: Pen, text: string): void {
  fillEdged(pen, box(-27, -11, 54, 22, 5), PALETTE.signal, PALETTE.ink, 2);
  write(pen, text, { x: 0, y: 0 }, { size: 23, colour: PALETTE.ink, squeezeTo: 50 });
}

/** Rounding never turns a long shot into 0% or a near thing into 100%. */
export function formatChance(chance: number): string {
  const percent = Math.round(chance * 100);
  if (percent === 0 && chance > 0) return "<1%";
  if (percent === 100 && chance < 1) return ">99%";
  return `${percent}%`;
}

function reachOf(cost: number): Reach {
  return cost === 1 ? NEAR : FAR;
}
