import { z } from "zod";
import { present } from "../../engine/basics/lists.js";
import { type ImportPage, Prisma } from "../../generated/sqlite/client.js";
import { MatchResult } from "../../generated/sqlite/enums.js";
import type { Transaction } from "../../store/database.js";
import { rerate } from "../ratings/rerating.js";
import type { LeagueTransaction } from "../transactions/league-transaction.js";
import { parseMatchDetails } from "./packed-import.js";

/**
 * On SQLite everybody waits for a transaction, and indexing 50,000 matches takes a second. So an import is committed as
 * pages, which are then moved into the log a few to a transaction. No other change is made to the league until they all are.
 */

const PAGES_PER_TRANSACTION = 2;

const meetingsSchema = z.array(z.tuple([z.int(), z.int(), z.enum(MatchResult)]));

/** The first member's id, the second's, and the result. */
export type StoredImportedMatch = z.infer<typeof meetingsSchema>[number];

export async function hasImportPages(db: Transaction, leagueId: number): Promise<boolean> {
  return (await db.importPage.findFirst({ where: { leagueId }, select: { firstNumber: true } })) !== null;
}

/** In SQL, which takes a fraction of the time that `createMany` does. */
async function insertMatches(tx: Transaction, page: ImportPage): Promise<void> {
  const { leagueId, importNumber, firstNumber } = page;
  const details = parseMatchDetails(page.details);
  const rows = meetingsSchema.parse(JSON.parse(page.meetings)).map(([firstId, secondId, result], index) => {
    const { isRated, playedAt, mission, lineUps = null } = present(details[index], "a match's details");
    return Prisma.sql`(${leagueId}, 'done', 'import', ${importNumber}, ${firstNumber + index}, ${firstId}, ${secondId},
      ${result}, ${isRated}, ${new Date(playedAt)}, ${mission || null}, ${lineUps})`;
  });
  await tx.$executeRaw`
    INSERT INTO "LeagueMatch" (
      "leagueId", "status", "source", "importNumber", "number", "firstId", "secondId", "result",
      "isRated", "playedAt", "mission", "lineUps")
    VALUES ${Prisma.join(rows)}`;
}

export async function moveImportPages(leagueTx: LeagueTransaction): Promise<void> {
  const { tx, league } = leagueTx;
  const pages = await tx.importPage.findMany({
    where: { leagueId: league.id },
    orderBy: { firstNumber: "asc" },
    take: PAGES_PER_TRANSACTION,
  });
  for (const page of pages) {
    await insertMatches(tx, page);
    await tx.importPage.deleteMany({ where: { leagueId: league.id, firstNumber: page.firstNumber } });
  }
  await rerate(leagueTx);
}
