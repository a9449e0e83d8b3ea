import { describe, expect, it } from "vitest";
import { secretDice } from "../../src/engine/core/dice.js";
import { narrate } from "../../src/engine/core/narration.js";
import { perspectiveOf, sceneOf } from "../../src/engine/core/perspective.js";
import { applyPlay } from "../../src/engine/core/play.js";
import { rulesetNamed } from "../../src/engine/rulesets/registry.js";
import { loadEvents, saveEvents } from "../../src/engine/saves/saved-events.js";
import { loadMatch, saveMatch, saveScenario } from "../../src/engine/saves/saved-match.js";
import { playedIn010 } from "./fixtures.js";
import { expectEventsKept, expectMatchKept } from "./format-1.js";
import { expectToEnd, shownOf } from "./playing-on.js";

/** The expected values are those that version 0.1.0 gave, apart from a few later changes that are named. */

const DEEDS = { attacked: "attack", damaged: "damage", destroyed: "loss" };

/** Since 0.1.0, the headline of Hold the Line counts the points to destroy after its waves. */
const withoutWaves = (shown) => ({ ...shown, headline: shown.headline.replace(/ waves?\b.*/, "") });

/** Since 0.1.0, the damage to a sacrificed friend counts only the hits that it cancelled. */
function withSacrificeCapped(deed, ruleEvents) {
  const sacrifice = ruleEvents.find(({ type, unit }) => type === "sacrificed" && unit.tag === deed.target);
  return sacrifice && deed.type === "damage" ? { ...deed, amount: sacrifice.cancels } : deed;
}

function open(game) {
  const match = loadMatch(rulesetNamed(game.system), game.scenario, game.match);
  expectMatchKept(game, match);
  expect(withoutWaves(shownOf(match))).toEqual(withoutWaves(game.shown));
  expect(sceneOf(perspectiveOf(match, undefined)).ground).not.toEqual([]);
  expect(loadMatch(match.ruleset, saveScenario(match), saveMatch(match))).toEqual(match);
  return match;
}

describe("the events that version 0.1.0 stored", () => {
  it.each(playedIn010("events"))("open whole, can be told and mean the same: $name", ({ system, events, deeds }) => {
    const ruleset = rulesetNamed(system);
    const loaded = loadEvents(ruleset, events);
    expectEventsKept(system, JSON.parse(events), loaded);
    expect(loadEvents(ruleset, saveEvents(loaded))).toEqual(loaded);
    expect(JSON.stringify(loaded.map((each) => narrate(ruleset, each)))).not.toMatch(/undefined|NaN|\[object/);

    const ruleEvents = loaded.flatMap(({ fact }) => (fact.type === "rule" ? [fact.event] : []));
    const meant = ruleset.rules.standardEvents(ruleEvents).filter(({ type }) => type in DEEDS);
    expect(
      meant.map(({ type, target, hits, amount }) => ({ type: DEEDS[type], target: target.tag, hits, amount })),
    ).toEqual(deeds.map((deed) => withSacrificeCapped(deed, ruleEvents)));
  });
});

describe("the positions that version 0.1.0 stored", () => {
  it.each(playedIn010("positions"))("open whole, show what they did, and have or reach a result: $name", (game) => {
    expectToEnd(open(game), game.name);
  });
});

describe("the games that version 0.1.0 left waiting for an answer", () => {
  it.each(playedIn010("pauses"))("play on with the dice already rolled: $name", (game) => {
    const paused = open(game);
    const { question, action, counter, journal } = paused.pause;
    const context = { dice: secretDice(game.secret), orders: game.orders };
    const { match, rolls, gameEvents } = applyPlay(
      paused,
      question.seat,
      { type: "answer", value: game.answer },
      context,
    );

    // Since 0.1.0 a spent turn passes by itself, so the next turn's dice may follow.
    expect(rolls.slice(0, game.rolls.length)).toEqual(game.rolls);
    expect(rolls.filter((roll) => roll.counter === counter && roll.key in journal.dice)).toEqual([]);
    const { scores, pieces } = game.afterwards;
    expect(shownOf(match)).toMatchObject({ scores, pieces });
    // Automatic deployment now picks other squares, and this question is asked in the action that deploys.
    const isRetold = question.topic === "Final facings" && action.type !== "place";
    expect(gameEvents.some(({ fact }) => fact.type === "corrected")).toBe(isRetold);
    expectToEnd(match, game.name);
  });
});
