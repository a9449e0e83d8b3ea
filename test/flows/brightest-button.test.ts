// The test server fails a test if the bot logs an error, or if Discord refuses a message, as for a long or repeated control id.

import { describe, expect, it } from "vitest";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { playByBrightest } from "../support/bright-games.js";

const longName = (index: number) => (index % 2 ? `機動戦士${index}`.padEnd(32, "鋼") : `W${index}`.padEnd(32, "W"));

describe.each(RULESETS)("$name, played by the brightest button", ({ id, activations }) => {
  const [what, mostTaps] = activations ? ["an activation", 4] : ["a turn of up to three units", 9];

  it(`reaches its end with every screen on one phone, and at most ${mostTaps} taps for ${what}`, async () => {
    const { faults, turns } = await playByBrightest({ options: { system: id }, looksAroundEvery: 8 });
    expect(faults).toEqual([]);
    const counted = turns.filter(({ units }) => activations || units <= 3);
    expect(counted.length).toBeGreaterThan(2);
    expect(counted.filter(({ presses }) => presses.length > mostTaps)).toEqual([]);
  });

  it("fits when it is deployed by hand, and every question is asked", async () => {
    const options = { system: id, pace: "brisk" };
    const table = { options, seed: "e5", nameOf: longName, isDeployedByHand: true, isAsked: true, mostTurns: 5 };
    expect((await playByBrightest(table)).faults).toEqual([]);
  });
});

it("takes at most 9 taps for a turn in which grenades are thrown at one square again and again", async () => {
  const { turns } = await playByBrightest({ options: { system: "thirty-minute-missions" }, seed: "65" });
  expect(turns.flatMap(({ presses }) => presses)).toContainEqual(expect.stringContaining("Grenade D18 ×3"));
  expect(turns.filter(({ units, presses }) => units <= 3 && presses.length > 9)).toEqual([]);
});

it("fits twelve units a side with the longest names", async () => {
  const force = Array.from({ length: 12 }, (_, index) => `${longName(index)} (base 1)`).join("; ");
  const table = { options: { points: 6 }, force, nameOf: longName, isAsked: true, mostTurns: 4 };
  expect((await playByBrightest(table)).faults).toEqual([]);
});

it("fits the enemy's turn in co-op", async () => {
  const { faults } = await playByBrightest({ options: { mission: "Hold the Line", players: 2 }, mostTurns: 8 });
  expect(faults).toEqual([]);
});
