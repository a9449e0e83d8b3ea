const utf16 = (text: string) => Buffer.from(text, "utf16le");

/** The encodings in which editors save a text. */
export const ENCODINGS: Record<string, (text: string) => Buffer> = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a byte-order mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16LE with a byte-order mark": (text) => utf16(`\ufeff${text}`),
  "UTF-16BE with a byte-order mark": (text) => utf16(`\ufeff${text}`).swap16(),
  "UTF-16LE": (text) => utf16(text),
  "UTF-16BE": (text) => utf16(text).swap16(),
};

/** A file as Notepad saves it under the name "Unicode". */
export function fromNotepad(text: string) {
  return { name: "notes.txt", bytes: utf16(`\ufeff${text.replaceAll("\n", "\r\n")}`) };
}

export function textFile(text: string) {
  return { name: "notes.txt", bytes: Buffer.from(text) };
}
