import { randomUUID } from "node:crypto";
import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { PrismaClient } from "../../generated/sqlite/client.js";
import { nearestExisting } from "../disk-space.js";
import {
  type AppliedMigration,
  addToHistory,
  createHistory,
  HISTORY_TABLE,
  historySchema,
  type Migration,
  pendingAmong,
  READ_HISTORY,
} from "../migrations.js";
import { type BeforeUpgrade, CLIENT_OPTIONS, type Store } from "../store.js";
import { StoreError } from "../store-error.js";
import { SqliteAdapter } from "./adapter.js";
import { hasBrokenReference, isBusy, type SqliteFile, tablesOf, withFile } from "./file.js";

/** The database holds every game's secrets, so only its owner may read it. */
function createPrivateFile(path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  if (!existsSync(path)) writeFileSync(path, "", { mode: 0o600, flag: "a" });
}

function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}

/** SQLite would not say which file it may not use, and would delete a log whose database has gone. */
function checkFiles(path: string, mode: number): void {
  const log = `${path}-wal`;
  if (sizeOf(path) === 0 && sizeOf(log) > 0)
    throw new StoreError(
      `${log} holds the latest moves of a database that is no longer there.\n` +
        "Put the database back, or move its -wal and -shm files to where it is now.",
    );
  for (const file of [path, log, `${path}-shm`].filter(existsSync)) accessSync(file, mode);
}

function checkWritable(path: string): void {
  checkFiles(path, constants.R_OK | constants.W_OK);
  accessSync(nearestExisting(dirname(path)), constants.W_OK);
}

/** Every connection to a file with a write-ahead log holds a shared lock, until it is closed or its process dies. */
function isShared(file: SqliteFile): boolean {
  try {
    file.exec("PRAGMA busy_timeout=250; PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK");
    return false;
  } catch (error) {
    if (isBusy(error)) return true;
    throw error;
  }
}

function historyOf(file: SqliteFile): AppliedMigration[] {
  const isKept = file.prepare("SELECT 1 FROM sqlite_master WHERE name = ?").all([HISTORY_TABLE]).length > 0;
  return isKept ? historySchema.parse(file.prepare(READ_HISTORY).all()) : [];
}

async function migrate(
  file: SqliteFile,
  migrations: readonly Migration[],
  beforeUpgrade?: BeforeUpgrade,
): Promise<void> {
  if (pendingAmong(migrations, historyOf(file)).length === 0) return;
  // A dropped table's rows would otherwise stay in the file, where erasing a person's data can't reach them.
  file.exec("PRAGMA secure_delete=ON");
  // The pragma does nothing inside a transaction, and without it rebuilding a table would cascade deletes.
  file.exec(`PRAGMA foreign_keys=OFF; BEGIN IMMEDIATE; ${createHistory("DATETIME")}`);
  const history = historyOf(file);
  const pending = pendingAmong(migrations, history);
  if (beforeUpgrade && history.length > 0 && pending.length > 0) await beforeUpgrade(history.length);
  for (const { name, sql, checksum } of pending) {
    file.exec(sql);
    file.prepare(addToHistory("?, ?, ?")).run([randomUUID(), checksum, name]);
  }
  if (hasBrokenReference(file))
    throw new StoreError("Upgrading the database would have broken a reference, so nothing was changed.");
  file.exec("COMMIT");
}

/** Moves the write-ahead log into the database's own file. */
function checkpoint(file: SqliteFile, mode: "PASSIVE" | "TRUNCATE"): void {
  try {
    file.exec(`PRAGMA wal_checkpoint(${mode})`);
  } catch {
    // The disk may be full or read-only. The log is still whole, and the backup or the restore has succeeded.
  }
}

function copyInto(file: SqliteFile, copy: string): void {
  // A checksum goes in a free page, which a file that vacuums itself would not keep. This sets it for the copy alone.
  file.exec("PRAGMA auto_vacuum=NONE");
  file.prepare("VACUUM INTO ?").run([copy]);
  // The log has grown meanwhile, and the bot's next commit would otherwise have to write all of it back.
  checkpoint(file, "PASSIVE");
}

function fill(file: SqliteFile, sourcePath: string): void {
  const tables = tablesOf(file);
  file.prepare("ATTACH ? AS source").run([sourcePath]);
  file.exec("PRAGMA foreign_keys=OFF; PRAGMA secure_delete=ON; BEGIN IMMEDIATE");
  // The AUTOINCREMENT counters are copied too, as posted buttons may still name rows that have gone.
  for (const { name, columnList } of [...tables, { name: "sqlite_sequence", columnList: "name, seq" }])
    file.exec(`DELETE FROM main."${name}";
      INSERT INTO main."${name}" (${columnList}) SELECT ${columnList} FROM source."${name}"`);
  file.exec("COMMIT; DETACH source");
  checkpoint(file, "TRUNCATE");
}

export function sqliteStore(path: string): Store {
  return {
    provider: "sqlite",
    name: path,
    url: pathToFileURL(path).href,
    async history() {
      checkFiles(path, constants.R_OK);
      return existsSync(path) ? withFile(path, historyOf) : [];
    },
    checkWritable: async () => checkWritable(path),
    async isOpenElsewhere() {
      checkWritable(path);
      return existsSync(path) && withFile(path, isShared);
    },
    async migrate(migrations, beforeUpgrade) {
      checkWritable(path);
      createPrivateFile(path);
      await withFile(path, (file) => migrate(file, migrations, beforeUpgrade));
    },
    client: () => new PrismaClient({ adapter: new SqliteAdapter(path), ...CLIENT_OPTIONS }),
    copyTo: (copy) => withFile(path, (file) => copyInto(file, copy)),
    fillFrom: (source) => withFile(path, (file) => fill(file, source)),
  };
}
