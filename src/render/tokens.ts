import { Path2D } from "@napi-rs/canvas";
import type { Badge, Gauge, Token } from "../engine/scene.js";
import { CELL, centreOf } from "./layout.js";
import { write } from "./lettering.js";
import { drawEmblem, liveryOf } from "./liveries.js";
import { PALETTE } from "./palette.js";
import { box, disc, drawAt, fill, fillEdged, type Pen } from "./pen.js";
import { drawSilhouette } from "./silhouettes.js";

// A token is drawn around the centre of its square and stays inside it, so neighbours never cover each other.
const FIGURE_CENTRE = { x: 0, y: -11 };
const TAG = { top: 4, width: CELL - 4, height: 20 };
const GAUGES = { top: 25, height: 5 };
const ACTION_WIDTH = 9;
const MOST_HEALTH_PIPS = 8;
const HEALTH = { sound: "#6fe38b", hurt: PALETTE.harm };
const BADGE_SIZE = 14;
/** The top left fills last, because markers that share the square go there. */
const BADGE_SLOTS = [
  { x: 24, y: -24 },
  { x: 24, y: -9 },
  { x: -24, y: -9 },
  { x: -24, y: -24 },
];

export function drawFigure(pen: Pen, token: Token): void {
  const livery = liveryOf(token.seat);
  const colour = colourOf(token);
  drawAt(pen, centreOf(token.at), () => {
    drawAt(pen, { x: 4, y: 4 }, () => fill(pen, new Path2D(livery.shape), PALETTE.shadow));
    drawEmblem(pen, livery, colour);
    const ink = isSpent(token) ? `${livery.ink}8c` : livery.ink;
    drawAt(pen, FIGURE_CENTRE, () => drawSilhouette(pen, token.silhouette, ink, colour), 0.88);
    drawBadges(pen, token.badges);
  });
}

/** The tag and gauges, apart from the figure so that they can be drawn over everything else. */
export function drawNameplate(pen: Pen, token: Token): void {
  const livery = liveryOf(token.seat);
  drawAt(pen, centreOf(token.at), () => {
    const plate = box(-TAG.width / 2, TAG.top, TAG.width, TAG.height, livery.tagRounding);
    fillEdged(pen, plate, colourOf(token), PALETTE.ink, 1.5);
    const lettering = { size: 23, colour: livery.ink, squeezeTo: TAG.width - 4 };
    write(pen, token.tag, { x: 0, y: TAG.top + TAG.height / 2 }, lettering);
    drawGauges(pen, token);
  });
}

/** A card is a light square and a marker a dark disc, around the origin. */
export function drawBadge(pen: Pen, badge: Pick<Badge, "kind" | "glyph">): void {
  const half = BADGE_SIZE / 2;
  const isCard = badge.kind === "card";
  const shape = isCard ? box(-half, -half, BADGE_SIZE, BADGE_SIZE, 2) : disc(0, 0, half);
  fillEdged(pen, shape, isCard ? "#fff4d6" : PALETTE.harm, PALETTE.ink, 1);
  write(pen, badge.glyph, { x: 0, y: 0 }, { size: 14, colour: PALETTE.ink, squeezeTo: BADGE_SIZE - 2 });
}

export function drawHealth(pen: Pen, { left, full }: Gauge, start: number, width: number, top: number): void {
  const colour = left === full ? HEALTH.sound : HEALTH.hurt;
  const pitch = width / full;
  const spacing = full > MOST_HEALTH_PIPS ? 0 : 2;
  for (let pip = 0; pip < full; pip++) {
    const from = Math.round(start + pip * pitch);
    const to = Math.round(start + (pip + 1) * pitch);
    pen.fillStyle = pip < left ? colour : PALETTE.faint;
    pen.fillRect(from + spacing / 2, top, to - from - spacing, GAUGES.height);
  }
}

export function drawActions(pen: Pen, { left, full }: Gauge, start: number, top: number): void {
  for (let action = 0; action < full; action++) {
    const arrow = new Path2D(`M${start + action * ACTION_WIDTH + 1} ${top - 1}l8 3.5l-8 3.5z`);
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
    const column = Math.floor(index / 3);
    const x = (column % 2 === 0 ? 1 : -1) * (26 - Math.floor(column / 2) * pitch);
    drawAt(pen, { x, y: -26 + (index % 3) * pitch }, () => drawBadge(pen, badge), scale);
  }
}

function colourOf(token: Token): string {
  const livery = liveryOf(token.seat);
  return isSpent(token) ? livery.spent : livery.colour;
}

function isSpent(token: Token): boolean {
  return token.actions?.left === 0;
}
