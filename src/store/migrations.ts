import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { createClient, type Transaction } from "@libsql/client";
import { StoreError } from "./store-error.js";

/** Prisma's own migrator needs a native engine. This one keeps the same history table, so its tools still work. */
const HISTORY_TABLE = `CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
  "id" TEXT PRIMARY KEY NOT NULL,
  "checksum" TEXT NOT NULL,
  "finished_at" DATETIME,
  "migration_name" TEXT NOT NULL,
  "logs" TEXT,
  "rolled_back_at" DATETIME,
  "started_at" DATETIME NOT NULL DEFAULT current_timestamp,
  "applied_steps_count" INTEGER UNSIGNED NOT NULL DEFAULT 0
)`;

const SHIPPED = new URL("../../prisma/migrations/sqlite/", import.meta.url);
const LOCK_TIMEOUT_MS = 10_000;

interface Migration {
  readonly name: string;
  readonly sql: string;
  readonly checksum: string;
}

function readMigrations(folder: URL): Migration[] {
  const names = readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? entry.name : [],
  );
  return names.sort().map((name) => {
    const sql = readFileSync(new URL(`${name}/migration.sql`, folder), "utf8").replaceAll("\r\n", "\n");
    return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
  });
}

async function pendingAmong(migrations: readonly Migration[], transaction: Transaction): Promise<Migration[]> {
  const { rows } = await transaction.execute(`SELECT * FROM "_prisma_migrations" WHERE rolled_back_at IS NULL`);
  for (const { migration_name: name, checksum, finished_at: finishedAt } of rows) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) throw new StoreError(`The database was made by a newer Sortie (migration ${name}). Upgrade Sortie.`);
    if (finishedAt === null) throw new StoreError(`Migration ${name} failed earlier. Restore a backup.`);
    if (checksum !== known.checksum)
      throw new StoreError(`Migration ${name} has been edited since it ran. Reinstall Sortie.`);
  }
  return migrations.filter(({ name }) => !rows.some((row) => row.migration_name === name));
}

/** Applies whatever is missing, all or nothing. Processes that start together take turns. */
export async function migrate(url: string, folder: URL = SHIPPED): Promise<void> {
  const client = createClient({ url, timeout: LOCK_TIMEOUT_MS });
  try {
    // The pragma does nothing inside a transaction, and without it rebuilding a table would cascade deletes.
    await client.execute("PRAGMA foreign_keys=OFF");
    const transaction = await client.transaction("write");
    try {
      await applyPending(transaction, readMigrations(folder));
      await transaction.commit();
    } finally {
      transaction.close();
    }
  } finally {
    client.close();
  }
}

async function applyPending(transaction: Transaction, migrations: readonly Migration[]): Promise<void> {
  await transaction.execute(HISTORY_TABLE);
  const pending = await pendingAmong(migrations, transaction);
  for (const { name, sql, checksum } of pending) {
    await transaction.executeMultiple(sql);
    await transaction.execute({
      sql: `INSERT INTO "_prisma_migrations" (id, checksum, migration_name, finished_at, applied_steps_count)
            VALUES (?, ?, ?, current_timestamp, 1)`,
      args: [randomUUID(), checksum, name],
    });
  }
  if (pending.length > 0 && (await transaction.execute("PRAGMA foreign_key_check")).rows.length > 0) {
    throw new StoreError("Upgrading the database would have broken a reference, so nothing was changed.");
  }
}
