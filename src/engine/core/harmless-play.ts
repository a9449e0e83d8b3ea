import { present, range } from "../basics/lists.js";
import { type Dice, secretDice } from "./dice.js";
import type { Match } from "./match.js";
import { type Perspective, perspectiveOf } from "./perspective.js";
import { type ActionResult, applyPlay, type Play } from "./play.js";
import { withTimeOutDefaults } from "./standing-orders.js";

export type Extreme = "lowest" | "highest";

const MOST_LOADED_ROLLS = 100;

/**
 * Returns dice that always show their lowest or highest face. They turn random after 100 rolls, so that a repeated tie
 * ends.
 */
function loadedDice(extreme: Extreme): Dice {
  let rolls = 0;
  return (request) => {
    if (rolls++ >= MOST_LOADED_ROLLS) return secretDice("00")(request);
    return Array(request.count).fill(extreme === "lowest" ? 1 : request.sides);
  };
}

/**
 * Tries a play in a simulated match, with the dice that do least harm, so that both units of an attack are still there
 * for whatever is planned after it. Some games miss on low dice, and some on high. Where they do equal harm, the
 * dice are those `preferred`.
 */
export function playHarmlessly(
  match: Match,
  perspective: Perspective,
  play: Play,
  harmBetween: (before: Perspective, after: Perspective) => number,
  preferred: Extreme = "lowest",
): ActionResult {
  const seat = present(perspective.seat, "a seat to play for");
  const orders = range(0, perspective.seats - 1).flatMap((each) =>
    withTimeOutDefaults([], each, perspective.ruleset.orders),
  );
  const low = applyPlay(match, seat, play, { dice: loadedDice("lowest"), orders });
  if (low.rolls.length === 0) return low;
  const high = applyPlay(match, seat, play, { dice: loadedDice("highest"), orders });
  const harmOf = (actionResult: ActionResult): number =>
    harmBetween(perspective, perspectiveOf(actionResult.match, seat));
  const [usual, other] = preferred === "highest" ? [high, low] : [low, high];
  return harmOf(usual) <= harmOf(other) ? usual : other;
}
