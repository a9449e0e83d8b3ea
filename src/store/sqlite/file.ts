import Libsql from "libsql";
import { z } from "zod";
import { HISTORY_TABLE } from "../migrations.js";

export type SqliteFile = Libsql.Database;

const LOCK_TIMEOUT_MS = 10_000;

/** For work that has the process to itself, and so may block it while it waits for a lock. */
export async function withFile<T>(path: string, work: (file: SqliteFile) => T | Promise<T>): Promise<T> {
  const file = new Libsql(path, { timeout: LOCK_TIMEOUT_MS });
  try {
    return await work(file);
  } finally {
    // Closing waits for the garbage collector if any statement was prepared, and would hold its locks until then.
    if (file.inTransaction) file.exec("ROLLBACK");
    file.close();
  }
}

export function isSound(file: SqliteFile): boolean {
  return file.prepare("PRAGMA quick_check(1)").pluck().all()[0] === "ok";
}

export function hasBrokenReference(file: SqliteFile): boolean {
  return file.prepare("PRAGMA main.foreign_key_check").all().length > 0;
}

export interface Table {
  readonly name: string;
  /** Quoted, and separated by commas. */
  readonly columnList: string;
  readonly columns: readonly string[];
}

function names(file: SqliteFile, query: string, ...values: string[]): string[] {
  return z.array(z.string()).parse(file.prepare(query).pluck().all(values));
}

/** Those that hold Sortie's data, each after the ones that it refers to. */
export function tablesOf(file: SqliteFile): Table[] {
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
