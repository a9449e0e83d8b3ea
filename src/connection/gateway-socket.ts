import { setImmediate } from "node:timers/promises";
import {
  CloseCodes,
  type IContextFetchingStrategy,
  WebSocketShardDestroyRecovery as Recovery,
  WebSocketShard,
  type WebSocketShardDestroyOptions,
  WebSocketShardEvents,
} from "@discordjs/ws";
import type { WebSocket } from "ws";

/** WebSocket's code for a connection that broke, or never opened. */
const ABNORMAL_CLOSURE = 1006;
/** On a dead link, the library would wait half a minute for Discord to acknowledge a close. */
const CLOSE_TIMEOUT_MS = 1000;

export interface Disconnection {
  readonly code: number;
  readonly reason: string;
  /** How to reconnect. "never" is for a close code that forbids another try, and for the bot's own stop. */
  readonly retry: "resume" | "log in" | "never";
}

function retryAfter({ code, recover }: WebSocketShardDestroyOptions): Disconnection["retry"] {
  if (recover === undefined) return "never";
  // The library gives up a session at any network error, though Discord still has it.
  return recover === Recovery.Resume || code === ABNORMAL_CLOSURE ? "resume" : "log in";
}

/**
 * One connection to the gateway, which never reconnects. The library ends every connection through `destroy`, and left
 * to itself would then reconnect twice a second for ever, even after it was told to stop.
 */
export class GatewaySocket extends WebSocketShard {
  #isOver = false;
  #error: Error | undefined;
  #onOver: (disconnection: Disconnection) => void = () => undefined;

  constructor(context: IContextFetchingStrategy, shardId: number) {
    // The library is kept from clearing the session, as the caller decides whether it outlives this connection.
    super(
      {
        ...context,
        updateSessionInfo: (id, session) => (session ? context.updateSessionInfo(id, session) : undefined),
      },
      shardId,
    );
    this.on(WebSocketShardEvents.Error, ({ error }) => {
      this.#error = error;
    });
  }

  get isOver(): boolean {
    return this.#isOver;
  }

  /** Connects, and resolves once the connection has ended and its socket is closed. */
  async run(stopping: AbortSignal): Promise<Disconnection> {
    const over = new Promise<Disconnection>((resolve) => {
      this.#onOver = resolve;
    });
    // Every failure also ends the connection, and is reported then.
    this.connect().catch(() => undefined);
    // Until its socket exists, the library ignores a `destroy`.
    await setImmediate();
    const stop = (): void => void this.destroy();
    if (stopping.aborted) stop();
    stopping.addEventListener("abort", stop);
    return over.finally(() => stopping.removeEventListener("abort", stop));
  }

  override async destroy(options: WebSocketShardDestroyOptions = {}): Promise<void> {
    if (this.#isOver) return;
    this.#isOver = true;
    const { code = ABNORMAL_CLOSURE } = options;
    const retry = retryAfter(options);
    // The library has no way to call off a handshake, and leaves its socket open with no listener for errors.
    const socket: WebSocket = Reflect.get(this, "connection");
    socket.on("error", () => undefined);
    const impatience = setTimeout(() => socket.terminate(), CLOSE_TIMEOUT_MS);
    await super.destroy({ code: retry === "resume" ? CloseCodes.Resuming : CloseCodes.Normal });
    clearTimeout(impatience);
    socket.terminate();
    this.#onOver({ code, retry, reason: this.#error?.message || options.reason || `close code ${code}` });
  }
}
