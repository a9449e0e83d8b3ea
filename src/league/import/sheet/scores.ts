import { sum } from "../../../engine/basics/lists.js";
import { memoisedText } from "../../../engine/basics/memo.js";
import { foldText } from "../../../engine/text/names.js";
import { quoted } from "../../../engine/text/words.js";
import type { AskOrganiser } from "./questions.js";

/** Two figures, in the order in which they are written. */
export type ScorePair = readonly [number, number];

/** The score that bracket sites write for a player who was disqualified or did not come. */
export const DISQUALIFIED = -1;

const FIGURE = String.raw`-?\.?\d+(?:[.,]\d+)*`;
const PAIR = new RegExp(String.raw`(?<![\d.,])(${FIGURE}) ?(?:[-:x]|to) ?(${FIGURE})`);
const SET = String.raw`(\d+) ?[-:] ?(\d+)(?:\(\d+\))?`;
const SETS = new RegExp(String.raw`(?<![\d.,])${SET}(?:[,;/ ]+${SET})+`);

const withPlainDigits = memoisedText((text) =>
  foldText(text.replace(/(?:(\d+) ?)?½|(?:(\d+) )?\b1\/2\b/g, "$1$2.5")).replaceAll("−", "-"),
);

/** Returns NaN if the cell is not a number. */
export function parseScoreNumber(cell: string, ask: AskOrganiser): number {
  if (/^\d+$/.test(cell)) return Number(cell);
  const text = withPlainDigits(cell).replace(/ ?(?:vps?|pts?|points?)$/, "");
  if (/^(?:dq|ff)$/.test(text)) return DISQUALIFIED;
  const [, whole = "", separator, fraction = "0"] =
    /^([+-]?[1-9]\d{0,2}([., '])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/.exec(text) ?? [];
  const isGrouped =
    separator !== undefined &&
    (!/^[+-]?\d+[.,]\d{3}$/.test(text) ||
      ask({
        topic: `thousands ${separator}`,
        text: `which number is the score ${quoted(cell)}?`,
        choices: {
          thousands: text.replace(separator, ""),
          decimal: `A decimal, about ${Math.round(Number(text.replace(",", ".")))}`,
        },
      }) === "thousands");
  if (isGrouped) return Number(`${whole.replaceAll(separator, "")}.${fraction}`);
  const figure = text.replace(",", ".");
  return /^[+-]?\d*\.?\d+(?:e[+-]?\d+)?$/.test(figure) ? Number(figure) : Number.NaN;
}

/** Finds a score such as 3-1 in a cell, and returns the rest of the cell with it. Several sets count as the sets won. */
export function findScore(cell: string, ask: AskOrganiser): { score?: ScorePair; rest: string } {
  const text = withPlainDigits(cell);
  const [sets] = SETS.exec(text) ?? [];
  if (sets) {
    const leads = [...sets.matchAll(new RegExp(SET, "g"))].map(([, one, other]) => Number(one) - Number(other));
    const won = (sign: number): number => sum(leads.map((lead) => Number(Math.sign(lead) === sign)));
    // If both won as many sets there is no score, because only the club knows whether points then decide.
    return won(1) === won(-1) ? { rest: text } : { score: [won(1), won(-1)], rest: text.replace(sets, " ") };
  }
  const [pair, one, other] = PAIR.exec(text) ?? [];
  if (!pair || !one || !other) return { rest: text };
  const score = [parseScoreNumber(one, ask), parseScoreNumber(other, ask)] as const;
  return score.some(Number.isNaN) ? { rest: text } : { score, rest: text.replace(pair, " ") };
}

export function isChessScore([one, other]: ScorePair): boolean {
  return one + other === 1 && [0, 0.5, 1].includes(one);
}
