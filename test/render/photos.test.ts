import { createCanvas, loadImage } from "@napi-rs/canvas";
import { describe, expect, it, vi } from "vitest";
import { samplePhoto } from "../../scripts/bench/sample-photos.mjs";
import { cropsOf } from "../../src/photos/cropping.js";
import { drawBoard } from "../../src/render/picture.js";
import { quarters } from "../photos/files.js";
import { fieldOf, MID_BATTLE, token } from "./scenes.js";

/** Photos for the tags, under ids that the picture thread has not seen. */
function photosOf(byTag: Record<string, Uint8Array | undefined>) {
  const ids = new Map(Object.keys(byTag).map((tag) => [tag, crypto.randomUUID()]));
  const stored = new Map([...ids].flatMap(([tag, id]) => (byTag[tag] ? [[id, byTag[tag]]] : [])));
  return { ids, load: vi.fn(async (wanted: string[]) => new Map([...stored].filter(([id]) => wanted.includes(id)))) };
}

const plainPhoto = (colour: string) => quarters("jpeg", { width: 72, height: 72, colours: Array(4).fill(colour) });
const draw = async (scene, photos = undefined) => (await drawBoard({ scene, players: [] }, "a test", photos)).bytes;

async function greysOf(png: Buffer): Promise<number[]> {
  const image = await loadImage(png);
  const ctx = createCanvas(image.width, image.height).getContext("2d");
  ctx.drawImage(image, 0, 0);
  const { data } = ctx.getImageData(0, 0, image.width, image.height);
  return Array.from(
    { length: data.length / 4 },
    (_, at) => 0.3 * data[4 * at] + 0.59 * data[4 * at + 1] + 0.11 * data[4 * at + 2],
  );
}

/** How many pixels differ plainly in greyscale. A token covers about 3,500. */
function contrastOf(one: number[], other: number[]): number {
  return one.filter((grey, at) => Math.abs(grey - other[at]) > 40).length;
}

const alone = (seat: number, rest = {}) => fieldOf(4, 4, { sides: [], tokens: [token("KIT1", seat, "B2", rest)] });
const greysWith = async (scene, colour = "yellow") =>
  greysOf(await draw(scene, photosOf({ KIT1: plainPhoto(colour) })));

describe("a token with a photo", () => {
  it("shows it", async () => {
    expect(contrastOf(await greysWith(alone(0), "yellow"), await greysWith(alone(0), "blue"))).toBeGreaterThan(1000);
  });

  it("tells any two of six sides apart in greyscale, though they have the same photo and tag", async () => {
    const sides = await Promise.all([0, 1, 2, 3, 4, 5].map((seat) => greysWith(alone(seat))));
    for (const [seat, one] of sides.entries())
      for (const other of sides.slice(seat + 1)) expect(contrastOf(one, other)).toBeGreaterThan(700);
  });

  it("looks different when it is spent, and again when it is wrecked", async () => {
    const ready = await greysWith(alone(0, { actions: { left: 1, full: 2 } }));
    const spent = await greysWith(alone(0, { actions: { left: 0, full: 2 } }));
    const wrecked = await greysWith(alone(0, { actions: { left: 0, full: 2 }, health: { left: 0, full: 3 } }));
    expect(contrastOf(ready, spent)).toBeGreaterThan(1000);
    expect(contrastOf(spent, wrecked)).toBeGreaterThan(400);
  });

  it("is loaded once, and gives the same picture from the cache", async () => {
    const photos = photosOf({ KIT1: plainPhoto("green") });
    expect(await draw(alone(0), photos)).toEqual(await draw(alone(0), photos));
    await draw(alone(1), photos);
    expect(photos.load).toHaveBeenCalledOnce();
  });

  it.each([
    ["deleted meanwhile", undefined],
    ["damaged", Buffer.from("no JPEG")],
  ])("is a silhouette if the photo is %s", async (_, bytes) => {
    expect(await draw(alone(0), photosOf({ KIT1: bytes }))).toEqual(await draw(alone(0)));
  });

  it("keeps a busy board with twelve of them within 150 KB", async () => {
    const more = ["A1", "C3", "L1", "H14", "A9"].map((place, index) => token(`KIT${index}`, index % 2, place));
    const tokens = [...MID_BATTLE.tokens, ...more];
    const byTag = {};
    for (const { tag } of tokens)
      byTag[tag] = (await cropsOf(samplePhoto(tag, { width: 240, height: 320 }))).crops[0].thumbnail;
    expect(tokens).toHaveLength(12);
    expect((await draw({ ...MID_BATTLE, tokens }, photosOf(byTag))).length).toBeLessThan(150_000);
  });
});
