import type { Background } from "./background.js";
import type { DiscordConnection } from "./connection/connection.js";
import type { ChannelAccessMonitor } from "./discord/delivery/channel-access-monitor.js";
import type { Heartbeat } from "./games/clock/heartbeat.js";
import type { Games } from "./games/game.js";
import { reinstateMended } from "./games/storage/reinstating.js";
import type { WorkInHand } from "./work-in-hand.js";

export const SWEEP_EVERY_MS = 5000;

interface Parts {
  readonly games: Games;
  readonly connection: DiscordConnection;
  readonly heartbeat: Heartbeat;
  readonly accessMonitor: ChannelAccessMonitor;
  readonly background: Background;
  readonly inHand: WorkInHand;
}

/** Looks for whatever has come due. It records any outage first, so that no clock runs out over one. */
export class Sweeper {
  readonly #parts: Parts;
  #timer: NodeJS.Timeout | undefined;
  /** The timer's sweeps must not pile up while the database is in trouble. */
  #timedSweep: Promise<void> | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** The first sweep follows a try at every game that was set aside. */
  start(everyMs: number): void {
    const { games, inHand } = this.#parts;
    const reinstating = this.#beat().then(() => reinstateMended(games));
    inHand.add(reinstating.finally(() => this.sweep()));
    this.#timer = setInterval(() => {
      this.#timedSweep ??= this.sweep().finally(() => {
        this.#timedSweep = undefined;
      });
      inHand.add(this.#timedSweep);
    }, everyMs);
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  async sweep(): Promise<void> {
    const { background } = this.#parts;
    if (await this.lookAround()) await background.ringAlarms();
    await background.sweep();
  }

  /** Says whether it is safe to ring alarms: every shard is connected, and any outage has been recorded. */
  async lookAround(): Promise<boolean> {
    const wasConnected = this.#parts.connection.isConnected;
    await this.#beat();
    if (wasConnected) await this.#parts.accessMonitor.checkChanged();
    return wasConnected;
  }

  /** An ordinary beat is left to the sweep, and so is reporting a failure: some commands need no database. */
  async creditAnyOutage(): Promise<void> {
    const { games, connection, heartbeat } = this.#parts;
    const isReturning = connection.workingShards.some(({ shardId }) => heartbeat.isReturning(shardId, games.now()));
    if (isReturning) await this.#beat().catch(() => undefined);
  }

  async #beat(): Promise<void> {
    const { games, connection, heartbeat } = this.#parts;
    for (const shard of connection.workingShards) await heartbeat.beat(shard, games.now());
  }
}
