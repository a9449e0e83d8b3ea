import { z } from "zod";
import { range } from "../basics/lists.js";
import { memoisedWeakly } from "../basics/memo.js";
import { columnOf, MAX_COLUMNS, rowOf, type Size, type Square } from "./square.js";

export const GROUNDS = ["open", "road", "water", "woods", "ruins", "building", "tower", "hill"] as const;
export type Ground = (typeof GROUNDS)[number];

export const GROUND_BY_SYMBOL: Readonly<Record<string, Ground>> = {
  ".": "open",
  "=": "road",
  "~": "water",
  "*": "woods",
  "%": "ruins",
  "#": "building",
  "@": "tower",
  "^": "hill",
};

export const mapSchema = z.object({
  name: z.string(),
  columns: z.int().min(1).max(MAX_COLUMNS),
  rows: z.int().min(1),
  /** One string a row, one symbol a square. */
  symbols: z.array(z.string()),
});

/** A map says what the ground is on each square. Each ruleset decides what that ground does. */
export type BoardMap = z.infer<typeof mapSchema> & Size;

/** Reads a map drawn with a line for each row. Spaces are ignored. */
export function parseMap(name: string, drawing: string): BoardMap {
  const symbols = drawing
    .split("\n")
    .map((line) => line.replace(/\s/g, ""))
    .filter((line) => line !== "");
  const columns = symbols[0]?.length ?? 0;
  for (const [index, row] of symbols.entries()) {
    const unknown = [...row].find((symbol) => GROUND_BY_SYMBOL[symbol] === undefined);
    if (unknown) throw new Error(`${name}, row ${index + 1}: "${unknown}" is no kind of ground`);
    if (row.length !== columns) throw new Error(`${name}, row ${index + 1}: expected ${columns} squares`);
  }
  return mapSchema.parse({ name, columns, rows: symbols.length, symbols });
}

const GROUND_BY_CODE = range(0, 127).map((code) => GROUND_BY_SYMBOL[String.fromCharCode(code)]);

/** Anything off the board counts as open. */
export function groundAt(map: BoardMap, at: Square): Ground {
  return GROUND_BY_CODE[map.symbols[rowOf(at)]?.charCodeAt(columnOf(at)) || 0] ?? "open";
}

/** Every scene of one map shares these rows. */
export const groundRows = memoisedWeakly((map: BoardMap): readonly (readonly Ground[])[] =>
  map.symbols.map((row) => [...row].map((symbol) => GROUND_BY_SYMBOL[symbol] ?? "open")),
);
