import { rmSync } from "node:fs";
import { dirname } from "node:path";
import type { RestoreHook } from "../backup.js";
import { storeAt } from "../database.js";
import { migrationsFor, pendingAmong } from "../migrations.js";
import { sqliteStore } from "../sqlite/index.js";
import { codeOf, messageOf, StoreError } from "../store-error.js";
import { addChecksum } from "./checksum.js";
import { type BackupContents, contentsOf, inspect, isIntact } from "./inspection.js";

/** The program that `inChildProcess` starts. It does one task, answers, and exits. */

/** `copy` is an empty file in a temporary folder. */
async function write({ url, copy }: { url: string; copy: string }): Promise<BackupContents> {
  const store = await storeAt(url);
  const history = await store.history();
  if (history.length === 0)
    throw new StoreError(
      `There is no Sortie database at ${store.name}. Run this in the bot's folder, or set DATABASE_URL.`,
    );
  pendingAmong(migrationsFor(store.provider), history);
  await store.copyTo(copy);
  await addChecksum(copy);
  if (!(await isIntact(copy)))
    throw new StoreError(
      `${store.name} is damaged, or has a row that refers to a missing one, so a backup of it would not restore.\n` +
        "Keep the backups that you have. Mend the database, or move it away with its -wal and -shm files and restore one.",
    );
  return contentsOf(copy);
}

/**
 * Upgrades the backup and runs the hook in `copy`, so that the backup stays as it is and the store gets all of that or
 * none.
 */
async function load(input: { url: string; path: string; copy: string; hook?: RestoreHook }): Promise<void> {
  const { url, path, copy, hook } = input;
  await sqliteStore(path).copyTo(copy);
  await sqliteStore(copy).migrate(migrationsFor("sqlite"));
  if (hook) {
    const db = sqliteStore(copy).client();
    await (await import(hook.moduleUrl))[hook.name](db);
    await db.$disconnect();
  }
  const store = await storeAt(url);
  await store.migrate(migrationsFor(store.provider));
  await store.fillFrom(copy);
}

const TASKS = { write, load, inspect: ({ path }: { path: string }) => inspect(path) };

export type Tasks = typeof TASKS;

export interface ChildFailure {
  readonly message: string;
  readonly code: string;
  readonly isExplained: boolean;
}

export type ChildResponse<Result> = { readonly result: Result } | { readonly failure: ChildFailure };

interface Request {
  readonly task: keyof Tasks;
  /** The types of `inChildProcess` ensure that the input has what its own task needs. */
  readonly input: { url: string; path: string; copy: string };
}

async function answerTo({ task, input }: Request): Promise<ChildResponse<unknown>> {
  try {
    return { result: await TASKS[task](input) };
  } catch (error) {
    return { failure: { message: messageOf(error), code: codeOf(error), isExplained: error instanceof StoreError } };
  }
}

/** Cleans up and exits when the parent has been killed, as the parent will not remove its temporary folder. */
function abandon({ input }: Request): never {
  if (input.copy) rmSync(dirname(input.copy), { recursive: true, force: true });
  process.exit(1);
}

process.once("message", async (request: Request) => {
  process.once("disconnect", () => abandon(request));
  process.send?.(await answerTo(request), (error: Error | null) => (error ? abandon(request) : process.exit(0)));
});
