import { Refusal } from "../basics/refusal.js";
import { Mistakes, type ParseRemarks, pastedLines, spanOf, tidyName } from "../text/pasted.js";
import { count, quoted } from "../text/words.js";
import { type BoardMap, GROUND_BY_SYMBOL } from "./map.js";
import { isGround, isMarkedTitle, MAP_SIDES, type MapLines, nameInTitle, type Row, sortMapLines } from "./map-lines.js";
import { whyUnplayable } from "./playable.js";

/** A map as a person draws it: a title if they like, then a line for each row and a symbol for each square. */

export const MAP_KEY = Object.entries(GROUND_BY_SYMBOL).map(([symbol, ground]) => `${symbol} ${ground}`);

/** Leaves room for the notes, and for the empty rows of a spreadsheet. */
const MOST_LINES = 2000;

export interface ReadMap extends ParseRemarks {
  readonly map: Omit<BoardMap, "name"> & { readonly name?: string };
}

function mistakesOn({ number, text, squares }: Row, columns: number): string[] {
  if (!squares.some(isGround) || /\p{L}{2} \p{L}{2}/u.test(text)) {
    return [
      `Line ${number}, ${quoted(text)}, is not a row. Draw it with the symbols below, or put // before it if it is a note.`,
    ];
  }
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

/** A number or a bullet that only a few rows have may be a mistyped square, and a gap in the numbers a lost row. */
function rowMarkWarnings(rows: readonly Row[]): string[] {
  const marked = rows.filter(({ mark }) => mark !== "");
  if (marked.length < rows.length / 2)
    return marked.map(({ number, mark }) => `Line ${number} starts with ${quoted(mark)}, which I took for no square.`);
  const labels = rows.map(({ mark }) => Number.parseInt(mark, 10));
  const steps = labels.slice(1).map((label, index) => label - (labels[index] ?? label));
  const isRegular = steps.every((step) => step === 0);
  return rows.slice(1).flatMap(({ number }, index) => {
    const step = steps[index] ?? Number.NaN;
    if (isRegular || Number.isNaN(step) || Math.abs(step) === 1) return [];
    return `Line ${number} is numbered ${labels[index + 1]}, and the row above it ${labels[index]}. Check that no row is missing or repeated.`;
  });
}

function warningsOn({ rows, columns, headers }: MapLines): string[] {
  const hasStars = rows.every(({ squares }) => squares[0] === "*");
  return [
    ...(hasStars ? ["I read the * that starts each row as woods. If they are bullets, use - instead."] : []),
    ...headers
      .filter(({ labels }) => labels !== columns)
      .map(({ number, labels }) => `Line ${number} labels ${labels} columns, but the rows have ${columns}.`),
    ...rowMarkWarnings(rows),
  ];
}

/** A command's option holds one line, so its rows end at slashes, or at the spaces that a paste leaves between them. */
function unfolded(text: string): string {
  if (/[\r\n]/.test(text.trim())) return text;
  if (/[/;]/.test(text)) return text.replace(/[/;]/g, "\n");
  return text.replace(/(?<! ) +(?=[^\s\p{L}]{3})/gu, "\n");
}

/** Returns a map with room for two sides to meet, or refuses with its mistakes. `name` outranks a title. */
export function readMap(text: string, name?: string): ReadMap {
  const lines = sortMapLines(pastedLines(unfolded(text), MOST_LINES));
  if (!lines) throw new Refusal("There is no map in that. Draw a line for each row, with the symbols below.");
  const { rows, columns, title } = lines;
  if (rows.length === 1 && columns > MAP_SIDES.most)
    throw new Refusal(
      `Line ${rows[0]?.number} has the whole map on it. Put each row on its own line, or a / after it.`,
    );
  const stray = rows.find(isMarkedTitle);
  if (stray)
    throw new Refusal(
      `Line ${stray.number}, ${quoted(stray.text)}, is a title below a row. Add one map at a time, with its title at the top.`,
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
  const named = name === undefined ? title : undefined;
  const isAssumed = named && !isMarkedTitle(named) && !/^[#*]+ ?\p{L}/u.test(named.text);
  return {
    map: { ...map, name: tidyName(name ?? (title && nameInTitle(title))) },
    warnings: [
      ...(isAssumed
        ? [`Line ${named.number}, ${quoted(named.text)}, is no row, so I took it for the map's name.`]
        : []),
      ...warningsOn(lines),
    ],
    passedOver: [...(title && !named ? [title] : []), ...lines.passedOver],
  };
}

/**
 * Returns the rows spaced out, because phones turn three dots in a row into an ellipsis, and squares are easier to
 * count.
 */
function formatRows({ symbols }: Pick<BoardMap, "symbols">, gap = " "): string[] {
  return symbols.map((row) => [...row].join(gap));
}

/** A text that `readMap` reads back as the same map. */
export function formatMap(map: BoardMap, gap = " "): string {
  return [`Map: ${map.name}`, ...formatRows(map, gap), ""].join("\n");
}
