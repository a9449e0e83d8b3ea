import { sideName } from "../engine/basics/seat.js";
import type { Scene, SceneSide } from "../engine/core/scene.js";
import { dotted } from "../engine/text/words.js";
import { PAGE_MARGIN, PAGE_WIDTH } from "./layout.js";
import { cutToFit, drawable, type Lettering, widthOf, write } from "./lettering.js";
import { drawEmblem, type Livery, liveryOf } from "./liveries.js";
import { PALETTE } from "./palette.js";
import { box, drawAt, fill, fillEdged, type Pen, type Point } from "./pen.js";

const TEXT_WIDTH = PAGE_WIDTH - 2 * PAGE_MARGIN;
const MOST_SQUEEZE = 1.15;
const CARDS_TOP = 36;
const CARD_GAP = 6;
const CARD = { height: 52, textLeft: 50, padding: 6 };
const FLAG = { width: 72, height: 22 };

const TITLE: Lettering = { size: 21, colour: PALETTE.muted, align: "right", face: "regular" };
const HEADLINE: Lettering = { size: 25, colour: PALETTE.paper, align: "left" };
const SIDE: Lettering = { size: 22, colour: PALETTE.paper, align: "left" };
/** Less room than this would show too little of the title to be of use. */
const LEAST_TITLE = 120;

function cardsPerRow({ sides }: Scene): number {
  return sides.length <= 2 || sides.length === 4 ? 2 : 3;
}

export function headerHeight(scene: Scene): number {
  return CARDS_TOP + Math.ceil(scene.sides.length / cardsPerRow(scene)) * (CARD.height + CARD_GAP) - CARD_GAP + 2;
}

/** A line for the headline and title, and a card for each side. */
export function drawHeader(pen: Pen, scene: Scene, players: readonly (string | undefined)[]): void {
  writeWithin(pen, scene.headline, { x: PAGE_MARGIN, y: 18 }, TEXT_WIDTH, HEADLINE);
  const room = TEXT_WIDTH - widthOf(pen, scene.headline, HEADLINE) - PAGE_MARGIN;
  if (room >= LEAST_TITLE) writeWithin(pen, scene.title, { x: PAGE_WIDTH - PAGE_MARGIN, y: 19 }, room, TITLE);
  const perRow = cardsPerRow(scene);
  const pitch = (TEXT_WIDTH + CARD_GAP) / perRow;
  for (const [index, side] of scene.sides.entries()) {
    const x = PAGE_MARGIN + (index % perRow) * pitch;
    const y = CARDS_TOP + Math.floor(index / perRow) * (CARD.height + CARD_GAP);
    drawAt(pen, { x, y }, () => drawSide(pen, side, players[side.seat], pitch - CARD_GAP));
  }
}

function drawSide(pen: Pen, side: SceneSide, player: string | undefined, cardWidth: number): void {
  const card = box(0, 0, cardWidth, CARD.height, 8);
  if (side.awaited) {
    fillEdged(pen, card, PALETTE.panel, PALETTE.signal, 2);
    fill(pen, box(cardWidth - FLAG.width, 0, FLAG.width + 1, FLAG.height, 4), PALETTE.signal);
    write(pen, "TO ACT", { x: cardWidth - FLAG.width / 2, y: FLAG.height / 2 }, { size: 18, colour: PALETTE.ink });
  } else {
    fill(pen, card, PALETTE.panel);
  }
  const livery = liveryOf(side.seat);
  drawAt(pen, { x: CARD.textLeft / 2, y: CARD.height / 2 }, () => drawSample(pen, livery), 0.58);

  const width = cardWidth - CARD.textLeft - CARD.padding;
  const nameWidth = side.awaited ? width - FLAG.width : width;
  writeWithin(pen, nameOf(side, player), { x: CARD.textLeft, y: 14 }, nameWidth, { ...SIDE, colour: livery.onPage });
  writeWithin(pen, dotted(side.score, ...side.notes), { x: CARD.textLeft, y: 38 }, width, SIDE);
}

/** What to look for on the board. */
function drawSample(pen: Pen, livery: Livery): void {
  drawEmblem(pen, livery);
  if (livery.hasReversedTags) fillEdged(pen, box(-28, 6, 56, 18, livery.tagRounding), livery.ink, livery.colour, 2);
}

/** A name that has lost all its letters and digits to the font is left out. */
function nameOf(side: SceneSide, player = ""): string {
  const shown = drawable(player);
  return /[\p{L}\p{N}]/u.test(shown) ? `${sideName(side.seat)} · ${shown}` : sideName(side.seat);
}

/** Text that is a little too long is squeezed, and only then cut. */
function writeWithin(pen: Pen, text: string, at: Point, width: number, style: Lettering): void {
  write(pen, cutToFit(pen, text, width * MOST_SQUEEZE, style), at, { ...style, squeezeTo: width });
}
