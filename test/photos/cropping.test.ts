import { readFileSync } from "node:fs";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { imageMeta } from "image-meta";
import seedrandom from "seedrandom";
import { describe, expect, it } from "vitest";
import { samplePhoto } from "../../scripts/bench/sample-photos.mjs";
import { cropsOf } from "../../src/photos/cropping.js";
import { framesFor } from "../../src/photos/framing.js";
import { subjectOf } from "../../src/photos/subject.js";
import { exifWith, heicHeader, pngClaiming, quarters, quartersIn, UPRIGHT, WITH_EXIF } from "./files.js";

const FORMATS = ["jpeg", "png", "webp"];
const sample = (name: string) => readFileSync(new URL(`samples/${name}`, import.meta.url));

/** The quarters of the crop that shows the whole photo, which for these files is the last. */
async function seenIn(file: Buffer) {
  return quartersIn((await cropsOf(file)).crops.at(-1).bytes);
}

/** Where EXIF says that a file's quarters are to be seen, for each orientation. */
const SEEN_AS = {
  1: "red green blue yellow",
  2: "green red yellow blue",
  3: "yellow blue green red",
  4: "blue yellow red green",
  5: "red blue green yellow",
  6: "blue red yellow green",
  7: "yellow green blue red",
  8: "green yellow red blue",
};

describe("a photo's crops", () => {
  it.each(FORMATS)("stand upright in all eight orientations of a %s", async (format) => {
    for (const [orientation, seen] of Object.entries(SEEN_AS)) {
      const exif = exifWith(Number(orientation), { order: Number(orientation) % 2 ? "MM" : "II" });
      expect((await seenIn(WITH_EXIF[format](quarters(format), exif))).join(" "), orientation).toBe(seen);
    }
  });

  it("ignore EXIF data that makes no sense", async () => {
    for (const exif of [exifWith(9), exifWith(6).subarray(0, 14), Buffer.from("MM\0*\xff\xff\xff\xf0", "latin1")])
      expect(await seenIn(WITH_EXIF.jpeg(quarters("jpeg"), exif))).toEqual(UPRIGHT);
  });

  it.each(["cmyk.jpg", "progressive.jpg"])("have the right colours for %s", async (name) => {
    expect(await seenIn(sample(name))).toEqual(UPRIGHT);
  });

  it("come from a motion photo, which has a video after its end", async () => {
    expect(await seenIn(Buffer.concat([quarters("jpeg"), Buffer.alloc(5000, "ftypmp42")]))).toEqual(UPRIGHT);
  });

  it("show grey where a PNG is transparent", async () => {
    const file = quarters("png", { colours: ["red", "none", "none", "yellow"] });
    expect(await seenIn(file)).toEqual(["red", "grey", "grey", "yellow"]);
  });

  it("are a few small squares that keep nothing of the file's metadata", async () => {
    const file = WITH_EXIF.jpeg(samplePhoto(1), exifWith(1, { text: "GPS 51.5N at home" }));
    const { crops } = await cropsOf(file);
    expect(crops).toHaveLength(4);
    for (const { bytes, thumbnail } of crops) {
      expect(imageMeta(bytes)).toEqual({ type: "jpg", width: 320, height: 320 });
      expect(imageMeta(thumbnail)).toEqual({ type: "jpg", width: 72, height: 72 });
      expect(Buffer.concat([bytes, thumbnail]).toString("latin1")).not.toMatch(/Exif|GPS/);
    }
  });

  it("take at most 20 KB each, even of pure noise", async () => {
    const random = seedrandom("noise for a photo");
    const ctx = createCanvas(320, 320).getContext("2d");
    const noise = ctx.createImageData(320, 320);
    noise.data.set(noise.data.map((_, index) => (index % 4 === 3 || random() < 0.5 ? 255 : 0)));
    ctx.putImageData(noise, 0, 0);
    const { crops } = await cropsOf(ctx.canvas.encodeSync("png"));
    expect(Math.max(...crops.map(({ bytes }) => bytes.length))).toBeLessThanOrEqual(20_000);
  });

  it.each([0.25, 0.5, 0.75])(
    "start with the head of a small model that stands %f of the way across",
    async (across) => {
      const size = { width: 1200, height: 800 };
      const photo = await loadImage(samplePhoto(across, { ...size, across, tall: 0.45 }));
      const [{ left, top, side }] = framesFor(size, subjectOf(photo));
      // The robot is 360 pixels tall, and the middle of its head is 373 from the top. A token shows a crop's upper half.
      expect(side).toBeLessThan(500);
      expect(Math.abs((across * 1200 - left) / side - 0.5)).toBeLessThan(0.1);
      expect((373 - top) / side).toSatisfy((share) => share > 0.1 && share < 0.4);
    },
  );
});

describe("a file that is no usable photo", () => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200"><rect width="9" height="9"/></svg>';

  it.each([
    ["an SVG", () => Buffer.from(svg), "is in the SVG format, which I can't use. Send a JPEG, PNG or WebP"],
    ["a GIF", () => sample("quarters.gif"), "is in the GIF format, which I can't use. Send a JPEG, PNG or WebP"],
    ["a HEIC", heicHeader, /is in the HEIC format.*set an iPhone's camera to Most Compatible/],
    ["text", () => Buffer.from("My Zaku"), "is not a photo that I can read. Send a JPEG, PNG or WebP"],
    ["an empty file", () => Buffer.alloc(0), "is not a photo that I can read"],
    ["a pixel bomb", () => pngClaiming(30_000, 30_000), /is 30000 × 30000 pixels, which is too large.*65 megapixels/],
    ["an icon", () => quarters("png", { width: 32, height: 32 }), "at least 64 pixels each way"],
    ["a strip", () => quarters("png", { width: 4000, height: 100 }), "too long and thin for a token. Crop it"],
  ])("is refused with what to send: %s", async (_, file, words) => {
    await expect(cropsOf(file())).rejects.toMatchObject({ name: "Refusal" });
    await expect(cropsOf(file())).rejects.toThrow(words);
  });

  it.each(FORMATS)("is refused if it is a %s that is cut short", async (format) => {
    const file = samplePhoto(1, { format, width: 200, height: 200 });
    for (const length of [Math.floor(file.length / 2), file.length - 3])
      await expect(cropsOf(file.subarray(0, length))).rejects.toThrow("is damaged or cut short");
  });

  it("is refused if it is cut short, though its thumbnail is whole", async () => {
    const file = WITH_EXIF.jpeg(samplePhoto(1), Buffer.concat([exifWith(1), quarters("jpeg")]));
    await expect(cropsOf(file.subarray(0, file.length - 2000))).rejects.toThrow("is damaged or cut short");
  });
});
