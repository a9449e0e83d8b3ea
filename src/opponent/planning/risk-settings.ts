import type { Seat } from "../../engine/basics/seat.js";
import type { Weights } from "./weights.js";

/** How a side's standing bears on its play. `closing` and `push` are costs for each square to the enemy. */
export interface RiskSettings {
  readonly fear: number;
  readonly closing: number;
  readonly push: number;
  /** The side must attack, as waiting would lose the game or draw it. */
  readonly mustPress: boolean;
}

/** Whatever its weights, a side that is not ahead never hides to the end. */
const MOST_FEAR = { level: { late: 0.2, early: 3 }, behind: { late: 0.02, early: 0.5 } };
const PUSH_WHEN_BEHIND = 0.045;

/**
 * A side that is behind closes in and takes risks, and one that is level does so as the rounds run out. `leaders` would
 * win if the game stopped now, and `lateness` is 1 in its last round.
 */
export function riskSettingsOf(leaders: readonly Seat[], seat: Seat, lateness: number, weights: Weights): RiskSettings {
  const { fear, closing, push } = weights;
  if (leaders.includes(seat))
    return {
      fear: fear * (1 + weights.guard * lateness),
      closing: closing * weights.closingAhead,
      push: 0,
      mustPress: false,
    };
  const mustPress = leaders.length > 0 || lateness >= weights.standOff;
  const boldness = mustPress ? weights.chase * lateness : weights.press * lateness ** 2;
  const { late, early } = mustPress ? MOST_FEAR.behind : MOST_FEAR.level;
  return {
    fear: Math.min(fear / (1 + boldness), late + early * (1 - lateness)),
    closing: closing * (1 + weights.urgency * lateness),
    push: mustPress ? PUSH_WHEN_BEHIND * lateness : (push * lateness ** 2) / 2,
    mustPress,
  };
}
