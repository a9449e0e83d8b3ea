import type { Scene } from "../../engine/core/scene.js";
import { PAGE_MARGIN } from "../layout.js";
import { PALETTE } from "../palette.js";
import { boundsOf, type CanvasContext, drawAt, ORIGIN } from "../shapes.js";
import { defineSprite, type Surface } from "../sprites.js";
import { drawText, type TextStyle, widthOf } from "../text.js";
import { type LegendEntry, legendEntriesOf } from "./entries.js";
import { drawIcon, ICON_WIDTHS, type Icon } from "./icons.js";

/** An icon, a name or a detail, or one word of a name or detail that is too long for a row. */
type Part = { readonly width: number } & (
  | { readonly icon: Icon }
  | { readonly text: string; readonly style: TextStyle }
);
type Placed = Part & { readonly left: number };

interface Row {
  /** The row's width in pixels. */
  readonly width: number;
  readonly scale: number;
  readonly parts: readonly Placed[];
}

interface Legend {
  /** In pixels. */
  readonly height: number;
  readonly rows: readonly Row[];
}

export const LEGEND_ROW = 29;
const ICON_SCALE = 0.82;
const WORD_GAP = 6;
const ENTRY_GAP = 16;
const NAME: TextStyle = { size: 21, colour: "#e4e9f0", align: "left", face: "regular" };
const DETAIL: TextStyle = { ...NAME, colour: PALETTE.muted };

/** Each row is a sprite, as whole legends seldom recur but most of their rows do. */
const stampRow = defineSprite(({ width, scale }) => boundsOf([ORIGIN, { x: width, y: rowHeight(scale) }], 0), drawRow);

/** `width` and `mostHeight` are in pixels. Entries for which there is no room are left out. */
export function legendOf(scene: Scene, width: number, mostHeight: number, scale: number): Legend {
  const mostRows = Math.floor(mostHeight / rowHeight(scale));
  let rows: readonly (readonly Placed[])[] = [];
  for (const entry of legendEntriesOf(scene)) {
    const longer = withEntry(rows, entry, width / scale - 2 * PAGE_MARGIN);
    if (longer.length <= mostRows) rows = longer;
  }
  return { height: rows.length * rowHeight(scale), rows: rows.map((parts) => ({ width, scale, parts })) };
}

/** The surface must be measured in pixels. */
export function stampLegend(surface: Surface, { rows }: Legend): void {
  for (const [index, row] of rows.entries()) stampRow(surface, { x: 0, y: index * rowHeight(row.scale) }, row);
}

function partsOf({ icon, name, detail }: LegendEntry, split: (text: string) => string[]): Part[] {
  const written = (words: string, style: TextStyle): Part[] =>
    split(words).map((text) => ({ text, style, width: Math.ceil(widthOf(text, style)) }));
  return [
    { icon, width: ICON_WIDTHS[icon.of] * ICON_SCALE },
    ...written(name, NAME),
    ...(detail ? written(detail, DETAIL) : []),
  ];
}

/** Adds an entry to the first row with room for all of it. Failing that it starts a row, and wraps if it must. */
function withEntry(
  rows: readonly (readonly Placed[])[],
  entry: LegendEntry,
  room: number,
): readonly (readonly Placed[])[] {
  const parts = partsOf(entry, (text) => [text]);
  const length = endOf(laidOut(parts, 0));
  const index = rows.findIndex((row) => endOf(row) + ENTRY_GAP + length <= room);
  const row = rows[index];
  if (row) return rows.with(index, [...row, ...laidOut(parts, endOf(row) + ENTRY_GAP)]);
  if (length <= room) return [...rows, laidOut(parts, 0)];

  const indent = ICON_WIDTHS[entry.icon.of] * ICON_SCALE + WORD_GAP;
  let line: Placed[] = [];
  const lines = [line];
  for (const word of partsOf(entry, (text) => text.split(" "))) {
    const left = line.length === 0 ? 0 : endOf(line) + WORD_GAP;
    if (left + word.width <= room || left <= indent) line.push({ ...word, left });
    else {
      line = [{ ...word, left: indent }];
      lines.push(line);
    }
  }
  return [...rows, ...lines];
}

function laidOut(parts: readonly Part[], start: number): Placed[] {
  const placed: Placed[] = [];
  for (const part of parts) placed.push({ ...part, left: placed.length === 0 ? start : endOf(placed) + WORD_GAP });
  return placed;
}

function endOf(row: readonly Placed[]): number {
  const last = row.at(-1);
  return last ? last.left + last.width : 0;
}

function rowHeight(scale: number): number {
  return Math.floor(LEGEND_ROW * scale);
}

function drawRow(ctx: CanvasContext, { scale, parts }: Row): void {
  const start = { x: Math.round(PAGE_MARGIN * scale), y: Math.floor(rowHeight(scale) / 2) - 1 };
  drawAt(ctx, start, () => drawParts(ctx, parts), scale);
}

function drawParts(ctx: CanvasContext, parts: readonly Placed[]): void {
  for (const part of parts) {
    if ("icon" in part)
      drawAt(ctx, { x: part.left + part.width / 2, y: 0 }, () => drawIcon(ctx, part.icon), ICON_SCALE);
    else drawText(ctx, part.text, { x: part.left, y: 0 }, part.style);
  }
}
