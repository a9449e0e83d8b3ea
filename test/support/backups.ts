import { existsSync, readdirSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { openDatabase, storeAt } from "../../src/store/database.js";
import { migrationsFor } from "../../src/store/migrations.js";
import { scratchDatabase } from "./databases.js";

export async function open(url: string) {
  const db = await openDatabase(url);
  onTestFinished(() => db.$disconnect());
  return db;
}

export function namesIn(folder: string) {
  return existsSync(folder) ? readdirSync(folder).sort() : [];
}

export async function runSql(store, ...statements: string[]) {
  const db = store.client();
  for (const statement of statements) await db.$executeRawUnsafe(statement);
  await db.$disconnect();
}

/** Opens a database as version 0.1.0 left it, with one player. */
export async function firstVersionStore(url?: string) {
  const store = await storeAt(url ?? (await scratchDatabase()));
  await store.migrate(migrationsFor(store.provider).slice(0, 1));
  await runSql(store, `INSERT INTO "Player" ("discordId", "name") VALUES ('1', 'Ann')`);
  return store;
}

/** Adds players with long names, so that a backup takes long enough to be interrupted. */
export function addMegabytes(store, megabytes: number) {
  const name = store.provider === "sqlite" ? "hex(zeroblob(50000))" : "repeat('0', 100000)";
  return runSql(
    store,
    `INSERT INTO "Player" ("discordId", "name")
      WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${megabytes * 10})
      SELECT 'large' || i, ${name} FROM n`,
  );
}

/** Waits until a temporary copy in the folder has something in it. */
export async function copyBegunIn(folder: string) {
  const sizeOfCopy = (name: string) => statSync(join(folder, name, "copy.db"), { throwIfNoEntry: false })?.size;
  const isBegun = () => namesIn(folder).some((name) => name.startsWith(".sortie-") && sizeOfCopy(name));
  await expect.poll(isBegun, { interval: 2, timeout: 50_000 }).toBe(true);
}

/** Lists the files that a process has open, deleted ones too. It works only on Linux. */
export function filesHeldOpen(pid = process.pid) {
  return readdirSync(`/proc/${pid}/fd`).flatMap((descriptor) => {
    try {
      return readlinkSync(`/proc/${pid}/fd/${descriptor}`);
    } catch {
      return [];
    }
  });
}

export function childrenOf(pid = process.pid) {
  return readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean).map(Number);
}
