import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { GlobalFonts } from "@napi-rs/canvas";
import { cjkFamilyOf } from "./cjk-fonts.js";
import { coverageOf } from "./font-coverage.js";
import type { Pen, Point } from "./pen.js";

export interface Lettering {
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
export function write(pen: Pen, text: string, at: Point, style: Lettering): void {
  const shown = drawable(text);
  const baseline = Math.round(at.y + (style.size * CAPITAL_HEIGHT) / 2);
  selectFont(pen, style, shown);
  pen.textAlign = style.align ?? "center";
  pen.fillStyle = style.colour;
  pen.fillText(shown, at.x, baseline, style.squeezeTo);
}

export function widthOf(pen: Pen, text: string, style: Lettering): number {
  if (text === "") return 0;
  const shown = drawable(text);
  selectFont(pen, style, shown);
  return pen.measureText(shown).width;
}

export function cutToFit(pen: Pen, text: string, width: number, style: Lettering): string {
  if (widthOf(pen, text, style) <= width) return text;
  const characters = [...drawable(text)];
  const cutAt = (length: number) => `${characters.slice(0, length).join("").trimEnd()}…`;
  let fits = 0;
  let tooLong = characters.length;
  while (tooLong - fits > 1) {
    const middle = Math.floor((fits + tooLong) / 2);
    if (widthOf(pen, cutAt(middle), style) <= width) fits = middle;
    else tooLong = middle;
  }
  return cutAt(fits);
}

/** What our fonts can show of `text`. Decorative letters become plain ones where they must; the rest is dropped. */
export function drawable(text: string): string {
  if (PLAIN_WORDS.test(text)) return text;
  return [...text.normalize("NFC").replace(/\s/g, " ")]
    .flatMap((character) => (canDraw(character) ? [character] : [...character.normalize("NFKC")].filter(canDraw)))
    .join("")
    .replace(/ +/g, " ")
    .trim();
}

function canDraw(character: string): boolean {
  // Controls could reverse the line, and stacked accents could spill over its neighbours.
  if (/[\p{C}\p{M}]/u.test(character)) return false;
  return isInDejaVu(character) || cjkFamilyOf(character) !== undefined;
}

function isInDejaVu(character: string): boolean {
  const code = character.codePointAt(0) ?? 0;
  return FACES.bold.coverage.has(code) && FACES.regular.coverage.has(code);
}

function selectFont(pen: Pen, { size, face = "bold" }: Lettering, text: string): void {
  const missing = PLAIN_WORDS.test(text) ? [] : [...text].filter((character) => !isInDejaVu(character));
  const others = missing.flatMap((character) => cjkFamilyOf(character) ?? []);
  pen.font = `${face === "bold" ? 700 : 400} ${size}px ${[FACES[face].family, ...new Set(others)].join(", ")}`;
}
