import { z } from "zod";

/** What a column of a sheet can be read as, in the order in which they are listed to an organiser. */
export const COLUMN_ROLES = [
  "date",
  "first",
  "second",
  "winner",
  "loser",
  "result",
  "score",
  "firstScore",
  "secondScore",
  "isDraw",
  "isRated",
  "isUnrated",
  "mission",
  "firstForce",
  "secondForce",
] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** The roles whose one cell can tell how a match ended. */
export const RESULT_ROLES = ["winner", "loser", "result", "score"] as const;

export const COLUMN_ROLE_NAMES: Readonly<Record<ColumnRole, string>> = {
  date: "Date",
  first: "Player 1",
  second: "Player 2",
  winner: "Winner",
  loser: "Loser",
  result: "Result",
  score: "Score",
  firstScore: "Score 1",
  secondScore: "Score 2",
  isDraw: "Draw",
  isRated: "Rated",
  isUnrated: "Unrated",
  mission: "Mission",
  firstForce: "Force 1",
  secondForce: "Force 2",
};

export const sheetLayoutSchema = z.object({
  /** False if the table's top row is a match. */
  hasHeadings: z.boolean(),
  /** Columns count from 0. */
  columns: z.partialRecord(z.enum(COLUMN_ROLES), z.int()),
});
export type SheetLayout = z.infer<typeof sheetLayoutSchema>;
export type ColumnsByRole = SheetLayout["columns"];

/** The cells of one row by role. A blank cell is absent. */
export type CellsByRole = Partial<Record<ColumnRole, string>>;

export const MATCH_SIDES = ["first", "second"] as const;
export type MatchSide = (typeof MATCH_SIDES)[number];

export function otherMatchSide(side: MatchSide): MatchSide {
  return side === "first" ? "second" : "first";
}

/** Returns each role that has a column, with the index of that column. */
export function rolesIn(columns: ColumnsByRole): [ColumnRole, number][] {
  return COLUMN_ROLES.flatMap((role): [ColumnRole, number][] =>
    columns[role] === undefined ? [] : [[role, columns[role]]],
  );
}

/** The next role that needs a column before any match can be read. */
export function missingRole(columns: ColumnsByRole): ColumnRole | undefined {
  const has = (role: ColumnRole): boolean => columns[role] !== undefined;
  const lacking = (...roles: ColumnRole[]): ColumnRole | undefined => roles.find((role) => !has(role));
  const isByOutcome = !has("first") && !has("second") && (has("winner") || has("loser"));
  const needed = isByOutcome ? lacking("date", "winner", "loser") : lacking("date", "first", "second");
  if (needed) return needed;
  if (has("firstScore") || has("secondScore")) return lacking("firstScore", "secondScore");
  return has("winner") || has("loser") || has("score") ? undefined : lacking("result");
}

/** Assigns the column to the role, or with no column, unassigns the role. A column has at most one role. */
export function withColumn(columns: ColumnsByRole, role: ColumnRole, column: number | undefined): ColumnsByRole {
  const others = rolesIn(columns).filter(([each, place]) => each !== role && place !== column);
  return Object.fromEntries(column === undefined ? others : [...others, [role, column]]);
}

/** Returns a spreadsheet's name for the column: A to Z, then AA. */
export function columnLetters(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : `${columnLetters(Math.floor(column / 26) - 1)}${last}`;
}
