import { describe, expect, it } from "vitest";
import { placeAttackLabels } from "../../src/render/attack-labels.js";
import { wholeBoard } from "../../src/render/crop.js";
import { CELL, centreOf } from "../../src/render/layout.js";
import { overlap } from "../../src/render/shapes.js";
import { at, fieldOf, path, token } from "./scenes.js";

const strike = (seat, squares, hits) => ({ kind: "melee", seat, path: path(squares), hits });
const BRAWL = fieldOf(8, 8, {
  tokens: [token("LAN1", 0, "C4"), token("LAN2", 0, "D5"), token("WAR1", 1, "D4"), token("WAR2", 1, "E5")],
  markers: [{ at: at("E4"), face: "open", glyph: "W", label: "Wreck" }],
  trails: [
    strike(0, "C4 D4", 0),
    strike(0, "D5 D4", 0),
    strike(1, "D4 C4", 1),
    strike(1, "D4 D5", 0),
    strike(1, "E5 D5", 2),
    strike(1, "E5 D5", 1),
    strike(0, "D5 E5", 0),
  ],
  losses: [{ seat: 0, tag: "LAN3", at: at("E5") }],
});

describe("labels in close combat", () => {
  const labels = placeAttackLabels(BRAWL, wholeBoard(BRAWL.size), []);

  it("total one side's hits on each square, and name a loss that a unit now stands on", () => {
    expect(labels.map((label) => [label.at, label.attack?.hits ?? label.loss.tag])).toEqual([
      [at("D5"), 3],
      [at("C4"), 1],
      [at("D4"), 0],
      [at("E5"), 0],
      [at("E5"), "LAN3"],
    ]);
  });

  it("go on a surrounded unit's own figure, where they cannot be taken for a neighbour's", () => {
    const tokens = "C3 D3 E3 C4 D4 E4 C5 D5 E5".split(" ").map((place) => token("LAN1", 0, place));
    const crowd = fieldOf(8, 8, { tokens, trails: [strike(1, "C4 D4", 2)] });
    const [{ spot }] = placeAttackLabels(crowd, wholeBoard(crowd.size), []);
    expect(overlap(spot, { ...centreOf(at("D4")), width: CELL, height: CELL })).toBe(spot.width * spot.height);
  });

  it("cover no unit, no wreck and no other label", () => {
    const pieces = [...BRAWL.tokens, ...BRAWL.markers].map((piece) => ({
      ...centreOf(piece.at),
      width: CELL - 6,
      height: CELL - 6,
    }));
    const spots = labels.map(({ spot }) => spot);
    for (const spot of spots) {
      const others = [...pieces, ...spots.filter((other) => other !== spot)];
      expect(others.filter((other) => overlap(spot, other) > 20)).toEqual([]);
    }
  });
});
