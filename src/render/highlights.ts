import { columnOf, formatSquare, rowOf, type Square, square } from "../engine/board/square.js";
import type { Highlights, Scene } from "../engine/core/scene.js";
import { percent } from "../engine/text/words.js";
import type { Crop } from "./crop.js";
import { CELL, centreOf, rectOf } from "./layout.js";
import { PALETTE } from "./palette.js";
import { boundsOf, box, fillOutlined, fillPath, ORIGIN, overlap, type Point, type Rect, strokePath } from "./shapes.js";
import { defineSprite, type Surface, within } from "./sprites.js";
import { outlineOf } from "./terrain/outline.js";
import { drawText } from "./text.js";
import { stampOnToken, TOKEN_BOUNDS, tokenScale } from "./tokens.js";

/** The distance from the centre of a token to the frame around it. */
const FRAME = 34;
const CHANCE = { width: 54, height: 22 };
const SQUARE_NAME = { width: 52, height: 24 };
const DOT = 9;
/** Up to this many reachable squares can all be labelled without hiding the board. */
const FEW_SQUARES = 8;

const stampLightArea = defineSprite<readonly Square[]>(
  (squares) => boundsOf(squares.map(centreOf), CELL / 2 + 1),
  (ctx, squares) => {
    const area = outlineOf(squares, 2);
    fillPath(ctx, area, "#ffffff55");
    strokePath(ctx, area, { colour: PALETTE.paper, width: 3 });
  },
);

const stampDot = defineSprite(within(DOT), (ctx) => {
  ctx.fillStyle = "#ffffffc0";
  ctx.fillRect(-DOT / 2, -DOT / 2, DOT, DOT);
});

const stampSquareName = defineSprite<string>(within(CELL / 2), (ctx, name) => {
  const { width, height } = SQUARE_NAME;
  fillOutlined(ctx, box(-width / 2, -height / 2, width, height, 5), PALETTE.paper, PALETTE.faint, 1);
  drawText(ctx, name, ORIGIN, { size: 23, colour: PALETTE.ink, squeezeTo: width - 4 });
});

const stampPlinth = defineSprite(TOKEN_BOUNDS, (ctx) =>
  fillOutlined(ctx, box(-FRAME, -FRAME, 2 * FRAME, 2 * FRAME, 10), PALETTE.paper, PALETTE.ink, 3),
);

const stampTargetFrame = defineSprite(TOKEN_BOUNDS, (ctx) => {
  const frame = box(-FRAME, -FRAME, 2 * FRAME, 2 * FRAME, 4);
  strokePath(ctx, frame, { colour: PALETTE.ink, width: 7 });
  strokePath(ctx, frame, { colour: PALETTE.signal, width: 4 });
});

const stampChance = defineSprite<{ text: string; isMelee?: boolean }>(within(CELL / 2), (ctx, { text, isMelee }) => {
  const [back, ink] = isMelee ? [PALETTE.ink, PALETTE.signal] : [PALETTE.signal, PALETTE.ink];
  fillOutlined(ctx, box(-CHANCE.width / 2, -CHANCE.height / 2, CHANCE.width, CHANCE.height, 5), back, ink, 2);
  drawText(ctx, text, ORIGIN, { size: 23, colour: ink, squeezeTo: CHANCE.width - 4 });
});

/** Stamps the squares within one move as a light area, and a dot on each farther square. */
export function stampReach(board: Surface, { squares }: Highlights): void {
  const near = squares.filter(({ cost }) => cost === 1).map(({ at }) => at);
  if (near.length > 0) {
    // Areas of one shape share a sprite, wherever they are.
    const [left, top] = [Math.min(...near.map(columnOf)), Math.min(...near.map(rowOf))];
    const shape = near.map((at) => square(columnOf(at) - left, rowOf(at) - top));
    stampLightArea(board, { x: left * CELL, y: top * CELL }, shape);
  }
  for (const { at } of squares.filter(({ cost }) => cost !== 1)) stampDot(board, centreOf(at));
}

/**
 * Places a label on each free, reachable square that the panel's buttons name. A label moves down to make way for a
 * marker.
 */
export function squareNames(
  { markers, tokens }: Scene,
  { squares, focus = [] }: Highlights,
): (Rect & { readonly at: Square })[] {
  const named = squares.map(({ at }) => at).filter((at) => squares.length <= FEW_SQUARES || focus.includes(at));
  return [...new Set(named)]
    .filter((at) => !tokens.some((token) => token.at === at))
    .map((at) => {
      const { x, y } = centreOf(at);
      return { ...SQUARE_NAME, at, x, y: markers.some((marker) => marker.at === at) ? y + 22 : y };
    });
}

export function stampSquareNames(board: Surface, scene: Scene, highlights: Highlights): void {
  for (const label of squareNames(scene, highlights)) stampSquareName(board, label, formatSquare(label.at));
}

export function stampChosenUnit(board: Surface, { tokens }: Scene, { unit }: Highlights): void {
  const token = tokens.find(({ tag }) => tag === unit);
  if (token) stampOnToken(board, tokens, token.at, stampPlinth, undefined);
}

export function stampTargets(board: Surface, { tokens }: Scene, { targets }: Highlights): void {
  for (const { at } of targets) stampOnToken(board, tokens, at, stampTargetFrame, undefined);
}

type ChanceLabel = Rect & Highlights["targets"][number];

/** The places for a percentage, from its target's centre, the best first: on each side of the frame, and then inside it. */
const CHANCE_SPOTS: readonly Point[] = [
  { x: 0, y: -FRAME - 8 },
  { x: 0, y: FRAME + 9 },
  { x: FRAME + 24, y: -12 },
  { x: -FRAME - 24, y: -12 },
];
const CHANCE_ON_FIGURE = { x: 0, y: -22 };

/**
 * Places each target's percentage against its frame, on a side where it covers no piece or other label. Only a target
 * that is hemmed in has it over its own figure.
 */
export function chanceLabels(scene: Scene, highlights: Highlights, crop: Crop): ChanceLabel[] {
  const pieces = [...scene.tokens, ...scene.markers, ...highlights.targets].map(({ at }) => {
    const side = (CELL - 4) * tokenScale(scene.tokens, at);
    return { ...centreOf(at), width: side, height: side };
  });
  const taken: Rect[] = [...pieces, ...squareNames(scene, highlights)];
  const view = rectOf(crop);
  const isFree = (spot: Rect): boolean =>
    overlap(spot, view) > 0.9 * spot.width * spot.height && taken.every((other) => overlap(spot, other) === 0);
  return highlights.targets.map((target) => {
    const scale = tokenScale(scene.tokens, target.at);
    const centre = centreOf(target.at);
    const labelAt = ({ x, y }: Point): ChanceLabel => ({
      ...target,
      x: centre.x + x * scale,
      y: centre.y + y * scale,
      width: CHANCE.width * scale,
      height: CHANCE.height * scale,
    });
    const label = CHANCE_SPOTS.map(labelAt).find(isFree) ?? labelAt(CHANCE_ON_FIGURE);
    taken.push(label);
    return label;
  });
}

export function stampChances(board: Surface, labels: readonly ChanceLabel[]): void {
  for (const label of labels)
    stampChance(board, label, { text: percent(label.chance), isMelee: label.isMelee }, label.width / CHANCE.width);
}
