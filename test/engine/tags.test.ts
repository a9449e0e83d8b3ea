import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseSquare } from "../../src/engine/board/square.js";
import { nextTag } from "../../src/engine/text/tags.js";

describe("tags", () => {
  it("count in a series for each seat", () => {
    expect(nextTag("Zaku", 0, 2, [])).toBe("ZAK1");
    expect(nextTag("Zaku", 0, 2, ["ZAK1", "ZAK3"])).toBe("ZAK5");
    expect(nextTag("Zakutank", 1, 2, ["ZAK2"])).toBe("ZAK4");
  });

  it.each([
    ["GM", "GM1"],
    ["Éclair", "ECL1"],
    ["D 6", "UNI1"],
    ["ザク", "ZAK1"],
    ["シャア専用ザク", "SHI1"],
    ["Гандам", "GAN1"],
    ["RX-78-2 Gundam (Ver.Ka)", "GUN1"],
    ["XXXG-00W0 Wing Gundam Zero Custom", "WIN1"],
    ["RX-78", "RX1"],
    ["HGUC 1/144 Sinanju", "SIN1"],
    ["機動戦士ガンダム", "GAN1"],
    ["🔥 Exia", "EXI1"],
  ])("shorten %s to %s", (name, tag) => {
    expect(nextTag(name, 0, 2, [])).toBe(tag);
  });

  it("never look like a square or a die", () => {
    const property = fc.property(fc.string({ unit: "grapheme" }), (name) => {
      const tag = nextTag(name, 1, 2, []);
      expect(tag).toMatch(/^[A-Z]{2,3}2$/);
      expect(parseSquare(tag)).toBeUndefined();
    });
    fc.assert(property, { seed: 1 });
  });
});
