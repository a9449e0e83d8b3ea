import { WebSocketShardEvents as Event, type IContextFetchingStrategy } from "@discordjs/ws";
import { Collection, type GatewaySendPayload, type WebSocketOptions } from "discord.js";
import type { Logger } from "pino";
import { backOffMs, sleepUnlessAborted } from "../time/back-off.js";
import { type Disconnection, GatewaySocket } from "./gateway-socket.js";
import { gatewayInfo, waitForLogin } from "./logins.js";

type BuildStrategy = NonNullable<WebSocketOptions["buildStrategy"]>;
type Manager = Parameters<BuildStrategy>[0];
type Strategy = ReturnType<BuildStrategy>;
type Statuses = ReturnType<Strategy["fetchStatus"]>;

/**
 * A connection that ends sooner than this counts as one more failure, so that the bot backs off from a flapping gateway
 * too.
 */
const STEADY_MS = 5000;
/**
 * After this many failed resumes the bot logs in afresh. A session is resumed at an address of its own, which may be
 * the only one that is down.
 */
const MOST_RESUMES = 4;

/** Keeps one connection for each shard until the bot stops. It takes the place of discord.js's own sharding strategy. */
export class Gateway implements Strategy {
  readonly #sockets = new Collection<number, GatewaySocket>();
  #shardIds: readonly number[] = [];
  #running: Promise<unknown> | undefined;

  constructor(
    private readonly manager: Manager,
    private readonly stopping: AbortSignal,
    private readonly log: Logger,
  ) {}

  spawn(shardIds: number[]): void {
    this.#shardIds = shardIds;
  }

  /** Starts the connections without waiting for them. The client emits an event when they are ready. */
  async connect(): Promise<void> {
    const { manager } = this;
    const throttler = await manager.options.buildIdentifyThrottler(manager);
    const [gatewayInformation, shardCount] = [await manager.fetchGatewayInformation(), await manager.getShardCount()];
    const context: IContextFetchingStrategy = {
      options: { ...manager.options, gatewayInformation, shardCount },
      retrieveSessionInfo: async (shardId) => manager.options.retrieveSessionInfo(shardId),
      updateSessionInfo: manager.options.updateSessionInfo,
      waitForIdentify: (shardId, signal) => throttler.waitForIdentify(shardId, signal),
    };
    this.#running = Promise.all(this.#shardIds.map((shardId) => this.#keepConnected(context, shardId)));
  }

  /**
   * Waits for the connections to end, which `stopping` makes them do. The library also calls this before it connects.
   */
  async destroy(): Promise<void> {
    await this.#running;
  }

  async send(shardId: number, payload: GatewaySendPayload): Promise<void> {
    await this.#sockets.get(shardId)?.send(payload);
  }

  fetchStatus(): Statuses {
    // The cast is safe because discord.js never calls this. It is needed because the two libraries bring different
    // versions of Collection.
    return this.#sockets.mapValues(({ status }) => status) as unknown as Statuses;
  }

  async #keepConnected(context: IContextFetchingStrategy, shardId: number): Promise<void> {
    const { stopping } = this;
    const log = this.log.child({ shardId });
    let downSince: number | undefined;
    let failures = 0;
    let failedResumes = 0;
    while (!stopping.aborted) {
      let upSince: number | undefined;
      const { code, reason, retry } = await this.#connectOnce(context, shardId, () => {
        upSince = performance.now();
        if (downSince === undefined) return;
        log.warn({ outageSeconds: Math.round((upSince - downSince) / 1000) }, "Connected to Discord's gateway again");
        downSince = undefined;
      });
      if (stopping.aborted) return;
      this.manager.emit(Event.Closed, { code, shardId });
      if (retry === "never") return;

      failures = upSince !== undefined && performance.now() - upSince >= STEADY_MS ? 1 : failures + 1;
      failedResumes = upSince === undefined ? failedResumes + 1 : 0;
      downSince ??= performance.now();
      const ms = backOffMs(failures);
      const news = upSince === undefined ? "Can't reach Discord's gateway" : "Lost the connection to Discord's gateway";
      log.warn({ reason, retryInSeconds: ms / 1000 }, news);
      await sleepUnlessAborted(ms, stopping);
      if (retry === "log in" || failedResumes >= MOST_RESUMES) await this.#giveUpSession(context, shardId);
    }
  }

  #connectOnce(context: IContextFetchingStrategy, shardId: number, onUp: () => void): Promise<Disconnection> {
    const { manager } = this;
    const socket = new GatewaySocket(context, shardId);
    this.#sockets.set(shardId, socket);
    socket.on(Event.Hello, () => manager.emit(Event.Hello, { shardId }));
    socket.on(Event.Dispatch, ({ data }) => manager.emit(Event.Dispatch, { data, shardId }));
    socket.on(Event.Ready, ({ data }) => {
      manager.emit(Event.Ready, { data, shardId });
      onUp();
    });
    // The library emits Resumed before the replayed events that arrived with it. It is delayed here, so that the router
    // still sees those as replayed.
    socket.on(Event.Resumed, () =>
      setImmediate(() => {
        if (socket.isOver) return;
        manager.emit(Event.Resumed, { shardId });
        onUp();
      }),
    );
    return socket.run(this.stopping);
  }

  /**
   * Drops the session, so that the next connection spends one of the day's logins. If Discord can't say how many are
   * left, that connection is likely to fail before it does.
   */
  async #giveUpSession(context: IContextFetchingStrategy, shardId: number): Promise<void> {
    await context.updateSessionInfo(shardId, null);
    const info = await gatewayInfo(this.manager.options.rest, this.stopping).catch(() => undefined);
    if (info) await waitForLogin(info, context.options.shardCount, this.stopping, this.log);
  }
}
