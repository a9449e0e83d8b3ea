import { Events } from "discord.js";
import type { Logger } from "pino";
import { SLASH_COMMANDS } from "./commands/all.js";
import { ONE_SHARD, type Shards, StartUpError } from "./config/settings.js";
import { REQUESTS_PER_SECOND } from "./connection/client.js";
import { DiscordConnection } from "./connection/connection.js";
import { startUpFailure } from "./connection/failures.js";
import {
  type Application,
  fetchApplication,
  SERVER_INSTALLS_HELP,
  SERVER_INSTALLS_OFF,
} from "./discord/application.js";
import { ChannelAccessMonitor } from "./discord/delivery/channel-access-monitor.js";
import { MessageEditor } from "./discord/delivery/message-editor.js";
import { OutboxDispatcher } from "./discord/delivery/outbox-dispatcher.js";
import { loggable } from "./discord/errors.js";
import { downloader } from "./discord/interaction/downloads.js";
import { LeagueOutboxDispatcher } from "./discord/league/outbox-dispatcher.js";
import { InteractionAges } from "./discord/routing/interaction-ages.js";
import { RATE_LIMIT, type RateLimit, RateLimiter } from "./discord/routing/rate-limiter.js";
import { registerCommands } from "./discord/routing/registration.js";
import { createRouter, type InteractionMetric } from "./discord/routing/router.js";
import { readRulebooks } from "./discord/rules/rulebook.js";
import { newDiceSecret, secretDice } from "./engine/core/dice.js";
import { compileTokenPatterns } from "./engine/plain-dice/index.js";
import type { AppContext } from "./games/app-context.js";
import { Heartbeat, LONGEST_HEARTBEAT_GAP_MS, shardOf } from "./games/clock/heartbeat.js";
import { type HostMetrics, readHostMetrics } from "./games/storage/tables/host-metrics.js";
import type { LeagueContext } from "./league/league.js";
import { onGameFinished } from "./league/matches/refereed-games.js";
import { decideInWorker } from "./opponent/worker-tasks.js";
import { BackgroundJobs } from "./scheduler/background-jobs.js";
import { PendingTasks } from "./scheduler/pending-tasks.js";
import { SWEEP_EVERY_MS, Sweeper } from "./scheduler/sweeper.js";
import { openDatabase } from "./store/database.js";

export interface BotOptions
  extends Partial<Pick<AppContext, "now" | "newSecret" | "dice" | "decideMove" | "hostContact">> {
  readonly token: string;
  readonly databaseUrl: string;
  /** The folder for the backup that is taken before an upgrade. */
  readonly backupFolder?: string;
  readonly open?: typeof openDatabase;
  /** The address of the REST API, which is Discord's own by default. */
  readonly apiUrl?: string;
  readonly log: Logger;
  /** Calls off a start that is waiting for the gateway. */
  readonly signal?: AbortSignal;
  readonly shards?: Shards;
  onHandled?(handling: InteractionMetric): void;
  readonly rateLimit?: RateLimit;
  readonly deferAfterMs?: number;
  /** Discord allows 50 requests a second. Raise this only for a stand-in. */
  readonly requestsPerSecond?: number;
  /** A longer gap between heartbeats counts as an outage. A test that moves a fake clock needs to raise it. */
  readonly longestHeartbeatGapMs?: number;
  /** How often the sweeper looks for work that has come due. `settle` sweeps at once. */
  readonly sweepEveryMs?: number;
}

export interface Bot {
  readonly application: Application;
  /** Resolves if Discord closes the connection for good, as it does when the token is reset. */
  readonly dismissed: Promise<StartUpError>;
  /** Whether all of this process's shards are connected, with a token that Discord accepts. */
  isConnected(): boolean;
  metrics(): Promise<HostMetrics>;
  /** Resolves once no interaction or delivery is in progress. */
  idle(): Promise<void>;
  /** Does whatever has come due, and then waits to be idle. */
  settle(): Promise<void>;
  stop(): Promise<void>;
}

