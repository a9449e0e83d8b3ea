import { describe, expect, it } from "vitest";
import { decodeText } from "../../src/discord/interaction/decoding.js";
import { SAVINGS } from "../support/savings.js";

describe("decoding an upload", () => {
  it.each(Object.entries(SAVINGS))("reads %s", (_, save) => {
    const text = "Force: Café ザク 🔥\r\n• 2x Zaku\r\n";
    expect(decodeText(save(text), "a.txt")).toBe(text);
  });

  it("reads Windows-1252, with the signs that Latin-1 lacks", () => {
    expect(decodeText(Buffer.from("\x95 Ren\xe9\x92s \x96 \x805", "latin1"), "a.csv")).toBe("• René’s – €5");
  });

  it("drops a terminal's colours and an export's padding", () => {
    expect(decodeText(Buffer.from("\x1b[32m2x Zaku\x1b[0m\nGundam\0\0\n"), "a.txt")).toBe("2x Zaku\nGundam\n");
  });

  it.each([
    ["PK\x03\x04\x14\0", "an office document"],
    ["{\\rtf1\\ansi 2x Zaku}", "rich text"],
    ["%PDF-1.7", "a PDF"],
    ["\x89PNG\r\n\x1a\n", "a picture"],
    ["\x7fELF\x02\x01\x01\x03\x04\x05", "not text"],
    ["\xff\xfeZ\0a", "damaged"],
    ["\xef\xbb\xbfZaku\xe9", "damaged"],
    ["", "empty"],
    ["\xef\xbb\xbf \r\n", "empty"],
  ])("says what %j is", (bytes, cause) => {
    expect(() => decodeText(Buffer.from(bytes, "latin1"), "list")).toThrow(new RegExp(`“list” is .*${cause}`));
  });
});
