import { describe, expect, it } from "vitest";
import { decodeText } from "../../src/discord/interaction/decoding.js";
import { ENCODINGS } from "../support/encodings.js";

describe("decoding an upload", () => {
  it.each(Object.entries(ENCODINGS))("reads %s", (_, save) => {
    const text = "Force: Café ザク 🔥\r\n• 2x Zaku\r\n";
    expect(decodeText(save(text), "a.txt")).toBe(text);
  });

  it("reads Windows-1252, with the signs that Latin-1 lacks", () => {
    expect(decodeText(Buffer.from("\x95 Ren\xe9\x92s \x96 \x805", "latin1"), "a.csv")).toBe("• René’s – €5");
  });

  it("drops a terminal's colours and an export's padding", () => {
    const bytes = Buffer.from("\x1b[32m2x Zaku\x1b[0m\nGundam with Shield\0\0\n");
    expect(decodeText(bytes, "a.txt")).toBe("2x Zaku\nGundam with Shield\n");
  });

  it("drops a terminal's resets and links, and keeps the text after a code that never ends", () => {
    const bytes = Buffer.from("\x1b[1;38;5;9mZaku\x1b(B\x1b[m \x1b]8;;file:///a\x1b\\Dom\x1b]8;;\x07\n\x1b]\nGouf");
    expect(decodeText(bytes, "a.txt")).toBe("Zaku Dom\n\nGouf");
  });

  describe.each([
    ["a force of one word", "Zaku"],
    ["a force", "Force: René’s team\r\n• 2× Zaku – Shield\r\n• Dom\r\n"],
    ["a map", `Name: Müller Ridge\r\n${"..##..~~....\r\n".repeat(10)}`],
    ["a sheet", "Date;Winner;Loser\r\n4.3.2026;Søren;Muñoz\r\n"],
    ["a log", JSON.stringify({ version: 1, players: ["Zoë", "Bo"], entries: ["Zaku attacks · 3 hits"] }, null, 2)],
  ])("%s", (_, text) => {
    it.each(Object.entries(ENCODINGS))("reads the same in %s", (_, save) => {
      expect(decodeText(save(text), "a.txt")).toBe(text);
    });
  });

  it.each(["Zoë", "Søren", "Muñoz", "João", "François", "Groß"])("reads a short Windows-1252 sheet with %s", (name) => {
    const text = `Date,Player 1,Player 2,Winner\r\n2026-03-10,${name},Ann,${name}\r\n`;
    expect(decodeText(Buffer.from(text, "latin1"), "a.csv")).toBe(text);
  });

  it.each([
    ["Results.XLSX", "PK\x03\x04\x14\0", "a spreadsheet"],
    ["list.rtf", "{\\rtf1\\ansi 2x Zaku}", "a formatted document"],
    ["list.pdf", "%PDF-1.7", "a PDF"],
    ["list.png", "\x89PNG\r\n\x1a\n", "a picture"],
    ["list.zip", "PK\x03\x04\x14\0", "an archive"],
    ["list.txt", "", "empty"],
    ["list.txt", "\xef\xbb\xbf \r\n", "empty"],
    ["list.txt", "\xff\xfe", "empty"],
    ["list.txt", "\x1b$)C\x0e0!0!\x0f\x0e0!\x0f\x0e0!\x0f", "in an encoding that I can't read"],
  ])("says what %s of %j is", (name, bytes, cause) => {
    expect(() => decodeText(Buffer.from(bytes, "latin1"), name)).toThrow(`“${name}” is ${cause}.`);
  });
});
