import type { AppContext } from "../app-context.js";
import type { Outage } from "../clock/clock.js";
import { IDLE } from "../clock/pace.js";
import { enqueue } from "../outbox/batches.js";
import { DamagedGame } from "./damage.js";
import { gameFrom } from "./loading.js";
import { cancelExpiredDamagedGames, damagedGames, markReinstated } from "./tables/damaged-games.js";
import { findGameRow, type GameRow } from "./tables/game-row.js";
import { hasLiveGame } from "./tables/game-searches.js";
import { deleteOutboxOf } from "./tables/outbox.js";

/**
 * Makes a game live again, and credits its time aside as an outage. If its channel has a new game, it moves to a new
 * thread.
 */
async function reinstate(app: AppContext, row: GameRow): Promise<void> {
  const { columns } = row;
  const { id, version, revision, channelId, parentId, damagedAt } = columns;
  const now = app.now();
  const absence = { from: (damagedAt ?? now).getTime(), until: now.getTime() };
  const outages = (guildId: string): Outage[] => [
    ...app.outages(guildId).filter(({ from }) => from < absence.from),
    absence,
  ];
  const { clock, location } = await gameFrom({ ...app, outages }, { ...row, columns: { ...columns, status: "live" } });
  await app.db.$transaction(async (transaction) => {
    const isTaken = await hasLiveGame(transaction, channelId);
    const beside = { guildId: location.guildId, channelId: parentId ?? channelId, needsThread: true };
    const game = { id, version, clock, location: isTaken ? beside : location };
    if (!(await markReinstated(transaction, game, now))) return;
    await deleteOutboxOf(transaction, id);
    await enqueue(transaction, now, { id, revision }, [{ kind: "reinstated" }], false);
  });
}

/** Tries to load every game that was set aside, since an upgrade or the host may have repaired it. */
export async function reinstateRepairedGames(app: AppContext): Promise<void> {
  // Some games would have been closed by now in any case: as idle, or because their league has settled the match.
  const longAgo = new Date(app.now().getTime() - IDLE.limit);
  await cancelExpiredDamagedGames(app.db, longAgo);
  const damaged = await damagedGames(app.db);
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