export async function startBot(options: BotOptions): Promise<Bot> {
  const {
    token,
    apiUrl,
    log,
    open = openDatabase,
    now = () => new Date(),
    newSecret = newDiceSecret,
    dice = secretDice,
    decideMove = decideInWorker,
    shards = ONE_SHARD,
    onHandled = () => undefined,
    rateLimit = RATE_LIMIT,
    deferAfterMs = 1500,
    requestsPerSecond = REQUESTS_PER_SECOND,
    longestHeartbeatGapMs = LONGEST_HEARTBEAT_GAP_MS,
    sweepEveryMs = SWEEP_EVERY_MS,
  } = options;
  const db = await open(options.databaseUrl, {
    backupFolder: options.backupFolder,
    signal: options.signal,
    onBackedUp: (path) => log.info({ path }, "Saved a backup before upgrading the database"),
  });
  const connection = new DiscordConnection({ token, apiUrl, shards, requestsPerSecond, log });
  const { client } = connection;
  const heartbeat = new Heartbeat(db, longestHeartbeatGapMs);
  const app: AppContext = {
    db,
    hostContact: options.hostContact,
    now,
    newSecret,
    dice,
    decideMove,
    outages: (guildId) => heartbeat.outagesOf(guildId),
    serves: (guildId) => shards.ids.includes(shardOf(guildId, shards.count)),
    onDamaged: (gameId, fault) => log.error({ gameId, fault }, "A damaged game is set aside"),
    onChanged: (gameId, commitResult) => background.onGameChanged(gameId, commitResult),
    onFinished: (transaction, result) => onGameFinished(leagues, transaction, result),
  };
  const leagues: LeagueContext = { app, onLeagueChanged: (leagueId) => background.onLeagueChanged(leagueId) };
  const editor = new MessageEditor(app, client.rest, log);
  const background = new BackgroundJobs(
    app,
    new OutboxDispatcher(app, client, editor, log),
    new LeagueOutboxDispatcher(app, client.rest, editor, log),
    editor.jobs,
    log,
  );
  const accessMonitor = new ChannelAccessMonitor(app, client, log);
  const pendingTasks = new PendingTasks((error) => log.error({ error: loggable(error) }, "Background work failed"));
  const sweeper = new Sweeper({ app, connection, heartbeat, accessMonitor, background, pendingTasks });
  // The system's time of day can jump, so ages use the monotonic clock. A fake clock replaces both.
  const ages = new InteractionAges(() => options.now?.().getTime() ?? performance.now());
  compileTokenPatterns();
  let fetched: Application | undefined;
  const route = createRouter({
    commands: SLASH_COMMANDS,
    services: { ...leagues, rulebooks: readRulebooks(), download: downloader({ apiUrl }), application: () => fetched },
    log,
    deferAfterMs,
    ages,
    rateLimiter: new RateLimiter(rateLimit, now),
    prepare: () => sweeper.creditAnyOutage(),
    onHandled,
  });

  async function finishWork(): Promise<void> {
    await pendingTasks.finished();
    await accessMonitor.idle();
    await background.idle();
  }
  async function close(): Promise<void> {
    client.removeAllListeners(Events.InteractionCreate);
    client.removeAllListeners(Events.Raw);
    background.windDown();
    await finishWork();
    await connection.close();
    await db.$disconnect();
  }
  async function connect(): Promise<Application> {
    await connection.logIn(options.signal);
    const application = await connection.despiteOne401(() => fetchApplication(client.rest));
    if (!application.allowsServerInstalls) throw new StartUpError(`${SERVER_INSTALLS_OFF} ${SERVER_INSTALLS_HELP}`);
    fetched = application;
    if (await connection.despiteOne401(() => registerCommands(client.rest, application, SLASH_COMMANDS)))
      log.info("Registered the slash commands");
    return application;
  }

  client.on(Events.InteractionCreate, (interaction) => pendingTasks.add(route(interaction)));
  accessMonitor.listen(() => pendingTasks.add(sweeper.checkConnection()));
  client.on(Events.Error, (error) => log.error({ error: loggable(error) }, "The Discord client failed"));
  client.rest.once("response", (_, { headers }) => ages.calibrate(headers.get("date")));
  const application = await connect().catch(async (error: unknown) => {
    await close();
    throw startUpFailure(error, apiUrl);
  });
  sweeper.start(sweepEveryMs);
  return {
    application,
    dismissed: connection.dismissed,
    isConnected: () => connection.isConnected,
    metrics: () => readHostMetrics(db, now()),
    idle: finishWork,
    settle() {
      pendingTasks.add(sweeper.sweep());
      return finishWork();
    },
    stop() {
      sweeper.stop();
      return close();
    },
  };
}
