import type { Outage } from "../clock/clock.js";
import { IDLE } from "../clock/pace.js";
import type { Games } from "../game.js";
import { enqueue } from "../outbox/outbox.js";
import { venueRow } from "../places/venue.js";
import { Damaged, giveUpOn } from "./damage.js";
import { findRow, type GameRow } from "./game-row.js";
import { gameFrom } from "./loading.js";

/** Nobody loses any time by it. If its channel has a new game, it goes to a thread beside that. */
async function reinstate(games: Games, { columns, seats }: GameRow): Promise<void> {
  const { id, version, revision, channelId, parentId, damagedAt } = columns;
  const now = games.now();
  const absence = { from: (damagedAt ?? now).getTime(), until: now.getTime() };
  const outages = (guildId: string): Outage[] => [
    ...games.outages(guildId).filter(({ from }) => from < absence.from),
    absence,
  ];
  const { clock, venue } = await gameFrom({ ...games, outages }, { columns: { ...columns, status: "live" }, seats });
  await games.db.$transaction(async (transaction) => {
    const isTaken = (await transaction.game.count({ where: { liveChannelId: channelId } })) > 0;
    const beside = { guildId: venue.guildId, channelId: parentId ?? channelId, needsThread: true };
    const { count } = await transaction.game.updateMany({
      where: { id, version, status: "damaged" },
      data: {
        ...venueRow(isTaken ? beside : venue, true),
        status: "live",
        damagedAt: null,
        version: version + 1,
        clock: JSON.stringify(clock),
        // Each finds out what is really due.
        clockDueAt: now,
        computerDueAt: now,
      },
    });
    if (count === 0) return;
    await transaction.outbox.deleteMany({ where: { gameId: id } });
    await enqueue(transaction, now, { id, revision }, [{ kind: "reinstated" }], false);
  });
}

/** Tries every game that was set aside, since an upgrade or the host may have mended it. */
export async function reinstateMended(games: Games): Promise<void> {
  // It would have been closed by now in any case: as idle, or because its league has settled the match.
  const longAgo = new Date(games.now().getTime() - IDLE.limit);
  await giveUpOn(games.db, {
    OR: [{ damagedAt: { lt: longAgo } }, { leagueMatch: { status: { in: ["done", "void"] } } }],
  });
  const damaged = await games.db.game.findMany({ where: { status: "damaged" }, select: { id: true, guildId: true } });
  for (const { id: gameId } of damaged.filter(({ guildId }) => games.serves(guildId))) {
    try {
      const row = await findRow(games.db, { gameId });
      if (row) await reinstate(games, row);
    } catch (error) {
      if (!(error instanceof Damaged)) throw error;
      games.onDamaged(gameId, error.fault);
    }
  }
}
