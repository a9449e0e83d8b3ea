import { once } from "node:events";
import { type Client, Events, Status } from "discord.js";
import type { Logger } from "pino";
import type { StartUpError } from "../config/settings.js";
import { errorStatus } from "../discord/errors.js";
import type { Shard } from "../games/storage/tables/heartbeats.js";
import { type ClientSettings, newClient, newRest } from "./client.js";
import { fatalCloseError, tokenRejected } from "./failures.js";
import { Gateway } from "./gateway.js";
import { TokenCheck } from "./token-check.js";

interface ConnectionSettings extends ClientSettings {
  readonly token: string;
  readonly log: Logger;
}

/**
 * The bot's connection to Discord, from logging in until it is closed. It reconnects for as long as the token works.
 */
export class DiscordConnection {
  readonly client: Client;
  /** Resolves if Discord rejects the bot for good, as it does when the token is reset. */
  readonly dismissed: Promise<StartUpError>;
  readonly #settings: ConnectionSettings;
  readonly #closing = new AbortController();
  readonly #tokenCheck: TokenCheck;

  constructor(settings: ConnectionSettings) {
    const { apiUrl, token, log } = settings;
    const stopping = this.#closing.signal;
    const client = newClient(settings, (manager) => new Gateway(manager, stopping, log));
    let dismiss: (error: StartUpError) => void;
    this.dismissed = new Promise((resolve) => {
      dismiss = resolve;
    });
    client.once(Events.ShardDisconnect, ({ code }) => dismiss(fatalCloseError(code)));
    const onDead = (): void => dismiss(tokenRejected());
    this.#tokenCheck = new TokenCheck({ client, newRest: () => newRest(apiUrl, token), stopping, log, onDead });
    this.#settings = settings;
    this.client = client;
  }

  /** The shards that can both receive their servers' events and post in them. */
  get workingShards(): Shard[] {
    if (this.#tokenCheck.isInDoubt) return [];
    return this.client.ws.shards
      .filter(({ status }) => status === Status.Ready)
      .map(({ id }) => ({ shardId: id, shardCount: this.#settings.shards.count }));
  }

  get isConnected(): boolean {
    return this.workingShards.length === this.#settings.shards.ids.length;
  }

  /** Logs in. If the gateway is down it keeps trying, until `signal` aborts. */
  async logIn(signal?: AbortSignal): Promise<void> {
    const { client } = this;
    await Promise.race([
      Promise.all([once(client, Events.ClientReady, { signal }), client.login(this.#settings.token)]),
      this.dismissed.then((error) => Promise.reject(error)),
    ]);
  }

  /** Runs requests that nothing else would retry. After a 401 they are repeated once, if the token proves to work. */
  async despiteOne401<Result>(requests: () => Promise<Result>): Promise<Result> {
    try {
      return await requests();
    } catch (error) {
      if (errorStatus(error) !== 401) throw error;
      await this.#tokenCheck.settled();
      if (this.#tokenCheck.isInDoubt) throw error;
      return requests();
    }
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.client.destroy();
  }
}
