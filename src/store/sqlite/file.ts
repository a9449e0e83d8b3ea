import { closeSync, openSync, readSync, statSync } from "node:fs";
import Libsql from "libsql";
import { z } from "zod";
import { HISTORY_TABLE } from "../migrations.js";
import { codeOf } from "../store-error.js";

export type SqliteFile = Libsql.Database;

const LOCK_TIMEOUT_MS = 10_000;

/**
 * Opens a file for work that may block the process while it waits for a lock. If the work prepares a statement, the
 * file stays open until that is collected, so use a child process for a file that will be renamed or deleted.
 */
export async function withFile<T>(path: string, work: (file: SqliteFile) => T | Promise<T>): Promise<T> {
  const file = new Libsql(path, { timeout: LOCK_TIMEOUT_MS });
  try {
    return await work(file);
  } finally {
    // An open transaction would hold its locks for as long as the file stays open.
    if (file.inTransaction) file.exec("ROLLBACK");
    file.close();
  }
}

export function isBusy(error: unknown): boolean {
  return codeOf(error).startsWith("SQLITE_BUSY");
}

/**
 * Runs SQLite's check, and also compares the file's size, as that check misses a file that is cut short within its last
 * page.
 */
export function isSound(path: string, check: "quick_check" | "integrity_check"): Promise<boolean> {
  return withFile(path, (file) => {
    const pragma = (name: string): unknown => file.prepare(`PRAGMA ${name}`).pluck().all()[0];
    const pages = statSync(path).size / Number(pragma("page_size"));
    // Some pages may be in the write-ahead log alone.
    const isWhole = pragma("journal_mode") === "wal" ? Number.isInteger(pages) : pages === pragma("page_count");
    return isWhole && pragma(`${check}(1)`) === "ok";
  });
}

/**
 * A bot's own database has a write-ahead log, a backup never does, and a file that is not SQLite's has no journal.
 * Asking SQLite would make a log beside the file.
 */
export function journalOf(path: string): "wal" | "rollback" | undefined {
  const header = Buffer.alloc(20);
  const descriptor = openSync(path, "r");
  readSync(descriptor, header);
  closeSync(descriptor);
  if (!header.toString("latin1").startsWith("SQLite format 3")) return undefined;
  return header[19] === 2 ? "wal" : "rollback";
}

export function hasBrokenReference(file: SqliteFile): boolean {
  return file.prepare("PRAGMA main.foreign_key_check").all().length > 0;
}

export interface SqliteTable {
  readonly name: string;
  /** The column names, quoted and separated by commas. */
  readonly columnList: string;
  readonly columns: readonly string[];
}

function names(file: SqliteFile, query: string, ...values: string[]): string[] {
  return z.array(z.string()).parse(file.prepare(query).pluck().all(values));
}

/** Returns the tables that hold Sortie's data, each after the tables that it refers to. */
export function tablesOf(file: SqliteFile): SqliteTable[] {
  const ordered = new Set<string>();
  function visit(name: string): void {
    for (const parent of names(file, `SELECT "table" FROM pragma_foreign_key_list(?)`, name)) visit(parent);
    ordered.add(name);
  }
  const query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name != ?";
  for (const name of names(file, query, HISTORY_TABLE)) visit(name);
  return [...ordered].map((name) => {
    const columns = names(file, "SELECT name FROM pragma_table_info(?)", name);
    return { name, columns, columnList: columns.map((column) => `"${column}"`).join(", ") };
  });
}
