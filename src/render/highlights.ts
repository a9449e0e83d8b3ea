import { columnOf, formatSquare, rowOf, type Square } from "../engine/board/square.js";
import type { Highlights, Scene } from "../engine/scene.js";
import { percent } from "../engine/words.js";
import { CELL, centreOf } from "./layout.js";
import { write } from "./lettering.js";
import { PALETTE } from "./palette.js";
import { box, drawAt, fillEdged, ORIGIN, type Pen, stroke } from "./pen.js";
import { drawOnToken } from "./tokens.js";

interface Reach {
  readonly wash: string;
  readonly ink: string;
}

const NEAR: Reach = { wash: "#ffffff70", ink: PALETTE.ink };
const FAR: Reach = { wash: "#141a2360", ink: PALETTE.paper };
/** From the centre of a token to the frame around it. */
const FRAME = 34;

export function drawReach(pen: Pen, { squares }: Highlights): void {
  for (const { at, cost } of squares) drawAt(pen, centreOf(at), () => drawReachTile(pen, cost, CELL - 4, CELL - 4));
}

export function drawReachTile(pen: Pen, cost: number, width: number, height: number): void {
  pen.fillStyle = reachOf(cost).wash;
  pen.fillRect(-width / 2, -height / 2, width, height);
}

/** A coordinate moves down to make way for a marker, or up for the chance of a target below it. */
export function drawReachLabels(pen: Pen, scene: Scene, { squares, targets }: Highlights): void {
  const marked = new Set(scene.markers.map(({ at }) => at));
  for (const { at, cost } of squares) {
    const { x, y } = centreOf(at);
    const lift = targets.some((target) => isAbove(at, target.at)) ? 12 : 0;
    drawAt(pen, { x, y: marked.has(at) ? y + 22 : y - lift }, () => drawReachLabel(pen, formatSquare(at), cost));
  }
}

export function drawReachLabel(pen: Pen, text: string, cost: number): void {
  write(pen, text, ORIGIN, { size: 22, colour: reachOf(cost).ink, squeezeTo: CELL - 8 });
}

export function drawChosenUnit(pen: Pen, { tokens }: Scene, { unit }: Highlights): void {
  const token = tokens.find(({ tag }) => tag === unit);
  if (token === undefined) return;
  const plinth = box(-FRAME, -FRAME, 2 * FRAME, 2 * FRAME, 10);
  drawOnToken(pen, tokens, token.at, () => fillEdged(pen, plinth, PALETTE.paper, PALETTE.ink, 2));
}

export function drawTargets(pen: Pen, { tokens }: Scene, { targets }: Highlights): void {
  const frame = box(-FRAME, -FRAME, 2 * FRAME, 2 * FRAME, 4);
  for (const { at } of targets) {
    drawOnToken(pen, tokens, at, () => {
      stroke(pen, frame, { colour: PALETTE.ink, width: 7 });
      stroke(pen, frame, { colour: PALETTE.signal, width: 4 });
    });
  }
}

/** A chance sits on top of its target, or over the figure if there is something in the square above. */
export function drawChances(pen: Pen, { tokens, markers }: Scene, { targets }: Highlights): void {
  const pieces = [...tokens, ...markers, ...targets];
  for (const { at, chance, isMelee } of targets) {
    const isCovered = pieces.some((piece) => isAbove(piece.at, at));
    const centre = { x: 0, y: isCovered ? -18 : -FRAME - 3 };
    drawOnToken(pen, tokens, at, () => drawAt(pen, centre, () => drawChance(pen, percent(chance), isMelee)));
  }
}

export function drawChance(pen: Pen, text: string, isMelee = false): void {
  const [back, ink] = isMelee ? [PALETTE.ink, PALETTE.signal] : [PALETTE.signal, PALETTE.ink];
  fillEdged(pen, box(-27, -11, 54, 22, 5), back, ink, 2);
  write(pen, text, ORIGIN, { size: 23, colour: ink, squeezeTo: 50 });
}

function reachOf(cost: number): Reach {
  return cost === 1 ? NEAR : FAR;
}

function isAbove(upper: Square, lower: Square): boolean {
  return columnOf(upper) === columnOf(lower) && rowOf(upper) === rowOf(lower) - 1;
}
