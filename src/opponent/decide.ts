import type { Seat } from "../engine/basics/seat.js";
import type { ActionKey } from "../engine/forms/legal-actions.js";
import { rulesetNamed } from "../engine/rulesets/registry.js";
import { computerPlayer, type Level } from "./player.js";

/** All that the computer is told when it is asked to move. It is plain JSON, so that it can go to another thread. */
export interface DecisionRequest {
  readonly system: string;
  readonly level: Level;
  readonly seat: Seat;
  /** The seat's own view. */
  readonly view: unknown;
  readonly seed: string;
}

export function decide({ system, level, seat, view, seed }: DecisionRequest): ActionKey {
  const { form, values } = computerPlayer({ ruleset: rulesetNamed(system), kind: level, seat })(view, seed);
  return { form, values };
}
