import type { Database } from "../../../store/database.js";

/** Figures for the host, over every process's servers. */
export interface HostMetrics {
  readonly liveGames: number;
  readonly damagedGames: number;
  /** The number of posts that wait to be sent, except those that a channel has refused. */
  readonly outboxRows: number;
  readonly outboxLagSeconds: number;
}

export async function readHostMetrics(db: Database, now: Date): Promise<HostMetrics> {
  const { _count, _min } = await db.outbox.aggregate({
    where: { isSuspended: false },
    _count: true,
    _min: { createdAt: true },
  });
  return {
    liveGames: await db.game.count({ where: { status: "live" } }),
    damagedGames: await db.game.count({ where: { status: "damaged" } }),
    outboxRows: _count,
    outboxLagSeconds: Math.max(0, now.getTime() - (_min.createdAt ?? now).getTime()) / 1000,
  };
}
