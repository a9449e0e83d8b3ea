import { formatSquare, rowOf, type Square } from "../engine/board/square.js";
import type { Highlights, Scene } from "../engine/core/scene.js";
import { percent } from "../engine/text/words.js";
import type { Crop } from "./crop.js";
import { centreOf, isAbove } from "./layout.js";
import { write } from "./lettering.js";
import { PALETTE } from "./palette.js";
import { box, drawAt, fill, fillEdged, ORIGIN, type Patch, type Pen, stroke } from "./pen.js";
import { outlineOf } from "./terrain/outline.js";
import { drawOnToken, tokenScale } from "./tokens.js";

/** From the centre of a token to the frame around it. */
const FRAME = 34;
const CHANCE = { width: 54, height: 22 };
const SQUARE_NAME = { width: 52, height: 24 };
const DOT = 9;
/** So few squares can all be named without hiding the board. */
const FEW_SQUARES = 8;

/** Squares within one move are a light area, and each farther square has a dot. */
export function drawReach(pen: Pen, { squares }: Highlights): void {
  const near = outlineOf(
    squares.filter(({ cost }) => cost === 1).map(({ at }) => at),
    2,
  );
  fill(pen, near, "#ffffff55");
  stroke(pen, near, { colour: PALETTE.paper, width: 3 });
  pen.fillStyle = "#ffffffc0";
  for (const { at } of squares.filter(({ cost }) => cost !== 1)) {
    const { x, y } = centreOf(at);
    pen.fillRect(x - DOT / 2, y - DOT / 2, DOT, DOT);
  }
}

/** The free squares in reach that the panel's buttons name. A name moves down to make way for a marker. */
function squareNames(
  { markers, tokens }: Scene,
  { squares, focus = [] }: Highlights,
): (Patch & { readonly at: Square })[] {
  const named = squares.map(({ at }) => at).filter((at) => squares.length <= FEW_SQUARES || focus.includes(at));
  return [...new Set(named)]
    .filter((at) => !tokens.some((token) => token.at === at))
    .map((at) => {
      const { x, y } = centreOf(at);
      return { ...SQUARE_NAME, at, x, y: markers.some((marker) => marker.at === at) ? y + 22 : y };
    });
}

export function drawSquareNames(pen: Pen, scene: Scene, highlights: Highlights): void {
  for (const { at, x, y, width, height } of squareNames(scene, highlights)) {
    fillEdged(pen, box(x - width / 2, y - height / 2, width, height, 5), PALETTE.paper, PALETTE.faint, 1);
    write(pen, formatSquare(at), { x, y }, { size: 23, colour: PALETTE.ink, squeezeTo: width - 4 });
  }
}

export function drawChosenUnit(pen: Pen, { tokens }: Scene, { unit }: Highlights): void {
  const token = tokens.find(({ tag }) => tag === unit);
  if (token === undefined) return;
  const plinth = box(-FRAME, -FRAME, 2 * FRAME, 2 * FRAME, 10);
  drawOnToken(pen, tokens, token.at, () => fillEdged(pen, plinth, PALETTE.paper, PALETTE.ink, 3));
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

/** A chance sits on top of its target, or over the figure if a piece or a coordinate is above it. */
function chanceSpot({ tokens, markers }: Scene, { targets }: Highlights, crop: Crop, at: Square): Patch {
  const isCovered =
    rowOf(at) === crop.top || [...tokens, ...markers, ...targets].some((piece) => isAbove(piece.at, at));
  const scale = tokenScale(tokens, at);
  const { x, y } = centreOf(at);
  return { x, y: y - (isCovered ? 24 : FRAME + 5) * scale, width: CHANCE.width * scale, height: CHANCE.height * scale };
}

export function drawChances(pen: Pen, scene: Scene, highlights: Highlights, crop: Crop): void {
  const plate = box(-CHANCE.width / 2, -CHANCE.height / 2, CHANCE.width, CHANCE.height, 5);
  for (const { at, chance, isMelee } of highlights.targets) {
    const [back, ink] = isMelee ? [PALETTE.ink, PALETTE.signal] : [PALETTE.signal, PALETTE.ink];
    const draw = (): void => {
      fillEdged(pen, plate, back, ink, 2);
      write(pen, percent(chance), ORIGIN, { size: 23, colour: ink, squeezeTo: CHANCE.width - 4 });
    };
    drawAt(pen, chanceSpot(scene, highlights, crop, at), draw, tokenScale(scene.tokens, at));
  }
}

/** Where the highlights have text, which other labels must not cover. */
export function patchesOf(scene: Scene, highlights: Highlights, crop: Crop): Patch[] {
  return [
    ...squareNames(scene, highlights),
    ...highlights.targets.map(({ at }) => chanceSpot(scene, highlights, crop, at)),
  ];
}
