import type { Seat } from "../../engine/basics/seat.js";
import type { Ruleset } from "../../engine/core/ruleset.js";
import type { Form } from "../../engine/forms/form.js";
import type { Random } from "../../engine/forms/random-play.js";
import type { Weights } from "./weights.js";

/** How the planner plays. */
export interface Style {
  readonly weights: Weights;
  /** How long a turn's plan is evolved for. With none, each unit takes the plan that is best given those before it. */
  readonly generations: number;
  /** It tries every action that the rules offer, and not only a game's routine ones. */
  readonly triesEverything: boolean;
  /** How often an action with dice is tried, which is more than once. A multiple of 4 and of 6 tries one such die exactly. */
  readonly tries: number;
  /** How many imagined decisions it may spend on looking ahead before one action, in a small game. */
  readonly lookAhead: number;
  /** How often at most each move is played out in that. */
  readonly samples: number;
  /** It chooses where its units start. */
  readonly deploys: boolean;
}

/** All that one decision is made from. */
export interface Decision {
  readonly ruleset: Ruleset;
  readonly seat: Seat;
  /** The seat's own view, and its forms. */
  readonly view: unknown;
  readonly forms: readonly Form[];
  readonly style: Style;
  readonly random: Random;
}
