import { Path2D } from "@napi-rs/canvas";
import { degreesOf, type Facing } from "../engine/board/facing.js";
import { isTouching, type Square } from "../engine/board/square.js";
import type { Badge, Gauge, Token } from "../engine/core/scene.js";
import { CELL, centreOf } from "./layout.js";
import { PALETTE } from "./palette.js";
import { drawPhotoEmblem, PHOTO_SHADES, type TokenPhoto, type TokenPhotos } from "./photos/photo-emblem.js";
import { box, type CanvasContext, disc, drawAt, fillOutlined, fillPath, type Point } from "./shapes.js";
import { drawSilhouette } from "./silhouettes.js";
import { defineSprite, type Stamp, type Surface, within } from "./sprites.js";
import { drawEmblem, tagStyleOf, teamColoursOf } from "./team-colours.js";
import { drawText } from "./text.js";

interface Figure extends Pick<Token, "seat" | "silhouette"> {
  readonly isSpent: boolean;
  readonly isWreck: boolean;
  /** Shown in place of the silhouette. */
  readonly photo?: TokenPhoto;
}

type Nameplate = Pick<Token, "seat" | "tag" | "badges" | "health" | "actions" | "facing">;

/** The bounds of a token, and of whatever frames it. */
export const TOKEN_BOUNDS = within(54);
const ROOMY_SCALE = 1.2;
const FIGURE_CENTRE = { x: 0, y: -12 };
const FIGURE_SCALE = 0.82;
/** The cross that is drawn over a unit that is out of action, but still on the board. */
const WRECK_CROSS = "M-16 -11l5 -5l11 11l11 -11l5 5l-11 11l11 11l-5 5l-11 -11l-11 11l-5 -5l11 -11z";
const SPENT_OPACITY = "8c";
const TAG = { top: 3, width: CELL - 4, height: 20 };
const GAUGES = { top: 24, height: 6 };
const FACING_REACH = 33;
const BADGES_PER_COLUMN = 3;
const ACTION_WIDTH = 9;
const MOST_HEALTH_PIPS = 8;
const HEALTH = "#7bf09a";
const BADGE_SIZE = 14;
/**
 * The top slots fill last, because the top of a token shows the side's shape, and any markers that share the square.
 */
const BADGE_SLOTS = [
  { x: 24, y: -6 },
  { x: -24, y: -6 },
  { x: 24, y: -21 },
  { x: -24, y: -21 },
];

/** A token with a neighbour keeps inside its square, so tags never overlap. One that stands alone grows past it. */
export function tokenScale(tokens: readonly Token[], at: Square): number {
  return tokens.some((other) => other.at !== at && isTouching(other.at, at)) ? 1 : ROOMY_SCALE;
}

/** Stamps a sprite around the centre of the token on `at`, at that token's scale. */
export function stampOnToken<Spec>(
  board: Surface,
  tokens: readonly Token[],
  at: Square,
  stamp: Stamp<Spec>,
  spec: Spec,
): void {
  stamp(board, centreOf(at), spec, tokenScale(tokens, at));
}

export function figureOf(at: Square): Point {
  const { x, y } = centreOf(at);
  return { x, y: y + FIGURE_CENTRE.y };
}

const stampFigure = defineSprite(TOKEN_BOUNDS, drawFigure);
const stampPhotoFigure = defineSprite(within(42), drawFigure, PHOTO_SHADES);
const stampNameplate = defineSprite(TOKEN_BOUNDS, drawNameplate);

export function stampFigures(board: Surface, tokens: readonly Token[], photos: TokenPhotos): void {
  for (const token of tokens) {
    const { seat, silhouette, health, at, tag } = token;
    const photo = photos.get(tag);
    stampOnToken(board, tokens, at, photo ? stampPhotoFigure : stampFigure, {
      photo,
      seat,
      silhouette,
      isSpent: isSpent(token),
      isWreck: health.left === 0,
    });
  }
}

/** Stamps tags, badges and gauges. They are separate from the figures, so that they can go over everything else. */
export function stampNameplates(board: Surface, tokens: readonly Token[]): void {
  for (const { seat, tag, badges, health, actions, facing, at } of tokens)
    stampOnToken(board, tokens, at, stampNameplate, { seat, tag, badges, health, actions, facing });
}

export function drawFigure(ctx: CanvasContext, { seat, silhouette, isSpent, isWreck, photo }: Figure): void {
  const colours = teamColoursOf(seat);
  const colour = isSpent ? colours.spent : colours.colour;
  const ink = isSpent ? `${colours.ink}${SPENT_OPACITY}` : colours.ink;
  drawAt(ctx, { x: 5, y: 5 }, () => fillPath(ctx, new Path2D(colours.shape), PALETTE.shadow));
  if (photo) drawPhotoEmblem(ctx, colours, photo, isSpent);
  else {
    drawEmblem(ctx, colours, colour);
    drawAt(ctx, FIGURE_CENTRE, () => drawSilhouette(ctx, silhouette, ink, colour), FIGURE_SCALE);
  }
  if (isWreck)
    drawAt(ctx, FIGURE_CENTRE, () => fillOutlined(ctx, new Path2D(WRECK_CROSS), PALETTE.ink, PALETTE.paper, 1.5));
}

