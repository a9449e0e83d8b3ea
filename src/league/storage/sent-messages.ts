import type { SentMessageRow } from "../../games/storage/tables/sent-messages.js";
import type { MatchSource, MatchStatus } from "../../generated/sqlite/enums.js";
import type { Transaction } from "../../store/database.js";

/** A league's posts that have buttons. */

/** With its match's status and source, which are null if that has been deleted. */
export type SettledPostRow = SentMessageRow & {
  readonly status: MatchStatus | null;
  readonly source: MatchSource | null;
};

/** Those about one match or change, from before that outbox row. */
export function openPostsAbout(
  db: Transaction,
  leagueId: number,
  { topic, number }: { readonly topic: string; readonly number: number },
  before: number,
): Promise<SentMessageRow[]> {
  return db.sentMessage.findMany({ where: { leagueId, topic, number, lastRowId: { lt: before } } });
}

/**
 * Those whose challenge, report or change no longer waits. Many things end one without a notice, so this goes by what is
 * stored. It finds nothing while any notice is unsent, as that may say better how it ended.
 */
export function settledPostsOf(db: Transaction, leagueId: number): Promise<SettledPostRow[]> {
  return db.$queryRaw<SettledPostRow[]>`
    SELECT s.*, m."status", m."source" FROM "SentMessage" s
    LEFT JOIN "LeagueMatch" m ON m."leagueId" = s."leagueId" AND m."number" = s."number" AND s."topic" <> 'change'
    LEFT JOIN "PendingChange" c ON c."leagueId" = s."leagueId" AND c."serial" = s."number" AND s."topic" = 'change'
    WHERE s."leagueId" = ${leagueId} AND NOT EXISTS (SELECT 1 FROM "Outbox" WHERE "leagueId" = ${leagueId}) AND (
      (s."topic" = 'challenge' AND (m."id" IS NULL OR m."status" <> 'challenge')) OR
      (s."topic" = 'report' AND (m."id" IS NULL OR m."status" <> 'reported')) OR
      (s."topic" = 'change' AND c."id" IS NULL))`;
}
