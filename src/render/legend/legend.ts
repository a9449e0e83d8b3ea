import type { Highlights, Scene } from "../../engine/scene.js";
import { BitmapCache } from "../bitmap-cache.js";
import { paintOver, RULER } from "../easel.js";
import { type Bitmap, plain, stacked } from "../encoding/bitmap.js";
import { simplified } from "../encoding/quantise.js";
import { PAGE_MARGIN, PAGE_WIDTH } from "../layout.js";
import { cutToFit, type Lettering, widthOf, write } from "../lettering.js";
import { PALETTE } from "../palette.js";
import { drawAt, type Pen } from "../pen.js";
import { type Entry, entriesOf } from "./entries.js";
import { drawIcon, ICON_WIDTHS, type Icon } from "./icons.js";

/** An entry cut to fit, with the left edge of each of its parts. */
interface Placed {
  readonly icon: Icon;
  readonly name: string;
  readonly detail: string;
  readonly left: number;
  readonly nameLeft: number;
  readonly detailLeft: number;
}

interface Row {
  /** Of the picture, in pixels. */
  readonly width: number;
  readonly entries: readonly Placed[];
}

const ROW_HEIGHT = 36;
const PADDING = { top: 4, bottom: 12 };
const WORD_GAP = 7;
const ENTRY_GAP = 20;
const LONGEST_TEXT = 340;
const NAME: Lettering = { size: 22, colour: "#e4e9f0", align: "left", face: "regular" };
const DETAIL: Lettering = { ...NAME, colour: PALETTE.muted };
const ROW_SHADES = 64;
/** Whole legends seldom recur, but most of their rows do. */
const ROWS = new BitmapCache(4 * 2 ** 20, paintRow);

export function legendOf(scene: Scene, highlights: Highlights | undefined, width: number): Bitmap {
  const rows = wrap(entriesOf(scene, highlights)).map((entries) => ROWS.get({ width, entries }));
  return stacked(strip(width, PADDING.top), ...rows, strip(width, PADDING.bottom));
}

function wrap(entries: readonly Entry[]): Placed[][] {
  let row: Placed[] = [];
  const rows = [row];
  let left = PAGE_MARGIN;
  for (const entry of entries) {
    const name = cutToFit(RULER, entry.name, LONGEST_TEXT, NAME);
    const detail = cutToFit(RULER, entry.detail ?? "", LONGEST_TEXT, DETAIL);
    const nameLeft = ICON_WIDTHS[entry.icon.of] + WORD_GAP;
    const detailLeft = nameLeft + widthOf(RULER, name, NAME) + (detail === "" ? 0 : WORD_GAP);
    const width = Math.ceil(detailLeft + widthOf(RULER, detail, DETAIL));
    if (left + width > PAGE_WIDTH - PAGE_MARGIN) {
      row = [];
      rows.push(row);
      left = PAGE_MARGIN;
    }
    row.push({ icon: entry.icon, name, detail, left, nameLeft: left + nameLeft, detailLeft: left + detailLeft });
    left += width + ENTRY_GAP;
  }
  return rows;
}

function strip(width: number, height: number): Bitmap {
  return plain(width, Math.ceil((height * width) / PAGE_WIDTH), PALETTE.page);
}

function paintRow({ width, entries }: Row): Bitmap {
  const page = strip(width, ROW_HEIGHT);
  const start = { x: 0, y: Math.floor(page.height / 2) };
  const painted = paintOver(page, (pen) => drawAt(pen, start, () => drawEntries(pen, entries), width / PAGE_WIDTH));
  return simplified(painted, ROW_SHADES);
}

function drawEntries(pen: Pen, entries: readonly Placed[]): void {
  for (const { icon, name, detail, left, nameLeft, detailLeft } of entries) {
    drawAt(pen, { x: left + ICON_WIDTHS[icon.of] / 2, y: 0 }, () => drawIcon(pen, icon));
    write(pen, name, { x: nameLeft, y: 0 }, NAME);
    write(pen, detail, { x: detailLeft, y: 0 }, DETAIL);
  }
}
