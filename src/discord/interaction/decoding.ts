import chardet from "chardet";
import iconv from "iconv-lite";
import { Refusal } from "../../engine/basics/refusal.js";
import { quoted } from "../../engine/text/words.js";

/** Formats that people upload in place of plain text, by file extension. */
const OTHER_FORMATS = {
  "a spreadsheet": /\.(?:xls[xmb]?|ods|numbers)$/i,
  "a formatted document": /\.(?:docx?|odt|rtf|pages)$/i,
  "a PDF": /\.pdf$/i,
  "a picture": /\.(?:png|jpe?g|gif|webp|heic|avif|bmp)$/i,
  "an archive": /\.(?:zip|7z|rar|gz)$/i,
};

/**
 * Matches terminal colours, titles and links (ECMA-48). Node's `stripVTControlCharacters` takes quadratic time on an
 * unfinished one.
 */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for.
const TERMINAL_CODE = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[ -/]*[0-~]/g;

/** Returns a file's text, without terminal colours or NULs (which PostgreSQL cannot store). */
export function decodeText(
  bytes: Uint8Array,
  fileName: string,
  advice = "Save it as plain text in UTF-8, and upload that.",
): string {
  const [format] = Object.entries(OTHER_FORMATS).find(([, ending]) => ending.test(fileName)) ?? [];
  if (format) throw new Refusal(`${quoted(fileName)} is ${format}. ${advice}`);
  const encoding = chardet.detect(bytes);
  if (!encoding || !iconv.encodingExists(encoding))
    throw new Refusal(`${quoted(fileName)} is in an encoding that I can't read. ${advice}`);
  const text = iconv.decode(bytes, encoding).replace(TERMINAL_CODE, "").replaceAll("\0", "");
  if (text.trim() === "") throw new Refusal(`${quoted(fileName)} is empty.`);
  return text;
}

/** `decodeText` as a task for the worker pool. */
export function decodeUpload(upload: { bytes: Uint8Array; fileName: string; advice?: string }): string {
  return decodeText(upload.bytes, upload.fileName, upload.advice);
}
