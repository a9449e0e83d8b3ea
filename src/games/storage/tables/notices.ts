import { loadEvents, saveEvents } from "../../../engine/saves/saved-events.js";
import type { Notice } from "../../../generated/sqlite/client.js";
import type { Database, Transaction } from "../../../store/database.js";
import type { Game } from "../../game.js";

/** The `Notice` table: the events that a seat was told privately, kept so that its panel can repeat them. */

/** Only this many of a seat's latest notices are ever read. */
export const NOTICES_KEPT = 6;

export async function insertNotices(transaction: Transaction, notices: readonly Notice[]): Promise<void> {
  if (notices.length > 0) await transaction.notice.createMany({ data: [...notices] });
}

/** Deletes the notices of undone actions, except those about a lapsed order, which stays lapsed. */
export async function withdrawNotices(
  transaction: Transaction,
  { id: gameId, match }: Game,
  after: number,
): Promise<void> {
  const where = { gameId, revision: { gt: after } };
  const notices = await transaction.notice.findMany({ where });
  if (notices.length === 0) return;
  await transaction.notice.deleteMany({ where });
  const data = notices.flatMap((notice) => {
    const lapses = loadEvents(match.ruleset, notice.events).filter(({ fact }) => fact.type === "order lapsed");
    return lapses.length > 0 ? [{ ...notice, events: saveEvents(lapses) }] : [];
  });
  await transaction.notice.createMany({ data });
}

/** Deletes all but a seat's latest `NOTICES_KEPT` notices. Snapshots hold the same events. */
export async function dropOldNotices(db: Database, gameId: string, seatIndex: number): Promise<void> {
  const newestUnread = await db.notice.findFirst({
    where: { gameId, seatIndex },
    orderBy: { revision: "desc" },
    skip: NOTICES_KEPT,
    select: { revision: true },
  });
  if (newestUnread)
    await db.notice.deleteMany({ where: { gameId, seatIndex, revision: { lte: newestUnread.revision } } });
}
