import { memoisedText } from "../../../engine/basics/memo.js";
import { Refusal } from "../../../engine/basics/refusal.js";
import { quoted } from "../../../engine/text/words.js";
import type { ImportAnswers } from "../answers.js";
import { type CellsByRole, type ColumnRole, missingRole, RESULT_ROLES, rolesIn } from "./columns.js";
import { isDate } from "./dates.js";
import { isKnownHeading, sideConventionsOf } from "./headings.js";
import { type ParsedMatch, parseMatchRow, type SheetConventions, type SheetRow } from "./match-row.js";
import { ImportQuestions, type OpenImportQuestion } from "./questions.js";
import { isShortFor, isUnknownCode, resultWordIn } from "./result-cells.js";
import { cleanCell, openSheet, rowsOf, type Sheet, withoutTrailingBlanks } from "./sheet.js";
import { UnclearResults } from "./unclear-results.js";
import { unmappedCellsReader } from "./unmapped-cells.js";
import { yesNoReader } from "./yes-no-cells.js";

/** Reads every row of a sheet. This part of an import needs no league. */

export interface RowNote {
  readonly row: number;
  readonly why: string;
}

export interface SkippedRow extends RowNote {
  /** The contents of the row, or more about why it was skipped. */
  readonly detail: string;
}

/** Apart from the headings, every row that is not empty is in one of `matches`, `faults` and `leftOut`. */
export interface ParsedSheet {
  readonly sheet: Sheet;
  readonly matches: readonly ParsedMatch[];
  readonly faults: readonly RowNote[];
  readonly leftOut: readonly SkippedRow[];
  readonly question?: OpenImportQuestion;
  /** True for a file from Sortie's own export, whose names are members' present names. */
  readonly isExport: boolean;
}

interface FilledRow extends SheetRow {
  readonly raw: readonly string[];
}

const EXPORT_HEADINGS = ["Match", "Date", "Player 1", "Player 2", "Result", "Rated", "Source"];

const isHeading = memoisedText(isKnownHeading);

function conventionsOf({ columns, layout }: Sheet, rows: readonly SheetRow[]): SheetConventions {
  const valuesOf = (role: ColumnRole): Set<string> => new Set(rows.map(({ cells }) => cells[role] ?? ""));
  const yesNoRoles = (["isDraw", "isRated", "isUnrated"] as const).filter((role) => layout.columns[role] !== undefined);
  const isVerdict = ({ result = "", first = "", second = "" }: CellsByRole): boolean =>
    ["win", "loss"].includes(resultWordIn(result) ?? "") && !isShortFor(result, first) && !isShortFor(result, second);
  const isNegative = (cell = ""): boolean => /^[-−](?!1(?:[.,]0+)?$)\d/.test(cell);
  const sides = sideConventionsOf(
    columns.map(({ heading }) => heading),
    layout.columns,
  );
  const hasOwnCodes = (role: ColumnRole): boolean =>
    rows.some(({ cells }) => isUnknownCode(cells[role] ?? "", sides, role === "winner" || role === "loser"));
  return {
    sides,
    withOwnCodes: RESULT_ROLES.filter((role) => layout.columns[role] !== undefined && hasOwnCodes(role)),
    unclear: new UnclearResults(rows),
    yesNo: Object.fromEntries(yesNoRoles.map((role) => [role, yesNoReader(role, valuesOf(role))])),
    hasVerdicts: layout.columns.result !== undefined && rows.some(({ cells }) => isVerdict(cells)),
    hasNegativeScores: rows.some(({ cells }) => isNegative(cells.firstScore) || isNegative(cells.secondScore)),
  };
}

/**
 * Refuses a row that a stray quotation mark has joined to the rows below, or that a wrong delimiter has left in one
 * cell.
 */
function checkForJoinedCells({ raw }: FilledRow, { delimiter }: Sheet): void {
  const isRow = (line: string, separator: string): boolean => {
    const cells = line.split(separator, 50);
    return cells.length >= 3 && cells.some((cell) => isDate(cleanCell(cell)));
  };
  const hasSwallowed = (cell: string): boolean =>
    /[\r\n]/.test(cell) && cell.split(/[\r\n]+/, 4).some((line, index) => index > 0 && isRow(line, delimiter));
  if (raw.some(hasSwallowed))
    throw new Refusal("A quotation mark joins it to the rows below. Close it, or take it out.");
  if (raw.length === 1 && [",", ";", "\t"].some((separator) => isRow(raw[0] ?? "", separator)))
    throw new Refusal("The whole row is in one cell. Part its cells as the other rows do.");
}

