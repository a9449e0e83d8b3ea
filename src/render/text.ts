import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createCanvas, GlobalFonts } from "@napi-rs/canvas";
import { memoised } from "../engine/basics/memo.js";
import { cjkFamilyOf } from "./cjk-fonts.js";
import { coverageOf } from "./font-coverage.js";
import type { CanvasContext, Point } from "./shapes.js";

export interface TextStyle {
  readonly size: number;
  readonly colour: string;
  readonly face?: "bold" | "regular";
  readonly align?: "left" | "center" | "right";
  /** Wider text is squeezed to this width. */
  readonly squeezeTo?: number;
}

const CAPITAL_HEIGHT = 0.73;
/** Printable ASCII with single spaces, which is nearly all that is written, and needs no cleaning. */
const PLAIN_WORDS = /^[!-~]+( [!-~]+)*$/;
const MEASURING_CONTEXT = createCanvas(1, 1).getContext("2d");
const WIDTHS_KEPT = 2000;
const FACES = {
  bold: loadFace("DejaVuSansCondensed-Bold.ttf", "SortieBold"),
  regular: loadFace("DejaVuSansCondensed.ttf", "SortieRegular"),
};

/** The family names are our own, so that a copy of DejaVu on the host can never be picked instead. */
function loadFace(file: string, family: string): { family: string; coverage: ReadonlySet<number> } {
  const path = createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${file}`);
  GlobalFonts.registerFromPath(path, family);
  return { family, coverage: coverageOf(readFileSync(path)) };
}

/** Draws one line, with its capitals centred on the height of `at`. */
export function drawText(ctx: CanvasContext, text: string, at: Point, style: TextStyle): void {
  const shown = drawableText(text);
  const baseline = Math.round(at.y + (style.size * CAPITAL_HEIGHT) / 2);
  selectFont(ctx, style, shown);
  ctx.textAlign = style.align ?? "center";
  ctx.fillStyle = style.colour;
  ctx.fillText(shown, at.x, baseline, style.squeezeTo);
}

export function textWidth(ctx: CanvasContext, text: string, style: TextStyle): number {
  if (text === "") return 0;
  const shown = drawableText(text);
  selectFont(ctx, style, shown);
  return ctx.measureText(shown).width;
}

/** As `textWidth`, for laying a picture out. The same words are measured for picture after picture, so it is cached. */
export const widthOf = memoised(
  (text: string, style: TextStyle) => textWidth(MEASURING_CONTEXT, text, style),
  (text, { face, size }) => `${face} ${size} ${text}`,
  WIDTHS_KEPT,
);

export function cutToFit(ctx: CanvasContext, text: string, width: number, style: TextStyle): string {
  if (textWidth(ctx, text, style) <= width) return text;
  const characters = [...drawableText(text)];
  const cutAt = (length: number) => `${characters.slice(0, length).join("").trimEnd()}…`;
  let fits = 0;
  let tooLong = characters.length;
  while (tooLong - fits > 1) {
    const middle = Math.floor((fits + tooLong) / 2);
    if (textWidth(ctx, cutAt(middle), style) <= width) fits = middle;
    else tooLong = middle;
  }
  return cutAt(fits);
}

/**
 * Returns what our fonts can show of `text`. Decorative letters become plain ones where they must, and the rest is
 * dropped.
 */
export function drawableText(text: string): string {
  if (PLAIN_WORDS.test(text)) return text;
  return [...text.normalize("NFC").replace(/\s/g, " ")]
    .flatMap((character) => (canDraw(character) ? [character] : [...character.normalize("NFKC")].filter(canDraw)))
    .join("")
    .replace(/ +/g, " ")
    .trim();
}

function canDraw(character: string): boolean {
  // Control characters could reverse the line, and stacked accents could spill over its neighbours.
  if (/[\p{C}\p{M}]/u.test(character)) return false;
  return isInDejaVu(character) || cjkFamilyOf(character) !== undefined;
}

function isInDejaVu(character: string): boolean {
  const code = character.codePointAt(0) ?? 0;
  return FACES.bold.coverage.has(code) && FACES.regular.coverage.has(code);
}

function selectFont(ctx: CanvasContext, { size, face = "bold" }: TextStyle, text: string): void {
  const missing = PLAIN_WORDS.test(text) ? [] : [...text].filter((character) => !isInDejaVu(character));
  const others = missing.flatMap((character) => cjkFamilyOf(character) ?? []);
  ctx.font = `${face === "bold" ? 700 : 400} ${size}px ${[FACES[face].family, ...new Set(others)].join(", ")}`;
}
