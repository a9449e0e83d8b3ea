import type { Seat } from "../basics/seat.js";
import type { Form } from "../forms/form.js";
import { hasChoiceLeft } from "../forms/form.js";
import { runRules } from "./journalled-table.js";
import { resultFor } from "./result.js";
import type { Outcome, Ruleset } from "./ruleset.js";

const RESULT_WORDS = { 1: "you win", 0: "it is a draw", [-1]: "you lose" };

/** Thrown through the rules at the first die. It is not an Error, so it carries no stack. */
const NEEDS_DICE = Symbol("needs dice");

function refuseToRoll(): never {
  throw NEEDS_DICE;
}

/** The outcome that an action is sure to bring. It is tried on a state made from the view, so it betrays no secret. */
function certainOutcome({ rules, planning }: Ruleset, view: unknown, seat: Seat, action: unknown): Outcome | undefined {
  const from = { state: planning.determinize(view, () => 0), counter: 0 };
  try {
    const run = runRules(from, { dice: refuseToRoll, orders: [] }, (table) => rules.perform(table, seat, action));
    return run.question ? undefined : rules.outcome(rules.view(run.state, seat));
  } catch (stop) {
    if (stop === NEEDS_DICE) return undefined;
    throw stop;
  }
}

/**
 * Warns that a special action, such as leaving the board, will end the game, and says how. Ending a turn is warned of
 * only if it loses the game while the player could still do something else.
 */
export function endingCaution(
  ruleset: Ruleset,
  view: unknown,
  seat: Seat,
  { verb }: Pick<Form, "verb">,
  action: unknown,
): string | undefined {
  if (verb !== "use" && verb !== "end") return undefined;
  const outcome = ruleset.rules.progress(view).turn > 0 && certainOutcome(ruleset, view, seat, action);
  if (!outcome) return undefined;
  const result = resultFor(seat, outcome);
  if (verb === "end" && (result >= 0 || !hasChoiceLeft(ruleset.rules.forms(view)))) return undefined;
  return `This ends the game, and ${RESULT_WORDS[result]}. ${outcome.reason}`;
}
