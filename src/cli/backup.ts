import { existsSync, statSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import type { Settings } from "../config/settings.js";
import { count } from "../engine/text/words.js";
import { RENEW_DICE_SECRETS } from "../games/storage/restores.js";
import { backUp, checkStopped, restore } from "../store/backup.js";
import { backupFoldersOf, temporaryCopyPlaces } from "../store/backups/folders.js";
import type { BackupContents } from "../store/backups/inspection.js";
import { automaticName, hasAutomaticName, manualName } from "../store/backups/names.js";
import { DAYS_OTHERS_KEPT } from "../store/backups/retention.js";
import { removeAbandonedCopies } from "../store/backups/temporary-folders.js";
import { storeAt } from "../store/database.js";
import { StoreError } from "../store/store-error.js";
import { interruption } from "./interruption.js";

/** SIGHUP is included, as closing the terminal must not leave a partial copy behind either. */
const STOPPING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];

function destination(given: string): string {
  const path = resolve(given);
  if (/[\\/]$/.test(given) || (existsSync(path) && statSync(path).isDirectory()))
    return join(path, manualName(new Date()));
  if (extname(path) === "")
    throw new StoreError(`There is no folder ${given}. Write ${given}/ for a new folder, or ${given}.db for a file.`);
  if (hasAutomaticName(path))
    throw new StoreError(`${given} is named like the backups that Sortie deletes in time. Give it another name.`);
  return path;
}

export function describeContents({ games, leagues, players }: BackupContents): string {
  return `${count(games, "game")}, ${count(leagues, "league")} and ${count(players, "player")}`;
}

export async function saveBackup({ DATABASE_URL, BACKUP_FOLDER }: Settings, given?: string): Promise<void> {
  const store = await storeAt(DATABASE_URL);
  const folders = backupFoldersOf(store, BACKUP_FOLDER);
  const path = destination(given ?? `${folders.manual}/`);
  await removeAbandonedCopies(temporaryCopyPlaces(store, folders));
  const contents = await backUp(store, path, { signal: interruption(STOPPING_SIGNALS) });
  console.log(`Saved ${describeContents(contents)} to ${path}`);
}

export async function loadBackup(
  { DATABASE_URL, BACKUP_FOLDER }: Settings,
  file: string,
  mayReplace: boolean,
): Promise<void> {
  const store = await storeAt(DATABASE_URL);
  const folders = backupFoldersOf(store, BACKUP_FOLDER);
  await checkStopped(store);
  await removeAbandonedCopies(temporaryCopyPlaces(store, folders));
  const savePreviousTo = mayReplace ? join(folders.manual, automaticName("replaced", store, new Date())) : undefined;
  const restored = await restore(
    store,
    resolve(file),
    savePreviousTo,
    interruption(STOPPING_SIGNALS),
    RENEW_DICE_SECRETS,
  );
  if (restored.previous) {
    console.log(`Saved what was there to ${restored.previous}`);
    console.log(`The bot deletes that after ${DAYS_OTHERS_KEPT} days, unless you rename it.`);
  }
  console.log(`Restored ${describeContents(restored)} to ${store.name}`);
  if (!restored.hasChecksum)
    console.log(
      "This backup has no checksum, as version 0.1.0 wrote none. It passed SQLite's full integrity check, which can't see a changed value.",
    );
}
