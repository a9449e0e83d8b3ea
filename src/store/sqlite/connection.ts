import { setTimeout as sleep } from "node:timers/promises";
import Libsql from "libsql";
import { isBusy, type SqliteFile } from "./file.js";

export interface Query {
  readonly sql: string;
  readonly args: readonly unknown[];
}

export interface Result {
  readonly columns: readonly string[];
  readonly columnTypes: readonly string[];
  readonly rows: readonly unknown[];
  readonly rowsAffected: number;
}

type Prepared = (args: readonly unknown[]) => Result;

/**
 * About the write-ahead log's usual size. Without a limit, one that grew during a backup would keep erased rows in its
 * tail.
 */
const LOG_BYTES_KEPT = 4_000_000;
const PRAGMAS = `PRAGMA journal_mode=WAL; PRAGMA journal_size_limit=${LOG_BYTES_KEPT};
  PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON`;
/** libsql waits for a lock by blocking the thread, so it is given only a moment, and the real wait is done here. */
const BLOCKING_WAIT_MS = 5;
const LOCK_RETRY_MS = 10;
const LOCK_PATIENCE_MS = 2000;
const STATEMENTS_KEPT = 500;
/** Longer statements are bulk inserts, which are large and seldom alike, so they are not cached. */
const LONGEST_STATEMENT_KEPT = 4000;

function prepare(file: SqliteFile, sql: string): Prepared {
  const statement = file.prepare(sql).safeIntegers(true);
  const described = statement.columns();
  const shape = { columns: described.map(({ name }) => name), columnTypes: described.map(({ type }) => type ?? "") };
  if (described.length === 0) return (args) => ({ ...shape, rows: [], rowsAffected: statement.run(args).changes });
  statement.raw(true);
  return (args) => ({ ...shape, rows: statement.all(args), rowsAffected: 0 });
}

/** The bot's one connection to its file. Callers take turns. */
export class SqliteConnection {
  readonly #path: string;
  readonly #statements = new Map<string, Prepared>();
  #file: SqliteFile | undefined;
  /** When another process was first found to hold the lock, if the last try found that too. */
  #lock: { readonly since: number; readonly seen: number } | undefined;
  /** Why SQLite rolled the present transaction back by itself, as it does on a full disk. */
  #rolledBackBy: unknown;

  constructor(path: string) {
    this.#path = path;
  }

  #open(): SqliteFile {
    if (this.#file) return this.#file;
    const file = new Libsql(this.#path, { timeout: LOCK_PATIENCE_MS });
    file.exec(`${PRAGMAS}; PRAGMA busy_timeout=${BLOCKING_WAIT_MS}`);
    this.#file = file;
    return file;
  }

  /**
   * Begins a transaction. Callers that queue behind a lock share one time limit, so each fails within seconds however
   * many there are.
   */
  async begin(): Promise<void> {
    for (;;) {
      try {
        this.#open().exec("BEGIN IMMEDIATE");
        this.#lock = undefined;
        this.#rolledBackBy = undefined;
        return;
      } catch (error) {
        if (!isBusy(error)) throw error;
        const seen = performance.now();
        const since = this.#lock && seen - this.#lock.seen < LOCK_PATIENCE_MS ? this.#lock.since : seen;
        this.#lock = { since, seen };
        if (seen - since > LOCK_PATIENCE_MS) throw error;
      }
      await sleep(LOCK_RETRY_MS);
    }
  }

  run({ sql, args }: Query): Result {
    const prepared = this.#statements.get(sql) ?? prepare(this.#open(), sql);
    if (this.#statements.size >= STATEMENTS_KEPT) this.#statements.clear();
    if (sql.length <= LONGEST_STATEMENT_KEPT) this.#statements.set(sql, prepared);
    try {
      return prepared(args.map((value) => (typeof value === "boolean" ? Number(value) : value)));
    } catch (error) {
      // libsql leaves a statement that met a lock unfinished, and that would fail every later commit.
      if (isBusy(error)) this.close();
      throw error;
    }
  }

  /**
   * Throws once SQLite has rolled the transaction back, or work that catches a failure would have its later writes
   * stored one by one.
   */
  runInTransaction(query: Query): Result {
    if (this.#rolledBackBy) throw this.#rolledBackBy;
    try {
      return this.run(query);
    } catch (error) {
      if (!this.#file?.inTransaction) this.#rolledBackBy = error;
      throw error;
    }
  }

  commit(): void {
    if (this.#rolledBackBy) throw this.#rolledBackBy;
    try {
      this.#open().exec("COMMIT");
    } finally {
      this.rollBack();
    }
  }

  /** SQLite has already rolled back after some failures, such as a full disk. */
  rollBack(): void {
    if (this.#file?.inTransaction) this.#file.exec("ROLLBACK");
  }

  close(): void {
    this.rollBack();
    this.#statements.clear();
    this.#file?.close();
    this.#file = undefined;
  }
}
