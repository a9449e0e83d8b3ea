import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Prisma, PrismaClient } from "../generated/sqlite/client.js";
import { migrationsFor } from "./migrations.js";
import { sqliteStore } from "./sqlite/index.js";
import type { Store } from "./store.js";
import { explaining, StoreError } from "./store-error.js";

export type Database = PrismaClient;

/** On SQLite, transactions queue for one connection, so never wait for Discord or a picture inside one. */
export type Transaction = Prisma.TransactionClient;

export async function storeAt(url: string): Promise<Store> {
  if (/^postgres(ql)?:\/\//.test(url)) return (await import("./postgresql/index.js")).postgresqlStore(url);
  if (url.startsWith("file://")) return sqliteStore(fileURLToPath(url));
  if (url.startsWith("file:")) return sqliteStore(resolve(url.slice("file:".length)));
  throw new StoreError(
    "DATABASE_URL must name a SQLite file, as in file:data/sortie.db, or a PostgreSQL database, as in postgresql://user:password@host/sortie.",
  );
}

export function bringUpToDate(store: Store): Promise<void> {
  return explaining(`Can't open the database at ${store.name}`, () => store.migrate(migrationsFor(store.provider)));
}

export async function openDatabase(url: string): Promise<Database> {
  const store = await storeAt(url);
  await bringUpToDate(store);
  return store.client();
}
