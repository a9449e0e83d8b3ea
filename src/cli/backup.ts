import { statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Command } from "commander";
import { count } from "../engine/words.js";
import { readSettings } from "../settings.js";
import { backUp, type Contents, restore } from "../store/backup.js";
import { storeAt } from "../store/database.js";

const BACKUP_FOLDER = "data/backups";

/** With the time in UTC, so that names sort by age. */
function nameFor(purpose: string): string {
  return `${purpose}-${new Date().toISOString().slice(0, 19).replaceAll(":", "")}Z.db`;
}

function destination(given: string | undefined): string {
  const path = resolve(given ?? BACKUP_FOLDER);
  const isFolder =
    given === undefined || /[\\/]$/.test(given) || statSync(path, { throwIfNoEntry: false })?.isDirectory();
  return isFolder ? join(path, nameFor("sortie")) : path;
}

function described({ games, leagues, players }: Contents): string {
  return `${count(games, "game")}, ${count(leagues, "league")} and ${count(players, "player")}`;
}

export function backupCommand(): Command {
  return new Command("backup")
    .description("Copy the database to a file. It is safe while the bot runs")
    .argument("[file]", `a new file, or a folder to put one in (default: ${BACKUP_FOLDER})`)
    .action(async (file: string | undefined) => {
      const path = destination(file);
      const contents = await backUp(await storeAt(readSettings(process.env).DATABASE_URL), path);
      console.log(`Saved ${described(contents)} to ${path}`);
    });
}

export function restoreCommand(): Command {
  return new Command("restore")
    .description("Load a backup into the database that DATABASE_URL names, SQLite or PostgreSQL. Stop the bot first")
    .argument("<file>", "a file that sortie backup wrote")
    .option("--replace", "replace a database that is not empty, after saving it beside the backup")
    .action(async (file: string, { replace }: { readonly replace?: true }) => {
      const path = resolve(file);
      const store = await storeAt(readSettings(process.env).DATABASE_URL);
      const restored = await restore(store, path, replace && join(dirname(path), nameFor("replaced")));
      if (restored.previous) console.log(`Saved what was there to ${restored.previous}`);
      console.log(`Restored ${described(restored)} to ${store.name}`);
    });
}
