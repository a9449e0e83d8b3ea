import { randomUUID } from "node:crypto";
import { existsSync, statfsSync } from "node:fs";
import { join } from "node:path";
import Libsql from "libsql";
import pg from "pg";
import { onTestFinished } from "vitest";
import { scratchFolder } from "./scratch.js";

/** Set by scripts/with-postgresql.sh. Tests then use it wherever the kind of database is not their subject. */
const SERVER = process.env.TEST_POSTGRESQL_URL;
export const hasPostgresql = Boolean(SERVER);

export async function askPostgresql(url: string, sql: string) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

/** Every commit waits for the disk, so files are kept in memory where there is room. */
export const MEMORY = existsSync("/dev/shm") && statfsSync("/dev/shm").bavail > 100_000 ? "/dev/shm" : undefined;

export function scratchSqlite() {
  return `file:${join(scratchFolder(MEMORY), "sortie.db")}`;
}

export async function scratchPostgresql() {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await askPostgresql(SERVER, `CREATE DATABASE ${name}`);
  onTestFinished(async () => void (await askPostgresql(SERVER, `DROP DATABASE ${name} WITH (FORCE)`)));
  return new URL(name, SERVER).href;
}

/** Returns the URL of an empty database that is deleted when the test ends. */
export async function scratchDatabase() {
  return hasPostgresql ? scratchPostgresql() : scratchSqlite();
}

/** Every row of every table, in an order that does not depend on the database. */
export async function everythingIn(db) {
  const tables = {};
  for (const model of Object.keys(db).filter((key) => /^[a-z]/.test(key) && db[key]?.findMany)) {
    const rows = await db[model].findMany();
    tables[model] = rows.sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
  }
  return tables;
}

/** Holds the database's write lock, as another program would, for as long as the work takes. */
export async function holdingWriteLock<T>(url: string, work: () => Promise<T>) {
  if (url.startsWith("file:")) {
    const file = new Libsql(url.slice("file:".length));
    file.exec("BEGIN IMMEDIATE");
    return work().finally(() => file.close());
  }
  const client = new pg.Client(url);
  await client.connect();
  await client.query(`BEGIN; LOCK "Game", "Heartbeat" IN EXCLUSIVE MODE`);
  return work().finally(() => client.end());
}

/**
 * Makes the database fail a write, such as `INSERT ON "Game"`, while the condition holds. Returns a function that stops
 * that.
 */
export async function failWrites({ db, databaseUrl }, write: string, condition = "true") {
  const run = (sql: string) => db.$executeRawUnsafe(sql);
  if (databaseUrl.startsWith("file:")) {
    await run(`CREATE TRIGGER sabotage BEFORE ${write} WHEN ${condition} BEGIN SELECT RAISE(ABORT, 'no'); END`);
    return () => run("DROP TRIGGER sabotage");
  }
  await run(`CREATE FUNCTION sabotage() RETURNS trigger LANGUAGE plpgsql
    AS $$ BEGIN IF ${condition} THEN RAISE 'no'; END IF; RETURN NEW; END $$`);
  await run(`CREATE TRIGGER sabotage BEFORE ${write} FOR EACH ROW EXECUTE FUNCTION sabotage()`);
  return () => run("DROP FUNCTION sabotage CASCADE");
}
