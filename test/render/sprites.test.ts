import { describe, expect, it } from "vitest";
import { type Bitmap, offsetOf, solidBitmap } from "../../src/render/encoding/bitmap.js";
import { channelOf } from "../../src/render/encoding/shade.js";
import { clipped, defineSprite, moved, stampOn, within } from "../../src/render/sprites.js";

/** Each channel is in the middle of the eight values that share a shade, so that it is kept exactly. */
const [PAGE, RED] = ["#040404", "#fc0404"];

function defineSquare(onDrawn = () => undefined) {
  return defineSprite<string>(within(1), (ctx, colour) => {
    onDrawn();
    ctx.fillStyle = colour;
    ctx.fillRect(-1, -1, 2, 2);
  });
}

function redAt(bitmap: Bitmap, x: number, y: number): number {
  return channelOf(bitmap.palette[bitmap.data[offsetOf(bitmap, x, y)]], 0);
}

/** Stamps on a page of 6 by 4 pixels, and returns its rows with # for each red one. */
function rowsAfter(stampAll): string[] {
  const page = stampOn(solidBitmap(6, 4, PAGE), stampAll);
  return [0, 1, 2, 3].map((y) => [0, 1, 2, 3, 4, 5].map((x) => (redAt(page, x, y) > 128 ? "#" : ".")).join(""));
}

describe("a sprite", () => {
  it("is drawn once for each spec and scale, wherever it is stamped", () => {
    let drawings = 0;
    const stamp = defineSquare(() => void drawings++);
    const rows = rowsAfter((page) => {
      stamp(page, { x: 1, y: 1 }, RED);
      stamp(page, { x: 4, y: 3 }, RED);
    });
    expect([rows, drawings]).toEqual([["##....", "##....", "...##.", "...##."], 1]);
    expect(rowsAfter((page) => stamp(moved(page, { x: 1, y: 0 }, 2), { x: 1, y: 1 }, RED))).toEqual(
      Array(4).fill(".####."),
    );
    expect(drawings).toBe(2);
  });

  it("stops at the edge of the page, and of a clip", () => {
    const stamp = defineSquare();
    const rows = rowsAfter((page) => {
      stamp(page, { x: 0, y: 0 }, RED);
      stamp(page, { x: 6, y: 4 }, RED);
      stamp(clipped(page, { x: 4, y: 1, width: 2, height: 2 }), { x: 3, y: 2 }, RED);
    });
    expect(rows).toEqual(["#.....", "...#..", "......", ".....#"]);
  });

  it("shows both the page and an earlier sprite through it, if it is translucent", () => {
    const stamp = defineSquare();
    const page = stampOn(solidBitmap(6, 4, "#840404"), (surface) => {
      stamp(surface, { x: 1, y: 1 }, RED);
      stamp(surface, { x: 2, y: 1 }, "#0000ff80");
    });
    const expected = [252, 252 / 2, 132 / 2, 132];
    for (const [x, red] of expected.entries()) expect(Math.abs(redAt(page, x, 0) - red)).toBeLessThanOrEqual(4);
  });

  it("leaves no trace in the next picture, even if its own failed", () => {
    const stamp = defineSquare();
    const failing = (page) => {
      stamp(page, { x: 3, y: 2 }, RED);
      throw new Error("No ink");
    };
    expect(() => stampOn(solidBitmap(5, 5, PAGE), failing)).toThrow("No ink");
    expect(rowsAfter((page) => stamp(page, { x: 3, y: 2 }, "#00000001", 3))).toEqual(Array(4).fill("......"));
  });
});
