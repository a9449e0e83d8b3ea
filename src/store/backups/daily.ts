import { randomInt } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Logger } from "pino";
import { backOffMs, sleepUnlessAborted } from "../../time/back-off.js";
import { HOUR } from "../../time/durations.js";
import { backUp } from "../backup.js";
import { LEAST_FREE_MB } from "../disk-space.js";
import type { Store } from "../store.js";
import { Interrupted, messageOf } from "../store-error.js";
import { transientCauseOf } from "../transient-errors.js";
import { type BackupFolders, temporaryCopyPlaces } from "./folders.js";
import { automaticBackupsIn, automaticName, databaseIdOf, isSameDay } from "./names.js";
import { deleteBackups, expiredAmong, USUAL_DAILIES_KEPT } from "./retention.js";
import { isCopyUnderWay, removeAbandonedCopies } from "./temporary-folders.js";

export interface DailyOptions {
  readonly store: Store;
  readonly folders: BackupFolders;
  readonly kept?: number;
  readonly log: Logger;
  readonly now?: () => Date;
  readonly wait?: (ms: number, signal: AbortSignal) => Promise<unknown>;
  readonly leastFreeMb?: number;
}

const LOOK_EVERY_MS = 60_000;
const LONGEST_RETRY_MS = HOUR;

function failureFile(store: Store, folders: BackupFolders): string {
  return join(folders.automatic, `failure-${databaseIdOf(store)}.txt`);
}

/** Returns why the latest daily backup failed, if it did. On a full disk the failure's file may exist but be empty. */
export function lastDailyFailure(store: Store, folders: BackupFolders): string | undefined {
  const path = failureFile(store, folders);
  return existsSync(path) ? readFileSync(path, "utf8").trim() || "The disk was full." : undefined;
}

/** The folder alone says what is due, so restarts neither skip a day nor repeat one. */
async function doWhatIsDue(options: DailyOptions, signal: AbortSignal): Promise<void> {
  const { store, folders, log } = options;
  const { kept = USUAL_DAILIES_KEPT, now = () => new Date(), leastFreeMb = LEAST_FREE_MB } = options;
  const databaseId = databaseIdOf(store);
  await removeAbandonedCopies(temporaryCopyPlaces(store, folders));
  const isDone = automaticBackupsIn([folders.automatic]).some(
    (backup) => backup.purpose === "daily" && backup.databaseId === databaseId && isSameDay(backup.at, now()),
  );
  try {
    // Another process of the bot may be taking today's backup.
    if (isDone || isCopyUnderWay(folders.automatic)) return;
    const path = join(folders.automatic, automaticName("daily", store, now()));
    await backUp(store, path, { signal, leastFreeMb });
    log.info({ path }, "Saved the daily backup");
  } finally {
    // Expired backups are deleted even after a failure, as a host who is short of room may have asked to keep fewer.
    await deleteBackups(expiredAmong(automaticBackupsIn(Object.values(folders)), databaseId, kept, now()));
  }
}

async function keepBackingUp(options: DailyOptions, signal: AbortSignal): Promise<void> {
  const { store, folders, log, wait = sleepUnlessAborted } = options;
  let failures = 0;
  while (!signal.aborted) {
    try {
      await doWhatIsDue(options, signal);
      await rm(failureFile(store, folders), { force: true });
      failures = 0;
      // The wait is random, so that processes which started together drift apart.
      await wait(randomInt(LOOK_EVERY_MS / 2, LOOK_EVERY_MS), signal);
    } catch (error) {
      if (signal.aborted) return;
      failures += 1;
      const retryMs = backOffMs(failures, LOOK_EVERY_MS, LONGEST_RETRY_MS);
      if (!(error instanceof Interrupted)) {
        const cause = messageOf(error);
        log.error(
          { cause, trouble: transientCauseOf(error), retryInSeconds: retryMs / 1000 },
          "The daily backup failed",
        );
        // If this file can't be written either, `doctor` finds that fault by itself.
        await writeFile(failureFile(store, folders), `${cause}\n`).catch(() => undefined);
      }
      await wait(retryMs, signal);
    }
  }
}

/**
 * Takes one backup each day, by UTC. Returns a function that stops this, cancelling any backup under way and removing
 * its copy.
 */
export function startDailyBackups(options: DailyOptions): () => Promise<void> {
  const controller = new AbortController();
  const running = keepBackingUp(options, controller.signal);
  return () => {
    controller.abort();
    return running;
  };
}
