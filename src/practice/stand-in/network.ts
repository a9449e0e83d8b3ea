import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** How the gateway fails a handshake: with an HTTP status, with a TCP reset, or by never answering. */
export type HandshakeFailure = number | "reset" | "silence";

/** The network between the bot and the stand-in, and the faults that can be planned for it. */
export class Network {
  /** The gateway's TCP connections that are open, from the start of their handshakes. */
  readonly #sockets = new Set<Socket>();
  #handshakes = 0;
  #mostAtOnce = 0;
  #failures = { how: 503 as HandshakeFailure, left: 0 };
  #uplinkBytesPerSecond = Number.POSITIVE_INFINITY;

  constructor(private readonly onChange: () => void) {}

  /** Returns false if it has failed the handshake on purpose. */
  admit(socket: Socket): boolean {
    this.#handshakes += 1;
    this.#sockets.add(socket);
    this.#mostAtOnce = Math.max(this.#mostAtOnce, this.#sockets.size);
    socket.on("error", () => socket.destroy());
    socket.on("close", () => {
      this.#sockets.delete(socket);
      this.onChange();
    });
    this.onChange();
    const { how, left } = this.#failures;
    if (left <= 0) return true;
    this.#failures.left -= 1;
    if (how === "reset") socket.resetAndDestroy();
    else if (how === "silence") socket.resume().on("end", () => socket.destroy());
    else socket.resume().end(`HTTP/1.1 ${how} Planned failure\r\nConnection: close\r\n\r\n`);
    return false;
  }

  failHandshakes(how: HandshakeFailure, times: number): void {
    this.#failures = { how, left: times };
  }

  resetConnections(): void {
    for (const socket of this.#sockets) socket.resetAndDestroy();
  }

  /** Holds back all that the gateway sends, and closes nothing. Returns a function that lets it through. */
  stall(): () => void {
    const sockets = [...this.#sockets];
    for (const socket of sockets) socket.cork();
    return () => {
      for (const socket of sockets) socket.uncork();
    };
  }

  get connections(): { handshakes: number; open: number; mostAtOnce: number } {
    return { handshakes: this.#handshakes, open: this.#sockets.size, mostAtOnce: this.#mostAtOnce };
  }

  limitUplink(bytesPerSecond: number): void {
    this.#uplinkBytesPerSecond = bytesPerSecond;
  }

  /** Waits as long as uploading that many bytes would take. */
  async upload(bytes: number): Promise<void> {
    const ms = (1000 * bytes) / this.#uplinkBytesPerSecond;
    if (ms > 0) await sleep(ms);
  }

  stopFailing(): void {
    this.#failures.left = 0;
    this.limitUplink(Number.POSITIVE_INFINITY);
  }
}
