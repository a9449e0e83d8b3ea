import { Refusal } from "../../../engine/basics/refusal.js";
import { foldText } from "../../../engine/text/names.js";
import { quoted } from "../../../engine/text/words.js";
import { COLUMN_ROLE_NAMES } from "./columns.js";
import type { AskOrganiser } from "./questions.js";

/** Reads the columns that hold yes or no. */

export type YesNoRole = "isDraw" | "isRated" | "isUnrated";

/** These patterns include what spreadsheets in other languages save for a tick box. */
const YES = /^(?:y|yes|true|1|1[.,]0+|[✓✔☑✅√👍]|ja?|oui|s[iíì]|sim|wahr|vrai|verdade(?:i)?ro|vero|waar|はい|[○〇◯])$/u;
const NO = /^(?:n|no|false|0|0[.,]0+|[-✗✘✖❌☐×👎]|nein|non|nee|não|falsch|faux|falso|onwaar|いいえ)$/u;
const RATED = /^(?:rated|ranked)$/;
export const UNRATED_WORDS = /^(?:(?:un|not |non-?)(?:rated|ranked)|friendly|casual)$/;
const OWN_WORDS: Readonly<Record<YesNoRole, { yes: RegExp; no?: RegExp }>> = {
  isDraw: { yes: /^(?:d|drawn?|drew|tied?)$/ },
  isRated: { yes: RATED, no: UNRATED_WORDS },
  isUnrated: { yes: UNRATED_WORDS, no: RATED },
};

export function parseYesNo(cell: string, words?: (typeof OWN_WORDS)[YesNoRole]): boolean | undefined {
  const text = foldText(cell);
  if (YES.test(text) || words?.yes.test(text)) return true;
  return NO.test(text) || words?.no?.test(text) ? false : undefined;
}

export type YesNoReader = (cell: string | undefined, ask: AskOrganiser) => boolean | undefined;

/**
 * `column` holds every value in the column, from which the meaning of a blank or an x is inferred. Otherwise a blank is
 * undefined.
 */
export function yesNoReader(role: YesNoRole, column: ReadonlySet<string>): YesNoReader {
  const yesNo = new Map([...column].map((cell) => [cell, parseYesNo(cell, OWN_WORDS[role])]));
  const hasYes = [...yesNo.values()].includes(true);
  const isCross = (cell: string): boolean => /^[xｘ]$/i.test(cell);
  const hasCrosses = [...column].some(isCross);
  const name = COLUMN_ROLE_NAMES[role];
  return (cell, ask) => {
    const asked = (topic: string, text: string): boolean =>
      ask({ topic: `${role} ${topic}`, text, choices: { yes: name, no: `Not ${name.toLowerCase()}` } }) === "yes";
    if (cell === undefined)
      return role === "isRated" && (hasYes || hasCrosses)
        ? asked("blank", "what does a blank under Rated mean?")
        : undefined;
    if (isCross(cell)) return !hasYes || asked("cross", `what does ${quoted(cell)} under ${name} mean?`);
    const answer = yesNo.get(cell);
    if (answer === undefined) throw new Refusal(`${quoted(cell)} under ${name} is not understood. Write yes or no.`);
    return answer;
  };
}
