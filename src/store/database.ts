import { mkdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { type Prisma, PrismaClient } from "../generated/sqlite/client.js";
import { migrate } from "./migrations.js";
import { SqliteAdapter } from "./sqlite-adapter.js";
import { StoreError } from "./store-error.js";

export type Database = PrismaClient;

/** Transactions queue for one connection, so never wait for Discord or a picture inside one. */
export type Transaction = Prisma.TransactionClient;

/** Long enough to outlast the largest league import. Whoever is waiting has been deferred by then. */
const TRANSACTION_WAIT_MS = 60_000;

function pathOf(url: string): string {
  if (!url.startsWith("file:"))
    throw new StoreError("DATABASE_URL must name a SQLite file, as in file:data/sortie.db.");
  return url.startsWith("file://") ? fileURLToPath(url) : resolve(url.slice("file:".length));
}

/** Creates the file if need be, and brings it up to date. */
export async function openDatabase(url: string): Promise<Database> {
  const path = pathOf(url);
  const fileUrl = pathToFileURL(path).href;
  try {
    mkdirSync(dirname(path), { recursive: true });
    await migrate(fileUrl);
  } catch (error) {
    if (error instanceof StoreError || !(error instanceof Error)) throw error;
    throw new StoreError(`Can't open the database at ${path}: ${error.message}`, { cause: error });
  }
  return new PrismaClient({
    adapter: new SqliteAdapter(fileUrl),
    // The fuller formats repeat a query's arguments, which would put secrets in the log.
    errorFormat: "minimal",
    transactionOptions: { maxWait: TRANSACTION_WAIT_MS },
  });
}

export function isUniqueViolation(error: unknown): boolean {
  return error instanceof Error && "code" in error && error.code === "P2002";
}
