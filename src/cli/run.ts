import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import type { Logger } from "pino";
import { type Bot, type BotOptions, startBot } from "../bot.js";
import { type Settings, StartUpError, shardsOf, TOKEN_HELP } from "../config/settings.js";
import { newRest } from "../connection/client.js";
import { startUpFailure } from "../connection/failures.js";
import { gatewayInfo, keepTrying, waitForLogin } from "../connection/logins.js";
import { type Application, inviteLink, userInstallLink } from "../discord/application.js";
import { loggable } from "../discord/errors.js";
import { type DailyOptions, startDailyBackups } from "../store/backups/daily.js";
import { backupFoldersOf } from "../store/backups/folders.js";
import { storeAt } from "../store/database.js";
import { interruption, untilAborted } from "./interruption.js";
import { openLog } from "./log.js";
import type { Monitor } from "./monitor.js";
import { VERSION } from "./version.js";

const LOGIN_GRACE_MS = 10_000;

/**
 * Logs uncaught errors without their requests. Node would print the whole error, and one from discord.js holds the
 * request, with its token and its secrets.
 */
function logCrashes(log: Logger): void {
  process.on("uncaughtException", (error) => {
    log.fatal({ error: loggable(error) }, "Sortie has crashed");
    process.exit(1);
  });
}

/**
 * Sets V8 flags that save memory. On a machine with memory to spare, V8 lets the heap grow to four times what is in
 * use. It would also optimise Prisma's query compiler, which runs only once for each shape of query. Together they
 * nearly double the process.
 */
function keepMemorySmall(): void {
  setFlagsFromString("--heap-growing-percent=20 --no-wasm-dynamic-tiering --no-wasm-tier-up");
}

function startWithRetries(options: BotOptions, stopping: AbortSignal): Promise<Bot> {
  const { apiUrl, token, shards, log } = options;
  const wait = (ms: number): Promise<void> => sleep(ms, undefined, { signal: stopping });
  async function attempt(): Promise<Bot> {
    const gateway = await gatewayInfo(newRest(apiUrl, token), stopping).catch((error: unknown) =>
      Promise.reject(startUpFailure(error, apiUrl)),
    );
    await waitForLogin(gateway, shards?.count ?? 1, stopping, log);
    stopping.throwIfAborted();
    return startBot({ ...options, signal: stopping });
  }
  return keepTrying(attempt, wait, log);
}

function howToInstall({ id, allowsUserInstalls }: Application): string {
  const forOneself = allowsUserInstalls
    ? `For its dice and rules anywhere in Discord, add it to your own account with:\n${userInstallLink(id)}`
    : "User installs are off, so its dice work only in its servers and its direct messages. sortie doctor says more.";
  return `Sortie is running. Invite it to a server with:\n${inviteLink(id)}\n${forOneself}`;
}

type Backups = Pick<DailyOptions, "store" | "folders" | "kept">;

async function serve(options: BotOptions, backups: Backups, monitor: Monitor | undefined): Promise<void> {
  const { log, shards } = options;
  const stopping = interruption();
  const interrupted = untilAborted(stopping);
  const starting = startWithRetries(options, stopping).catch((error: unknown) => {
    if (!stopping.aborted) throw error;
  });
  // A bot that has logged in may be answering players already, so it is given a little time to finish starting.
  const bot = await Promise.race([starting, interrupted.then(() => sleep(LOGIN_GRACE_MS, undefined, { ref: false }))]);
  if (!bot) process.exit(0);
  monitor?.watch(bot);
  log.info({ shards }, "Connected to Discord");
  // This goes to standard error, as standard output holds nothing but the log.
  console.error(howToInstall(bot.application));
  const stopBackups = startDailyBackups({ ...backups, log });
  const dismissal = await Promise.race([interrupted, bot.dismissed]);
  await Promise.all([stopBackups(), bot.stop()]);
  if (dismissal) throw dismissal;
  log.info("Sortie has finished its pending tasks, and stopped");
}

export async function run(settings: Settings): Promise<void> {
  const {
    DISCORD_TOKEN: token,
    DATABASE_URL: databaseUrl,
    DISCORD_API_URL: apiUrl,
    HOST_CONTACT: hostContact,
    HEALTH_HOST,
    HEALTH_PORT,
  } = settings;
  if (token === undefined)
    throw new StartUpError(`There is no bot token. ${TOKEN_HELP}\nTo play without Discord, use: sortie practice`);
  const shards = shardsOf(settings);
  const store = await storeAt(databaseUrl);
  const backups = { store, folders: backupFoldersOf(store, settings.BACKUP_FOLDER), kept: settings.BACKUPS_KEPT };
  const log = openLog(settings.LOG_LEVEL);
  logCrashes(log);
  keepMemorySmall();
  const monitor = HEALTH_PORT ? await (await import("./monitor.js")).startMonitor(HEALTH_HOST, HEALTH_PORT) : undefined;
  log.info({ version: VERSION, database: store.name }, "Sortie is starting");
  try {
    const options = { token, databaseUrl, apiUrl, hostContact, shards, log, onHandled: monitor?.record };
    await serve({ ...options, backupFolder: settings.BACKUP_FOLDER }, backups, monitor);
  } finally {
    monitor?.close();
  }
}
