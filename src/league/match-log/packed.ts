import { setImmediate } from "node:timers/promises";
import type { LeagueMatch } from "../../generated/sqlite/client.js";

/** Holds many matches as text, which is several times quicker than rows to read from a database and to copy to a thread. */

function orNull<T>(parse: (text: string) => T): (text: string) => T | null {
  return (text) => (text === "" ? null : parse(text));
}

const PARSERS = {
  number: Number,
  firstId: Number,
  secondId: orNull(Number),
  seasonId: orNull(Number),
  round: orNull(Number),
  status: String,
  result: orNull(String),
  source: orNull(String),
  mission: orNull(String),
  lineUps: orNull(String),
  formerResults: String,
  isRated: (text: string) => text === "1" || text === "true",
  // SQLite has 2026-03-28T19:30:00.000+00:00 where PostgreSQL has 2026-03-28 19:30:00.
  playedAt: (text: string) => new Date(`${text.slice(0, 10)}T${text.slice(11).replace("+00:00", "")}Z`),
} satisfies Partial<Record<keyof LeagueMatch, (text: string) => unknown>>;

export type MatchLogColumn = keyof typeof PARSERS;

export interface PackedMatchLog<Column extends MatchLogColumn> {
  readonly columns: readonly (Column | "number")[];
  /** A page has a line for each match, with tabs between its columns. */
  readonly pages: readonly string[];
  readonly matches: number;
}

export type UnpackedMatch<Column extends MatchLogColumn> = Pick<LeagueMatch, Column | "number">;

/** Yields the matches a page at a time, in the order of their numbers, and lets other interactions in between pages. */
export async function* unpackPages<Column extends MatchLogColumn>({
  columns,
  pages,
}: PackedMatchLog<Column>): AsyncGenerator<UnpackedMatch<Column>[]> {
  for (const [place, page] of pages.entries()) {
    if (place > 0) await setImmediate();
    const matches = page.split("\n").map((line) => {
      const cells = line.split("\t");
      const match: Record<string, unknown> = {};
      for (const [index, column] of columns.entries()) match[column] = PARSERS[column](cells[index] ?? "");
      // Each parser returns the type of its own column.
      return match as UnpackedMatch<Column>;
    });
    yield matches.sort((a, b) => a.number - b.number);
  }
}

export async function unpackMatchLog<Column extends MatchLogColumn>(
  log: PackedMatchLog<Column>,
): Promise<UnpackedMatch<Column>[]> {
  const matches: UnpackedMatch<Column>[] = [];
  for await (const page of unpackPages(log)) matches.push(...page);
  return matches;
}

/** The order in which matches are rated and listed. */
export function byTimePlayed(a: UnpackedMatch<"playedAt">, b: UnpackedMatch<"playedAt">): number {
  return a.playedAt.getTime() - b.playedAt.getTime() || a.number - b.number;
}
