import seedrandom from "seedrandom";
import { describe, expect, it } from "vitest";
import { secretDice } from "../../src/engine/core/dice.js";
import { perspectiveOf, sceneOf } from "../../src/engine/core/perspective.js";
import { applyPlay } from "../../src/engine/core/play.js";
import { playAtRandom } from "../../src/engine/forms/random-play.js";
import { RULESETS, rulesetNamed } from "../../src/engine/rulesets/registry.js";
import { loadMatch, saveScenario } from "../../src/engine/saves/saved-match.js";
import { releases } from "./fixtures.js";

const MOST_ACTIONS = 20_000;

describe.each(releases())("the games saved by $version", ({ games }) => {
  it.each(games)("open whole, and play on to an end: $name", ({ name, system, scenario, match: saved }) => {
    let match = loadMatch(rulesetNamed(system), scenario, saved);
    const { state, counter, pause } = JSON.parse(saved);
    expect(match).toMatchObject({ state: { units: state.units, trails: state.trails }, counter });
    expect(match.pause?.journal).toEqual(pause?.journal);
    expect(JSON.parse(saveScenario(match))).toMatchObject(JSON.parse(scenario));
    expect(sceneOf(perspectiveOf(match, undefined)).ground).not.toEqual([]);
    expect(match.pause !== undefined).toBe(name.includes("reaction"));

    const random = seedrandom(name);
    const engineContext = { dice: secretDice("5e".repeat(32)), orders: [] };
    for (let actions = 0; !perspectiveOf(match, undefined).outcome; actions++) {
      const [seat] = perspectiveOf(match, undefined).awaited;
      ({ match } = applyPlay(
        match,
        seat,
        playAtRandom(perspectiveOf(match, seat).forms, random).result,
        engineContext,
      ));
      if (actions > MOST_ACTIONS) expect.fail("The game does not end");
    }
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
