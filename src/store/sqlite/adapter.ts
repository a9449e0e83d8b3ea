import { setImmediate } from "node:timers/promises";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { type Query, type Result, SqliteConnection } from "./connection.js";

type Client = ReturnType<PrismaLibSql["createClient"]>;

const LONGEST_HOLD_MS = 20;

/**
 * libsql runs queries on the main thread, so a run of awaited queries would keep every other interaction, deferral and
 * heartbeat waiting. Returns a function to await before each query, which yields to the event loop after
 * `LONGEST_HOLD_MS`.
 */
function holdLimiter(): () => Promise<void> {
  let heldSince: number | undefined;
  return async () => {
    if (heldSince !== undefined && performance.now() - heldSince > LONGEST_HOLD_MS) await setImmediate();
    if (heldSince !== undefined) return;
    heldSince = performance.now();
    void setImmediate().then(() => {
      heldSince = undefined;
    });
  };
}

async function beginTransaction(connection: SqliteConnection, giveWay: () => Promise<void>) {
  await giveWay();
  await connection.begin();
  return {
    execute: (query: Query): Promise<Result> => giveWay().then(() => connection.runInTransaction(query)),
    commit: async () => connection.commit(),
    rollback: async () => connection.rollBack(),
  };
}

/** A lone write takes the lock as a transaction does, so that it waits without blocking. */
async function runAlone(connection: SqliteConnection, query: Query): Promise<Result> {
  if (/^\s*(SELECT|PRAGMA)/.test(query.sql)) return connection.run(query);
  await connection.begin();
  try {
    const result = connection.run(query);
    connection.commit();
    return result;
  } finally {
    connection.rollBack();
  }
}

/**
 * The stock adapter's client prepares every statement afresh, gives its connection away to each transaction, which loses
 * the pragmas and runs out of file handles, and fails for good after one SQLITE_BUSY. The adapter already takes queries
 * one at a time, so this gives it a single connection instead.
 *
 * It leans on the adapter's internals, which test/store checks on every Prisma upgrade.
 */
export class SqliteAdapter extends PrismaLibSql {
  constructor(path: string) {
    super({ url: path });
  }

  override createClient({ url: path }: { url: string }): Client {
    const connection = new SqliteConnection(path);
    const giveWay = holdLimiter();
    const client = {
      execute: (query: Query) => giveWay().then(() => runAlone(connection, query)),
      transaction: () => beginTransaction(connection, giveWay),
      close: () => connection.close(),
    };
    return client as unknown as Client; // The adapter calls nothing else, and reads no more of a result than ours has.
  }
}
