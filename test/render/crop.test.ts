import { loadImage } from "@napi-rs/canvas";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { square } from "../../src/engine/board/square.js";
import { NO_HIGHLIGHTS } from "../../src/engine/core/scene.js";
import { cropFor, heightToShow, isInCrop } from "../../src/render/crop.js";
import { paint } from "../../src/render/painting.js";
import { fittedTo, pointersFor } from "../../src/render/pointers.js";
import { drawScene } from "../support/pictures.js";
import { at, EXIT, fieldOf, LANCER_OPTIONS, largestScene, MID_BATTLE, path, token } from "./scenes.js";

const FAR_APART = fieldOf(12, 24, { tokens: [token("LAN1", 0, "F23"), token("WAR1", 1, "C2")] });
const chosen = (unit, rest = {}) => ({ ...NO_HIGHLIGHTS, unit, ...rest });
const holds = (crop, names) => path(names).map((each) => isInCrop(crop, each));

describe("the panel's crop", () => {
  it("is the whole board when that is legible", () => {
    expect(cropFor(MID_BATTLE, LANCER_OPTIONS, 1.1)).toMatchObject({ left: 0, top: 0, columns: 12, rows: 16 });
  });

  it("keeps the first of two focus squares that cannot both be seen, and then whatever still fits", () => {
    const crop = cropFor(FAR_APART, chosen("LAN1", { focus: path("A3 A22 L9") }), 0.7);
    expect(holds(crop, "A3 A22 L9")).toEqual([true, false, true]);
  });

  it("scales down before it drops a target", () => {
    const scene = fieldOf(12, 24, { tokens: [token("LAN1", 0, "F20"), token("WAR1", 1, "F11")] });
    const crop = cropFor(scene, chosen("LAN1", { targets: [{ at: at("F11"), chance: 0.5 }] }), 0.75);
    expect(holds(crop, "F20 F11")).toEqual([true, true]);
    expect(crop.span).toBeGreaterThan(15);
  });

  it("fills the least height with rows of the board", () => {
    const { rows, span } = cropFor(fieldOf(12, 24, { tokens: [token("LAN1", 0, "F20")] }), chosen("LAN1"), 0.55);
    // The coordinates and a band of pointers take a square and a half.
    expect((rows + 1.5) / span).toBeCloseTo(0.55);
  });

  it.each(["F19", "F14", "F9", "F3"])("has both F20 and %s at the height that it says they need", (far) => {
    const focus = path(`F20 ${far}`);
    const height = Math.max(0.55, heightToShow(FAR_APART.size, focus));
    expect(holds(cropFor(FAR_APART, chosen("LAN1", { focus }), height), `F20 ${far}`)).toEqual([true, true]);
  });

  it("shows the zone in deployment, rather than the enemy", () => {
    const scene = fieldOf(12, 16, { tokens: [token("LAN1", 0, "F14"), token("WAR1", 1, "F6")] });
    const squares = path("A14 A15 A16 L16").map((each) => ({ at: each, cost: 1 }));
    expect(holds(cropFor(scene, chosen("LAN1", { squares }), 0.7), "A14 L16 F6")).toEqual([true, true, false]);
  });

  it("shows a waiting player the latest attack", () => {
    const trails = [{ kind: "shot", seat: 1, path: path("C12 D15"), hits: 1 }];
    expect(holds(cropFor({ ...FAR_APART, trails }, NO_HIGHLIGHTS, 0.55), "C12 D15")).toEqual([true, true]);
  });

  it("keeps the chosen unit off its edge when the units cannot all be seen", () => {
    const tokens = [token("LAN1", 0, "F16"), token("LAN2", 0, "F8"), token("WAR1", 1, "F1")];
    expect(holds(cropFor(fieldOf(12, 24, { tokens }), chosen("LAN1"), 0.75), "F14 F18")).toEqual([true, true]);
  });

  it("stays still when another unit in view is chosen", () => {
    const tokens = [token("LAN1", 0, "B14"), token("LAN2", 0, "K17"), token("WAR1", 1, "F12")];
    const scene = fieldOf(12, 24, { tokens });
    expect(cropFor(scene, chosen("LAN1"), 0.7)).toEqual(cropFor(scene, chosen("LAN2"), 0.7));
  });

  it("has the first focus square, 20 pixels to a square and a height from the least to its own, on any map", async () => {
    const side = fc.integer({ min: 8, max: 26 });
    const ratio = fc.integer({ min: 55, max: 130 }).map((hundredths) => hundredths / 100);
    const property = fc.asyncProperty(
      side,
      side,
      ratio,
      fc.nat(),
      fc.nat(),
      async (columns, rows, heightRatio, x, y) => {
        const corners = [square(0, 0), square(columns - 1, rows - 1)];
        const tokens = corners.map((corner, seat) => token(`LAN${seat}`, seat, "A1", { at: corner }));
        const scene = fieldOf(columns, rows, { tokens });
        const forPanel = chosen("LAN0", { focus: [square(x % columns, y % rows)] });
        const crop = cropFor(scene, forPanel, heightRatio);
        expect(isInCrop(crop, forPanel.focus[0])).toBe(true);
        expect(324 / crop.span).toBeGreaterThanOrEqual(20);
        const { width, height } = await loadImage(paint({ scene, players: [], forPanel, heightRatio }));
        expect(height / width).toBeLessThanOrEqual(heightRatio + 1e-9);
        expect(height).toBeGreaterThanOrEqual(Math.floor(width * 0.55));
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });
});

describe("pointers", () => {
  const crop = { left: 5, top: 8, columns: 8, rows: 8 };

  it("name what is beyond each edge, with its chance or the hits that it took", () => {
    const scene = fieldOf(26, 26, {
      tokens: [token("LAN1", 0, "H10"), token("WAR1", 1, "H2"), token("WAR2", 1, "A10"), token("LAN2", 0, "Z12")],
      trails: [{ kind: "shot", seat: 1, path: path("H2 Z12"), hits: 2, target: "LAN2" }],
      losses: [{ seat: 0, tag: "LAN3", at: at("H20") }],
      markers: [{ at: at("G25"), face: "hidden", number: 4, label: "Blip" }],
      areas: [{ ...EXIT, squares: path("H26 I26") }],
    });
    const pointers = pointersFor(scene, chosen("LAN1", { targets: [{ at: at("H2"), chance: 0.42 }] }), crop);
    expect(pointers.map(({ edge, text }) => `${edge} ${text}`)).toEqual([
      "top WAR1 42%",
      "right LAN2 ✸2",
      "bottom Exit",
      "bottom ✕LAN3",
      "left WAR2",
      "bottom Blip 4",
    ]);
  });

  it("lead with a square that a button names", () => {
    const reach = path("H2 H3 J13").map((each) => ({ at: each, cost: 2 }));
    const pointers = pointersFor(FAR_APART, chosen("LAN1", { squares: reach, focus: path("F23 H2 J13") }), crop);
    expect(pointers.map(({ text }) => text)).toEqual(["H2", "LAN1", "WAR1"]);
  });

  it("put the suggested target before nearer ones", () => {
    const tokens = [token("LAN1", 0, "H10"), token("WAR1", 1, "H6"), token("WAR2", 1, "H1")];
    const targets = path("H6 H1").map((each) => ({ at: each, chance: 0.5 }));
    const pointers = pointersFor(fieldOf(26, 26, { tokens }), chosen("LAN1", { targets, focus: path("H10 H1") }), crop);
    expect(pointers.map(({ text }) => text)).toEqual(["WAR2 50%", "WAR1 50%"]);
  });

  it("count those for which an edge has no room", () => {
    const pointers = pointersFor(largestScene(), NO_HIGHLIGHTS, crop).filter(({ edge }) => edge === "top");
    const shown = fittedTo(pointers, 512);
    expect(shown.length).toBeLessThan(7);
    expect(shown.at(-1).text).toBe(`+${pointers.length - shown.length + 1}`);
  });
});

describe("the panel's picture", () => {
  it("shows the last turn's trails along with the reach", async () => {
    const drawn = async (trails) => (await drawScene({ ...MID_BATTLE, trails }, [], LANCER_OPTIONS)).bytes;
    expect((await drawn(MID_BATTLE.trails)).equals(await drawn([]))).toBe(false);
  });

  it("has alt text for the units that it leaves out", async () => {
    expect((await drawScene(FAR_APART, [], chosen("LAN1"))).alt).toContain("WAR1 at C2");
  });
});
