import { loadImage } from "@napi-rs/canvas";
import { describe, expect, it } from "vitest";
import { MAX_COLUMNS } from "../../src/engine/board/square.js";
import { secretDice } from "../../src/engine/core/dice.js";
import { perspectiveOf, sceneOf } from "../../src/engine/core/perspective.js";
import { startMatch } from "../../src/engine/core/play.js";
import type { Ruleset } from "../../src/engine/core/ruleset.js";
import type { Scene } from "../../src/engine/core/scene.js";
import { paint } from "../../src/render/painting.js";
import { drawScene } from "../support/pictures.js";
import { RULESETS_AND_EXAMPLE } from "../support/rulesets.js";
import { largestScene, MID_BATTLE } from "./scenes.js";

const LIMIT = 150_000;

/** A mission's own map, areas and legend, under the units, markers and arrows of a busy turn. */
function midBattle(ruleset: Ruleset, mission: string, map: string): Scene {
  const { match } = startMatch(ruleset, { mission, map }, { dice: secretDice("ab".repeat(32)), orders: [] });
  const { tokens, markers, trails } = MID_BATTLE;
  return { ...sceneOf(perspectiveOf(match, undefined)), tokens, markers, trails };
}

describe("a board picture is a PNG of under 150 KB", () => {
  it.each(RULESETS_AND_EXAMPLE)("on every map of every mission in $name", async (ruleset) => {
    for (const { value: mission } of ruleset.setUp.missions) {
      for (const { value: map } of ruleset.setUp.maps(mission)) {
        const { bytes } = await drawScene(midBattle(ruleset, mission, map), ["Hana", "Marcus"]);
        expect(bytes.length, `${mission} on ${map}`).toBeLessThan(LIMIT);
      }
    }
  });

  it("in the largest game, on the largest map that a server can add", async () => {
    const { name, bytes } = await drawScene(largestScene(MAX_COLUMNS), []);
    expect([name, bytes.toString("latin1", 1, 4)]).toEqual(["board.png", "PNG"]);
    expect(bytes.length).toBeLessThan(LIMIT);
  });
});

describe("the hand-over picture fits a phone, at 430 by 324 pixels", () => {
  const heightOnPhone = async (scene) => {
    const { width, height } = await loadImage(paint({ scene, players: ["Hana", "Marcus"], heightRatio: 430 / 324 }));
    return (height * 324) / width;
  };

  it.each(RULESETS_AND_EXAMPLE)("in every mission of $name", async (ruleset) => {
    for (const { value: mission } of ruleset.setUp.missions) {
      const [{ value: map }] = ruleset.setUp.maps(mission);
      expect(await heightOnPhone(midBattle(ruleset, mission, map)), mission).toBeLessThanOrEqual(430);
    }
  });

  it("in the largest game", async () => {
    expect(await heightOnPhone(largestScene(MAX_COLUMNS))).toBeLessThanOrEqual(430);
  });
});
