import { createCanvas, loadImage } from "@napi-rs/canvas";
import { describe, expect, it } from "vitest";
import { ENEMY } from "../../src/engine/basics/seat.js";
import { GROUNDS } from "../../src/engine/board/map.js";
import { type Marker, type Scene, SILHOUETTES, type Token } from "../../src/engine/core/scene.js";
import { headerHeight } from "../../src/render/header.js";
import { CELL, GUTTER, mapScaleOf } from "../../src/render/layout.js";
import { paint } from "../../src/render/painting.js";
import { textWidth } from "../../src/render/text.js";
import { drawScene } from "../support/pictures.js";
import { at, EXIT, LANCER_OPTIONS, largestScene, MID_BATTLE, path, SHIELD, sceneOn, token } from "./scenes.js";

const FIELD = sceneOn("... ... ...");
const PLAYERS = ["Hana", "Marcus"];

/** Returns the brightness, from 0 to 255, of each pixel in the middle square of a 3 by 3 scene. */
async function middleSquare(changes: Partial<Scene>): Promise<number[]> {
  const scene = { ...FIELD, ...changes };
  const image = await loadImage((await drawScene(scene, [])).bytes);
  const ctx = createCanvas(CELL, CELL).getContext("2d");
  const scale = mapScaleOf(scene.size);
  const top = Math.floor(headerHeight(scene) * scale) + (GUTTER + CELL) * scale;
  ctx.drawImage(image, (image.width - CELL * scale) / 2, top, CELL * scale, CELL * scale, 0, 0, CELL, CELL);
  const { data } = ctx.getImageData(0, 0, CELL, CELL);
  return Array.from({ length: CELL * CELL }, (_, pixel) => {
    const [red = 0, green = 0, blue = 0] = data.subarray(pixel * 4);
    return 0.299 * red + 0.587 * green + 0.114 * blue;
  });
}

function unit(changes: Partial<Token>): Promise<number[]> {
  return middleSquare({ tokens: [token("LAN1", 0, "B2", changes)] });
}

/** The share of pixels that plainly differ in greyscale, between the two squares that are most alike. */
function leastDifference(squares: readonly number[][]): number {
  const difference = (a: number[], b: number[]) =>
    a.filter((grey, pixel) => Math.abs(grey - (b[pixel] ?? 0)) > 16).length / a.length;
  return Math.min(...squares.flatMap((a, index) => squares.slice(index + 1).map((b) => difference(a, b))));
}

async function isSamePicture(players: readonly string[], others: readonly string[]): Promise<boolean> {
  return (await drawScene(FIELD, players)).bytes.equals((await drawScene(FIELD, others)).bytes);
}

describe("the board picture", () => {
  it("is the same bytes for the same input, whatever is drawn meanwhile", async () => {
    const [first, , second] = await Promise.all([
      drawScene(MID_BATTLE, PLAYERS),
      drawScene(MID_BATTLE, ["Other"], LANCER_OPTIONS),
      drawScene(structuredClone(MID_BATTLE), PLAYERS),
    ]);
    expect(first.bytes.equals(second.bytes)).toBe(true);
  });

  it("shows each map's own terrain, and no trace of the last picture", async () => {
    const first = await drawScene(FIELD, PLAYERS);
    const wooded = await drawScene(sceneOn("... .&. ...", { tokens: [token("LAN1", 0, "A1")] }), PLAYERS);
    const again = await drawScene(FIELD, PLAYERS);
    expect([wooded, again].map(({ bytes }) => bytes.equals(first.bytes))).toEqual([false, true]);
  });

  it("is the same bytes from the worker pool, which recovers from a failure", async () => {
    const broken = drawScene({ ...FIELD, size: { columns: 3, rows: -9 } }, []);
    const next = drawScene(MID_BATTLE, PLAYERS);
    await expect(broken).rejects.toThrow();
    expect((await next).bytes.equals(paint({ scene: MID_BATTLE, players: PLAYERS }))).toBe(true);
  });

  it("draws every ground differently, even in greyscale", async () => {
    const filledWith = GROUNDS.map((ground) => FIELD.ground.map((row) => row.map(() => ground)));
    const squares = await Promise.all(filledWith.map((ground) => middleSquare({ ground })));
    expect(leastDifference(squares)).toBeGreaterThan(0.04);
  });

  it("draws every silhouette differently", async () => {
    const squares = await Promise.all(SILHOUETTES.map((silhouette) => unit({ silhouette })));
    expect(leastDifference(squares)).toBeGreaterThan(0.05);
  });

  it("tells all six sides and the enemy apart in greyscale, and Red from Blue at a glance", async () => {
    const squares = await Promise.all([0, 1, 2, 3, 4, 5, ENEMY].map((seat) => unit({ seat })));
    expect(leastDifference(squares)).toBeGreaterThan(0.4);
    expect(leastDifference(squares.slice(0, 2))).toBeGreaterThan(0.7);
  });

  it("marks a mission's squares and its prize, even in greyscale", async () => {
    const areas = [{ ...EXIT, squares: [at("B2")] }];
    expect(leastDifference(await Promise.all([middleSquare({}), middleSquare({ areas })]))).toBeGreaterThan(0.3);
    // The halo lies round the token, so it is seen in the next square.
    const beside = [undefined, "stolen unit"].map((prize) =>
      middleSquare({ tokens: [token("LAN1", 0, "A2", { prize })] }),
    );
    expect(leastDifference(await Promise.all(beside))).toBeGreaterThan(0.1);
  });

  it("counts every hit along an arrow, and labels only one of its misses", async () => {
    const drawn = async (...outcomes) => {
      const trails = outcomes.map((hits) => ({ kind: "shot", seat: 0, path: path("A1 C3"), hits }));
      return (await drawScene({ ...FIELD, trails }, [])).bytes;
    };
    expect((await drawn(0, 0)).equals(await drawn(0, undefined))).toBe(true);
    expect((await drawn(1, 1)).equals(await drawn(1, undefined))).toBe(false);
  });

  it("tells one side's hits from the other's, even in greyscale", async () => {
    const tokens = ["A1", "B1", "C1", "A2", "C2", "A3", "B3", "C3"].map((place) => token("LAN1", 0, place));
    const squares = await Promise.all(
      [0, 1].map((seat) => middleSquare({ tokens, trails: [{ kind: "shot", seat, path: path("B3 B2"), hits: 2 }] })),
    );
    expect(leastDifference(squares)).toBeGreaterThan(0.1);
  });

  it("shows damage, actions and badges on the token", async () => {
    const states: Partial<Token>[] = [
      {},
      { health: { left: 2, full: 3 } },
      { actions: { left: 2, full: 2 } },
      { actions: { left: 0, full: 2 } },
      { badges: [SHIELD] },
      { badges: Array.from({ length: 8 }, () => SHIELD) },
    ];
    expect(leastDifference(await Promise.all(states.map(unit)))).toBeGreaterThan(0.005);
  });

  it("shows each of the markers under a token", async () => {
    const tokens = [token("LAN1", 0, "B2")];
    const blip: Marker = { at: at("B2"), face: "hidden", number: 3, label: "Blip" };
    const squares = await Promise.all([[], [blip], [blip, blip]].map((markers) => middleSquare({ tokens, markers })));
    expect(leastDifference(squares)).toBeGreaterThan(0.02);
  });

  it("shows the outcome of a melee on a target that is surrounded", async () => {
    const places = ["A1", "B1", "C1", "A2", "B2", "C2", "A3", "B3", "C3"];
    const tokens = places.map((place, index) => token(`LAN${index}`, index % 2, place));
    const squares = await Promise.all(
      [0, 2].map((hits) => middleSquare({ tokens, trails: [{ kind: "melee", seat: 1, path: path("B3 B2"), hits }] })),
    );
    expect(leastDifference(squares)).toBeGreaterThan(0.05);
  });
});

