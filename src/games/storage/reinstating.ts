import type { Outage } from "../clock/clock.js";
import { IDLE } from "../clock/pace.js";
import type { AppContext } from "../game.js";
import { locationRow } from "../locations/location.js";
import { enqueue } from "../outbox/outbox.js";
import { cancelDamagedGames, DamagedGame } from "./damage.js";
import { findGameRow, type GameRow } from "./game-row.js";
import { gameFrom } from "./loading.js";

/** Nobody loses any time by it. If its channel has a new game, it goes to a thread beside that. */
async function reinstate(app: AppContext, { columns, seats }: GameRow): Promise<void> {
  const { id, version, revision, channelId, parentId, damagedAt } = columns;
  const now = app.now();
  const absence = { from: (damagedAt ?? now).getTime(), until: now.getTime() };
  const outages = (guildId: string): Outage[] => [
    ...app.outages(guildId).filter(({ from }) => from < absence.from),
    absence,
  ];
  const { clock, location } = await gameFrom({ ...app, outages }, { columns: { ...columns, status: "live" }, seats });
  await app.db.$transaction(async (transaction) => {
    const isTaken = (await transaction.game.count({ where: { liveChannelId: channelId } })) > 0;
    const beside = { guildId: location.guildId, channelId: parentId ?? channelId, needsThread: true };
    const { count } = await transaction.game.updateMany({
      where: { id, version, status: "damaged" },
      data: {
        ...locationRow(isTaken ? beside : location, true),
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
export async function reinstateRepairedGames(app: AppContext): Promise<void> {
  // It would have been closed by now in any case: as idle, or because its league has settled the match.
  const longAgo = new Date(app.now().getTime() - IDLE.limit);
  await cancelDamagedGames(app.db, {
    OR: [{ damagedAt: { lt: longAgo } }, { leagueMatch: { status: { in: ["done", "void"] } } }],
  });
  const damaged = await app.db.game.findMany({ where: { status: "damaged" }, select: { id: true, guildId: true } });
  for (const { id: gameId } of damaged.filter(({ guildId }) => app.serves(guildId))) {
    try {
      const row = await findGameRow(app.db, { gameId });
      if (row) await reinstate(app, row);
    } catch (error) {
      if (!(error instanceof DamagedGame)) throw error;
      app.onDamaged(gameId, error.fault);
    }
  }
}
