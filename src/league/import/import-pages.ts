import { z } from "zod";
import { present } from "../../engine/basics/lists.js";
import type { ImportPage } from "../../generated/sqlite/client.js";
import { MatchResult } from "../../generated/sqlite/enums.js";
import { rerate } from "../ratings/rerating.js";
import {
  deleteImportPage,
  findFirstImportPages,
  type ImportedMatchRow,
  insertImportedMatches,
} from "../storage/imports.js";
import type { LeagueTransaction } from "../transactions/league-transaction.js";
import { parseMatchDetails } from "./packed-import.js";

/**
 * On SQLite every query waits for an open transaction, and indexing 50,000 matches takes a second. So an import is
 * committed as pages, which are then moved into the match log, a few in each transaction. No other change is made to
 * the league until all of them have been moved.
 */

const PAGES_PER_TRANSACTION = 2;

const storedMatchesSchema = z.array(z.tuple([z.int(), z.int(), z.enum(MatchResult)]));

/** The first member's id, the second's, and the result. */
export type StoredImportedMatch = z.infer<typeof storedMatchesSchema>[number];

function matchesOnPage(page: ImportPage): ImportedMatchRow[] {
  const details = parseMatchDetails(page.details);
  return storedMatchesSchema.parse(JSON.parse(page.meetings)).map(([firstId, secondId, result], index) => {
    const { isRated, playedAt, mission, lineUps = null } = present(details[index], "a match's details");
    return { firstId, secondId, result, isRated, playedAt: new Date(playedAt), mission: mission || null, lineUps };
  });
}

export async function moveImportPages(leagueTx: LeagueTransaction): Promise<void> {
  const { tx, league } = leagueTx;
  for (const page of await findFirstImportPages(tx, league.id, PAGES_PER_TRANSACTION)) {
    await insertImportedMatches(tx, page, matchesOnPage(page));
    await deleteImportPage(tx, page);
  }
  await rerate(leagueTx);
}
