import { once } from "node:events";
import { Client, DiscordjsErrorCodes, Events, GatewayCloseCodes, GatewayIntentBits, Status } from "discord.js";
import type { Logger } from "pino";
import { Background } from "./background.js";
import { COMMANDS } from "./commands/all.js";
import { Courier } from "./discord/courier.js";
import { downloader } from "./discord/downloads.js";
import { errorCode, loggable } from "./discord/failures.js";
import { LeagueCourier } from "./discord/league/courier.js";
import { Lookout } from "./discord/places/lookout.js";
import { registerCommands } from "./discord/registration.js";
import { createRouter } from "./discord/router.js";
import { readRulebooks } from "./discord/rulebook.js";
import { newDiceSecret, secretDice } from "./engine/dice.js";
import { Heartbeat, LONGEST_SILENCE_MS } from "./games/clock/heartbeat.js";
import type { Games } from "./games/game.js";
import { onGameFinished } from "./league/bot-games.js";
import type { Leagues } from "./league/league.js";
import { ThinkingThread } from "./opponent/thinking-thread.js";
import { StartUpError } from "./settings.js";
import { openDatabase } from "./store/database.js";

export interface BotOptions extends Partial<Pick<Games, "now" | "newSecret" | "dice" | "think">> {
  readonly token: string;
  readonly databaseUrl: string;
  /** Discord's own unless given. */
  readonly apiUrl?: string;
  readonly log: Logger;
  readonly deferAfterMs?: number;
  /** Discord allows 50. Only a stand-in should be sent more. */
  readonly requestsPerSecond?: number;
  /** A longer gap between heartbeats is an outage. A clock that is moved by hand needs more. */
  readonly longestSilenceMs?: number;
  /** How often it looks for whatever has come due. `settle` looks at once. */
  readonly sweepEveryMs?: number;
}

export interface Bot {
  readonly applicationId: string;
  /** Resolves if Discord closes the connection for good, as it does when the token is reset. */
  readonly dismissed: Promise<StartUpError>;
  /** Sends whatever is due, and resolves once no interaction or delivery is in hand. */
  settle(): Promise<void>;
  stop(): Promise<void>;
}

const SWEEP_EVERY_MS = 5000;

export const TOKEN_HELP =
  "Get one at https://discord.com/developers/applications (New Application, then Bot, then Reset Token), " +
  "and put DISCORD_TOKEN=<the token> in a file named .env in this folder.";

function dismissal(closeCode: number): StartUpError {
  if (closeCode === GatewayCloseCodes.AuthenticationFailed)
    return new StartUpError(`Discord rejected the bot token. ${TOKEN_HELP}`);
  return new StartUpError(`Discord closed the connection for good, with code ${closeCode}.`);
}

async function logIn(client: Client, token: string): Promise<string> {
  try {
    const [[ready]] = await Promise.all([once(client, Events.ClientReady), client.login(token)]);
    return ready.application.id;
  } catch (cause) {
    if (errorCode(cause) === DiscordjsErrorCodes.TokenInvalid) throw dismissal(GatewayCloseCodes.AuthenticationFailed);
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new StartUpError(
      `Can't reach Discord (${reason}). Check the network, and DISCORD_API_URL if you have set it.`,
      { cause },
    );
  }
}

export async function startBot(options: BotOptions): Promise<Bot> {
  const thread = new ThinkingThread();
  const {
    token,
    apiUrl,
    log,
    now = () => new Date(),
    newSecret = newDiceSecret,
    dice = secretDice,
    think = (situation) => thread.decide(situation),
    deferAfterMs = 1500,
    requestsPerSecond = 50,
    longestSilenceMs = LONGEST_SILENCE_MS,
    sweepEveryMs = SWEEP_EVERY_MS,
  } = options;
  const db = await openDatabase(options.databaseUrl);
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    allowedMentions: { parse: [] },
    rest: { globalRequestsPerSecond: requestsPerSecond, ...(apiUrl && { api: apiUrl }) },
  });
  const heartbeat = new Heartbeat(db, longestSilenceMs);
  const games: Games = {
    db,
    now,
    newSecret,
    dice,
    think,
    outages: (guildId) => heartbeat.outagesOf(guildId),
    onChanged: (gameId) => background.attendTo(gameId),
    onFinished: (transaction, result) => onGameFinished(leagues, transaction, result),
  };
  const leagues: Leagues = { games, onLeagueChanged: (leagueId) => background.attendToLeague(leagueId) };
  const background = new Background(
    games,
    new Courier(games, client, log),
    new LeagueCourier(games, client.rest, log),
    log,
  );
  const lookout = new Lookout(games, client, log);
  const route = createRouter({
    commands: COMMANDS,
    services: { ...leagues, rulebooks: readRulebooks(), download: downloader({ apiUrl }) },
    log,
    deferAfterMs,
  });

  /** Says whether every shard is connected. */
  async function beat(): Promise<boolean> {
    const shardCount = client.options.shardCount ?? 1;
    const connected = client.ws.shards.filter(({ status }) => status === Status.Ready);
    for (const shardId of connected.keys()) await heartbeat.beat({ shardId, shardCount }, now());
    return connected.size > 0 && connected.size === client.ws.shards.size;
  }
  /** An ordinary beat is left to the sweep: behind a long transaction, it would keep an answer from being deferred. */
  async function creditAnyOutage(): Promise<void> {
    if (client.ws.shards.some(({ id }) => heartbeat.isReturning(id, now()))) await beat();
  }
  async function lookAround(): Promise<boolean> {
    const isConnected = await beat();
    if (isConnected) await lookout.attend();
    return isConnected;
  }
  async function sweep(): Promise<void> {
    if (await lookAround()) await background.ringAlarms();
    await background.sweep();
  }

  const inHand = new Set<Promise<unknown>>();
  function track(work: Promise<unknown>): void {
    inHand.add(work);
    work
      .catch((error: unknown) => log.error({ error: loggable(error) }, "Background work failed"))
      .finally(() => inHand.delete(work));
  }
  async function finishWork(): Promise<void> {
    while (inHand.size > 0) await Promise.allSettled(inHand);
    await lookout.idle();
    await background.idle();
  }
  async function close(): Promise<void> {
    client.removeAllListeners(Events.InteractionCreate);
    client.removeAllListeners(Events.Raw);
    background.windDown();
    await finishWork();
    await thread.close();
    await client.destroy();
    await db.$disconnect();
  }

  client.on(Events.InteractionCreate, (interaction) => track(creditAnyOutage().finally(() => route(interaction))));
  lookout.listen(() => track(lookAround()));
  client.on(Events.Error, (error) => log.error({ error: loggable(error) }, "The Discord client failed"));
  try {
    const applicationId = await logIn(client, token);
    if (await registerCommands(client.rest, applicationId, COMMANDS)) log.info("Registered the slash commands");
    track(sweep());
    const sweeper = setInterval(() => track(sweep()), sweepEveryMs);
    return {
      applicationId,
      dismissed: new Promise((resolve) => client.once(Events.ShardDisconnect, ({ code }) => resolve(dismissal(code)))),
      settle() {
        track(sweep());
        return finishWork();
      },
      stop() {
        clearInterval(sweeper);
        return close();
      },
    };
  } catch (error) {
    await close();
    throw error;
  }
}
