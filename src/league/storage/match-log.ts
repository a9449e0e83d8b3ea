import { type Member, Prisma, type Season } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import type { MatchLogColumn, PackedMatchLog } from "../match-log/packed.js";
import { type UnpackedMatch, unpackMatchLog } from "../match-log/packed.js";
import { RATED_COLUMNS, type RatedLog } from "../ratings/recompute.js";

/** One statement reads this many matches in a few milliseconds. */
const MATCHES_PER_PAGE = 2000;

function cellOf(column: MatchLogColumn): string {
  const text = `COALESCE(CAST("${column}" AS TEXT), '')`;
  // Only a mission can hold a tab or a newline. The other text columns hold JSON, which escapes them.
  return column === "mission" ? `REPLACE(REPLACE(${text}, '\t', ' '), '\n', ' ')` : text;
}

interface NumberRange {
  readonly first: number;
  readonly last: number;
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
async function readMatchLog<Column extends MatchLogColumn>(
  db: Transaction,
  leagueId: number,
  wanted: readonly Column[],
  condition: Prisma.Sql,
  numbers: NumberRange = { first: 1, last: Number.POSITIVE_INFINITY },
): Promise<PackedMatchLog<Column>> {
  const columns = ["number" as const, ...wanted];
  const line = Prisma.raw(columns.map(cellOf).join(" || '\t' || "));
  const pages: string[] = [];
  let matches = 0;
  for (let next = numbers.first; next <= numbers.last; ) {
    // The condition is kept out of the WHERE clause, so that the database walks the index of numbers and never sorts
    // the log.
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

/** Reads the matches that have a result, or that had one and were voided. */
export function readRecordedMatches<Column extends MatchLogColumn>(
  db: Transaction,
  leagueId: number,
  columns: readonly Column[],
): Promise<PackedMatchLog<Column>> {
  return readMatchLog(db, leagueId, columns, Prisma.sql`"status" IN ('done', 'void') AND "source" IS NOT NULL`);
}

/** Reads the matches that were played to a result, which leaves out byes and forfeits. */
export function readPlayedMatches(
  db: Transaction,
  leagueId: number,
): Promise<PackedMatchLog<"mission" | "lineUps" | "result">> {
  const played = Prisma.sql`"status" = 'done' AND "source" NOT IN ('bye', 'forfeit') AND "result" <> 'neither'`;
  return readMatchLog(db, leagueId, ["mission", "lineUps", "result"], played);
}

/** The time after `from`, and up to `until`. */
interface RatingSpan {
  readonly from?: Date | null;
  readonly until?: Date | null;
  /** This season's own matches are included, even if they ended later. */
  readonly orOfSeason?: number;
}

export function readRatedLog(
  db: Transaction,
  leagueId: number,
  { from, until, orOfSeason = 0 }: RatingSpan,
): Promise<RatedLog> {
  const conditions = [
    Prisma.sql`"status" = 'done' AND "isRated"`,
    ...(from ? [Prisma.sql`"playedAt" > ${from}`] : []),
    ...(until ? [Prisma.sql`("playedAt" <= ${until} OR "seasonId" = ${orOfSeason})`] : []),
  ];
  return readMatchLog(db, leagueId, RATED_COLUMNS, Prisma.join(conditions, " AND "));
}

const SEASON_COLUMNS = ["firstId", "secondId", "round", "status", "result", "source", "isRated"] as const;

/** Returns the lowest and the highest number of a season's matches. */
export async function findSeasonNumbers(db: Transaction, seasonId: number): Promise<NumberRange> {
  const { _min, _max } = await db.leagueMatch.aggregate({
    where: { seasonId },
    _min: { number: true },
    _max: { number: true },
  });
  return { first: _min.number ?? 1, last: _max.number ?? 0 };
}

/** Reads the matches of a season's opened rounds. `numbers` comes from `findSeasonNumbers`. */
export async function readSeasonMatches(
  db: Transaction,
  { id, leagueId }: Season,
  numbers: NumberRange,
): Promise<UnpackedMatch<(typeof SEASON_COLUMNS)[number]>[]> {
  const opened = Prisma.sql`"seasonId" = ${id} AND "status" <> 'preview'`;
  return unpackMatchLog(await readMatchLog(db, leagueId, SEASON_COLUMNS, opened, numbers));
}

function playedBy(memberId: number): Prisma.Sql {
  return Prisma.sql`("firstId" = ${memberId} OR "secondId" = ${memberId})`;
}

/** Reads a member's matches, apart from any pairing in a round that has yet to open. */
export function readMatchesOfMember<Column extends MatchLogColumn>(
  db: Transaction,
  { id, leagueId }: Member,
  columns: readonly Column[],
): Promise<PackedMatchLog<Column>> {
  return readMatchLog(db, leagueId, columns, Prisma.sql`${playedBy(id)} AND "status" <> 'preview'`);
}

const RESULT_COLUMNS = ["firstId", "secondId", "result"] as const;
type MatchWithResult = UnpackedMatch<(typeof RESULT_COLUMNS)[number]>;

export async function readResultsOfMember(
  db: Transaction,
  leagueId: number,
  memberId: number,
): Promise<MatchWithResult[]> {
  return unpackMatchLog(await readMatchLog(db, leagueId, RESULT_COLUMNS, playedBy(memberId)));
}

export async function readResultsOfImport(
  db: Transaction,
  leagueId: number,
  importNumber: number,
): Promise<MatchWithResult[]> {
  return unpackMatchLog(await readMatchLog(db, leagueId, RESULT_COLUMNS, Prisma.sql`"importNumber" = ${importNumber}`));
}
