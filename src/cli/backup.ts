import { existsSync, statSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { count } from "../engine/words.js";
import type { Settings } from "../settings.js";
import { backUp, type Contents, checkStopped, restore } from "../store/backup.js";
import { storeAt } from "../store/database.js";
import { StoreError } from "../store/store-error.js";

const USUAL_FOLDER = "data/backups/";

/** With the time in UTC, so that names sort by age. */
function nameFor(purpose: string): string {
  return `${purpose}-${new Date().toISOString().slice(0, 19).replaceAll(":", "")}Z.db`;
}

function destination(given: string): string {
  const path = resolve(given);
  if (/[\\/]$/.test(given) || (existsSync(path) && statSync(path).isDirectory())) return join(path, nameFor("sortie"));
  if (extname(path) === "")
    throw new StoreError(`There is no folder ${given}. Write ${given}/ for a new folder, or ${given}.db for a file.`);
  return path;
}

function described({ games, leagues, players }: Contents): string {
  return `${count(games, "game")}, ${count(leagues, "league")} and ${count(players, "player")}`;
}

export async function saveBackup({ DATABASE_URL }: Settings, given = USUAL_FOLDER): Promise<void> {
  const path = destination(given);
  const contents = await backUp(await storeAt(DATABASE_URL), path);
  console.log(`Saved ${described(contents)} to ${path}`);
}

export async function loadBackup({ DATABASE_URL }: Settings, file: string, mayReplace: boolean): Promise<void> {
  const path = resolve(file);
  const store = await storeAt(DATABASE_URL);
  await checkStopped(store);
  const restored = await restore(store, path, mayReplace ? resolve(USUAL_FOLDER, nameFor("replaced")) : undefined);
  if (restored.previous) console.log(`Saved what was there to ${restored.previous}`);
  console.log(`Restored ${described(restored)} to ${store.name}`);
}
