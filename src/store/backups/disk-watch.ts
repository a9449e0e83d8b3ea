import { open } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { freeMegabytes } from "../disk-space.js";
import { StoreError } from "../store-error.js";

/** A backup may be written to the database's own disk. These functions keep it from filling or stalling that disk. */

const EVERY_MS = 25;

/** Aborts the work's signal if `outer` aborts, or if the folder's disk comes to have less room than `leastFreeMb`. */
export async function withFreeSpaceCheck<T>(
  folder: string,
  leastFreeMb: number,
  outer: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  function look(): void {
    try {
      if (freeMegabytes(folder) >= leastFreeMb) return;
      const message =
        `The disk is too full: a backup in ${folder} would leave less than ${leastFreeMb} MB free.\n` +
        "Make room, lower BACKUPS_KEPT, or set BACKUP_FOLDER to a folder on another disk.";
      controller.abort(Object.assign(new StoreError(message), { code: "ENOSPC" }));
    } catch {
      // If the free space can't be read, the copy will fail too, and its error names the cause.
    }
  }
  look();
  const timer = setInterval(look, EVERY_MS);
  return work(outer ? AbortSignal.any([outer, controller.signal]) : controller.signal).finally(() =>
    clearInterval(timer),
  );
}

/**
 * Flushes the file as the work writes it, and at the end. One flush of a large file would hold up the bot's commits.
 */
export async function withPeriodicFlush<T>(path: string, work: () => Promise<T>): Promise<T> {
  const file = await open(path, "r+");
  let isWorking = true;
  async function flush(): Promise<void> {
    while (isWorking) await Promise.all([file.datasync(), sleep(EVERY_MS)]);
    await file.sync();
  }
  const working = work().finally(() => {
    isWorking = false;
  });
  const flushing = flush();
  await Promise.allSettled([working, flushing]);
  await file.close();
  const result = await working;
  await flushing;
  return result;
}
