import type { Scene, SceneSide } from "../engine/scene.js";
import { sideName } from "../engine/seat.js";
import { type Band, PAGE_MARGIN, PAGE_WIDTH } from "./layout.js";
import { cutToFit, drawable, type Lettering, write } from "./lettering.js";
import { drawEmblem, type Livery, liveryOf } from "./liveries.js";
import { PALETTE } from "./palette.js";
import { box, drawAt, fill, fillEdged, type Pen, type Point } from "./pen.js";

const TEXT_WIDTH = PAGE_WIDTH - 2 * PAGE_MARGIN;
const MOST_SQUEEZE = 1.15;
const CARDS_TOP = 94;
const CARD_GAP = 12;
const CARD = { width: (TEXT_WIDTH - CARD_GAP) / 2, height: 98, textLeft: 70, padding: 12 };
const FLAG = { top: 38, width: 88, height: 26 };

const TITLE: Lettering = { size: 23, colour: PALETTE.muted, align: "left" };
const HEADLINE: Lettering = { size: 36, colour: PALETTE.paper, align: "left" };
const SIDE: Lettering = { size: 26, colour: PALETTE.paper, align: "left" };
const NOTES: Lettering = { size: 22, colour: PALETTE.muted, align: "left", face: "regular" };

export function header(scene: Scene, players: readonly (string | undefined)[]): Band {
  return {
    height: CARDS_TOP + Math.ceil(scene.sides.length / 2) * (CARD.height + CARD_GAP) - CARD_GAP + 4,
    draw(pen) {
      writeWithin(pen, scene.title.toUpperCase(), { x: PAGE_MARGIN, y: 26 }, TEXT_WIDTH, TITLE);
      writeWithin(pen, scene.headline, { x: PAGE_MARGIN, y: 62 }, TEXT_WIDTH, HEADLINE);
      for (const [index, side] of scene.sides.entries()) {
        const x = PAGE_MARGIN + (index % 2) * (CARD.width + CARD_GAP);
        const y = CARDS_TOP + Math.floor(index / 2) * (CARD.height + CARD_GAP);
        drawAt(pen, { x, y }, () => drawSide(pen, side, players[side.seat]));
      }
    },
  };
}

function drawSide(pen: Pen, side: SceneSide, player: string | undefined): void {
  const card = box(0, 0, CARD.width, CARD.height, 10);
  if (side.awaited) {
    fillEdged(pen, card, PALETTE.panel, PALETTE.signal, 3);
    fill(pen, box(CARD.width - FLAG.width, FLAG.top, FLAG.width + 1, FLAG.height, 4), PALETTE.signal);
    const centre = { x: CARD.width - FLAG.width / 2 + 1, y: FLAG.top + FLAG.height / 2 };
    write(pen, "TO ACT", centre, { size: 21, colour: PALETTE.ink });
  } else {
    fill(pen, card, PALETTE.panel);
  }
  drawAt(pen, { x: CARD.textLeft / 2, y: CARD.height / 2 }, () => drawSample(pen, liveryOf(side.seat)), 0.8);

  const width = CARD.width - CARD.textLeft - CARD.padding;
  writeWithin(pen, nameOf(side, player), { x: CARD.textLeft, y: 21 }, width, {
    ...SIDE,
    colour: liveryOf(side.seat).onPage,
  });
  writeWithin(pen, side.score, { x: CARD.textLeft, y: 51 }, side.awaited ? width - FLAG.width : width, SIDE);
  writeWithin(pen, side.notes.join(" · "), { x: CARD.textLeft, y: 79 }, width, NOTES);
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
