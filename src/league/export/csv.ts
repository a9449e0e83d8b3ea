import { chunks } from "../../engine/basics/lists.js";
export type CsvCell = string | number | undefined;

/** Spreadsheets run a cell that starts with one of these as a formula, even after white space. */
export const FORMULA_START = /^\s*[=+\-@＝＋－＠]/;

function formatCell(cell: CsvCell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  // With a semicolon or a tab as the reader's separator, a formula could otherwise start in the middle of a name.
  const text = cell.replace(/\p{Cc}+/gu, " ").replace(/;(?=[\s"]*[=+\-@])/g, ";'");
  const inert = FORMULA_START.test(text) ? `'${text}` : text;
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

function formatRows(rows: readonly (readonly CsvCell[])[]): string {
  return rows.map((row) => `${row.map(formatCell).join(",")}\r\n`).join("");
}

/** The byte-order mark makes Excel read it as UTF-8. */
export function formatCsv(rows: readonly (readonly CsvCell[])[]): string {
  return `\ufeff${formatRows(rows)}`;
}

/** Formats a long list as `formatCsv` does, holding only a few hundred rows' cells in memory at a time. */
export function csvBytes<Item>(
  headings: readonly string[],
  items: readonly Item[],
  cellsOf: (item: Item) => CsvCell[],
): Buffer {
  const parts = chunks(items, 500).map((part) => Buffer.from(formatRows(part.map(cellsOf))));
  return Buffer.concat([Buffer.from(formatCsv([headings])), ...parts]);
}
