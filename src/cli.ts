#!/usr/bin/env node
import { Command } from "commander";
import { backupCommand, restoreCommand } from "./cli/backup.js";
import { doctorCommand } from "./cli/doctor/index.js";
import { practiceCommand, practise } from "./cli/practice.js";
import { run, runCommand } from "./cli/run.js";
import { verifyCommand } from "./cli/verify.js";
import { Refusal } from "./engine/refusal.js";
import { TableError } from "./practice/table/folder-lock.js";
import { readSettings, StartUpError, TOKEN_HELP } from "./settings.js";
import { simulateCommand } from "./simulate.js";
import { StoreError } from "./store/store-error.js";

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

const COMMANDS = [
  runCommand,
  practiceCommand,
  doctorCommand,
  backupCommand,
  restoreCommand,
  simulateCommand,
  verifyCommand,
];
for (const command of COMMANDS) program.addCommand(command());

try {
  await program.parseAsync();
} catch (error) {
  const isExplained = [StartUpError, StoreError, TableError, Refusal].some((kind) => error instanceof kind);
  if (!(isExplained && error instanceof Error)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
