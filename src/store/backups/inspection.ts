import { statSync } from "node:fs";
import { basename } from "node:path";
import { migrationsFor, pendingAmong } from "../migrations.js";
import { hasBrokenReference, isSound, journalOf, withFile } from "../sqlite/file.js";
import { sqliteStore } from "../sqlite/index.js";
import { StoreError, withStoreError } from "../store-error.js";
import { verifyChecksum } from "./checksum.js";

export interface BackupContents {
  readonly games: number;
  readonly leagues: number;
  readonly players: number;
}

export interface BackupInspection extends BackupContents {
  /** Only a backup that version 0.1.0 made has no checksum. */
  readonly hasChecksum: boolean;
}

const MIGRATIONS_BEFORE_CHECKSUMS = 1;
const WHAT_TO_USE = "Use a file that sortie backup wrote, unpacked if you compressed it.";

export async function isIntact(path: string): Promise<boolean> {
  return (await isSound(path, "integrity_check").catch(() => false)) && !(await withFile(path, hasBrokenReference));
}

export function contentsOf(path: string): Promise<BackupContents> {
  return withFile(path, (file) => {
    const count = (table: string): number => Number(file.prepare(`SELECT count(*) FROM "${table}"`).pluck().all()[0]);
    return { games: count("Game"), leagues: count("League"), players: count("Player") };
  });
}

function checkKindOfFile(path: string): void {
  const found = statSync(path, { throwIfNoEntry: false });
  if (found?.isDirectory()) throw new StoreError(`${path} is a folder. Name one of the backups in it.`);
  if (!found?.isFile()) throw new StoreError(`There is no file at ${path}.`);
  if (found.size === 0) throw new StoreError(`${basename(path)} holds no Sortie database. ${WHAT_TO_USE}`);
  const journal = journalOf(path);
  if (journal === undefined) throw new StoreError(`${basename(path)} is damaged, or is no backup. ${WHAT_TO_USE}`);
  if (journal === "wal")
    throw new StoreError(
      `${basename(path)} is a bot's own database or a copy of one, and its latest moves may be in a -wal file. ${WHAT_TO_USE}\n` +
        `If this is all you have, put any -wal file beside it, and run sortie backup with DATABASE_URL=file:${path}`,
    );
}

/** Refuses a file that can't be restored whole. It reads all of it, and blocks the thread meanwhile. */
export async function inspect(path: string): Promise<BackupInspection> {
  const damaged = (sign: string): StoreError =>
    new StoreError(`${basename(path)} is damaged: ${sign}.\nUse another copy of it, or an earlier backup.`);
  checkKindOfFile(path);
  const checksum = verifyChecksum(path);
  if (checksum === "wrong") throw damaged("its checksum shows that it has changed since it was written");
  const history = await withStoreError(
    `${basename(path)} is damaged, or is no backup`,
    () => sqliteStore(path).history(),
    WHAT_TO_USE,
  );
  if (history.length === 0) throw new StoreError(`${basename(path)} holds no Sortie database. ${WHAT_TO_USE}`);
  pendingAmong(migrationsFor("sqlite"), history);
  if (checksum === "absent" && history.length > MIGRATIONS_BEFORE_CHECKSUMS) throw damaged("its checksum is missing");
  if (!(await isIntact(path))) throw damaged("it fails SQLite's integrity check");
  return { ...(await contentsOf(path)), hasChecksum: checksum === "right" };
}
