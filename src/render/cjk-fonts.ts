import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { GlobalFonts } from "@napi-rs/canvas";

/** One of the hundred or so small files into which a font is cut, and the code points that it has. */
interface Slice {
  readonly font: string;
  readonly name: string;
  readonly ranges: readonly (readonly [first: number, last: number])[];
}

/** The first has kana, and the Han characters of Chinese and of everyday Japanese. The second has hangul. */
const FONTS = ["noto-sans-sc", "noto-sans-kr"];
/** Matches Chinese, Japanese and Korean characters, with their punctuation and full-width forms. */
const CJK = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}]/u;

const { resolve } = createRequire(import.meta.url);
const loaded = new Set<string>();
let slices: readonly Slice[] | undefined;

/** The font family that has this character, if it is Chinese, Japanese or Korean. Its file is loaded on first use. */
export function cjkFamilyOf(character: string): string | undefined {
  if (!CJK.test(character)) return undefined;
  const code = character.codePointAt(0) ?? 0;
  slices ??= FONTS.flatMap(slicesOf);
  const slice = slices.find(({ ranges }) => ranges.some(([first, last]) => code >= first && code <= last));
  if (!slice) return undefined;
  const family = `${slice.font}-${slice.name}`;
  if (!loaded.has(family)) {
    GlobalFonts.registerFromPath(
      resolve(`@fontsource-variable/${slice.font}/files/${family}-wght-normal.woff2`),
      family,
    );
    loaded.add(family);
  }
  return family;
}

/** The package lists its slices as `"[4]": "U+4e00-4e03,U+4e07"`. */
function slicesOf(font: string): Slice[] {
  const listed: Record<string, string> = JSON.parse(
    readFileSync(resolve(`@fontsource-variable/${font}/unicode.json`), "utf8"),
  );
  return Object.entries(listed).map(([key, ranges]) => ({
    font,
    name: key.replace(/[[\]]/g, ""),
    ranges: [...ranges.matchAll(/U\+(\w+)(?:-(\w+))?/g)].map(([, first = "", last = first]) => [
      Number.parseInt(first, 16),
      Number.parseInt(last, 16),
    ]),
  }));
}
