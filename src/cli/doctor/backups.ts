import { accessSync, constants, statSync } from "node:fs";
import type { Settings } from "../../config/settings.js";
import { count } from "../../engine/text/words.js";
import { inChildProcess } from "../../store/backups/child-process.js";
import { lastDailyFailure } from "../../store/backups/daily.js";
import { type BackupFolders, backupFoldersOf } from "../../store/backups/folders.js";
import {
  automaticBackupsIn,
  type DatedBackup,
  databaseIdOf,
  manualBackupsIn,
  newestFirst,
} from "../../store/backups/names.js";
import { isCopyUnderWay } from "../../store/backups/temporary-folders.js";
import { storeAt } from "../../store/database.js";
import { freeMegabytes, LEAST_FREE_MB, nearestExisting } from "../../store/disk-space.js";
import { migrationsFor } from "../../store/migrations.js";
import type { Store } from "../../store/store.js";
import { messageOf, withStoreError } from "../../store/store-error.js";
import { describeContents } from "../backup.js";
import { type Finding, noteFinding, okFinding, problemFinding } from "./finding.js";

/** A day, and two hours in which a failed backup can be tried again. */
const STALE_AFTER_HOURS = 26;
const HOW_TO_GET_ONE =
  "Start the bot, which takes one daily, or use sortie backup. If it runs, look in its log, and check that it has this BACKUP_FOLDER.";

function ageInWords(minutes: number): string {
  if (minutes < 120) return count(Math.floor(minutes), "minute");
  return minutes < 48 * 60 ? count(Math.floor(minutes / 60), "hour") : count(Math.floor(minutes / 1440), "day");
}

function folderFindings(folder: string): Finding[] {
  const existing = nearestExisting(folder);
  if (!statSync(existing).isDirectory())
    return [
      problemFinding(`${existing} is a file, so backups can't go in ${folder}.`, "Set BACKUP_FOLDER to a folder."),
    ];
  accessSync(existing, constants.W_OK);
  const freeMb = freeMegabytes(folder);
  if (freeMb >= LEAST_FREE_MB) return [];
  return [
    problemFinding(
      `The disk of ${folder} has only ${freeMb} MB free, and a daily backup must leave ${LEAST_FREE_MB}.`,
      "Make room, or set BACKUP_FOLDER to a folder on another disk.",
    ),
  ];
}

async function findingsWithoutBackup(store: Store, folder: string): Promise<Finding[]> {
  if (isCopyUnderWay(folder)) return [noteFinding(`The first backup is being written in ${folder}.`)];
  // If the database can't be read, `databaseFindings` says why.
  const history = await store.history().catch(() => []);
  return history.length < migrationsFor(store.provider).length
    ? [noteFinding(`There is no backup in ${folder} yet.`, "sortie run will take one, and then one daily.")]
    : [problemFinding(`There is no backup in ${folder}.`, HOW_TO_GET_ONE)];
}

async function latestFindings({ path, at }: DatedBackup, now: Date): Promise<Finding[]> {
  const minutes = (now.getTime() - at.getTime()) / 60_000;
  const latest = `The latest is ${path}, ${minutes < 0 ? "dated in the future" : `${ageInWords(minutes)} old`}.`;
  const soundness = await inChildProcess("inspect", { path }).then(
    (found) =>
      found.hasChecksum
        ? okFinding(`It is sound, and holds ${describeContents(found)}.`)
        : noteFinding("It passes SQLite's integrity check, but has no checksum, as version 0.1.0 wrote none."),
    (error: unknown) => problemFinding(`It would not restore. ${messageOf(error)}`, "Take another with sortie backup."),
  );
  const isStale = Math.abs(minutes) > STALE_AFTER_HOURS * 60;
  return [
    isStale ? problemFinding(`${latest} There should be one each day.`, HOW_TO_GET_ONE) : okFinding(latest),
    soundness,
  ];
}

async function examine(store: Store, folders: BackupFolders): Promise<Finding[]> {
  const ofFolder = folderFindings(folders.automatic);
  const failure = lastDailyFailure(store, folders);
  const places = Object.values(folders);
  const own = automaticBackupsIn(places).filter(({ databaseId }) => databaseId === databaseIdOf(store));
  const now = new Date();
  const [latest] = newestFirst([...own, ...manualBackupsIn(places)], now);
  return [
    ...(latest ? await latestFindings(latest, now) : await findingsWithoutBackup(store, folders.automatic)),
    ...(failure
      ? [problemFinding("The last daily backup failed. A running bot tries again within the hour.", failure)]
      : []),
    ...ofFolder,
  ];
}

/** Checks the backups. It reads the whole of the latest one, and changes nothing. */
export async function backupFindings({ DATABASE_URL, BACKUP_FOLDER }: Settings): Promise<Finding[]> {
  const store = await storeAt(DATABASE_URL).catch(() => undefined);
  if (!store) return [noteFinding("Not checked, because DATABASE_URL is wrong.")];
  const folders = backupFoldersOf(store, BACKUP_FOLDER);
  return withStoreError(`Can't use ${folders.automatic}`, () => examine(store, folders), "Check BACKUP_FOLDER.").catch(
    (error: unknown) => [problemFinding(messageOf(error))],
  );
}
