import { statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { count } from "../engine/words.js";
import type { Settings } from "../settings.js";
import { backUp, type Contents, restore } from "../store/backup.js";
import { storeAt } from "../store/database.js";

/** With the time in UTC, so that names sort by age. */
function nameFor(purpose: string): string {
  return `${purpose}-${new Date().toISOString().slice(0, 19).replaceAll(":", "")}Z.db`;
}

function destination(given: string): string {
  const path = resolve(given);
  const isFolder = /[\\/]$/.test(given) || statSync(path, { throwIfNoEntry: false })?.isDirectory();
  return isFolder ? join(path, nameFor("sortie")) : path;
}

function described({ games, leagues, players }: Contents): string {
  return `${count(games, "game")}, ${count(leagues, "league")} and ${count(players, "player")}`;
}

export async function saveBackup({ DATABASE_URL }: Settings, file: string): Promise<void> {
  const path = destination(file);
  const contents = await backUp(await storeAt(DATABASE_URL), path);
  console.log(`Saved ${described(contents)} to ${path}`);
}

export async function loadBackup({ DATABASE_URL }: Settings, file: string, mayReplace: boolean): Promise<void> {
  const path = resolve(file);
  const store = await storeAt(DATABASE_URL);
  const restored = await restore(store, path, mayReplace ? join(dirname(path), nameFor("replaced")) : undefined);
  if (restored.previous) console.log(`Saved what was there to ${restored.previous}`);
  console.log(`Restored ${described(restored)} to ${store.name}`);
}
