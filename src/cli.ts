#!/usr/bin/env node
import { once } from "node:events";
import { join, resolve } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { pino } from "pino";
import { startBot, TOKEN_HELP } from "./bot.js";
import { errorCode } from "./discord/failures.js";
import { Refusal } from "./engine/refusal.js";
import { TableError } from "./practice/table/folder-lock.js";
import { type PracticeTable, startPracticeTable } from "./practice/table/index.js";
import { readSettings, type Settings, StartUpError } from "./settings.js";
import { simulateCommand } from "./simulate.js";
import { StoreError } from "./store/store-error.js";
import { verifyCommand } from "./verify.js";

/** View Channel, Send Messages, Embed Links, Attach Files, Read Message History, and making and using public threads. */
const INVITE_PERMISSIONS = "309237763072";
const PRACTICE_PORT = 4660;
const PRACTICE_FOLDER = "data/practice";

async function untilInterrupted(): Promise<void> {
  await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
}

async function run(settings: Settings): Promise<void> {
  const { DISCORD_TOKEN: token, DATABASE_URL: databaseUrl, DISCORD_API_URL: apiUrl } = settings;
  if (token === undefined)
    throw new StartUpError(`There is no bot token. ${TOKEN_HELP}\nTo play without Discord, use: sortie practice`);
  const bot = await startBot({ token, databaseUrl, apiUrl, log: pino({ level: settings.LOG_LEVEL }) });
  console.log("Sortie is running. Invite it to a server with:");
  console.log(
    `https://discord.com/oauth2/authorize?client_id=${bot.applicationId}&scope=bot&permissions=${INVITE_PERMISSIONS}`,
  );
  const dismissal = await Promise.race([untilInterrupted(), bot.dismissed]);
  await bot.stop();
  if (dismissal) throw dismissal;
}

interface PracticeOptions {
  readonly port?: number;
  readonly data?: string;
}

async function openTable(folder: string, port: number): Promise<PracticeTable> {
  try {
    return await startPracticeTable({ folder, port, firstCommand: "/game new", botName: "Sortie" });
  } catch (error) {
    if (errorCode(error) !== "EADDRINUSE") throw error;
    throw new StartUpError(
      `Port ${port} is in use, perhaps by another practice table. Stop that, or use: sortie practice --port 0 --data <another folder>`,
    );
  }
}

async function practise(
  settings: Settings,
  { port = PRACTICE_PORT, data = PRACTICE_FOLDER }: PracticeOptions,
): Promise<void> {
  const folder = resolve(data);
  const table = await openTable(folder, port);
  try {
    const log = pino({ level: settings.LOG_LEVEL === "info" ? "warn" : settings.LOG_LEVEL });
    const bot = await startBot({
      token: table.token,
      apiUrl: table.apiUrl,
      databaseUrl: `file:${join(folder, "sortie.db")}`,
      log,
    });
    console.log(`The practice table is at ${table.address}`);
    await untilInterrupted();
    await bot.stop();
  } finally {
    await table.close();
  }
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError("A port is a number from 0 to 65535.");
  return Number(text);
}

const program = new Command("sortie")
  .description("A game master for tabletop mecha wargames. With no command: run if there is a token, or else practice.")
  .action(() => {
    const settings = readSettings(process.env);
    if (settings.DISCORD_TOKEN !== undefined) return run(settings);
    console.log(
      `There is no bot token, so this is the practice table. To play on Discord you need one. ${TOKEN_HELP}\n`,
    );
    return practise(settings, {});
  });

program
  .command("run")
  .description("Run the bot on Discord")
  .action(() => run(readSettings(process.env)));

program
  .command("practice")
  .description("Play in a browser, with no Discord account")
  .option("--port <number>", `the port to listen on, or 0 for any free one (default: ${PRACTICE_PORT})`, parsePort)
  .option("--data <folder>", `where to keep its games and chat (default: ${PRACTICE_FOLDER})`)
  .action((options: PracticeOptions) => practise(readSettings(process.env), options));

program.addCommand(simulateCommand());
program.addCommand(verifyCommand());

try {
  await program.parseAsync();
} catch (error) {
  const isExplained = [StartUpError, StoreError, TableError, Refusal].some((kind) => error instanceof kind);
  if (!(isExplained && error instanceof Error)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
