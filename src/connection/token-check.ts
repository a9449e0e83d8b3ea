import type { Client, REST } from "discord.js";
import type { Logger } from "pino";
import { errorStatus } from "../discord/errors.js";
import { backOffMs, sleepUnlessAborted } from "../time/back-off.js";
import { gatewayInfo } from "./logins.js";

/**
 * This many rejections take about 15 seconds. A supervisor won't restart a bot whose token is dead, so the verdict must
 * be sure.
 */
const REJECTIONS_OF_A_DEAD_TOKEN = 6;
/** A 401 within this time of the token being restored continues the earlier back-off. */
const CALM_MS = 60_000;

interface Parts {
  readonly client: Client;
  /** Creates a separate client with the token set, as the library forgets the token at each 401. */
  newRest(): REST;
  readonly stopping: AbortSignal;
  readonly log: Logger;
  onDead(): void;
}

/**
 * After a 401 the REST library forgets the token, and fails every request that needs it without sending it. This asks
 * Discord whether the token still works, and gives it back if so.
 */
export class TokenCheck {
  readonly #parts: Parts;
  #check: Promise<void> | undefined;
  #tries = 0;
  #restoredAt = Number.NEGATIVE_INFINITY;

  constructor(parts: Parts) {
    this.#parts = parts;
    parts.client.rest.on("response", ({ data }, { status }) => {
      if (status === 401 && data.auth) this.#check ??= this.#ask();
    });
  }

  get isInDoubt(): boolean {
    return this.#check !== undefined;
  }

  /** Resolves once the token has been restored, or is known to be dead. */
  async settled(): Promise<void> {
    await this.#check;
  }

  async #ask(): Promise<void> {
    const { client, newRest, stopping, log, onDead } = this.#parts;
    log.warn("Discord rejected the bot token. Posts and clocks wait while it is checked");
    if (performance.now() - this.#restoredAt > CALM_MS) this.#tries = 0;
    for (let rejections = 0; rejections < REJECTIONS_OF_A_DEAD_TOKEN; ) {
      if (this.#tries > 0) await sleepUnlessAborted(backOffMs(this.#tries), stopping);
      if (stopping.aborted) return;
      this.#tries += 1;
      try {
        await gatewayInfo(newRest(), stopping);
        client.rest.setToken(client.token ?? "");
        this.#restoredAt = performance.now();
        this.#check = undefined;
        return log.warn("Discord accepts the bot token again");
      } catch (error) {
        if (errorStatus(error) === 401) rejections += 1;
      }
    }
    onDead();
  }
}
