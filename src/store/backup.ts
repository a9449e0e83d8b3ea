import { existsSync } from "node:fs";
import { open, rename } from "node:fs/promises";
import { dirname } from "node:path";
import { inChildProcess } from "./backups/child-process.js";
import { withFreeSpaceCheck, withPeriodicFlush } from "./backups/disk-watch.js";
import { dataFolderOf } from "./backups/folders.js";
import type { BackupContents, BackupInspection } from "./backups/inspection.js";
import { removeAbandonedCopies, withTemporaryFile } from "./backups/temporary-folders.js";
import type { Store } from "./store.js";
import { StoreError, withStoreError } from "./store-error.js";

/**
 * A backup is a SQLite database, whichever kind it was taken from. So an old one opens through the usual migrations.
 */

export interface BackupOptions {
  readonly signal?: AbortSignal;
  /** The backup fails if the disk's free space falls below this. */
  readonly leastFreeMb?: number;
}

async function flushFolder(path: string): Promise<void> {
  // Windows can't open a folder.
  if (process.platform === "win32") return;
  const folder = await open(path, "r");
  await folder.sync().finally(() => folder.close());
}

/** Writes a backup without changing the store, not even to upgrade it. The file appears whole or not at all. */
export function backUp(
  store: Store,
  path: string,
  { signal, leastFreeMb = 0 }: BackupOptions = {},
): Promise<BackupContents> {
  const folder = dirname(path);
  return withStoreError(`Can't back up ${store.name} to ${path}`, async () => {
    if (existsSync(path)) throw new StoreError(`${path} already exists. Give the backup another name.`);
    await removeAbandonedCopies([folder]);
    return withTemporaryFile(folder, async (copy) => {
      const contents = await withFreeSpaceCheck(folder, leastFreeMb, signal, (stopping) =>
        withPeriodicFlush(copy, () => inChildProcess("write", { url: store.url, copy }, stopping)),
      );
      await rename(copy, path);
      await flushFolder(folder);
      return contents;
    });
  });
}

/** Whether the store holds anything that somebody would miss. It counts only tables that every version has had. */
async function isInUse(store: Store): Promise<boolean> {
  if ((await store.history()).length === 0) return false;
  const db = store.client();
  const kept = [db.game, db.league, db.player, db.serverMap, db.defaultSystem, db.organiserRole];
  try {
    return (await Promise.all(kept.map((table: { count(): Promise<number> }) => table.count()))).some(Boolean);
  } finally {
    await db.$disconnect();
  }
}

/**
 * Refuses if a bot is running, as it would play on over a restore and lose games. Call this before anything else opens
 * the store.
 */
export async function checkStopped(store: Store): Promise<void> {
  if (await withStoreError(`Can't open the database at ${store.name}`, () => store.isOpenElsewhere()))
    throw new StoreError(
      `Another process has ${store.name} open, so nothing was changed. Stop every process of the bot, and try again.`,
    );
}

export interface RestoreResult extends BackupInspection {
  /** The path to which the store's previous contents were saved. */
  readonly previous?: string;
}

/** Names an exported function that is given the backup as a `Database`, to change before it is loaded. */
export interface RestoreHook {
  readonly moduleUrl: string;
  readonly name: string;
}

/**
 * Loads a backup, all or nothing. A store that is in use is refused, unless `savePreviousTo` says where to save it
 * first.
 */
export function restore(
  store: Store,
  path: string,
  savePreviousTo?: string,
  signal?: AbortSignal,
  hook?: RestoreHook,
): Promise<RestoreResult> {
  return withStoreError(`Can't restore ${path} to ${store.name}`, async () => {
    const inspection = await inChildProcess("inspect", { path }, signal);
    const isReplacing = await isInUse(store);
    if (isReplacing && savePreviousTo === undefined)
      throw new StoreError(
        `The database at ${store.name} is not empty. Add --replace, which saves what is there first.`,
      );
    const previous = isReplacing ? savePreviousTo : undefined;
    if (previous) await backUp(store, previous, { signal });
    await withTemporaryFile(dataFolderOf(store), (copy) =>
      inChildProcess("load", { url: store.url, path, copy, hook }, signal),
    );
    return { ...inspection, previous };
  });
}
