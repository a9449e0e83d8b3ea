import { setImmediate } from "node:timers/promises";
import type { Client, Config, InStatement, ResultSet, Transaction } from "@libsql/client";
import { PrismaLibSql } from "@prisma/adapter-libsql";

const PRAGMAS = "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON";
const BUSY_TIMEOUT_MS = 2000;
const LONGEST_STRETCH_MS = 50;

type Run = (statement: InStatement) => Promise<ResultSet>;

function isBusy(error: unknown): boolean {
  return error instanceof Error && "code" in error && String(error.code).startsWith("SQLITE_BUSY");
}

/** libsql answers without leaving the thread, so a long transaction would keep every deferral and heartbeat waiting. */
function givingWay(run: Run): Run {
  let since = performance.now();
  return async (statement) => {
    if (performance.now() - since > LONGEST_STRETCH_MS) {
      await setImmediate();
      since = performance.now();
    }
    return run(statement);
  };
}

/**
 * The stock adapter gives its connection away to each transaction and opens another. That loses the pragmas, runs out
 * of file handles, and leaves it failing for good after one SQLITE_BUSY. It already takes queries one at a time, so
 * this keeps a single connection, and replaces it after a failure.
 *
 * It leans on the adapter's internals, which test/store checks on every Prisma upgrade.
 */
export class SqliteAdapter extends PrismaLibSql {
  constructor(url: string) {
    super({ url, timeout: BUSY_TIMEOUT_MS, intMode: "bigint" });
  }

  override createClient(config: Config): Client {
    const client = super.createClient(config);
    const run: Run = client.execute.bind(client);
    let hasPragmas = false;

    async function reconnect(): Promise<void> {
      hasPragmas = false;
      await client.reconnect();
    }

    async function execute(statement: InStatement): Promise<ResultSet> {
      try {
        if (!hasPragmas) await client.executeMultiple(PRAGMAS);
        hasPragmas = true;
        return await run(statement);
      } catch (error) {
        if (isBusy(error)) await reconnect();
        throw error;
      }
    }

    async function rollback(): Promise<void> {
      await run("ROLLBACK").catch(reconnect);
    }

    async function commit(): Promise<void> {
      try {
        await run("COMMIT");
      } catch (error) {
        await rollback();
        throw error;
      }
    }

    client.execute = execute;
    client.transaction = async () => {
      await execute("BEGIN IMMEDIATE");
      return { execute: givingWay(run), commit, rollback } as Transaction; // The adapter calls nothing else on it.
    };
    return client;
  }
}
