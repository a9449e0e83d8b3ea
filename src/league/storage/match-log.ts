import { Prisma } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import type { MatchLogColumn, PackedMatchLog } from "../match-log/packed.js";
import { type UnpackedMatch, unpackMatchLog } from "../match-log/packed.js";

/** One statement reads this many in a few milliseconds. */
const MATCHES_PER_PAGE = 2000;

export function playedBy(memberId: number): Prisma.Sql {
  return Prisma.sql`("firstId" = ${memberId} OR "secondId" = ${memberId})`;
}

/** Matches that have a result, or had one and were voided. */
export const RECORDED = Prisma.sql`"status" IN ('done', 'void') AND "source" IS NOT NULL`;

function cellOf(column: MatchLogColumn): string {
  const text = `COALESCE(CAST("${column}" AS TEXT), '')`;
  // The other columns of text hold JSON, in which these are escaped.
  return column === "mission" ? `REPLACE(REPLACE(${text}, '\t', ' '), '\n', ' ')` : text;
}

interface PageRow {
  readonly page: string | null;
  readonly matches: bigint | number;
  readonly scanned: bigint | number;
  readonly last: bigint | number | null;
}

/**
 * Reads the columns of a league's matches that meet a condition, in SQL that both databases take. Outside a transaction
 * the league can change between pages. `numbers` narrows the search, where the matches are known to lie in a range.
 */
export async function readMatchLog<Column extends MatchLogColumn>(
  db: Transaction,
  leagueId: number,
  wanted: readonly Column[],
  condition: Prisma.Sql,
  numbers = { first: 1, last: Number.POSITIVE_INFINITY },
): Promise<PackedMatchLog<Column>> {
  const columns = ["number" as const, ...wanted];
  const line = Prisma.raw(columns.map(cellOf).join(" || '\t' || "));
  const pages: string[] = [];
  let matches = 0;
  for (let next = numbers.first; next <= numbers.last; ) {
    // With the condition outside, the database can only walk the index of numbers, and never sorts the whole log.
    const [row] = await db.$queryRaw<PageRow[]>`
      SELECT string_agg("line", '\n') AS "page", COUNT("line") AS "matches", COUNT(*) AS "scanned", MAX("number") AS "last"
      FROM (
        SELECT "number", CASE WHEN ${condition} THEN ${line} END AS "line" FROM "LeagueMatch"
        WHERE "leagueId" = ${leagueId} AND "number" >= ${next} ORDER BY "number" LIMIT ${MATCHES_PER_PAGE}
      ) AS "rows"`;
    if (row?.page) pages.push(row.page);
    matches += Number(row?.matches);
    if (!row || row.scanned < MATCHES_PER_PAGE) break;
    next = Number(row.last) + 1;
  }
  return { columns, pages, matches };
}

/** Who played each match that meets the condition, and its result. */
export async function readResultsOf(
  db: Transaction,
  leagueId: number,
  condition: Prisma.Sql,
): Promise<UnpackedMatch<"firstId" | "secondId" | "result">[]> {
  return unpackMatchLog(await readMatchLog(db, leagueId, ["firstId", "secondId", "result"], condition));
}
