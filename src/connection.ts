import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import {
  Client,
  DefaultRestOptions,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  GatewayIntentBits,
  Options,
  REST,
  type RESTOptions,
  Status,
} from "discord.js";
import { withOldEditLimitAsRefusal } from "./discord/delivery/old-edits.js";
import { pacer } from "./discord/delivery/pacing.js";
import { errorCode, errorStatus } from "./discord/errors.js";
import type { Shard } from "./games/clock/heartbeat.js";
import { type Shards, StartUpError, TOKEN_HELP } from "./settings.js";

/** Discord's limit for the whole bot. */
export const REQUESTS_A_SECOND = 50;
const BUCKET_SWEEP_MS = 10 * 60_000;

/** A failure to log in that may pass by itself. */
export class Unreachable extends StartUpError {}

/** Answers to interactions don't count towards the limit, and never wait. */
function pacedRequests(perSecond: number): RESTOptions["makeRequest"] {
  const turn = pacer(perSecond, { now: () => performance.now(), sleep });
  return async (url, init) => {
    if (!/\/(interactions|webhooks)\//.test(url)) await turn();
    return withOldEditLimitAsRefusal(await DefaultRestOptions.makeRequest(url, init));
  };
}

export function newClient(apiUrl: string | undefined, shards: Shards, requestsPerSecond: number): Client {
  const botOnly = { maxSize: 0, keepOverLimit: ({ id }: { id: string }): boolean => id === client.user?.id };
  const client: Client = new Client({
    intents: [GatewayIntentBits.Guilds],
    allowedMentions: { parse: [] },
    shardCount: shards.count,
    shards: shards.ids,
    // Each interaction brings its own person and message, and keeping them would only make the process grow.
    makeCache: Options.cacheWithLimits({ MessageManager: 0, GuildMemberManager: botOnly, UserManager: botOnly }),
    rest: {
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      // Every process keeps to its shards' share.
      makeRequest: pacedRequests(Math.max(1, Math.floor((requestsPerSecond * shards.ids.length) / shards.count))),
      handlerSweepInterval: BUCKET_SWEEP_MS,
      ...(apiUrl && { api: apiUrl }),
    },
  });
  return client;
}

/** For asking Discord something without logging in. */
export function newRest(apiUrl: string | undefined, token: string): REST {
  return new REST({ retries: 0, ...(apiUrl && { api: apiUrl }) }).setToken(token.replace(/^Bot /, ""));
}

export function connectedShards(client: Client): Shard[] {
  const shardCount = client.options.shardCount ?? 1;
  return client.ws.shards
    .filter(({ status }) => status === Status.Ready)
    .map(({ id }) => ({ shardId: id, shardCount }));
}

function dismissal(closeCode: number): StartUpError {
  if (closeCode === GatewayCloseCodes.AuthenticationFailed)
    return new StartUpError(`Discord rejected the bot token. ${TOKEN_HELP}`);
  if (closeCode === GatewayCloseCodes.ShardingRequired)
    return new StartUpError(
      "The bot is in too many servers for its shards. Raise SHARD_COUNT: sortie doctor says to what.",
    );
  return new StartUpError(`Discord closed the connection for good, with code ${closeCode}.`);
}

/** Resolves if Discord closes the connection for good, as it does when the token is reset. */
export function dismissalOf(client: Client): Promise<StartUpError> {
  return new Promise((resolve) => client.once(Events.ShardDisconnect, ({ code }) => resolve(dismissal(code))));
}

/** Why a request that the bot cannot start without has failed. */
export function startUpFailure(cause: unknown): StartUpError {
  if (cause instanceof StartUpError) return cause;
  if (errorCode(cause) === DiscordjsErrorCodes.TokenInvalid || errorStatus(cause) === 401)
    return dismissal(GatewayCloseCodes.AuthenticationFailed);
  const reason = (cause instanceof Error && cause.message) || String(errorCode(cause) ?? cause);
  const status = Number(errorStatus(cause));
  if (status >= 400 && status < 500 && status !== 429)
    return new StartUpError(
      `Discord refused a request (${status}: ${reason}). Check DISCORD_API_URL if you have set it.`,
      { cause },
    );
  return new Unreachable(
    `Can't reach Discord (${reason}). Check the network, and DISCORD_API_URL if you have set it.`,
    {
      cause,
    },
  );
}

/** Gives the application's id. */
export async function logIn(client: Client, token: string): Promise<string> {
  const dismissed = dismissalOf(client).then((error) => Promise.reject(error));
  const [[ready]] = await Promise.race([
    Promise.all([once(client, Events.ClientReady), client.login(token)]),
    dismissed,
  ]);
  return ready.application.id;
}
