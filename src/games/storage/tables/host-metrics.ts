import type { Database } from "../../../store/database.js";

/** Figures for the host, over every process's servers. */
export interface HostMetrics {
  readonly liveGames: number;
  readonly damagedGames: number;
  /** Posts that should be on their way. Those that a channel has refused are left out. */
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
