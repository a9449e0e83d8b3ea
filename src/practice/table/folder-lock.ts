import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** The practice table cannot start. The message says what to do. */
export class TableError extends Error {
  override readonly name = "TableError";
}

function isHeldByAnother(lock: string): boolean {
  try {
    const holder = Number(readFileSync(lock, "utf8"));
    // Signal 0 only asks whether the process exists.
    return holder > 0 && holder !== process.pid && process.kill(holder, 0);
  } catch {
    return false;
  }
}

/**
 * Locks the folder, as two practice tables in it would overwrite each other's chat. Returns a function that releases
 * the lock.
 */
export function lockFolder(folder: string): () => void {
  const lock = join(folder, "table.lock");
  if (isHeldByAnother(lock))
    throw new TableError(
      `Another practice table is using ${folder}. Stop it first, or if there is none, delete ${lock}.`,
    );
  mkdirSync(folder, { recursive: true });
  writeFileSync(lock, String(process.pid));
  return () => rmSync(lock, { force: true });
}
