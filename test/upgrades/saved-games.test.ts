import { describe, expect, it } from "vitest";
import { perspectiveOf, sceneOf } from "../../src/engine/core/perspective.js";
import { RULESETS, rulesetNamed } from "../../src/engine/rulesets/registry.js";
import { loadMatch } from "../../src/engine/saves/saved-match.js";
import { releases } from "./fixtures.js";
import { expectMatchKept } from "./format-1.js";
import { expectToEnd } from "./playing-on.js";

describe.each(releases())("the games saved by $version", ({ games }) => {
  it.each(games)("open whole, and play on to an end: $name", (game) => {
    const match = loadMatch(rulesetNamed(game.system), game.scenario, game.match);
    expectMatchKept(game, match);
    expect(sceneOf(perspectiveOf(match, undefined)).ground).not.toEqual([]);
    expect(match.pause !== undefined).toBe(game.name.includes("reaction"));
    expectToEnd(match, game.name);
  });
});

it("has a game of every system among the latest fixtures", () => {
  const systems = new Set(
    releases()
      .at(-1)
      .games.map(({ system }) => system),
  );
  expect([...systems].sort()).toEqual(RULESETS.map(({ id }) => id).sort());
});
