import { describe, expect, it } from "vitest";
import { ZodError } from "zod";
import { settle } from "../../src/engine/core/play.js";
import { LaterFormat } from "../../src/engine/saves/formats.js";
import { loadEvents } from "../../src/engine/saves/saved-events.js";
import { loadMatch, saveMatch, saveScenario } from "../../src/engine/saves/saved-match.js";
import { duel, newsOf, startDuel, strike } from "./duel.js";

const ruleset = duel((table) => strike(table, "ANT"));

function pausedDuel() {
  const { match, act, answer } = startDuel(ruleset);
  const paused = act(match).match;
  return { paused, answer, scenario: saveScenario(paused), saved: saveMatch(paused) };
}

describe("a saved match", () => {
  it("carries on from the middle of a question", () => {
    const { paused, answer, scenario, saved } = pausedDuel();
    const restored = loadMatch(ruleset, scenario, saved);
    expect(restored).toEqual(paused);
    expect(newsOf(answer(restored, "no"))).toEqual(["ANT falls"]);
  });

  it("keeps the scenario out of what is written after every action", () => {
    const { scenario, saved } = pausedDuel();
    expect(scenario).toContain("Dawn");
    expect(saved).not.toContain("Dawn");
  });

  it("remembers that the first seat conceded", () => {
    const { paused, scenario } = pausedDuel();
    expect(
      loadMatch(ruleset, scenario, saveMatch(settle(paused, { type: "conceded", seat: 0 }).match)).settlement,
    ).toEqual({ type: "conceded", seat: 0 });
  });

  it.each([
    ["a state that breaks the ruleset's schema", '"score":3', '"score":"3"'],
    ["a broken state from before the pause", '"score":0', '"score":null'],
    ["a fractional dice counter", '"counter":1', '"counter":1.5'],
    ["a journal with a die that is no number", "[1,2]", '[1,"2"]'],
    ["a paused action that the ruleset does not have", '"action":"act"', '"action":"dance"'],
    ["a published event that the ruleset does not have", '"event":"1 2 at ANT"', '"event":12'],
    ["a pause with no question", '"question"', '"query"'],
  ])("is rejected with %s", (_, sound, broken) => {
    const { scenario, saved } = pausedDuel();
    expect(() => loadMatch(ruleset, scenario, saved.replace(sound, broken))).toThrow(ZodError);
  });

  it("is rejected with a format from the future", () => {
    const { scenario, saved } = pausedDuel();
    expect(() => loadMatch(ruleset, scenario, saved.replace('"format":2', '"format":3'))).toThrow(LaterFormat);
  });

  it("is rejected with a broken scenario", () => {
    expect(() => loadMatch(ruleset, "{}", pausedDuel().saved)).toThrow(ZodError);
  });
});

it("rejects a saved event that names no audience", () => {
  expect(() => loadEvents(ruleset, '[{"fact":{"type":"corrected"}}]')).toThrow(ZodError);
});

it("rejects a saved event that the ruleset does not have, or that is from a later format", () => {
  const saved = (format: number, event: unknown) =>
    JSON.stringify([{ format, audience: "all", fact: { type: "rule", event } }]);
  expect(loadEvents(ruleset, saved(2, "ANT falls"))).toHaveLength(1);
  expect(() => loadEvents(ruleset, saved(2, 12))).toThrow(ZodError);
  expect(() => loadEvents(ruleset, saved(3, "ANT falls"))).toThrow(LaterFormat);
});
