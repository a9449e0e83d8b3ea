import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { WebSocket } from "ws";
import { z } from "zod";
import { BOT_ID, GUILD_ID, type Guild } from "./guild.js";
import { wireGuild, wireUser } from "./wire.js";

const Op = { Dispatch: 0, Heartbeat: 1, Identify: 2, Presence: 3, Resume: 6, Invalid: 9, Hello: 10, Ack: 11 } as const;
const Close = { Unknown: 4000, Undecodable: 4002, BadToken: 4004, DisallowedIntents: 4014 } as const;
const LOGGING_OUT = [1000, 1001];
const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);

const frameSchema = z.discriminatedUnion("op", [
  z.object({ op: z.literal(Op.Heartbeat), d: z.int().nullable() }),
  z.object({ op: z.literal(Op.Identify), d: z.object({ token: z.string(), intents: z.int() }) }),
  z.object({ op: z.literal(Op.Presence) }),
  z.object({ op: z.literal(Op.Resume), d: z.object({ token: z.string(), session_id: z.string(), seq: z.int() }) }),
]);

interface Session {
  readonly id: string;
  socket?: WebSocket;
  sequence: number;
  /** Sent since the last heartbeat that confirmed them, and replayed on a resume. */
  unconfirmed: { op: number; t: string; s: number; d: unknown }[];
}

/** Serves one bot at a time: a new login takes over from the last. */
export class Gateway {
  readonly url: string;
  #session: Session | undefined;

  constructor(
    private readonly guild: Guild,
    private readonly token: string,
  ) {
    this.url = `${guild.origin.replace("http", "ws")}/gateway`;
  }

  /** Stays true across a dropped connection, since a resume delivers what was missed. */
  get online(): boolean {
    return this.#session !== undefined;
  }

  accept(socket: WebSocket): void {
    socket.on("message", (data) => this.#receive(socket, String(data)));
    socket.on("error", () => socket.terminate());
    socket.on("close", (code) => {
      if (this.#session?.socket !== socket) return;
      this.#session.socket = undefined;
      if (LOGGING_OUT.includes(code)) this.#session = undefined;
      this.guild.changed();
    });
    send(socket, { op: Op.Hello, d: { heartbeat_interval: 41_250 } });
  }

  dispatch(name: string, payload: unknown): void {
    const session = this.#session;
    if (!session) return;
    session.sequence += 1;
    const event = { op: Op.Dispatch, t: name, s: session.sequence, d: payload };
    session.unconfirmed.push(event);
    send(session.socket, event);
  }

  /** Resolves once the bot has read all that was dispatched, since a pong comes back behind it. */
  async caughtUp(): Promise<void> {
    const socket = this.#session?.socket;
    if (!socket) return;
    socket.ping();
    await once(socket, "pong");
  }

  drop(code: number = Close.Unknown): void {
    if (!this.#session) return;
    this.#session.socket?.close(code);
    this.#session.socket = undefined;
  }

  #receive(socket: WebSocket, data: string): void {
    const frame = parseFrame(data);
    if (!frame) socket.close(Close.Undecodable);
    else if (frame.op === Op.Heartbeat) this.#heartbeat(socket, frame.d ?? 0);
    else if (frame.op === Op.Presence) return;
    else if (frame.d.token !== this.token) socket.close(Close.BadToken);
    else if (frame.op === Op.Resume) this.#resume(socket, frame.d.session_id, frame.d.seq);
    else if (frame.d.intents & PRIVILEGED_INTENTS) socket.close(Close.DisallowedIntents);
    else this.#identify(socket);
  }

  #heartbeat(socket: WebSocket, seen: number): void {
    const session = this.#session;
    if (session?.socket === socket) session.unconfirmed = session.unconfirmed.filter(({ s }) => s > seen);
    send(socket, { op: Op.Ack });
  }

  #identify(socket: WebSocket): void {
    this.#session = { id: randomUUID(), socket, sequence: 0, unconfirmed: [] };
    this.dispatch("READY", {
      v: 10,
      user: wireUser(this.guild, BOT_ID),
      application: { id: BOT_ID, flags: 0 },
      guilds: this.guild.standing === "removed" ? [] : [{ id: GUILD_ID, unavailable: true }],
      session_id: this.#session.id,
      resume_gateway_url: this.url,
    });
    if (this.guild.standing === "member") this.dispatch("GUILD_CREATE", wireGuild(this.guild));
    this.guild.changed();
  }

  #resume(socket: WebSocket, id: string, seen: number): void {
    if (this.#session?.id !== id) {
      send(socket, { op: Op.Invalid, d: false });
      return;
    }
    this.#session.socket = socket;
    for (const event of this.#session.unconfirmed.filter(({ s }) => s > seen)) send(socket, event);
    this.dispatch("RESUMED", {});
  }
}

function parseFrame(data: string) {
  try {
    return frameSchema.parse(JSON.parse(data));
  } catch {
    return undefined;
  }
}

function send(socket: WebSocket | undefined, frame: object): void {
  socket?.send(JSON.stringify(frame));
}
