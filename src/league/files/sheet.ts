import { Readable } from "node:stream";
import { type Options, Parser } from "csv-parse";
import { parse } from "csv-parse/sync";
import { best } from "../../engine/lists.js";
import { normalise } from "../../engine/names.js";
import { Refusal } from "../../engine/refusal.js";
import { inStretches } from "../stretches.js";
import { FORMULA_START } from "./exporting.js";

/** What each column may be headed, as headings compare. */
const HEADINGS = {
  date: ["date", "day", "when", "played", "playedon", "dateplayed", "datetime", "timestamp", "matchdate", "gamedate"],
  first: ["player1", "playera", "playerone", "p1", "player", "name", "name1", "red", "home", "challenger", "yourname"],
  second: [
    "player2",
    "playerb",
    "playertwo",
    "p2",
    "opponent",
    "name2",
    "blue",
    "away",
    "against",
    "challenged",
    "opponentsname",
    "opponentname",
  ],
  winner: ["winner", "wonby", "victor"],
  loser: ["loser"],
  result: ["result", "outcome", "score", "wld", "wdl"],
  firstScore: [
    "score1",
    "scorea",
    "p1score",
    "player1score",
    "playerascore",
    "playerscore",
    "redscore",
    "homescore",
    "points1",
    "vp1",
    "homevp",
    "redvp",
    "yourscore",
  ],
  secondScore: [
    "score2",
    "scoreb",
    "p2score",
    "player2score",
    "playerbscore",
    "opponentscore",
    "bluescore",
    "awayscore",
    "points2",
    "vp2",
    "awayvp",
    "bluevp",
    "opponentsscore",
  ],
  isDraw: ["draw", "drawn", "tie"],
  isRated: ["rated"],
  mission: ["mission", "scenario"],
  firstForce: ["force1", "forcea", "force", "army1", "army", "faction1", "player1force", "winnerforce"],
  secondForce: ["force2", "forceb", "opponentforce", "army2", "opponentarmy", "faction2", "player2force", "loserforce"],
} as const;

type Column = keyof typeof HEADINGS;

/** A blank cell is absent. */
export type SheetRow = Partial<Record<Column, string>> & { readonly row: number };

/** Two columns with such a heading are each player's score. */
const PAIRED_SCORES = ["score", "vp", "points", "pts"];
const DELIMITERS = [",", ";", "\t"];
/** How far down the header may be. */
const MOST_TITLE_ROWS = 20;

function isColumn(name: string): name is Column {
  return name in HEADINGS;
}

/** The first heading of each kind counts, so a sheet's own Result outranks its Score. */
function columnsIn(cells: readonly string[]): Map<Column, number> {
  const headings = cells.map(normalise);
  const found = Object.keys(HEADINGS)
    .filter(isColumn)
    .flatMap((column): [Column, number][] => {
      const heading = HEADINGS[column].find((each) => headings.includes(each));
      return heading === undefined ? [] : [[column, headings.indexOf(heading)]];
    });
  const [firstScore, secondScore] = [...headings.keys()].filter((place) =>
    PAIRED_SCORES.includes(headings[place] ?? ""),
  );
  if (firstScore === undefined || secondScore === undefined) return new Map(found);
  const others = found.filter(([, place]) => place !== firstScore && place !== secondScore);
  return new Map([["firstScore", firstScore], ["secondScore", secondScore], ...others]);
}

function optionsFor(delimiter: string): Options {
  return {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: delimiter !== "\t",
  };
}

const BYTES_A_STRETCH = 100_000;

async function cellsOf(text: string, delimiter: string): Promise<string[][]> {
  try {
    return await Readable.from(inStretches(Buffer.from(text), BYTES_A_STRETCH))
      .pipe(new Parser(optionsFor(delimiter)))
      .toArray();
  } catch (error) {
    const row = error instanceof Error && "records" in error ? Number(error.records) + 1 : 1;
    throw new Refusal(`Row ${row} has a quotation mark that is never closed. Close it, or take it out.`);
  }
}

function headerFor(
  text: string,
  delimiter: string,
): { delimiter: string; index: number; columns: Map<Column, number> } | undefined {
  try {
    const rows = parse(text, { ...optionsFor(delimiter), to: MOST_TITLE_ROWS }).map((cells, index) => ({
      delimiter,
      index,
      columns: columnsIn(cells),
    }));
    return best(rows, ({ columns }) => columns.size);
  } catch {
    // Quotes that suit one delimiter can be nonsense with another. The file's own faults are reported when it is read.
    return best(
      text
        .split(/\r\n?|\n/, MOST_TITLE_ROWS)
        .map((line, index) => ({ delimiter, index, columns: columnsIn(line.split(delimiter)) })),
      ({ columns }) => columns.size,
    );
  }
}

function checkColumns(columns: ReadonlyMap<Column, number>): void {
  const has = (...wanted: Column[]): boolean => wanted.every((column) => columns.has(column));
  const isScored = has("winner") || has("result") || has("firstScore", "secondScore");
  const example = "Head the columns Date, Player 1, Player 2 and Result (or Winner), or else Date, Winner and Loser.";
  if (!has("winner", "loser") && !has("first", "second"))
    throw new Refusal(`I can't find the two players' columns. ${example}`);
  if (!isScored) throw new Refusal(`I can't find a column that says who won. ${example}`);
  if (!has("date"))
    throw new Refusal(`I can't find a date column, and ratings depend on the order of the matches. ${example}`);
}

function cleaned(cell: string | undefined): string | undefined {
  const text = cell?.replace(/[\s\u200b]+/g, " ").trim();
  // The apostrophe that keeps a spreadsheet from running a cell is no part of it.
  return (text?.startsWith("'") && FORMULA_START.test(text.slice(1)) ? text.slice(1) : text) || undefined;
}

/** The rows under the header, numbered as a spreadsheet numbers them. Empty rows and repeats of the header are left out. */
export async function readSheet(text: string): Promise<SheetRow[]> {
  const header = best(
    DELIMITERS.flatMap((delimiter) => headerFor(text, delimiter) ?? []),
    ({ columns }) => columns.size,
  );
  const { delimiter = ",", index = 0, columns = new Map<Column, number>() } = header ?? {};
  checkColumns(columns);
  const cells = await cellsOf(text, delimiter);
  const headings = cells[index]?.join();
  return cells.flatMap((each, at): SheetRow[] => {
    if (at <= index || each.join() === headings) return [];
    const known = [...columns]
      .map(([column, place]) => [column, cleaned(each[place])])
      .filter(([, cell]) => cell !== undefined);
    return known.length > 0 ? [{ row: at + 1, ...Object.fromEntries(known) }] : [];
  });
}
