import { setTimeout as sleep } from "node:timers/promises";
import {
  Client,
  DefaultRestOptions,
  GatewayIntentBits,
  Options,
  REST,
  type RESTOptions,
  type WebSocketOptions,
} from "discord.js";
import type { Shards } from "../config/settings.js";
import { withOldEditLimitAsRefusal } from "../discord/delivery/old-edits.js";
import { requestThrottle } from "../discord/delivery/request-throttle.js";

/** Discord's limit for the whole bot. */
export const REQUESTS_PER_SECOND = 50;
const BUCKET_SWEEP_MS = 10 * 60_000;
/** discord.js allows any request 15 seconds, in which a slow link can't upload an export. */
const UPLOAD_TIMEOUT_MS = 120_000;

export interface ClientSettings {
  readonly apiUrl: string | undefined;
  readonly shards: Shards;
  readonly requestsPerSecond: number;
}

/** Throttles the bot's requests. Answers to interactions don't count towards Discord's limit, so they never wait. */
function pacedRequests(perSecond: number): RESTOptions["makeRequest"] {
  const turn = requestThrottle(perSecond, { now: () => performance.now(), sleep });
  return async (url, init) => {
    if (!/\/(interactions|webhooks)\//.test(url)) await turn();
    const isDeferredUpload = url.includes("/webhooks/") && init.body instanceof Object;
    const signal = isDeferredUpload ? AbortSignal.timeout(UPLOAD_TIMEOUT_MS) : init.signal;
    return withOldEditLimitAsRefusal(await DefaultRestOptions.makeRequest(url, { ...init, signal }));
  };
}

export function newClient(
  { apiUrl, shards, requestsPerSecond }: ClientSettings,
  buildStrategy: WebSocketOptions["buildStrategy"],
): Client {
  const botOnly = { maxSize: 0, keepOverLimit: ({ id }: { id: string }): boolean => id === client.user?.id };
  const client: Client = new Client({
    intents: [GatewayIntentBits.Guilds],
    allowedMentions: { parse: [] },
    // All that is sent is already in the API's own form. discord.js would otherwise convert each key of each component.
    jsonTransformer: (json) => json,
    shardCount: shards.count,
    shards: shards.ids,
    // Each interaction brings its own user and message, and caching them would only make the process grow.
    makeCache: Options.cacheWithLimits({ MessageManager: 0, GuildMemberManager: botOnly, UserManager: botOnly }),
    ws: { buildStrategy },
    rest: {
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      // Each process takes a share of the limit, in proportion to its shards.
      makeRequest: pacedRequests(Math.max(1, Math.floor((requestsPerSecond * shards.ids.length) / shards.count))),
      handlerSweepInterval: BUCKET_SWEEP_MS,
      ...(apiUrl && { api: apiUrl }),
    },
  });
  return client;
}

/** Creates a REST client for asking Discord something without logging in. */
export function newRest(apiUrl: string | undefined, token: string): REST {
  // The sweepers are off, as their timers would keep the client in memory for ever.
  const once = { retries: 0, hashSweepInterval: 0, handlerSweepInterval: 0 };
  return new REST({ ...once, ...(apiUrl && { api: apiUrl }) }).setToken(token.replace(/^Bot /, ""));
}
