import type { Database } from "../../../store/database.js";
import type { Outage } from "../../clock/clock.js";

/** When each shard was last connected, and the outages in between. */

export interface Shard {
  readonly shardId: number;
  readonly shardCount: number;
}

/** Stores the shard's latest beat. If it `isReturning`, the gap since its previous beat is stored as an outage. */
export async function saveHeartbeat(db: Database, shard: Shard, now: Date, isReturning: boolean): Promise<void> {
  await db.$transaction(async (transaction) => {
    // If the number of shards has changed, this shard's servers were last served by some of the earlier ones.
    const where = { OR: [shard, { shardCount: { not: shard.shardCount } }] };
    const before = isReturning && (await transaction.heartbeat.findFirst({ where, orderBy: { at: "desc" } }));
    if (before && before.at < now) {
      // Another process on this shard may have just recorded it.
      const outage = { ...shard, from: before.at };
      await transaction.outage.upsert({
        where: { shardId_shardCount_from: outage },
        create: { ...outage, until: now },
        update: { until: now },
      });
    }
    await transaction.heartbeat.upsert({
      where: { shardId_shardCount: shard },
      create: { ...shard, at: now },
      update: { at: now },
    });
  });
}

/** Returns every shard's outages, oldest first. */
export async function allOutages(db: Database): Promise<(Shard & Outage)[]> {
  const rows = await db.outage.findMany({ orderBy: { from: "asc" } });
  return rows.map((row) => ({ ...row, from: row.from.getTime(), until: row.until.getTime() }));
}
