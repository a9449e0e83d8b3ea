import { best } from "../lists.js";
import { Mistakes, type PastedLine, pastedLines, spanOf, tidyName } from "../pasted.js";
import { Refusal } from "../refusal.js";
import { count, quoted } from "../words.js";
import { type BoardMap, GROUND_BY_SYMBOL } from "./map.js";
import { whyUnplayable } from "./playable.js";
import { formatColumn, MAX_COLUMNS } from "./square.js";

/** A map as a person draws it: a title if they like, then a line for each row and a symbol for each square. */

export const MAP_SIDES = { least: 8, most: MAX_COLUMNS } as const;

export const MAP_KEY = Object.entries(GROUND_BY_SYMBOL).map(([symbol, ground]) => `${symbol} ${ground}`);

/** What the text board shows, and what keyboards put in a symbol's place. */
const SPELLINGS: Readonly<Record<string, string>> = {
  "&": "*",
  T: "@",
  t: "@",
  "·": ".",
  "…": "...",
  "∼": "~",
  "≈": "~",
};

/** A row's number or bullet. A star is woods unless it alone is followed by a space. */
const ROW_MARK = /^(?:\d{1,2}(?:[.):](?= ))? ?|[-+•–—] ?|\* (?=\S{4,}$))/;

/** What comes between squares, in a drawing or from a spreadsheet. */
const SEPARATORS = /[ ,;|"]/g;
const TITLE_MARK = /^[#*=~ ]*(?:(?:map|name|title) ?:)?/i;

interface Row {
  readonly number: number;
  readonly squares: readonly string[];
}

function rowOn({ number, text }: PastedLine): Row {
  const symbols = text.replace(ROW_MARK, "").replace(SEPARATORS, "");
  return { number, squares: [...symbols].flatMap((symbol) => [...(SPELLINGS[symbol] ?? symbol)]) };
}

function isGround(symbol: string): boolean {
  return Object.hasOwn(GROUND_BY_SYMBOL, symbol);
}

function isColumnLetters({ text }: PastedLine): boolean {
  const letters = [...text.replace(SEPARATORS, "").toUpperCase()];
  return letters.length >= MAP_SIDES.least && letters.every((letter, index) => letter === formatColumn(index));
}

/** A key, an empty row of a spreadsheet, or the note that says how it is separated. */
function isAside(line: PastedLine): boolean {
  return /^(?:(?:-# )?(?:key|legend|symbols) ?:|sep=.?$|[ ,;|"]+$)/i.test(line.text) || isColumnLetters(line);
}

/** Words, perhaps between ornaments. A row with a few wrong symbols is not words. */
function isWords({ text }: PastedLine): boolean {
  if (TITLE_MARK.exec(text)?.[0].endsWith(":")) return true;
  const inner = [...text.replace(SEPARATORS, "").replace(/^[#*=~]+|(?<![#*=~])[#*=~]+$/g, "")];
  const symbols = inner.filter((symbol) => isGround(symbol) || "…·&".includes(symbol));
  const isOrnamented = /^[#*=~]/.test(text) && !/\p{L}{2}|^#+ \S+$/u.test(text);
  const isOneSymbol = new Set(inner).size === 1 && inner.length >= MAP_SIDES.least;
  return !isOneSymbol && symbols.length < inner.length / 2 && !isOrnamented;
}

function mistakesOn({ number, squares }: Row, columns: number): string[] {
  const column = squares.findIndex((symbol) => !isGround(symbol));
  const symbol = squares[column];
  if (symbol !== undefined)
    return [
      `Line ${number}, square ${column + 1}: ${quoted(symbol)} is no kind of ground. Use one of the symbols below.`,
    ];
  const spare = squares.length - columns;
  if (spare === 0) return [];
  const fix = `${spare > 0 ? "Remove" : "Add"} ${Math.abs(spare)}`;
  return [`Line ${number} has ${count(squares.length, "square")}, and the other rows have ${columns}. ${fix}.`];
}

function whyWrongSize(amount: number, what: "column" | "row", place: string): string[] {
  const { least, most } = MAP_SIDES;
  if (amount >= least && amount <= most) return [];
  const fix = amount < least ? `Add ${least - amount}` : `Remove ${amount - most}`;
  return [`${place}: the map has ${count(amount, what)}, and needs ${least} to ${most}. ${fix}.`];
}

/** The width that most rows have, so that a slip in the first is not blamed on the rest. */
function usualWidth(rows: readonly Row[]): number {
  const widths = rows.slice(0, MAP_SIDES.most).map(({ squares }) => squares.length);
  return best(widths, (width) => widths.filter((other) => other === width).length) ?? 0;
}

/** One as wide as the map is a road. */
function isUnderline(row: Row | undefined, columns: number): boolean {
  return row !== undefined && row.squares.length !== columns && row.squares.every((symbol) => symbol === "=");
}

/** A command's option holds one line, so its rows end at slashes, or at the spaces that a paste leaves between them. */
function unfolded(text: string): string {
  if (/[\r\n]/.test(text.trim())) return text;
  if (/[/;]/.test(text)) return text.replace(/[/;]/g, "\n");
  return text.replace(/ +(?=[^\s\p{L}]{3})/gu, "\n");
}

/** Gives a map with room for two sides to meet, or refuses with its mistakes. `name` outranks a title. */
export function readMap(text: string, name?: string): Omit<BoardMap, "name"> & { readonly name?: string } {
  const lines = pastedLines(unfolded(text)).filter((line) => !isAside(line));
  const start = lines.findIndex((line) => !isWords(line));
  if (start < 0) throw new Refusal("There is no map in that. Draw a line for each row, with the symbols below.");
  const drawn = lines.slice(start).map(rowOn);
  const columns = usualWidth(drawn);
  const rows = start > 0 && isUnderline(drawn[0], columns) ? drawn.slice(1) : drawn;
  if (rows.length === 1 && columns > MAP_SIDES.most)
    throw new Refusal(
      `Line ${rows[0]?.number} has the whole map on it. Put each row on its own line, or a / after it.`,
    );
  const place = spanOf(rows);
  const mistakes = [
    ...whyWrongSize(columns, "column", place),
    ...whyWrongSize(rows.length, "row", place),
    ...rows.flatMap((row) => mistakesOn(row, columns)),
  ];
  if (mistakes.length > 0) throw new Mistakes(mistakes);

  const map = { columns, rows: rows.length, symbols: rows.map(({ squares }) => squares.join("")) };
  const obstacles = whyUnplayable({ ...map, name: "" }).map(({ row, why }) => `Line ${rows[row]?.number}: ${why}`);
  if (obstacles.length > 0) throw new Mistakes(obstacles);
  const title = start > 0 ? lines[0]?.text.replace(TITLE_MARK, "").replace(/(?<![=~ ,;])[=~ ,;]+$/, "") : undefined;
  return { ...map, name: tidyName(name ?? title) };
}

/** Spaced out, because phones turn three dots in a row into an ellipsis, and squares are easier to count. */
export function formatRows({ symbols }: Pick<BoardMap, "symbols">): string[] {
  return symbols.map((row) => [...row].join(" "));
}

/** A text that `readMap` reads back as the same map. */
export function formatMap(map: BoardMap): string {
  return [`Map: ${map.name}`, ...formatRows(map), ""].join("\n");
}
