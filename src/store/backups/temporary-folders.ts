import { existsSync, mkdirSync, mkdtempSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import Libsql from "libsql";
import { isBusy } from "../sqlite/file.js";

/**
 * A copy of a database is made in a hidden folder beside the real thing, because the system's temporary folder may be
 * small, or not encrypted. Its owner holds SQLite's lock on an empty file there. Unlike a process id, that means the same
 * in every container, and goes when the owner is killed.
 */

const PREFIX = ".sortie-";
const FOLDER_NAME = /^\.sortie-[A-Za-z0-9]{6}$/;
const COPY = "copy.db";
const LOCK = "lock";
/** A folder may lack its lock because it is only now being made, or because version 0.1.0 made it. */
const GRACE_WITHOUT_LOCK_MS = 60_000;

/**
 * Takes the lock, and returns a function that releases it. No statement is prepared, so closing takes effect at once.
 */
function lock(path: string, timeout: number): () => void {
  const file = new Libsql(path, { timeout });
  try {
    file.exec("BEGIN IMMEDIATE");
  } catch (error) {
    file.close();
    throw error;
  }
  return () => file.close();
}

function isLocked(path: string): boolean {
  try {
    if (existsSync(path)) lock(path, 0)();
    return false;
  } catch (error) {
    return isBusy(error);
  }
}

function remove(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 3 });
}

/** Gives the work the path of an empty file that only this user can read. The work must close it. */
export async function withTemporaryFile<T>(parent: string, work: (path: string) => Promise<T>): Promise<T> {
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent, PREFIX));
  let unlock: (() => void) | undefined;
  try {
    writeFileSync(join(folder, LOCK), "");
    unlock = lock(join(folder, LOCK), 1000);
    writeFileSync(join(folder, COPY), "", { mode: 0o600 });
    return await work(join(folder, COPY));
  } finally {
    unlock?.();
    await remove(folder);
  }
}

function stateOf(folder: string): "in use" | "abandoned" | "not ours" {
  const names = readdirSync(folder);
  if (!names.every((name) => name.startsWith(COPY) || name.startsWith(LOCK))) return "not ours";
  if (names.includes(LOCK) && names.includes(COPY)) return isLocked(join(folder, LOCK)) ? "in use" : "abandoned";
  const isFresh = [".", ...names].some(
    (name) => Math.abs(Date.now() - statSync(join(folder, name)).mtimeMs) < GRACE_WITHOUT_LOCK_MS,
  );
  return isFresh || [LOCK, COPY].some((name) => isLocked(join(folder, name))) ? "in use" : "abandoned";
}

/** A folder may be another user's, or may go while it is being looked at. */
function unlessUnreadable<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

function foldersIn(parent: string, state: "in use" | "abandoned"): string[] {
  return (unlessUnreadable(() => readdirSync(parent)) ?? [])
    .flatMap((name) => (FOLDER_NAME.test(name) ? join(parent, name) : []))
    .filter((folder) => unlessUnreadable(() => stateOf(folder)) === state);
}

export function isCopyUnderWay(parent: string): boolean {
  return foldersIn(parent, "in use").length > 0;
}

/**
 * Removes what killed processes have left. One that can't be removed must not stop a backup, and is left for next time.
 */
export async function removeAbandonedCopies(parents: readonly string[]): Promise<void> {
  await Promise.allSettled([...new Set(parents)].flatMap((parent) => foldersIn(parent, "abandoned")).map(remove));
}
