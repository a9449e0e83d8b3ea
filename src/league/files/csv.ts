export type Cell = string | number | undefined;

/** Spreadsheets run a cell that starts with one of these as a formula, even after white space. */
export const FORMULA_START = /^\s*[=+\-@＝＋－＠]/;

function formatCell(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  // With a semicolon or a tab as the reader's separator, a formula could otherwise start in the middle of a name.
  const text = cell.replace(/\p{Cc}+/gu, " ").replace(/;(?=[\s"]*[=+\-@])/g, ";'");
  const inert = FORMULA_START.test(text) ? `'${text}` : text;
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** The byte-order mark makes Excel read it as UTF-8. */
export function formatCsv(rows: readonly (readonly Cell[])[]): string {
  return `\ufeff${rows.map((row) => `${row.map(formatCell).join(",")}\r\n`).join("")}`;
}
