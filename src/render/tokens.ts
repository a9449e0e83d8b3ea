import { Path2D } from "@napi-rs/canvas";
import { degreesOf, type Facing } from "../engine/board/facing.js";
import { isTouching, type Square } from "../engine/board/square.js";
import type { Badge, Gauge, Token } from "../engine/core/scene.js";
import { CELL, centreOf } from "./layout.js";
import { write } from "./lettering.js";
import { drawEmblem, liveryOf, plateOf } from "./liveries.js";
import { PALETTE } from "./palette.js";
import { box, disc, drawAt, fill, fillEdged, type Pen, type Point } from "./pen.js";
import { drawSilhouette } from "./silhouettes.js";

const ROOMY_SCALE = 1.2;
const FIGURE_CENTRE = { x: 0, y: -12 };
const FIGURE_SCALE = 0.82;
/** Over a unit that is out of action, but still on the board. */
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
/** The top fills last: it shows the side's shape, and any markers that share the square. */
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

/** Runs `draw` around the centre of the token on `at`, at that token's scale. */
export function drawOnToken(pen: Pen, tokens: readonly Token[], at: Square, draw: () => void): void {
  drawAt(pen, centreOf(at), draw, tokenScale(tokens, at));
}

export function figureOf(at: Square): Point {
  const { x, y } = centreOf(at);
  return { x, y: y + FIGURE_CENTRE.y };
}

export function drawFigures(pen: Pen, tokens: readonly Token[]): void {
  for (const token of tokens) drawOnToken(pen, tokens, token.at, () => drawFigure(pen, token));
}

/** Tags, badges and gauges come apart from the figures, so that they can be drawn over everything else. */
export function drawNameplates(pen: Pen, tokens: readonly Token[]): void {
  for (const token of tokens) drawOnToken(pen, tokens, token.at, () => drawNameplate(pen, token));
}

function drawFigure(pen: Pen, token: Token): void {
  const livery = liveryOf(token.seat);
  const colour = colourOf(token);
  const ink = isSpent(token) ? `${livery.ink}${SPENT_OPACITY}` : livery.ink;
  drawAt(pen, { x: 5, y: 5 }, () => fill(pen, new Path2D(livery.shape), PALETTE.shadow));
  drawEmblem(pen, livery, colour);
  drawAt(pen, FIGURE_CENTRE, () => drawSilhouette(pen, token.silhouette, ink, colour), FIGURE_SCALE);
  if (token.health.left === 0)
    drawAt(pen, FIGURE_CENTRE, () => fillEdged(pen, new Path2D(WRECK_CROSS), PALETTE.ink, PALETTE.paper, 1.5));
}

function drawNameplate(pen: Pen, token: Token): void {
  const { colour, ink, rounding } = plateOf(liveryOf(token.seat), colourOf(token));
  drawBadges(pen, token.badges);
  fillEdged(pen, box(-TAG.width / 2, TAG.top, TAG.width, TAG.height, rounding), colour, PALETTE.ink, 1.5);
  write(pen, token.tag, { x: 0, y: TAG.top + TAG.height / 2 }, { size: 22, colour: ink, squeezeTo: TAG.width - 5 });
  drawGauges(pen, token);
  if (token.facing) drawFacing(pen, token.facing);
}

/** An arrowhead on the token's rim. */
export function drawFacing(pen: Pen, facing: Facing, reach = FACING_REACH): void {
  pen.save();
  pen.rotate((degreesOf(facing) * Math.PI) / 180);
  fillEdged(pen, new Path2D(`M0 ${-reach - 10}l11 15l-11 -4l-11 4z`), PALETTE.paper, PALETTE.ink, 2);
  pen.restore();
}

/** A card is a light square and a marker a dark disc, around the origin. */
export function drawBadge(pen: Pen, badge: Pick<Badge, "kind" | "glyph">): void {
  const half = BADGE_SIZE / 2;
  const isCard = badge.kind === "card";
  const shape = isCard ? box(-half, -half, BADGE_SIZE, BADGE_SIZE, 2) : disc(0, 0, half);
  fillEdged(pen, shape, isCard ? "#fff4d6" : "#ff9d57", PALETTE.ink, 1);
  write(pen, badge.glyph, { x: 0, y: 0 }, { size: 14, colour: PALETTE.ink, squeezeTo: BADGE_SIZE - 2 });
}

export function drawHealth(pen: Pen, { left, full }: Gauge, start: number, width: number, top: number): void {
  const pitch = width / full;
  const spacing = full > MOST_HEALTH_PIPS ? 0 : 2;
  for (let pip = 0; pip < full; pip++) {
    const from = Math.round(start + pip * pitch);
    const to = Math.round(start + (pip + 1) * pitch);
    pen.fillStyle = pip < left ? HEALTH : PALETTE.faint;
    pen.fillRect(from + spacing / 2, top, to - from - spacing, GAUGES.height);
  }
}

export function drawActions(pen: Pen, { left, full }: Gauge, start: number, top: number): void {
  for (let action = 0; action < full; action++) {
    const arrow = new Path2D(`M${start + action * ACTION_WIDTH + 1} ${top - 1}l8 4l-8 4z`);
    fill(pen, arrow, action < left ? PALETTE.signal : PALETTE.faint);
  }
}

function drawGauges(pen: Pen, { health, actions }: Token): void {
  const start = -TAG.width / 2 + 1;
  const healthWidth = TAG.width - 2 - (actions?.full ?? 0) * ACTION_WIDTH;
  fill(pen, box(start - 1, GAUGES.top - 1, TAG.width, GAUGES.height + 3, 2), PALETTE.ink);
  drawHealth(pen, health, start, healthWidth, GAUGES.top);
  if (actions !== undefined) drawActions(pen, actions, start + healthWidth, GAUGES.top);
}

/** Badges shrink to share the slots when there are too many. */
function drawBadges(pen: Pen, badges: readonly Badge[]): void {
  if (badges.length <= BADGE_SLOTS.length) {
    for (const [index, badge] of badges.entries()) {
      drawAt(pen, BADGE_SLOTS[index] ?? FIGURE_CENTRE, () => drawBadge(pen, badge));
    }
    return;
  }
  const scale = 0.76;
  const pitch = 11;
  for (const [index, badge] of badges.entries()) {
    const column = Math.floor(index / BADGES_PER_COLUMN);
    const x = (column % 2 === 0 ? 1 : -1) * (26 - Math.floor(column / 2) * pitch);
    drawAt(pen, { x, y: -4 - (index % BADGES_PER_COLUMN) * pitch }, () => drawBadge(pen, badge), scale);
  }
}

function colourOf(token: Token): string {
  const livery = liveryOf(token.seat);
  return isSpent(token) ? livery.spent : livery.colour;
}

function isSpent(token: Token): boolean {
  return token.actions?.left === 0 || token.health.left === 0;
}
