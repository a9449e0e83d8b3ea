import type { DiscordConnection } from "../connection/connection.js";
import type { ChannelAccessMonitor } from "../discord/delivery/channel-access-monitor.js";
import type { AppContext } from "../games/app-context.js";
import type { Heartbeat } from "../games/clock/heartbeat.js";
import { reinstateRepairedGames } from "../games/storage/reinstating.js";
import type { BackgroundJobs } from "./background-jobs.js";
import type { PendingTasks } from "./pending-tasks.js";

export const SWEEP_EVERY_MS = 5000;

interface SweeperParts {
  readonly app: AppContext;
  readonly connection: DiscordConnection;
  readonly heartbeat: Heartbeat;
  readonly accessMonitor: ChannelAccessMonitor;
  readonly background: BackgroundJobs;
  readonly pendingTasks: PendingTasks;
}

/** Looks for due work on a timer. It records any outage first, so that no player's time runs out because of one. */
export class Sweeper {
  readonly #parts: SweeperParts;
  #timer: NodeJS.Timeout | undefined;
  /** The timer's sweep in progress, so that sweeps don't pile up while the database is unavailable. */
  #timedSweep: Promise<void> | undefined;

  constructor(parts: SweeperParts) {
    this.#parts = parts;
  }

  /** Tries to reinstate every damaged game, and then starts sweeping. */
  start(everyMs: number): void {
    const { app, pendingTasks } = this.#parts;
    const reinstating = this.#beat().then(() => reinstateRepairedGames(app));
    pendingTasks.add(reinstating.finally(() => this.sweep()));
    this.#timer = setInterval(() => {
      this.#timedSweep ??= this.sweep().finally(() => {
        this.#timedSweep = undefined;
      });
      pendingTasks.add(this.#timedSweep);
    }, everyMs);
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  async sweep(): Promise<void> {
    const { background } = this.#parts;
    if (await this.checkConnection()) await background.runDueAlarms();
    await background.sweep();
  }

  /**
   * Writes the heartbeat and checks channel access. Returns whether alarms can safely run, which needs every shard to
   * be connected.
   */
  async checkConnection(): Promise<boolean> {
    const wasConnected = this.#parts.connection.isConnected;
    await this.#beat();
    if (wasConnected) await this.#parts.accessMonitor.checkChanged();
    return wasConnected;
  }

  /**
   * Records an outage that has just ended, before an interaction is handled. A failure is left for the sweep to report,
   * as some commands need no database.
   */
  async creditAnyOutage(): Promise<void> {
    const { app, connection, heartbeat } = this.#parts;
    const isReturning = connection.workingShards.some(({ shardId }) => heartbeat.isReturning(shardId, app.now()));
    if (isReturning) await this.#beat().catch(() => undefined);
  }

  async #beat(): Promise<void> {
    const { app, connection, heartbeat } = this.#parts;
    for (const shard of connection.workingShards) await heartbeat.beat(shard, app.now());
  }
}
