import { stripVTControlCharacters } from "node:util";
import { Refusal } from "../../engine/refusal.js";
import { quoted } from "../../engine/words.js";

/** What people upload in place of plain text, by its first bytes. */
const OTHER_FORMATS: readonly (readonly [start: string, what: string])[] = [
  ["PK\x03\x04", "an office document or a zip archive"],
  ["\xd0\xcf\x11\xe0", "an office document"],
  ["{\\rtf", "rich text"],
  ["%PDF-", "a PDF"],
  ["\x89PNG", "a picture"],
  ["\xff\xd8\xff", "a picture"],
  ["GIF8", "a picture"],
  ["\xff\xfe\0\0", "UTF-32"],
  ["\0\0\xfe\xff", "UTF-32"],
];

const SAMPLE_BYTES = 1024;

/** Without a byte-order mark, UTF-16 shows itself by a zero byte beside each ASCII character. */
function utf16Kind(start: string): "utf-16le" | "utf-16be" | undefined {
  if (start.startsWith("\xff\xfe")) return "utf-16le";
  if (start.startsWith("\xfe\xff")) return "utf-16be";
  const zerosAt = (parity: number): number =>
    [...start].filter((byte, index) => byte === "\0" && index % 2 === parity).length;
  if (zerosAt(1) > start.length / 4) return "utf-16le";
  return zerosAt(0) > start.length / 4 ? "utf-16be" : undefined;
}

function strictly(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function decoded(bytes: Uint8Array, start: string): string | undefined {
  const utf16 = utf16Kind(start);
  if (utf16) return strictly(utf16, bytes);
  if (start.startsWith("\xef\xbb\xbf")) return strictly("utf-8", bytes);
  // Unless it streams, Node 20 reads this encoding as Latin-1, which has no bullets, dashes or curly quotes.
  return strictly("utf-8", bytes) ?? new TextDecoder("windows-1252").decode(bytes, { stream: true });
}

/** Text may have picked up a stray control character or two, and some exports pad it with NULs. */
function isBinary(text: string): boolean {
  const controls = text.slice(0, SAMPLE_BYTES).match(/[^\P{Cc}\s\0]/gu) ?? [];
  return controls.length > 2 + Math.min(text.length, SAMPLE_BYTES) / 20;
}

/** Reads UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark, and refuses what is not text. */
export function decodeText(
  bytes: Uint8Array,
  fileName: string,
  advice = "Save it as plain text in UTF-8, and upload that.",
): string {
  const start = String.fromCharCode(...bytes.subarray(0, SAMPLE_BYTES));
  const [, format] = OTHER_FORMATS.find(([mark]) => start.startsWith(mark)) ?? [];
  const text = format ? undefined : decoded(bytes, start);
  if (text === undefined || isBinary(text)) {
    const what = format ?? "damaged, or is not text";
    throw new Refusal(`${quoted(fileName)} is ${what}. ${advice}`);
  }
  const plain = stripVTControlCharacters(text).replaceAll("\0", "");
  if (plain.trim() === "") throw new Refusal(`${quoted(fileName)} is empty.`);
  return plain;
}
