#!/usr/bin/env node
import { Command, InvalidArgumentError } from "commander";
import type { PracticeOptions } from "./cli/practice.js";
import { simulateCommand } from "./cli/simulate.js";
import { verifyCommand } from "./cli/verify.js";
import { VERSION } from "./cli/version.js";
import { misspeltSettings, readSettings, type Settings, StartUpError, TOKEN_HELP } from "./config/settings.js";
import { Refusal } from "./engine/basics/refusal.js";
import { TableError } from "./practice/table/folder-lock.js";
import { FULL_DISK_HELP, messageOf, StoreError } from "./store/store-error.js";
import { transientCauseOf } from "./store/transient-errors.js";

// A command loads its code when it is chosen, as discord.js and Prisma alone take a second.

const USUAL_TABLE: PracticeOptions = { port: 4660, data: "data/practice" };

/** EX_CONFIG from sysexits.h, which tells a supervisor that restarting will not help. */
const EXIT_FOR_TOKEN = 78;

function settings(): Settings {
  for (const warning of misspeltSettings(process.env)) console.error(warning);
  return readSettings(process.env);
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError("A port is a number from 0 to 65535.");
  return Number(text);
}

async function run(given: Settings): Promise<void> {
  await (await import("./cli/run.js")).run(given);
}

async function practise(given: Settings, options: PracticeOptions): Promise<void> {
  await (await import("./cli/practice.js")).practise(given, options);
}

function runOrPractise(given: Settings): Promise<void> {
  if (given.DISCORD_TOKEN !== undefined) return run(given);
  console.log(`There is no bot token, so this is the practice table. To play on Discord you need one. ${TOKEN_HELP}\n`);
  return practise(given, USUAL_TABLE);
}

const program = new Command("sortie")
  .description("A game master for tabletop mecha wargames. With no command: run if there is a token, or else practice.")
  .version(VERSION)
  .showHelpAfterError("For the commands and their options, use: sortie help");

program
  .command("run")
  .description("Run the bot on Discord")
  .action(() => run(settings()));

program
  .command("practice")
  .description("Play in a browser, with no Discord account")
  .option("--port <number>", "the port to listen on, or 0 for any free one", parsePort, USUAL_TABLE.port)
  .option("--data <folder>", "where to keep its games and chat", USUAL_TABLE.data)
  .action((options: PracticeOptions) => practise(settings(), options));

program
  .command("doctor")
  .description("Check the token, database, backups, slash commands and permissions, and say how to fix each")
  .action(async () =>
    (await import("./cli/doctor/index.js")).doctor(readSettings(process.env), misspeltSettings(process.env)),
  );

program
  .command("backup")
  .description("Copy the database to a file. It is safe while the bot runs")
  .argument(
    "[path]",
    "a new file such as move.db, or a folder, ending in / if it is new (default: BACKUP_FOLDER, or data/backups/)",
  )
  .action(async (path?: string) => (await import("./cli/backup.js")).saveBackup(settings(), path));

program
  .command("restore")
  .description("Load a backup into the SQLite or PostgreSQL database that DATABASE_URL names. Stop the bot first")
  .argument("<file>", "a file that the bot or sortie backup wrote")
  .option("--replace", "replace a database that is not empty, after saving it with the backups", false)
  .action(async (file: string, { replace }: { readonly replace: boolean }) =>
    (await import("./cli/backup.js")).loadBackup(settings(), file, replace),
  );

program.addCommand(simulateCommand());
program.addCommand(verifyCommand());

try {
  // The default command is not a commander action, because that would take a mistyped command for an argument.
  await (process.argv.length > 2 ? program.parseAsync() : runOrPractise(settings()));
} catch (error) {
  const isExplained = [StartUpError, StoreError, TableError, Refusal].some((kind) => error instanceof kind);
  if (!isExplained && transientCauseOf(error) !== "full") throw error;
  console.error(isExplained ? messageOf(error) : `${messageOf(error)}\n${FULL_DISK_HELP}`);
  process.exitCode = messageOf(error).includes(TOKEN_HELP) ? EXIT_FOR_TOKEN : 1;
}