/** Returns whether a row's cells are in the right columns. An unquoted comma in a name adds a cell, and shifts the rest. */
function askAboutExtraCells({ raw, row }: FilledRow, width: number, questions: ImportQuestions): boolean {
  if (raw.length <= width) return true;
  const answer = questions.about(row)({
    topic: "extra cells",
    text: `it has more cells than there are headings, and ends with ${quoted(raw.at(-1) ?? "")}. Are the others in the right columns?`,
    choices: { yes: "Yes: pass over the extra cells", no: "No: list such rows" },
  });
  return answer === "yes";
}

function filledRows(all: readonly (readonly string[])[], sheet: Sheet, isExport: boolean): FilledRow[] {
  // Cleaning is memoised, because most columns repeat a few values.
  const roles = rolesIn(sheet.layout.columns).map(([role, column]) => ({
    role,
    column,
    clean: memoisedText(cleanCell),
  }));
  const source = isExport ? sheet.columns.findIndex(({ heading }) => heading === "Source") : -1;
  const rows: FilledRow[] = [];
  for (const [index, written] of all.entries()) {
    const raw = withoutTrailingBlanks(written);
    if (raw.length === 0) continue;
    const cells: CellsByRole = {};
    for (const { role, column, clean } of roles) cells[role] = clean(raw[column] ?? "") || undefined;
    rows.push({ row: index + 1, raw, cells, isExported: Boolean(raw[source]) });
  }
  return rows;
}

/** Returns no rows while the columns are unclear. */
export function parseSheet(text: string, answers: Partial<ImportAnswers> = {}): ParsedSheet {
  const sheet = openSheet(text, answers.layout);
  const { top, layout, columns } = sheet;
  const isExport = EXPORT_HEADINGS.every((wanted) => columns.some(({ heading }) => heading === wanted));
  const [matches, faults, leftOut]: [ParsedMatch[], RowNote[], SkippedRow[]] = [[], [], []];
  if (sheet.doubt || missingRole(layout.columns)) return { sheet, matches, faults, leftOut, isExport };

  const all = rowsOf(text, sheet);
  const roles = rolesIn(layout.columns);
  const rows = filledRows(all, sheet, isExport).filter(({ row }) => row !== top + 1 || !layout.hasHeadings);
  if (!rows.some(({ row }) => row > top)) throw new Refusal("That file has a header, and no matches under it.");
  const width = Math.max(all[top]?.length ?? 0, ...roles.map(([, column]) => column + 1));
  const conventions = conventionsOf(sheet, rows);
  const unmappedCellsIn = unmappedCellsReader(sheet);
  const questions = new ImportQuestions(answers.meanings);
  const headings = roles.map(([role, column]) => [role, columns[column]?.heading.toLowerCase()] as const);
  const isHeadings = (cells: CellsByRole): boolean =>
    layout.hasHeadings && headings.every(([role, heading]) => (cells[role] ?? "").toLowerCase() === heading);
  // A row with no date takes the one above, because a date is often written once for an evening's games.
  let dateAbove: string | undefined;

  function read(filled: FilledRow): ParsedMatch | string {
    const { row, raw, cells } = filled;
    if (row <= top) return "above the table";
    if (isHeadings(cells)) return "the headings again";
    checkForJoinedCells(filled, sheet);
    if (isHeading(cells.date ?? "") && raw.filter(isHeading).length > 2)
      throw new Refusal("It starts a table with other columns. Import each table on its own.");
    if (raw.findIndex((cell) => cell.trim() !== "") === raw.length - 1) {
      // A title such as "Week 2" starts another day.
      dateAbove = [cleanCell(raw.at(-1))].find(isDate) ?? (cells.date === undefined ? dateAbove : undefined);
      return "only one cell is filled";
    }
    if (roles.every(([role]) => cells[role] === undefined)) return "nothing in the columns that are read";
    if (!askAboutExtraCells(filled, width, questions))
      throw new Refusal("It has too many cells. Put quotation marks around any cell that holds the separator.");
    dateAbove = cells.date ?? dateAbove;
    cells.date = dateAbove;
    return parseMatchRow(filled, unmappedCellsIn(filled.isExported ? [] : raw), conventions, questions.about(row));
  }

  function readOrRefusal(filled: FilledRow): ParsedMatch | string | Refusal {
    try {
      return read(filled);
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  }

  for (const filled of rows) {
    const { row, raw } = filled;
    const found = readOrRefusal(filled);
    // An answer may fix the row, so until there is one the row is neither a match nor a fault.
    const outcome = questions.waitingRow === row ? "needs an answer" : found;
    if (outcome instanceof Refusal) faults.push({ row, why: outcome.message });
    else if (typeof outcome !== "string") matches.push(outcome);
    else leftOut.push({ row, why: outcome, detail: cleanCell(raw.filter(Boolean).join(", ")) });
  }
  return { sheet, matches, faults, leftOut, question: questions.open, isExport };
}
