import { expect, it } from "vitest";
import { BitmapCache } from "../../src/render/bitmap-cache.js";
import { solidBitmap } from "../../src/render/encoding/bitmap.js";

it("keeps bitmaps within its budget, forgetting the one unused for longest", () => {
  const bitmap = solidBitmap(10, 10, "#000000");
  const painted: string[] = [];
  const cache = new BitmapCache(2 * bitmap.data.byteLength, (name: string) => {
    painted.push(name);
    return bitmap;
  });
  for (const name of ["river", "ridge", "river", "depot", "river", "ridge"]) cache.get(name);
  expect(painted).toEqual(["river", "ridge", "depot", "ridge"]);
});
