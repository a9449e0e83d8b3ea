import type { SentMessageRow } from "../../games/storage/tables/sent-messages.js";
import type { MatchSource, MatchStatus } from "../../generated/sqlite/enums.js";
import type { Transaction } from "../../store/database.js";

/** Queries on a league's sent posts that still have buttons. */

/** A sent post with its match's status and source, which are null if the match has been deleted. */
export type SettledPostRow = SentMessageRow & {
  readonly status: MatchStatus | null;
  readonly source: MatchSource | null;
};

/** Returns the posts about one match or change that were sent before the outbox row `before`. */
export function findOpenPostsAbout(
  db: Transaction,
  leagueId: number,
  { topic, number }: { readonly topic: string; readonly number: number },
  before: number,
): Promise<SentMessageRow[]> {
  return db.sentMessage.findMany({ where: { leagueId, topic, number, lastRowId: { lt: before } } });
}

/**
 * Returns the posts whose challenge, report or change no longer waits. Many events end one without a new post, so this
 * goes by the stored state. It returns none while any post is unsent, because that post may give a better closing line.
 */
export function findSettledPosts(db: Transaction, leagueId: number): Promise<SettledPostRow[]> {
  return db.$queryRaw<SettledPostRow[]>`
    SELECT s.*, m."status", m."source" FROM "SentMessage" s
    LEFT JOIN "LeagueMatch" m ON m."leagueId" = s."leagueId" AND m."number" = s."number" AND s."topic" <> 'change'
    LEFT JOIN "PendingChange" c ON c."leagueId" = s."leagueId" AND c."serial" = s."number" AND s."topic" = 'change'
    WHERE s."leagueId" = ${leagueId} AND NOT EXISTS (SELECT 1 FROM "Outbox" WHERE "leagueId" = ${leagueId}) AND (
      (s."topic" = 'challenge' AND (m."id" IS NULL OR m."status" <> 'challenge')) OR
      (s."topic" = 'report' AND (m."id" IS NULL OR m."status" <> 'reported')) OR
      (s."topic" = 'change' AND c."id" IS NULL))`;
}
