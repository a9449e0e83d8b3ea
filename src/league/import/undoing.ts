import { chunks } from "../../engine/basics/lists.js";
import { Refusal } from "../../engine/basics/refusal.js";
import { count } from "../../engine/text/words.js";
import { Prisma } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import { membersAffectedBy } from "../approval/approvers.js";
import type { ChangeOf, PreparedChange } from "../approval/changes.js";
import { effectsOf, recordLines } from "../approval/match-effects.js";
import type { League } from "../league.js";
import { discordIdsOf } from "../matches/match-cards.js";
import { auditAndAnnounce, escapePlaceholders, replacePlaceholdersInAudit } from "../organising/audit.js";
import { enqueueStandingsUpdate } from "../posts/outbox.js";
import { rerate } from "../ratings/rerating.js";
import { readResultsOf } from "../storage/match-log.js";
import type { LeagueTransaction } from "../transactions/league-transaction.js";
import { removeImportAliases } from "./aliases.js";

const MATCHES_A_STATEMENT = 1000;

export interface SavedImport {
  /** The number of its first match. */
  readonly importNumber: number;
  readonly lastNumber: number;
  readonly matches: number;
}

/** The latest first. */
export async function importsOf(db: Transaction, { id: leagueId }: League): Promise<SavedImport[]> {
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

/** "3 matches, #4 to #6" */
export function describeImport({ importNumber, lastNumber, matches }: SavedImport): string {
  return `${count(matches, "match", "matches")}, #${importNumber}${matches > 1 ? ` to #${lastNumber}` : ""}`;
}

/** The audit log keeps their names as text. */
async function deleteNamesWithNoMatch(leagueTx: LeagueTransaction, memberIds: number[]): Promise<void> {
  const where = { id: { in: memberIds }, name: { not: null }, asFirst: { none: {} }, asSecond: { none: {} } };
  const names = await leagueTx.tx.member.findMany({ where });
  await replacePlaceholdersInAudit(
    leagueTx,
    new Map(names.map(({ id, name }) => [id, escapePlaceholders(name ?? "")])),
  );
  await leagueTx.tx.member.deleteMany({ where });
}

/** Its matches are deleted, whether or not they have been amended since, so that a corrected file can be imported. */
export async function prepareUndoImport(
  leagueTx: LeagueTransaction,
  { importNumber }: ChangeOf<"undo import">,
): Promise<PreparedChange> {
  const { tx, league } = leagueTx;
  const matches = await readResultsOf(tx, league.id, Prisma.sql`"importNumber" = ${importNumber}`);
  const last = matches.at(-1);
  if (!last) throw new Refusal("That import has been undone already.");
  const saved = { importNumber, lastNumber: last.number, matches: matches.length };
  const where = { leagueId: league.id, importNumber };
  const effects = effectsOf(matches, "removed");
  const affected = membersAffectedBy(effects);
  return {
    request: `undo the import of ${describeImport(saved)}`,
    details: await recordLines(leagueTx, effects),
    effects,
    affected,
    isNeverRefused: true,
    async apply({ person }, reason) {
      await tx.pendingChange.deleteMany({ where: { match: where } });
      for (const batch of chunks(matches, MATCHES_A_STATEMENT))
        await tx.leagueMatch.deleteMany({
          where: { ...where, number: { gte: batch[0]?.number, lte: batch.at(-1)?.number } },
        });
      await removeImportAliases(leagueTx, importNumber, affected);
      await deleteNamesWithNoMatch(leagueTx, affected);
      await rerate(leagueTx);
      const act = `undid the import of ${describeImport(saved)}`;
      await auditAndAnnounce(leagueTx, { by: person, act, reason }, await discordIdsOf(tx, affected));
      await enqueueStandingsUpdate(leagueTx);
    },
  };
}