describe("players' names in the picture", () => {
  it("lose the characters that the font cannot draw", async () => {
    expect(await isSamePicture(["Haสna 🐉\u202e\n"], ["Hana"])).toBe(true);
  });

  it("keep accents and Cyrillic", async () => {
    expect(await isSamePicture(["Émile"], ["Emile"])).toBe(false);
    expect(await isSamePicture(["Рэй"], [])).toBe(false);
  });

  it.each(["竜騎士", "あむろ", "シャア", "龙骑士", "龍騎士", "김민수"])("keep each character of %s", async (name) => {
    expect(await isSamePicture([name], [name.slice(0, 2)])).toBe(false);
    // A missing glyph would be drawn as the same box whatever its character.
    expect(await isSamePicture([name], [[...name].reverse().join("")])).toBe(false);
  });

  it("load a CJK font only when they need it", () => {
    const ctx = createCanvas(1, 1).getContext("2d");
    const cjkFontsFor = (name) => {
      textWidth(ctx, name, { size: 20, colour: "#fff" });
      return ctx.font.match(/noto-sans-../g);
    };
    expect(["Émile · Рэй", "Red · 竜"].map(cjkFontsFor)).toEqual([null, ["noto-sans-sc"]]);
  });

  it("turn decorative letters into plain ones", async () => {
    expect(await isSamePicture(["𝓗𝓪𝓷𝓪"], ["Hana"])).toBe(true);
  });

  it("give way to the side's name when no letter is left", async () => {
    expect(await isSamePicture(["[มังกร]"], [])).toBe(true);
  });

  it("are cut to fit", async () => {
    expect(await isSamePicture(["W".repeat(32)], ["W".repeat(500)])).toBe(true);
  });
});

describe("the alt text", () => {
  it("gives the headline, the score, positions and chances", async () => {
    const { alt } = await drawScene(MID_BATTLE, PLAYERS, LANCER_OPTIONS);
    expect(alt).toContain("Round 2 of 6 · Red to play. Score: Red 2½ credits, Blue 1 credit.");
    expect(alt).toContain("LAN1 at E11 (2 of 4 hits left)");
    expect(alt).toContain("Chance of success: E7 42%");
  });

  it("says what the mission is about", async () => {
    const tokens = [token("LAN1", 0, "B1", { prize: "stolen unit" })];
    const { alt } = await drawScene({ ...FIELD, areas: [EXIT], tokens }, []);
    expect(alt).toContain("Exit (row 2): 4 credits. LAN1 is the stolen unit.");
  });

  it("never rounds a chance to a certainty", async () => {
    const targets = [
      { at: at("A1"), chance: 0.001 },
      { at: at("C3"), chance: 0.999 },
    ];
    expect((await drawScene(FIELD, [], { squares: [], targets })).alt).toContain("A1 <1%, C3 >99%");
  });

  it("keeps within Discord's limit in the largest game", async () => {
    const { alt } = await drawScene(largestScene(), []);
    expect(alt.length).toBeLessThanOrEqual(1024);
    expect(alt).toMatch(/White 5 credits.*MWA1 F2.*…$/);
  });
});

it("tells a wreck from a unit on its last hit, in greyscale", async () => {
  const squares = await Promise.all([1, 0].map((left) => unit({ health: { left, full: 2 } })));
  expect(leastDifference(squares)).toBeGreaterThan(0.2);
});
