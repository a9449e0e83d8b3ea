import { orRefusal, Refusal } from "../basics/refusal.js";
import { parseRolls } from "./parser.js";
import { type RollRewrite, UnclearRoll } from "./source.js";
import type { ParsedRoll } from "./syntax.js";

/** When a roll is ambiguous, filters out the suggested rewrites that would only end in a refusal. */

/**
 * The search grows with each further question, so a rewrite that is still ambiguous after this many is offered
 * unchecked.
 */
const QUESTIONS_AHEAD = 2;
/**
 * A rewrite is also offered unchecked once this much has been parsed, which only a long and very ambiguous roll
 * reaches.
 */
const MOST_CHARACTERS_PARSED = 3000;

/**
 * Returns why a rewrite is a dead end, or nothing if it can be rolled, or leads to a roll without coming back to an
 * `offered` one.
 */
function whyDeadEnd(
  { typed }: RollRewrite,
  offered: readonly RollRewrite[],
  ahead: number,
  search: { parsed: number },
): string | undefined {
  search.parsed += typed.length;
  const parsed = orRefusal(() => parseRolls(typed));
  if (!(parsed instanceof UnclearRoll)) return parsed instanceof Refusal ? parsed.message : undefined;
  const { problem, readings } = parsed;
  if (readings.some((reading) => offered.some((each) => each.typed === reading.typed))) return problem;
  // A rewrite that turns the token into a comment does not roll what was typed, so it does not count as a way on.
  const onward = readings.filter(({ meaning }) => !meaning.endsWith("comment"));
  if (ahead === 0 || search.parsed > MOST_CHARACTERS_PARSED) return onward.length > 0 ? undefined : problem;
  return onward.some((reading) => !whyDeadEnd(reading, [...offered, ...readings], ahead - 1, search))
    ? undefined
    : problem;
}

/**
 * Parses as `parseRolls` does, and drops the dead ends from any question. If all are dead ends, the refusal also says
 * what stops the first.
 */
export function parseOrAsk(typed: string): ParsedRoll[] {
  const parsed = orRefusal(() => parseRolls(typed));
  if (!(parsed instanceof Refusal)) return parsed;
  if (!(parsed instanceof UnclearRoll)) throw parsed;
  const { problem, readings } = parsed;
  const search = { parsed: 0 };
  const obstacles = readings.map((reading) => whyDeadEnd(reading, readings, QUESTIONS_AHEAD, search));
  const open = readings.filter((_, index) => !obstacles[index]);
  throw new UnclearRoll(open.length === 0 && obstacles[0] ? `${problem} ${obstacles[0]}` : problem, open);
}
