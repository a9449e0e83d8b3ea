import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { z } from "zod";
import { StoreError } from "./store-error.js";

export interface Migration {
  /** A migration has the same name for both databases. */
  readonly name: string;
  readonly sql: string;
  readonly checksum: string;
}

/** Prisma's own migrator needs a native engine. Ours keeps the same history table, so that its tools still work. */
export const HISTORY_TABLE = "_prisma_migrations";

export const READ_HISTORY = `SELECT migration_name AS name, checksum, CAST(finished_at AS TEXT) AS "finishedAt"
  FROM "${HISTORY_TABLE}" WHERE rolled_back_at IS NULL`;

export const historySchema = z.array(
  z.object({ name: z.string(), checksum: z.string(), finishedAt: z.string().nullable() }),
);
export type AppliedMigration = z.infer<typeof historySchema>[number];

export function createHistory(timeType: string): string {
  return `CREATE TABLE IF NOT EXISTS "${HISTORY_TABLE}" (
    "id" VARCHAR(36) PRIMARY KEY NOT NULL,
    "checksum" VARCHAR(64) NOT NULL,
    "finished_at" ${timeType},
    "migration_name" VARCHAR(255) NOT NULL,
    "logs" TEXT,
    "rolled_back_at" ${timeType},
    "started_at" ${timeType} NOT NULL DEFAULT current_timestamp,
    "applied_steps_count" INTEGER NOT NULL DEFAULT 0
  )`;
}

/** `placeholders` stand for a new id, the checksum and the name. */
export function addToHistory(placeholders: string): string {
  return `INSERT INTO "${HISTORY_TABLE}" (id, checksum, migration_name, finished_at, applied_steps_count)
    VALUES (${placeholders}, current_timestamp, 1)`;
}

export function migrationOf(name: string, sql: string): Migration {
  return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
}

/** Returns the migrations that come with this version, oldest first. */
export function migrationsFor(provider: string): Migration[] {
  const folder = new URL(`../../prisma/migrations/${provider}/`, import.meta.url);
  return readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) => (entry.isDirectory() ? entry.name : []))
    .sort()
    .map((name) =>
      migrationOf(name, readFileSync(new URL(`${name}/migration.sql`, folder), "utf8").replaceAll("\r\n", "\n")),
    );
}

/** Returns the migrations still to apply. It refuses a history that this version cannot carry on from. */
export function pendingAmong(migrations: readonly Migration[], history: readonly AppliedMigration[]): Migration[] {
  for (const { name, checksum, finishedAt } of history) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) throw new StoreError(`The database was made by a newer Sortie (migration ${name}). Upgrade Sortie.`);
    if (finishedAt === null) throw new StoreError(`Migration ${name} failed earlier. Restore a backup.`);
    if (checksum !== known.checksum)
      throw new StoreError(`Migration ${name} has been edited since it ran. Reinstall Sortie.`);
  }
  return migrations.filter(({ name }) => !history.some((applied) => applied.name === name));
}
