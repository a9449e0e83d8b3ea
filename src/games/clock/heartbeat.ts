import type { Database } from "../../store/database.js";
import { allOutages, type Shard, saveHeartbeat } from "../storage/tables/heartbeats.js";
import type { Outage } from "./clock.js";

const BEAT_EVERY_MS = 30_000;
/** A longer gap between beats means that the bot was cut off or asleep. */
export const LONGEST_HEARTBEAT_GAP_MS = 90_000;

/** Returns the shard that a server is on, by Discord's formula. */
export function shardOf(guildId: string, shardCount: number): number {
  return Number((BigInt(guildId) >> 22n) % BigInt(shardCount));
}

/** Records when each shard is connected, and from the gaps works out the outages in which players could not play. */
export class Heartbeat {
  readonly #db: Database;
  readonly #longestGapMs: number;
  readonly #lastBeats = new Map<number, number>();
  #outages: (Shard & Outage)[] = [];
  /**
   * The write in progress for each shard. Callers share it, so that they don't pile up while the database is
   * unavailable.
   */
  readonly #pendingBeats = new Map<number, Promise<void>>();

  constructor(db: Database, longestGapMs: number) {
    this.#db = db;
    this.#longestGapMs = longestGapMs;
  }

  /** Returns the outages that affected a server, oldest first. */
  outagesOf(guildId: string): Outage[] {
    return this.#outages.filter(({ shardId, shardCount }) => shardOf(guildId, shardCount) === shardId);
  }

  /** Whether the shard may have had an outage that is not yet recorded. */
  isReturning(shardId: number, now: Date): boolean {
    const lastBeat = this.#lastBeats.get(shardId);
    return lastBeat === undefined || now.getTime() - lastBeat > this.#longestGapMs;
  }

  /** Records a heartbeat if one is due. Once this resolves, any gap before `now` is among the outages. */
  beat(shard: Shard, now: Date): Promise<void> {
    const { shardId } = shard;
    const lastBeat = this.#lastBeats.get(shardId);
    if (lastBeat !== undefined && now.getTime() - lastBeat < BEAT_EVERY_MS) return Promise.resolve();
    const beat =
      this.#pendingBeats.get(shardId) ?? this.#record(shard, now).finally(() => this.#pendingBeats.delete(shardId));
    this.#pendingBeats.set(shardId, beat);
    return beat;
  }

  async #record(shard: Shard, now: Date): Promise<void> {
    const isReturning = this.isReturning(shard.shardId, now);
    await saveHeartbeat(this.#db, shard, now, isReturning);
    if (isReturning) this.#outages = await allOutages(this.#db);
    this.#lastBeats.set(shard.shardId, now.getTime());
  }
}
