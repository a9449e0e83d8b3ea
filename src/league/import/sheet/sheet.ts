import { type Options, parse } from "csv-parse/sync";
import { best, present, range } from "../../../engine/basics/lists.js";
import { Refusal } from "../../../engine/basics/refusal.js";
import { shorten } from "../../../engine/text/words.js";
import { formatThousands } from "../../../games/numbers.js";
import { FORMULA_START } from "../../export/csv.js";
import { MOST_MATCHES } from "../../limits.js";
import { missingRole, type SheetLayout } from "./columns.js";
import { isDate } from "./dates.js";
import { guessColumns, isKnownHeading } from "./headings.js";

/** Splits a file into cells, and finds its table. */

const DELIMITERS = [",", ";", "\t", "|"];
/** How much of a file is searched for the top of its table. */
const OPENING = { rows: 50, characters: 200_000 };
const MOST_ROWS = 250_000;
/** Enough rows for a full league's matches, with room for titles, byes and matches that were not played. */
const MOST_FILLED_ROWS = 60_000;
const MOST_COLUMNS = 200;
/** A table needs a date and two players. */
const FEWEST_COLUMNS = 3;
/** A cell is cut to this length, because no date, name or result is longer. */
const LONGEST_CELL = 200;

/** What the first rows of a file show. */
export interface Sheet {
  readonly delimiter: string;
  /** The index of the table's top row, which holds its headings or else its first match. */
  readonly top: number;
  readonly layout: SheetLayout;
  /** Why the organiser must check the columns, if they must. */
  readonly doubt?: string;
  readonly columns: readonly { readonly heading: string; readonly examples: readonly string[] }[];
}

function optionsFor(delimiter: string): Options {
  return {
    delimiter,
    bom: true,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: delimiter !== "\t",
  };
}

/** A cell's text, with single spaces, and without the apostrophes that keep a spreadsheet from running it. */
export function cleanCell(cell = ""): string {
  const text = shorten(cell.replace(/[\s\u200b]+/g, " ").trim(), LONGEST_CELL).replace(/;'(?=[\s"]*[=+\-@])/g, ";");
  return text.startsWith("'") && FORMULA_START.test(text.slice(1)) ? text.slice(1) : text;
}

/** Returns a row without the blank cells at its end. */
export function withoutTrailingBlanks(cells: readonly string[]): readonly string[] {
  const width = cells.findLastIndex((cell) => cell.trim() !== "") + 1;
  return width === cells.length ? cells : cells.slice(0, width);
}

function openingRows(text: string, delimiter: string): string[][] {
  const opening = text.slice(0, OPENING.characters);
  try {
    return parse(opening, { ...optionsFor(delimiter), to: OPENING.rows });
  } catch {
    // Quotes that suit one delimiter can be nonsense with another. The file's own faults are reported when it is read.
    return opening.split(/\r\n?|\n/, OPENING.rows).map((line) => line.split(delimiter));
  }
}

interface TableCandidate {
  readonly delimiter: string;
  readonly rows: readonly (readonly string[])[];
  readonly top: number;
  readonly hasHeadings: boolean;
  /** How many of the table's headings are recognised. It is less than 1 if the table was found by its shape. */
  readonly likelihood: number;
}

/** Finds the table by its headings if any are recognised, and otherwise by the first row that has a date. */
function tableIn(text: string, delimiter: string): TableCandidate {
  const rows = openingRows(text, delimiter).map((cells) =>
    withoutTrailingBlanks(cells)
      .slice(0, MOST_COLUMNS + 1)
      .map(cleanCell),
  );
  const isWide = (cells: readonly string[]): boolean => cells.filter(Boolean).length >= FEWEST_COLUMNS;
  const firstMatch = rows.findIndex((cells) => isWide(cells) && cells.some(isDate));
  // Players can be called Red and Blue, so below the first match only a whole set of headings counts.
  const known = rows.map((cells, index) => {
    const count = cells.filter(isKnownHeading).length;
    const isAbove = firstMatch < 0 || index < firstMatch;
    return count >= 2 && (isAbove || !missingRole(guessColumns(cells).columns)) ? count : 0;
  });
  const likelihood = Math.max(0, ...known);
  if (likelihood > 0) return { delimiter, rows, top: known.indexOf(likelihood), hasHeadings: true, likelihood };
  const above = firstMatch < 0 ? rows.findIndex(isWide) : rows.slice(0, firstMatch).findLastIndex(isWide);
  const shape = (rows.filter(isWide).length + (firstMatch < 0 ? 0 : OPENING.rows)) / (3 * OPENING.rows);
  return { delimiter, rows, top: above < 0 ? firstMatch : above, hasHeadings: above >= 0, likelihood: shape };
}

/** `picked` is the organiser's own layout, which replaces the one that the headings suggest. */
export function openSheet(text: string, picked?: SheetLayout): Sheet {
  const tables = DELIMITERS.map((delimiter) => tableIn(text, delimiter));
  const { delimiter, rows, top, ...table } = present(
    best(tables, ({ likelihood }) => likelihood),
    "a delimiter",
  );
  const width = Math.max(0, ...rows.slice(top).map((cells) => cells.length));
  if (top < 0 || width < FEWEST_COLUMNS) {
    throw new Refusal(
      `I can't find a table with a date column and two players' columns in the first ${OPENING.rows} rows. Head the columns Date, Player 1, Player 2 and Result, or else Date, Winner and Loser.`,
    );
  }
  if (width > MOST_COLUMNS)
    throw new Refusal(`A sheet can have ${MOST_COLUMNS} columns. Delete some that I don't need.`);

  const { hasHeadings } = picked ?? table;
  const headings = hasHeadings ? (rows[top] ?? []) : [];
  const body = rows.slice(top + Number(hasHeadings));
  const columns = range(0, width - 1).map((column) => ({
    heading: headings[column] ?? "",
    examples: [...new Set(body.flatMap((cells) => cells[column] || []))].slice(0, 3),
  }));
  if (picked) return { delimiter, top, layout: picked, columns };
  const guess = guessColumns(
    headings,
    columns.map(({ examples }) => examples),
  );
  return { delimiter, top, layout: { hasHeadings, columns: guess.columns }, doubt: guess.doubt, columns };
}

/** Spreadsheets can save a million empty rows after the last that was used. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ",;\t\r\n ".includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/**
 * Returns every row of the file, including empty ones, so that a row's index is one less than its number in a
 * spreadsheet. Parsing stops at the first row over the limit.
 */
export function rowsOf(text: string, { delimiter }: Sheet): (readonly string[])[] {
  const used = withoutEmptyEnd(text);
  if (used.split(/\r\n?|\n/, MOST_ROWS + 1).length > MOST_ROWS)
    throw new Refusal(`A file can have ${formatThousands(MOST_ROWS)} rows, counting empty ones. Take those out.`);
  const rows: (readonly string[])[] = [];
  let filled = 0;
  function keep(cells: string[]): null {
    if (cells.some((cell) => cell.trim() !== "") && ++filled > MOST_FILLED_ROWS)
      throw new Refusal(
        `That file has over ${formatThousands(MOST_FILLED_ROWS)} rows, and a league can have ${formatThousands(MOST_MATCHES)} matches. Import only the latest, or share them between leagues.`,
      );
    rows.push(cells);
    return null;
  }
  try {
    parse(used, { ...optionsFor(delimiter), on_record: keep });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`Row ${rows.length + 1} has a quotation mark that is never closed. Close it, or take it out.`);
  }
  return rows;
}
