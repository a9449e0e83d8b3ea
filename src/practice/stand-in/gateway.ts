import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { WebSocket } from "ws";
import { z } from "zod";
import { BOT_ID, type Guild } from "./guild.js";
import { wireGuild, wireUser } from "./wire.js";

const Op = { Dispatch: 0, Heartbeat: 1, Identify: 2, Presence: 3, Resume: 6, Invalid: 9, Hello: 10, Ack: 11 } as const;
const Close = { Unknown: 4000, Undecodable: 4002, BadToken: 4004, BadShard: 4010, DisallowedIntents: 4014 } as const;
const LOGGING_OUT = [1000, 1001];
const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);

const identitySchema = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int().min(0), z.int().min(1)]).default([0, 1]),
});

const frameSchema = z.discriminatedUnion("op", [
  z.object({ op: z.literal(Op.Heartbeat), d: z.int().nullable() }),
  z.object({ op: z.literal(Op.Identify), d: identitySchema }),
  z.object({ op: z.literal(Op.Presence) }),
  z.object({ op: z.literal(Op.Resume), d: z.object({ token: z.string(), session_id: z.string(), seq: z.int() }) }),
]);

type Shard = readonly [id: number, count: number];

interface Session {
  readonly id: string;
  readonly shard: Shard;
  socket?: WebSocket;
  sequence: number;
  /** Events that no heartbeat has confirmed yet, which are replayed on a resume. */
  unconfirmed: { op: number; t: string; s: number; d: unknown }[];
}

/**
 * The stand-in's gateway. An event goes to every session on the server's shard, as on Discord, where a new process can
 * overlap an old one.
 */
export class GatewayServer {
  readonly url: string;
  /** How many sessions have been started. */
  logins = 0;
  #sessions: Session[] = [];

  constructor(
    private readonly guild: Guild,
    private readonly account: { readonly token: string },
  ) {
    this.url = `${guild.origin.replace("http", "ws")}/gateway`;
  }

  /** Stays true across a dropped connection, since a resume delivers what was missed. */
  get online(): boolean {
    return this.hears(this.guild.id);
  }

  /** Whether any session receives that server's events, or with no server, direct messages. */
  hears(guildId: string | undefined): boolean {
    return this.#sessions.some(({ shard }) => isOnShard(guildId, shard));
  }

  accept(socket: WebSocket): void {
    socket.on("message", (data) => this.#receive(socket, String(data)));
    socket.on("error", () => socket.terminate());
    socket.on("close", (code) => {
      const session = this.#sessionOn(socket);
      if (!session) return;
      session.socket = undefined;
      if (LOGGING_OUT.includes(code)) this.#sessions = this.#sessions.filter((each) => each !== session);
      this.guild.changed();
    });
    send(socket, { op: Op.Hello, d: { heartbeat_interval: 41_250 } });
  }

  dispatch(name: string, payload: unknown): void {
    this.dispatchFrom(this.guild.id, name, payload);
  }

  /** Dispatches an event from any server, or from none. */
  dispatchFrom(guildId: string | undefined, name: string, payload: unknown): void {
    for (const session of this.#sessions) if (isOnShard(guildId, session.shard)) dispatchTo(session, name, payload);
  }

  /** Resolves once the bot has read all that was dispatched, since a pong comes back behind it. */
  async caughtUp(): Promise<void> {
    for (const { socket } of this.#sessions) {
      socket?.ping();
      if (socket) await once(socket, "pong");
    }
  }

  drop(code: number = Close.Unknown): void {
    for (const session of this.#sessions) {
      session.socket?.close(code);
      session.socket = undefined;
    }
  }

  /** Ends every session, so that a resume is refused and the missed events are lost. */
  endSessions(): void {
    this.drop();
    this.#sessions = [];
  }

  #sessionOn(socket: WebSocket): Session | undefined {
    return this.#sessions.find((session) => session.socket === socket);
  }

  #receive(socket: WebSocket, data: string): void {
    const frame = parseFrame(data);
    if (!frame) socket.close(Close.Undecodable);
    else if (frame.op === Op.Heartbeat) this.#heartbeat(socket, frame.d ?? 0);
    else if (frame.op === Op.Presence) return;
    else if (frame.d.token !== this.account.token) socket.close(Close.BadToken);
    else if (frame.op === Op.Resume) this.#resume(socket, frame.d.session_id, frame.d.seq);
    else if (frame.d.intents & PRIVILEGED_INTENTS) socket.close(Close.DisallowedIntents);
    else if (frame.d.shard[0] >= frame.d.shard[1]) socket.close(Close.BadShard);
    else this.#identify(socket, frame.d.shard);
  }

  #heartbeat(socket: WebSocket, seen: number): void {
    const session = this.#sessionOn(socket);
    if (session) session.unconfirmed = session.unconfirmed.filter(({ s }) => s > seen);
    send(socket, { op: Op.Ack });
  }

  #identify(socket: WebSocket, shard: Shard): void {
    const { id, standing } = this.guild;
    this.logins += 1;
    const hasGuild = isOnShard(id, shard);
    const session = { id: randomUUID(), shard, socket, sequence: 0, unconfirmed: [] };
    // A session that was left without logging out can't be resumed once the bot has started afresh.
    this.#sessions = [...this.#sessions.filter((each) => each.socket), session];
    dispatchTo(session, "READY", {
      v: 10,
      user: wireUser(this.guild, BOT_ID),
      application: { id: BOT_ID, flags: 0 },
      guilds: hasGuild && standing !== "removed" ? [{ id, unavailable: true }] : [],
      shard,
      session_id: session.id,
      resume_gateway_url: this.url,
    });
    if (hasGuild && standing === "member") dispatchTo(session, "GUILD_CREATE", wireGuild(this.guild));
    this.guild.changed();
  }

  #resume(socket: WebSocket, id: string, seen: number): void {
    const session = this.#sessions.find((each) => each.id === id);
    if (!session) {
      send(socket, { op: Op.Invalid, d: false });
      return;
    }
    session.socket = socket;
    for (const event of session.unconfirmed.filter(({ s }) => s > seen)) send(socket, event);
    dispatchTo(session, "RESUMED", {});
  }
}

/** An event from outside any server goes to shard 0. */
function isOnShard(guildId: string | undefined, [id, count]: Shard): boolean {
  return (BigInt(guildId ?? 0) >> 22n) % BigInt(count) === BigInt(id);
}

function dispatchTo(session: Session, name: string, payload: unknown): void {
  session.sequence += 1;
  const event = { op: Op.Dispatch, t: name, s: session.sequence, d: payload };
  session.unconfirmed.push(event);
  send(session.socket, event);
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
