import seedrandom from "seedrandom";
import { expect } from "vitest";
import { secretDice } from "../../src/engine/core/dice.js";
import { perspectiveOf } from "../../src/engine/core/perspective.js";
import { applyPlay } from "../../src/engine/core/play.js";
import { playAtRandom } from "../../src/engine/forms/random-play.js";

const MOST_ACTIONS = 20_000;

/** Plays at random, and fails unless the game reaches a result. */
export function expectToEnd(start, seed: string) {
  const random = seedrandom(seed);
  const engineContext = { dice: secretDice("5e".repeat(32)), orders: [] };
  let match = start;
  for (let actions = 0; !perspectiveOf(match, undefined).outcome; actions++) {
    const [seat] = perspectiveOf(match, undefined).awaited;
    const { result } = playAtRandom(perspectiveOf(match, seat).forms, random);
    ({ match } = applyPlay(match, seat, result, engineContext));
    if (actions > MOST_ACTIONS) expect.fail("The game does not end");
  }
}

/** Returns what a spectator is shown, in the form in which the fixtures record it. */
export function shownOf(match) {
  const { headline, outcome, awaited, turn, seats, view } = perspectiveOf(match, undefined);
  const { report, rules } = match.ruleset;
  return {
    headline,
    outcome,
    awaited,
    turn,
    scores: Array.from({ length: seats }, (_, seat) => report.score(match.state, seat)),
    pieces: rules.pieces(view).map(({ tag, name, seat }) => ({ tag, name, seat })),
  };
}
