import { MAX_NAME_LENGTH, normalise } from "../../engine/names.js";
import { Refusal } from "../../engine/refusal.js";
import { quoted } from "../../engine/words.js";
import type { MatchResult } from "../../generated/sqlite/client.js";
import { RESULTS } from "../cards.js";
import { type Readings, readDate } from "./dates.js";
import type { SheetRow } from "./sheet.js";

/** A row that tells of a match. */
export interface PastMatch extends Pick<SheetRow, "row" | "mission" | "firstForce" | "secondForce"> {
  readonly dateText: string;
  readonly date: Readings;
  readonly first: string;
  readonly second: string;
  readonly result: MatchResult;
  readonly isRated: boolean;
}

/** From the first player's side, as words compare. */
const WORDS: Readonly<Record<MatchResult, readonly string[]>> = {
  first: ["win", "won", "w", "victory", "player1", "p1", "playera", "red", "home"],
  second: ["loss", "lost", "lose", "l", "defeat", "player2", "p2", "playerb", "blue", "away"],
  draw: ["draw", "drew", "drawn", "d", "tie", "tied", "t"],
  neither: ["bothlose", "doubleloss", "doublenoshow"],
};
const NO_MATCH = ["bye", "void"];
const TOTALS = ["total", "totals", "sum"];
const YES = ["yes", "y", "true", "1", "x"];
const MENTION = /^<@!?\d+>$/;

function scoreIn(text: string | undefined): number {
  const halved = text
    ?.trim()
    .replace("1/2", "½")
    .replace(/^(\d*)½$/, "$1.5");
  const figure = halved?.normalize("NFKC").replace(",", ".").replace("−", "-");
  return figure && /^[+-]?\d*\.?\d+(?:e[+-]?\d+)?$/i.test(figure) ? Number(figure) : Number.NaN;
}

function byScores(first: string | undefined, second: string | undefined): MatchResult | undefined {
  const lead = scoreIn(first) - scoreIn(second);
  if (Number.isNaN(lead)) return undefined;
  if (lead === 0) return "draw";
  return lead > 0 ? "first" : "second";
}

/** A player's name, a word or a score. */
function resultIn(text: string, first: string, second: string): MatchResult {
  const word = normalise(text);
  const isNamed = (name: string): boolean =>
    [name, `${name} wins`, `${name} won`].some((each) => normalise(each) === word);
  if (isNamed(first)) return "first";
  if (isNamed(second)) return "second";
  const scores = text.split(/[-–—:]/);
  const result =
    RESULTS.find((each) => WORDS[each].includes(word)) ??
    (scores.length === 2 ? byScores(scores[0], scores[1]) : undefined);
  if (result) return result;
  throw new Refusal(
    `${quoted(text)} is no result that I know. Write win, loss or draw for ${quoted(first)}, the winner's name, or a score such as 3-1.`,
  );
}

function resultOf(row: SheetRow, first: string, second: string): MatchResult {
  if (YES.includes(normalise(row.isDraw ?? ""))) return "draw";
  const told = row.first === undefined ? (row.result ?? row.winner) : (row.winner ?? row.result);
  const result = told === undefined ? byScores(row.firstScore, row.secondScore) : resultIn(told, first, second);
  const unreadable = [row.firstScore, row.secondScore].find((score) => score && Number.isNaN(scoreIn(score)));
  if (!result && unreadable) throw new Refusal(`${quoted(unreadable)} is no score that I know. Write a plain number.`);
  if (!result) throw new Refusal("It has no result. Give one, or take the row out if the match was not played.");
  return result;
}

function checkName(name: string | undefined): asserts name is string {
  if (name === undefined) throw new Refusal("It needs two players. For a bye, write bye in place of the second.");
  if (name.length > MAX_NAME_LENGTH && !MENTION.test(name))
    throw new Refusal(`${quoted(name)} is too long for a name: the limit is ${MAX_NAME_LENGTH} characters.`);
}

/** Nothing for a bye, a voided match or a row of totals. Refuses a row that makes no sense. */
export function pastMatchIn(row: SheetRow): PastMatch | undefined {
  const [first, second] =
    row.first === undefined && row.loser !== undefined ? [row.winner, row.loser] : [row.first, row.second];
  if ([second, row.result].some((cell) => NO_MATCH.includes(normalise(cell ?? "")))) return undefined;
  if (second === undefined && [row.date, first].some((cell) => TOTALS.includes(normalise(cell ?? ""))))
    return undefined;
  checkName(first);
  checkName(second);
  if (normalise(first) === normalise(second)) throw new Refusal(`${quoted(first)} is both players.`);
  if (row.date === undefined) throw new Refusal("It has no date.");
  const date = readDate(row.date);
  if (Object.values(date).every((reading) => reading === undefined))
    throw new Refusal(`${quoted(row.date)} is no date that I know. Write it as 2026-03-28, with its year.`);
  const result = resultOf(row, first, second);
  const isRated = result !== "neither" && (row.isRated === undefined || YES.includes(normalise(row.isRated)));
  const { mission, firstForce, secondForce } = row;
  return { row: row.row, dateText: row.date, date, first, second, result, isRated, mission, firstForce, secondForce };
}
