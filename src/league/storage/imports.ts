import { chunks } from "../../engine/basics/lists.js";
import { type ImportPage, type LeagueMatch, Prisma } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import type { League } from "../league.js";

/** Queries on confirmed imports: their staged pages, and the matches that they have added. */

const MATCHES_PER_DELETE = 1000;

export async function insertImportPage(db: Transaction, page: ImportPage): Promise<void> {
  await db.importPage.create({ data: page, select: { firstNumber: true } });
}

export async function hasImportPages(db: Transaction, leagueId: number): Promise<boolean> {
  return (await db.importPage.findFirst({ where: { leagueId }, select: { firstNumber: true } })) !== null;
}

export function findFirstImportPages(db: Transaction, leagueId: number, most: number): Promise<ImportPage[]> {
  return db.importPage.findMany({ where: { leagueId }, orderBy: { firstNumber: "asc" }, take: most });
}

export async function deleteImportPage(db: Transaction, { leagueId, firstNumber }: ImportPage): Promise<void> {
  await db.importPage.deleteMany({ where: { leagueId, firstNumber } });
}

export type ImportedMatchRow = Pick<
  LeagueMatch,
  "firstId" | "secondId" | "result" | "isRated" | "playedAt" | "mission" | "lineUps"
>;

/** Adds a page's matches, numbered in order. It uses SQL, which takes a fraction of the time that `createMany` does. */
export async function insertImportedMatches(
  db: Transaction,
  { leagueId, importNumber, firstNumber }: ImportPage,
  matches: readonly ImportedMatchRow[],
): Promise<void> {
  const rows = matches.map(
    ({ firstId, secondId, result, isRated, playedAt, mission, lineUps }, index) =>
      Prisma.sql`(${leagueId}, 'done', 'import', ${importNumber}, ${firstNumber + index}, ${firstId}, ${secondId},
      ${result}, ${isRated}, ${playedAt}, ${mission}, ${lineUps})`,
  );
  await db.$executeRaw`
    INSERT INTO "LeagueMatch" (
      "leagueId", "status", "source", "importNumber", "number", "firstId", "secondId", "result",
      "isRated", "playedAt", "mission", "lineUps")
    VALUES ${Prisma.join(rows)}`;
}

export interface SavedImport {
  /** The number of the import's first match. */
  readonly importNumber: number;
  readonly lastNumber: number;
  readonly matches: number;
}

/** The latest import comes first. */
export async function findSavedImports(db: Transaction, { id: leagueId }: League): Promise<SavedImport[]> {
  const groups = await db.leagueMatch.groupBy({
    by: "importNumber",
    where: { leagueId, importNumber: { not: null } },
    _count: true,
    _max: { number: true },
    orderBy: { importNumber: "desc" },
  });
  return groups.map(({ importNumber, _count, _max }) => ({
    importNumber: importNumber ?? 0,
    lastNumber: _max.number ?? 0,
    matches: _count,
  }));
}

export async function hasImportedMatchAfter(db: Transaction, leagueId: number, number: number): Promise<boolean> {
  const where = { leagueId, number: { gt: number }, importNumber: { not: null } };
  return (await db.leagueMatch.findFirst({ where })) !== null;
}

/** Deletes an import's matches, which must be given in order, and any pending change to one of them. */
export async function deleteImportedMatches(
  db: Transaction,
  leagueId: number,
  importNumber: number,
  matches: readonly Pick<LeagueMatch, "number">[],
): Promise<void> {
  const where = { leagueId, importNumber };
  await db.pendingChange.deleteMany({ where: { match: where } });
  for (const batch of chunks(matches, MATCHES_PER_DELETE))
    await db.leagueMatch.deleteMany({
      where: { ...where, number: { gte: batch[0]?.number, lte: batch.at(-1)?.number } },
    });
}
