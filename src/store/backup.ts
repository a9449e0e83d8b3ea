import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { bringUpToDate, type Database } from "./database.js";
import { migrationsFor, pendingAmong } from "./migrations.js";
import { hasBrokenReference, isSound, needsLog, withFile } from "./sqlite/file.js";
import { sqliteStore } from "./sqlite/index.js";
import type { Store } from "./store.js";
import { explaining, StoreError } from "./store-error.js";

/** A backup is a SQLite database, whichever kind it was taken from. So an old one opens through the usual migrations. */

export interface Contents {
  readonly games: number;
  readonly leagues: number;
  readonly players: number;
}

/** The work is done in a folder beside the real thing, because a temporary folder may be small, or not encrypted. */
async function inWorkshop<T>(parent: string, work: (path: string) => Promise<T>): Promise<T> {
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent, ".sortie-"));
  try {
    return await work(join(folder, "copy.db"));
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

function contentsOf(path: string): Promise<Contents> {
  return withFile(path, (file) => {
    const count = (table: string): number => Number(file.prepare(`SELECT count(*) FROM "${table}"`).pluck().all()[0]);
    return { games: count("Game"), leagues: count("League"), players: count("Player") };
  });
}

function flush(path: string, flags: "r" | "r+"): void {
  const descriptor = openSync(path, flags);
  fsyncSync(descriptor);
  closeSync(descriptor);
}

/** Changes nothing in the store, not even to upgrade it. The file appears whole or not at all. */
export function backUp(store: Store, path: string): Promise<Contents> {
  return explaining(`Can't back up ${store.name} to ${path}`, async () => {
    if (existsSync(path)) throw new StoreError(`${path} already exists. Give the backup another name.`);
    const history = await store.history();
    if (history.length === 0)
      throw new StoreError(
        `There is no Sortie database at ${store.name}. Run this in the bot's folder, or set DATABASE_URL.`,
      );
    pendingAmong(migrationsFor(store.provider), history);
    return inWorkshop(dirname(path), async (copy) => {
      await store.copyTo(copy);
      flush(copy, "r+");
      renameSync(copy, path);
      // Windows can't open a folder.
      if (process.platform !== "win32") flush(dirname(path), "r");
      return contentsOf(path);
    });
  });
}

async function checkBackup(path: string): Promise<void> {
  const found = statSync(path, { throwIfNoEntry: false });
  if (found?.isDirectory()) throw new StoreError(`${path} is a folder. Name one of the backups in it.`);
  if (!found?.isFile()) throw new StoreError(`There is no file at ${path}.`);
  const advice = "Use a file that sortie backup wrote, unpacked if you compressed it.";
  if (needsLog(path))
    throw new StoreError(
      `${basename(path)} is a bot's own database or a copy of one, and its latest moves may be in a -wal file. ${advice}\n` +
        `If this is all you have, put any -wal file beside it, and run sortie backup with DATABASE_URL=file:${path}`,
    );
  const history = await explaining(
    `${basename(path)} is damaged, or is no backup`,
    () => sqliteStore(path).history(),
    advice,
  );
  if (history.length === 0) throw new StoreError(`${basename(path)} holds no Sortie database. ${advice}`);
  pendingAmong(migrationsFor("sqlite"), history);
  if (!(await isSound(path).catch(() => false)) || (await withFile(path, hasBrokenReference)))
    throw new StoreError(`${basename(path)} is damaged. Nothing was changed: try an earlier backup.`);
}

/** A bot that has only been started has stored nothing that anybody would miss. */
async function isInUse(db: Database): Promise<boolean> {
  const kept = [db.game, db.league, db.player, db.serverMap, db.defaultSystem, db.organiserRole];
  try {
    return (await Promise.all(kept.map((table: { count(): Promise<number> }) => table.count()))).some(Boolean);
  } finally {
    await db.$disconnect();
  }
}

/** A bot would play on over a restore, and lose games. It must be the first thing that this process asks of the store. */
export async function checkStopped(store: Store): Promise<void> {
  if (await explaining(`Can't open the database at ${store.name}`, () => store.isOpenElsewhere()))
    throw new StoreError(
      `Another process has ${store.name} open, so nothing was changed. Stop every process of the bot, and try again.`,
    );
}

export interface Restoration extends Contents {
  /** Where what the store held before was saved. */
  readonly previous?: string;
}

/** All or nothing. A store that is in use is refused, unless there is a path to save it to first. */
export function restore(store: Store, path: string, savePreviousTo?: string): Promise<Restoration> {
  return explaining(`Can't restore ${path} to ${store.name}`, async () => {
    await checkBackup(path);
    await bringUpToDate(store);
    const isReplacing = await isInUse(store.client());
    if (isReplacing && savePreviousTo === undefined)
      throw new StoreError(
        `The database at ${store.name} is not empty. Add --replace, which saves what is there first.`,
      );
    const previous = isReplacing ? savePreviousTo : undefined;
    if (previous) await backUp(store, previous);
    if (pendingAmong(migrationsFor("sqlite"), await sqliteStore(path).history()).length === 0) {
      await store.fillFrom(path);
      return { ...(await contentsOf(path)), previous };
    }
    // A backup from an earlier version is upgraded in a copy. It may be on a disk that can't be written to.
    return inWorkshop(store.provider === "sqlite" ? dirname(store.name) : "data", async (copy) => {
      await sqliteStore(path).copyTo(copy);
      await bringUpToDate(sqliteStore(copy));
      await store.fillFrom(copy);
      return { ...(await contentsOf(copy)), previous };
    });
  });
}
