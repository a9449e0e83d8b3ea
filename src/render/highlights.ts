import { formatSquare, rowOf, type Square } from "../engine/board/square.js";
import type { Highlights, Scene } from "../engine/core/scene.js";
import { percent } from "../engine/text/words.js";
import type { Crop } from "./crop.js";
import { centreOf, isAbove } from "./layout.js";
import { PALETTE } from "./palette.js";
import { box, type CanvasContext, drawAt, fillOutlined, fillPath, ORIGIN, type Rect, strokePath } from "./shapes.js";
import { outlineOf } from "./terrain/outline.js";
import { drawText } from "./text.js";
import { drawOnToken, tokenScale } from "./tokens.js";

/** The distance from the centre of a token to the frame around it. */
const FRAME = 34;
const CHANCE = { width: 54, height: 22 };
const SQUARE_NAME = { width: 52, height: 24 };
const DOT = 9;
/** Up to this many reachable squares can all be labelled without hiding the board. */
const FEW_SQUARES = 8;

/** Draws the squares within one move as a light area, and a dot on each farther square. */
export function drawReach(ctx: CanvasContext, { squares }: Highlights): void {
  const near = outlineOf(
    squares.filter(({ cost }) => cost === 1).map(({ at }) => at),
    2,
  );
  fillPath(ctx, near, "#ffffff55");
  strokePath(ctx, near, { colour: PALETTE.paper, width: 3 });
  ctx.fillStyle = "#ffffffc0";
  for (const { at } of squares.filter(({ cost }) => cost !== 1)) {
    const { x, y } = centreOf(at);
    ctx.fillRect(x - DOT / 2, y - DOT / 2, DOT, DOT);
  }
}

/**
 * Places a label on each free, reachable square that the panel's buttons name. A label moves down to make way for a
 * marker.
 */
function squareNames(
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

export function drawSquareNames(ctx: CanvasContext, scene: Scene, highlights: Highlights): void {
  for (const { at, x, y, width, height } of squareNames(scene, highlights)) {
    fillOutlined(ctx, box(x - width / 2, y - height / 2, width, height, 5), PALETTE.paper, PALETTE.faint, 1);
    drawText(ctx, formatSquare(at), { x, y }, { size: 23, colour: PALETTE.ink, squeezeTo: width - 4 });
  }
}

export function drawChosenUnit(ctx: CanvasContext, { tokens }: Scene, { unit }: Highlights): void {
  const token = tokens.find(({ tag }) => tag === unit);
  if (token === undefined) return;
  const plinth = box(-FRAME, -FRAME, 2 * FRAME, 2 * FRAME, 10);
  drawOnToken(ctx, tokens, token.at, () => fillOutlined(ctx, plinth, PALETTE.paper, PALETTE.ink, 3));
}

export function drawTargets(ctx: CanvasContext, { tokens }: Scene, { targets }: Highlights): void {
  const frame = box(-FRAME, -FRAME, 2 * FRAME, 2 * FRAME, 4);
  for (const { at } of targets) {
    drawOnToken(ctx, tokens, at, () => {
      strokePath(ctx, frame, { colour: PALETTE.ink, width: 7 });
      strokePath(ctx, frame, { colour: PALETTE.signal, width: 4 });
    });
  }
}

/** Places a target's percentage just above it, or over its figure if a piece or a coordinate is above it. */
function chanceSpot({ tokens, markers }: Scene, { targets }: Highlights, crop: Crop, at: Square): Rect {
  const isCovered =
    rowOf(at) === crop.top || [...tokens, ...markers, ...targets].some((piece) => isAbove(piece.at, at));
  const scale = tokenScale(tokens, at);
  const { x, y } = centreOf(at);
  return { x, y: y - (isCovered ? 24 : FRAME + 5) * scale, width: CHANCE.width * scale, height: CHANCE.height * scale };
}

export function drawChances(ctx: CanvasContext, scene: Scene, highlights: Highlights, crop: Crop): void {
  const plate = box(-CHANCE.width / 2, -CHANCE.height / 2, CHANCE.width, CHANCE.height, 5);
  for (const { at, chance, isMelee } of highlights.targets) {
    const [back, ink] = isMelee ? [PALETTE.ink, PALETTE.signal] : [PALETTE.signal, PALETTE.ink];
    const draw = (): void => {
      fillOutlined(ctx, plate, back, ink, 2);
      drawText(ctx, percent(chance), ORIGIN, { size: 23, colour: ink, squeezeTo: CHANCE.width - 4 });
    };
    drawAt(ctx, chanceSpot(scene, highlights, crop, at), draw, tokenScale(scene.tokens, at));
  }
}

/** Returns the rectangles in which the highlights have text, which other labels must not cover. */
export function labelRectsOf(scene: Scene, highlights: Highlights, crop: Crop): Rect[] {
  return [
    ...squareNames(scene, highlights),
    ...highlights.targets.map(({ at }) => chanceSpot(scene, highlights, crop, at)),
  ];
}
