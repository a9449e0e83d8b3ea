import type { Seat } from "../../engine/basics/seat.js";
import { resultFor } from "../../engine/core/result.js";
import type { Ruleset } from "../../engine/core/ruleset.js";
import type { Random } from "../../engine/forms/random-play.js";
import { bestTurn } from "./best-turn.js";
import { MOST_NEIGHBOURS, nearest } from "./neighbours.js";
import { around, positionOf } from "./position.js";
import { choicesFor, turnValue } from "./turn-value.js";
import { valuationOf } from "./valuation.js";
import { OUTLOOK_WEIGHTS } from "./weights.js";

/** The lead in units that wins about three games in four, as a game ends and how much more early on. */
const SWING = { late: 0.3, early: 0.9 };

/** Roughly a seat's chance of winning, from the score, the units that are left and any gain to come. A draw is half a win. */
export function winningChance(ruleset: Ruleset, seat: Seat, view: unknown, gainToCome = 0): number {
  const outcome = ruleset.rules.outcome(view);
  if (outcome) return (1 + resultFor(seat, outcome)) / 2;
  const { material, scale, future } = valuationOf(ruleset, seat, view, ruleset.planning.sketch(view), OUTLOOK_WEIGHTS);
  return 1 / (1 + Math.exp(-(material + gainToCome) / (scale * (SWING.late + SWING.early * future))));
}

/** The worth of the best turn that the seat to play has, less the reply that is expected to it. */
export function worthOfTurn(ruleset: Ruleset, seat: Seat, view: unknown, random: Random): number {
  const sketch = ruleset.planning.sketch(view);
  const whole = positionOf(valuationOf(ruleset, seat, view, sketch, OUTLOOK_WEIGHTS), sketch);
  const ready = whole.friends.filter(({ turns }) => turns);
  const actors = nearest(ready, whole.enemies, MOST_NEIGHBOURS);
  const position = around(whole, actors);
  return turnValue(position, bestTurn(position, choicesFor(position, actors), 0, random));
}
