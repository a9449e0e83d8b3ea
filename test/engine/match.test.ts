import { describe, expect, it } from "vitest";
import { ZodError } from "zod";
import { loadEvents, loadMatch, saveMatch, saveScenario } from "../../src/engine/core/match.js";
import { settle } from "../../src/engine/core/referee.js";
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
    ["a format from the future", '"format":1', '"format":2'],
    ["a state that breaks the ruleset's schema", '"score":3', '"score":"3"'],
    ["a broken state from before the pause", '"score":0', '"score":null'],
    ["a fractional dice counter", '"counter":1', '"counter":1.5'],
    ["a journal with a die that is no number", "[1,2]", '[1,"2"]'],
    ["a pause with no question", '"question"', '"query"'],
  ])("is rejected with %s", (_, sound, broken) => {
    const { scenario, saved } = pausedDuel();
    expect(() => loadMatch(ruleset, scenario, saved.replace(sound, broken))).toThrow(ZodError);
  });

  it("is rejected with a broken scenario", () => {
    expect(() => loadMatch(ruleset, "{}", pausedDuel().saved)).toThrow(ZodError);
  });
});

it("rejects a saved event that names no audience", () => {
  expect(() => loadEvents('[{"fact":{"type":"corrected"}}]')).toThrow(ZodError);
});
