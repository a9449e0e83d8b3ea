import { sideName } from "../engine/basics/seat.js";
import type { Scene, SceneSide } from "../engine/core/scene.js";
import { dotted } from "../engine/text/words.js";
import { PAGE_MARGIN, PAGE_WIDTH } from "./layout.js";
import { PALETTE } from "./palette.js";
import { boundsOf, box, type CanvasContext, drawAt, fillOutlined, fillPath, ORIGIN, type Point } from "./shapes.js";
import { defineSprite, type Surface } from "./sprites.js";
import { drawEmblem, type TeamColours, teamColoursOf } from "./team-colours.js";
import { cutToFit, drawableText, drawText, type TextStyle, textWidth } from "./text.js";

const TEXT_WIDTH = PAGE_WIDTH - 2 * PAGE_MARGIN;
const MOST_SQUEEZE = 1.15;
const CARDS_TOP = 36;
const CARD_GAP = 6;
const CARD = { height: 52, textLeft: 50, padding: 6 };
const FLAG = { width: 72, height: 22 };

const TITLE: TextStyle = { size: 21, colour: PALETTE.muted, align: "right", face: "regular" };
const HEADLINE: TextStyle = { size: 25, colour: PALETTE.paper, align: "left" };
const SIDE: TextStyle = { size: 22, colour: PALETTE.paper, align: "left" };
/** Less room than this would show too little of the title to be of use. */
const LEAST_TITLE = 120;

function cardsPerRow({ sides }: Scene): number {
  return sides.length <= 2 || sides.length === 4 ? 2 : 3;
}

export function headerHeight(scene: Scene): number {
  return CARDS_TOP + Math.ceil(scene.sides.length / cardsPerRow(scene)) * (CARD.height + CARD_GAP) - CARD_GAP + 2;
}

interface Card {
  readonly side: SceneSide;
  readonly player: string | undefined;
  readonly cardWidth: number;
}

const stampHeadline = defineSprite(() => boundsOf([ORIGIN, { x: PAGE_WIDTH, y: CARDS_TOP }], 0), drawHeadline);
const stampCard = defineSprite(
  ({ cardWidth }) => boundsOf([ORIGIN, { x: cardWidth, y: CARD.height }], CARD_GAP),
  drawCard,
);

/** Stamps a line for the headline and title, and a card for each side. */
export function stampHeader(page: Surface, scene: Scene, players: readonly (string | undefined)[]): void {
  stampHeadline(page, ORIGIN, { headline: scene.headline, title: scene.title });
  const perRow = cardsPerRow(scene);
  const pitch = (TEXT_WIDTH + CARD_GAP) / perRow;
  for (const [index, side] of scene.sides.entries()) {
    const x = PAGE_MARGIN + (index % perRow) * pitch;
    const y = CARDS_TOP + Math.floor(index / perRow) * (CARD.height + CARD_GAP);
    stampCard(page, { x, y }, { side, player: players[side.seat], cardWidth: pitch - CARD_GAP });
  }
}

function drawHeadline(ctx: CanvasContext, { headline, title }: Pick<Scene, "headline" | "title">): void {
  writeWithin(ctx, headline, { x: PAGE_MARGIN, y: 18 }, TEXT_WIDTH, HEADLINE);
  const room = TEXT_WIDTH - textWidth(ctx, headline, HEADLINE) - PAGE_MARGIN;
  if (room >= LEAST_TITLE) writeWithin(ctx, title, { x: PAGE_WIDTH - PAGE_MARGIN, y: 19 }, room, TITLE);
}

function drawCard(ctx: CanvasContext, { side, player, cardWidth }: Card): void {
  const card = box(0, 0, cardWidth, CARD.height, 8);
  if (side.awaited) {
    fillOutlined(ctx, card, PALETTE.panel, PALETTE.signal, 2);
    fillPath(ctx, box(cardWidth - FLAG.width, 0, FLAG.width + 1, FLAG.height, 4), PALETTE.signal);
    drawText(ctx, "TO ACT", { x: cardWidth - FLAG.width / 2, y: FLAG.height / 2 }, { size: 18, colour: PALETTE.ink });
  } else {
    fillPath(ctx, card, PALETTE.panel);
  }
  const colours = teamColoursOf(side.seat);
  drawAt(ctx, { x: CARD.textLeft / 2, y: CARD.height / 2 }, () => drawSample(ctx, colours), 0.58);

  const width = cardWidth - CARD.textLeft - CARD.padding;
  const nameWidth = side.awaited ? width - FLAG.width : width;
  writeWithin(ctx, nameOf(side, player), { x: CARD.textLeft, y: 14 }, nameWidth, { ...SIDE, colour: colours.onPage });
  writeWithin(ctx, dotted(side.score, ...side.notes), { x: CARD.textLeft, y: 38 }, width, SIDE);
}

/** Draws a side's emblem as it looks on the board. */
function drawSample(ctx: CanvasContext, colours: TeamColours): void {
  drawEmblem(ctx, colours);
  if (colours.hasReversedTags)
    fillOutlined(ctx, box(-28, 6, 56, 18, colours.tagRounding), colours.ink, colours.colour, 2);
}

/** Names a side and its player. The player's name is left out if the fonts have none of its letters or digits. */
function nameOf(side: SceneSide, player = ""): string {
  const shown = drawableText(player);
  return /[\p{L}\p{N}]/u.test(shown) ? `${sideName(side.seat)} · ${shown}` : sideName(side.seat);
}

/** Draws text within a width. Text that is a little too long is squeezed, and only then cut. */
function writeWithin(ctx: CanvasContext, text: string, at: Point, width: number, style: TextStyle): void {
  drawText(ctx, cutToFit(ctx, text, width * MOST_SQUEEZE, style), at, { ...style, squeezeTo: width });
}
