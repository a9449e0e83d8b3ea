import { orRefusal, Refusal } from "../basics/refusal.js";
import { parseRolls } from "./parser.js";
import { type RollRewrite, UnclearRoll } from "./source.js";
import type { ParsedRoll } from "./syntax.js";

/** Keeps the readings that would end in a refusal out of a question. */

/** The search grows with each further question, so a reading that is still unclear after this many is offered. */
const QUESTIONS_AHEAD = 2;
/** So is one that is reached after this much has been parsed, which only a long roll with many doubts comes to. */
const MOST_CHARACTERS_PARSED = 3000;

/** Returns nothing if the reading can be rolled, or leads to a roll without coming back to an `offered` one. */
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
  // Turning what was typed into a comment does not roll it.
  const onward = readings.filter(({ meaning }) => !meaning.endsWith("comment"));
  if (ahead === 0 || search.parsed > MOST_CHARACTERS_PARSED) return onward.length > 0 ? undefined : problem;
  return onward.some((reading) => !whyDeadEnd(reading, [...offered, ...readings], ahead - 1, search))
    ? undefined
    : problem;
}

/** As `parseRolls`. If no reading of an unclear roll leads anywhere, the refusal also says what stops the first. */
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
