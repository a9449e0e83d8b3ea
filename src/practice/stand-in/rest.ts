import { setTimeout as sleep } from "node:timers/promises";
import { ApiError } from "./errors.js";
import { json } from "./listener.js";
import type { Upload } from "./model.js";
import type { Network } from "./network.js";
import type { RouteRequest, Routes } from "./routes.js";

export const API_ROOT = "/api/v10";
/** The wait that a planned 429 asks for, in seconds. */
const RETRY_AFTER = 0.01;

export interface BotRequest {
  readonly method: string;
  /** The path, decoded and without the API's root, such as `/channels/1/messages`. */
  readonly path: string;
  readonly body: unknown;
}

export interface RefusedRequest extends BotRequest {
  readonly status: number;
  readonly code: number;
  readonly message: string;
}

export interface PlannedFailure {
  readonly method?: string;
  readonly path: RegExp;
  /** The HTTP status to fail with. Without one, the request is only slow. */
  readonly status?: number;
  readonly delayMs?: number;
  readonly code?: number;
  /** With "after", the request takes effect and only its answer is lost. */
  readonly when?: "before" | "after";
  /** How many requests fail. discord.js tries four times on a 5xx, so it takes four of those for the bot to see one. */
  readonly times?: number;
}

/** Discord's HTTP API: the token check, routing, planned failures and the record of refusals. */
export class RestServer {
  readonly refusals: RefusedRequest[] = [];
  readonly #failures: PlannedFailure[] = [];

  constructor(
    private readonly routes: Routes,
    private readonly account: { readonly token: string },
    private readonly network: Network,
    private readonly onRequest?: (request: BotRequest) => void,
  ) {}

  failNext(failure: PlannedFailure): void {
    this.#failures.push(...Array.from({ length: failure.times ?? 1 }, () => failure));
  }

  stopFailing(): void {
    this.#failures.length = 0;
  }

  async serve(request: Request): Promise<Response> {
    const { method } = request;
    const url = new URL(request.url);
    const path = decodeURIComponent(url.pathname.slice(API_ROOT.length));
    let body: unknown;
    try {
      const payload = await readPayload(request);
      body = payload.body;
      for (const { bytes } of payload.files.values()) await this.network.upload(bytes.length);
      const carriesOwnToken = /^\/(interactions|webhooks)\//.test(path);
      if (!carriesOwnToken && request.headers.get("authorization") !== `Bot ${this.account.token}`) {
        throw new ApiError("unauthorised");
      }
      this.#inspect({ method, path, body });
      const failure = this.#takeFailure(method, path);
      if (failure?.when !== "after") await slowly(failure);
      if (failure?.status && failure.when !== "after") return failed(failure);
      const result = this.#route(method, path, { ...payload, query: url.searchParams });
      if (failure?.when === "after") await slowly(failure);
      if (failure?.status) return failed(failure);
      return result === undefined ? new Response(null, { status: 204 }) : json(result);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const { status, code, message } = error;
      this.refusals.push({ method, path, body, status, code, message });
      return status === 429 ? failed({ status, code }) : json({ code, message }, status);
    }
  }

  #inspect(request: BotRequest): void {
    try {
      this.onRequest?.(request);
    } catch (error) {
      throw new ApiError("invalidBody", error instanceof Error ? error.message : String(error));
    }
  }

  #takeFailure(method: string, path: string): PlannedFailure | undefined {
    const index = this.#failures.findIndex((each) => (each.method ?? method) === method && each.path.test(path));
    return index < 0 ? undefined : this.#failures.splice(index, 1)[0];
  }

  #route(method: string, path: string, call: RouteRequest): unknown {
    for (const [pattern, handler] of Object.entries(this.routes)) {
      const match = `${method} ${path}`.match(`^${pattern.replaceAll("*", "([^/]+)")}$`);
      if (match) return handler(call, ...match.slice(1));
    }
    throw new ApiError("unknownRoute", `${method} ${path}`);
  }
}

async function slowly(failure: PlannedFailure | undefined): Promise<void> {
  if (failure?.delayMs) await sleep(failure.delayMs);
}

function failed({ status, code = 0 }: Pick<PlannedFailure, "status" | "code">): Response {
  if (status !== 429) return json({ code, message: "Planned failure" }, status);
  const body = { code, message: "You are being rate limited.", retry_after: RETRY_AFTER, global: false };
  const headers = {
    "retry-after": String(RETRY_AFTER),
    "x-ratelimit-limit": "5",
    "x-ratelimit-remaining": "0",
    "x-ratelimit-reset-after": String(RETRY_AFTER),
    "x-ratelimit-scope": "user",
  };
  return Response.json(body, { status, headers });
}

async function readPayload(request: Request): Promise<Pick<RouteRequest, "body" | "files">> {
  const files = new Map<string, Upload>();
  try {
    if (!request.headers.get("content-type")?.startsWith("multipart/form-data")) {
      const text = await request.text();
      return { body: text ? JSON.parse(text) : undefined, files };
    }
    const form = await request.formData();
    for (const [field, part] of form) {
      if (typeof part === "string") continue;
      const bytes = Buffer.from(await part.arrayBuffer());
      files.set(field.replace(/\D/g, ""), { name: part.name, contentType: part.type, bytes });
    }
    return { body: JSON.parse(String(form.get("payload_json") ?? "{}")), files };
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError("invalidBody", "neither JSON nor multipart");
  }
}
