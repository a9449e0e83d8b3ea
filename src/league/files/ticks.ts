import { Refusal } from "../../engine/basics/refusal.js";
import { foldText } from "../../engine/text/names.js";
import { quoted } from "../../engine/text/words.js";
import { ROLE_NAMES } from "./columns.js";
import type { Ask } from "./questions.js";

/** Reads the columns that hold yes or no. */

export type TickRole = "isDraw" | "isRated" | "isUnrated";

/** These include what spreadsheets in other languages save for a tick box. */
const YES = /^(?:y|yes|true|1|1[.,]0+|[✓✔☑✅√👍]|ja?|oui|s[iíì]|sim|wahr|vrai|verdade(?:i)?ro|vero|waar|はい|[○〇◯])$/u;
const NO = /^(?:n|no|false|0|0[.,]0+|[-✗✘✖❌☐×👎]|nein|non|nee|não|falsch|faux|falso|onwaar|いいえ)$/u;
const RATED = /^(?:rated|ranked)$/;
export const UNRATED = /^(?:(?:un|not |non-?)(?:rated|ranked)|friendly|casual)$/;
const OWN_WORDS: Readonly<Record<TickRole, { yes: RegExp; no?: RegExp }>> = {
  isDraw: { yes: /^(?:d|drawn?|drew|tied?)$/ },
  isRated: { yes: RATED, no: UNRATED },
  isUnrated: { yes: UNRATED, no: RATED },
};

export function plainTick(cell: string, words?: (typeof OWN_WORDS)[TickRole]): boolean | undefined {
  const text = foldText(cell);
  if (YES.test(text) || words?.yes.test(text)) return true;
  return NO.test(text) || words?.no?.test(text) ? false : undefined;
}

export type TickReader = (cell: string | undefined, ask: Ask) => boolean | undefined;

/** `column` is every cell of the column, which shows what a blank and an x stand for. A plain blank reads as nothing. */
export function tickReader(role: TickRole, column: ReadonlySet<string>): TickReader {
  const ticks = new Map([...column].map((cell) => [cell, plainTick(cell, OWN_WORDS[role])]));
  const hasTicks = [...ticks.values()].includes(true);
  const isCross = (cell: string): boolean => /^[xｘ]$/i.test(cell);
  const hasCrosses = [...column].some(isCross);
  const name = ROLE_NAMES[role];
  return (cell, ask) => {
    const asked = (topic: string, text: string): boolean =>
      ask({ topic: `${role} ${topic}`, text, choices: { yes: name, no: `Not ${name.toLowerCase()}` } }) === "yes";
    if (cell === undefined)
      return role === "isRated" && (hasTicks || hasCrosses)
        ? asked("blank", "what does a blank under Rated mean?")
        : undefined;
    if (isCross(cell)) return !hasTicks || asked("cross", `what does ${quoted(cell)} under ${name} mean?`);
    const tick = ticks.get(cell);
    if (tick === undefined) throw new Refusal(`${quoted(cell)} under ${name} is not understood. Write yes or no.`);
    return tick;
  };
}
