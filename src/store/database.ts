import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Prisma, PrismaClient } from "../generated/sqlite/client.js";
import { backUpBeforeUpgrade } from "./backups/before-upgrade.js";
import { backupFoldersOf } from "./backups/folders.js";
import { migrationsFor } from "./migrations.js";
import { sqliteStore } from "./sqlite/index.js";
import type { Store } from "./store.js";
import { StoreError, withStoreError } from "./store-error.js";

export type Database = PrismaClient;

/** On SQLite, transactions queue for one connection, so never wait for Discord or a picture inside one. */
export type Transaction = Prisma.TransactionClient;

/** Forms of URL that other programs accept, but that SQLite would here take as part of a file's name. */
const MISTAKES = [
  [/^file:\/\/(?!\/|localhost\/)/, "has file:// before a path that does not start with /"],
  [/^file:~/, "has a ~, which only a shell understands"],
  [/\?\w+=/, "takes no options after a ? for SQLite"],
  [/^file::memory:/, "can't be a database in memory"],
  [/[\\/]$/, "names a folder"],
] as const;

function badFileUrl(fault: string): StoreError {
  return new StoreError(`DATABASE_URL ${fault}.\nName a file, as in file:data/sortie.db or file:/srv/sortie.db.`);
}

async function pathIn(url: string): Promise<string> {
  const [, fault] = MISTAKES.find(([form]) => form.test(url)) ?? [];
  if (fault) throw badFileUrl(fault);
  const path = url.startsWith("file://")
    ? await withStoreError("Can't read DATABASE_URL", async () => fileURLToPath(url), "Leave out the // after file:")
    : resolve(url.slice("file:".length));
  if (existsSync(path) && statSync(path).isDirectory()) throw badFileUrl("names a folder");
  return path;
}

export async function storeAt(url: string): Promise<Store> {
  if (/^postgres(ql)?:\/\//.test(url)) return (await import("./postgresql/index.js")).postgresqlStore(url);
  if (url.startsWith("file:")) return sqliteStore(await pathIn(url));
  throw new StoreError(
    "DATABASE_URL must name a SQLite file, as in file:data/sortie.db, or a PostgreSQL database, as in postgresql://user:password@host/sortie.",
  );
}

export interface UpgradeOptions {
  readonly backupFolder?: string;
  /** Calls off the backup, and so the upgrade. */
  readonly signal?: AbortSignal;
  onBackedUp?(path: string): void;
}

/** A database from an earlier version is backed up first. */
export function bringUpToDate(store: Store, { backupFolder, signal, onBackedUp }: UpgradeOptions = {}): Promise<void> {
  const { automatic } = backupFoldersOf(store, backupFolder);
  return withStoreError(`Can't open the database at ${store.name}`, () =>
    store.migrate(migrationsFor(store.provider), async (migrationsHad) => {
      const path = await backUpBeforeUpgrade(store, migrationsHad, automatic, signal);
      onBackedUp?.(path);
    }),
  );
}

export async function openDatabase(url: string, options?: UpgradeOptions): Promise<Database> {
  const store = await storeAt(url);
  await bringUpToDate(store, options);
  return store.client();
}
