import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { type WebSocket, WebSocketServer } from "ws";
import { ApiError } from "./errors.js";
import { MAX_REQUEST_BYTES } from "./protocol.js";

const SECURITY_HEADERS = {
  "content-security-policy": [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
  ].join("; "),
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
};

interface Handlers {
  onRequest(request: Request): Promise<Response>;
  /** Returns false if it has dealt with the connection itself. */
  onHandshake(socket: Socket): boolean;
  onSocket(socket: WebSocket): void;
}

export interface Listener {
  readonly origin: string;
  serve(handlers: Handlers): void;
  close(): Promise<void>;
}

export function json(body: unknown, status = 200): Response {
  return Response.json(body, { status });
}

/** Serves HTTP and WebSocket on loopback, closed to other web pages and to names rebound to this address. */
export async function listen(requestedPort: number): Promise<Listener> {
  const server = createServer().listen(requestedPort, "127.0.0.1");
  await once(server, "listening");
  // Only a server on a pipe has a string for its address.
  const { port } = server.address() as AddressInfo;
  const origin = `http://127.0.0.1:${port}`;
  const hosts = [new URL(origin).host, new URL(`http://localhost:${port}`).host];
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 4096 });
  // The server itself loses track of a connection once it asks for an upgrade.
  const connections = new Set<Socket>();
  server.on("connection", (socket) => connections.add(socket.on("close", () => connections.delete(socket))));

  function isLocal({ headers }: IncomingMessage): boolean {
    return hosts.includes(headers.host ?? "") && [undefined, `http://${headers.host}`].includes(headers.origin);
  }

  return {
    origin,
    serve({ onRequest, onHandshake, onSocket }) {
      async function respond(incoming: IncomingMessage): Promise<Response> {
        if (!isLocal(incoming)) return json({ code: 0, message: `Open ${origin} directly.` }, 403);
        return onRequest(toRequest(origin, incoming));
      }
      server.on("request", async (incoming, outgoing) => {
        const response = await respond(incoming).catch((error) => json({ code: 0, message: String(error) }, 500));
        await send(response, outgoing);
      });
      server.on("upgrade", (incoming, socket, head) => {
        if (!isLocal(incoming))
          socket.on("error", () => socket.destroy()).end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
        else if (onHandshake(incoming.socket)) sockets.handleUpgrade(incoming, socket, head, onSocket);
      });
    },
    async close() {
      for (const socket of connections) socket.destroy();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}

function toRequest(origin: string, incoming: IncomingMessage): Request {
  const { method = "GET", url } = incoming;
  const headers = Object.entries(incoming.headers).map(([name, value]): [string, string] => [name, String(value)]);
  const body = method === "GET" || method === "HEAD" ? null : limited(incoming);
  return new Request(origin + url, { method, headers, body, duplex: "half" });
}

/** Reads an oversized body to its end, so that the sender gets an answer and not a broken connection. */
async function* limited(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size <= MAX_REQUEST_BYTES) yield chunk;
  }
  if (size > MAX_REQUEST_BYTES) throw new ApiError("tooLarge");
}

async function send(response: Response, outgoing: ServerResponse): Promise<void> {
  outgoing.writeHead(response.status, { ...SECURITY_HEADERS, ...Object.fromEntries(response.headers) });
  if (!response.body) return void outgoing.end();
  // This fails only when the other side has gone away.
  await pipeline(Readable.fromWeb(response.body), outgoing).catch(() => outgoing.destroy());
}