export function drawNameplate(ctx: CanvasContext, token: Nameplate): void {
  const colours = teamColoursOf(token.seat);
  const { colour, ink, rounding } = tagStyleOf(colours, isSpent(token) ? colours.spent : colours.colour);
  drawBadges(ctx, token.badges);
  fillOutlined(ctx, box(-TAG.width / 2, TAG.top, TAG.width, TAG.height, rounding), colour, PALETTE.ink, 1.5);
  drawText(ctx, token.tag, { x: 0, y: TAG.top + TAG.height / 2 }, { size: 22, colour: ink, squeezeTo: TAG.width - 5 });
  drawGauges(ctx, token);
  if (token.facing) drawFacing(ctx, token.facing);
}

/** Draws an arrowhead on the token's rim. */
export function drawFacing(ctx: CanvasContext, facing: Facing, reach = FACING_REACH): void {
  ctx.save();
  ctx.rotate((degreesOf(facing) * Math.PI) / 180);
  fillOutlined(ctx, new Path2D(`M0 ${-reach - 10}l11 15l-11 -4l-11 4z`), PALETTE.paper, PALETTE.ink, 2);
  ctx.restore();
}

/** Draws a card as a light square, or a marker as a disc, around the origin. */
export function drawBadge(ctx: CanvasContext, badge: Pick<Badge, "kind" | "glyph">): void {
  const half = BADGE_SIZE / 2;
  const isCard = badge.kind === "card";
  const shape = isCard ? box(-half, -half, BADGE_SIZE, BADGE_SIZE, 2) : disc(0, 0, half);
  fillOutlined(ctx, shape, isCard ? "#fff4d6" : "#ff9d57", PALETTE.ink, 1);
  drawText(ctx, badge.glyph, { x: 0, y: 0 }, { size: 14, colour: PALETTE.ink, squeezeTo: BADGE_SIZE - 2 });
}

export function drawHealth(ctx: CanvasContext, { left, full }: Gauge, start: number, width: number, top: number): void {
  const pitch = width / full;
  const spacing = full > MOST_HEALTH_PIPS ? 0 : 2;
  for (let pip = 0; pip < full; pip++) {
    const from = Math.round(start + pip * pitch);
    const to = Math.round(start + (pip + 1) * pitch);
    ctx.fillStyle = pip < left ? HEALTH : PALETTE.faint;
    ctx.fillRect(from + spacing / 2, top, to - from - spacing, GAUGES.height);
  }
}

export function drawActions(ctx: CanvasContext, { left, full }: Gauge, start: number, top: number): void {
  for (let action = 0; action < full; action++) {
    const arrow = new Path2D(`M${start + action * ACTION_WIDTH + 1} ${top - 1}l8 4l-8 4z`);
    fillPath(ctx, arrow, action < left ? PALETTE.signal : PALETTE.faint);
  }
}

function drawGauges(ctx: CanvasContext, { health, actions }: Nameplate): void {
  const start = -TAG.width / 2 + 1;
  const healthWidth = TAG.width - 2 - (actions?.full ?? 0) * ACTION_WIDTH;
  fillPath(ctx, box(start - 1, GAUGES.top - 1, TAG.width, GAUGES.height + 3, 2), PALETTE.ink);
  drawHealth(ctx, health, start, healthWidth, GAUGES.top);
  if (actions !== undefined) drawActions(ctx, actions, start + healthWidth, GAUGES.top);
}

/** Badges shrink to share the slots when there are too many. */
function drawBadges(ctx: CanvasContext, badges: readonly Badge[]): void {
  if (badges.length <= BADGE_SLOTS.length) {
    for (const [index, badge] of badges.entries()) {
      drawAt(ctx, BADGE_SLOTS[index] ?? FIGURE_CENTRE, () => drawBadge(ctx, badge));
    }
    return;
  }
  const scale = 0.76;
  const pitch = 11;
  for (const [index, badge] of badges.entries()) {
    const column = Math.floor(index / BADGES_PER_COLUMN);
    const x = (column % 2 === 0 ? 1 : -1) * (26 - Math.floor(column / 2) * pitch);
    drawAt(ctx, { x, y: -4 - (index % BADGES_PER_COLUMN) * pitch }, () => drawBadge(ctx, badge), scale);
  }
}

function isSpent(token: Nameplate): boolean {
  return token.actions?.left === 0 || token.health.left === 0;
}
