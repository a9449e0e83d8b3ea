import { existsSync } from "node:fs";
import { basename } from "node:path";
import { count } from "../../engine/text/words.js";
import { damagedGameIds } from "../../games/storage/tables/damaged-games.js";
import { checkWriteLock } from "../../games/storage/tables/games.js";
import { readHostMetrics } from "../../games/storage/tables/host-metrics.js";
import { type Database, storeAt } from "../../store/database.js";
import { freeMegabytes, LEAST_FREE_MB } from "../../store/disk-space.js";
import { migrationsFor, pendingAmong } from "../../store/migrations.js";
import { isSound } from "../../store/sqlite/file.js";
import type { Store } from "../../store/store.js";
import { StoreError, withStoreError } from "../../store/store-error.js";
import { transientCauseOf } from "../../store/transient-errors.js";
import { type Finding, noteFinding, okFinding, problemFinding } from "./finding.js";

const LONGEST_LAG_SECONDS = 300;
const MOST_LISTED = 10;

function howToReplace(path: string): string {
  const file = basename(path);
  return `Stop the bot, move ${file}, ${file}-wal and ${file}-shm away together, and use sortie restore.`;
}

function howToOpen({ provider, name }: Store): string {
  return provider === "sqlite"
    ? `Check that DATABASE_URL names Sortie's own file. If it does, that is damaged. ${howToReplace(name)}`
    : "Check that the server runs, that the database exists, and the user and password in DATABASE_URL.";
}

async function fileFindings(path: string): Promise<Finding[]> {
  const freeMb = freeMegabytes(path);
  const findings =
    freeMb < LEAST_FREE_MB ? [problemFinding(`The disk has only ${freeMb} MB free.`, "Make room in it.")] : [];
  if (existsSync(path) && !(await isSound(path, "quick_check")))
    findings.push(problemFinding(`${path} is damaged.`, howToReplace(path)));
  return findings;
}

async function writingFindings(db: Database): Promise<Finding[]> {
  try {
    await checkWriteLock(db);
    return [];
  } catch (error) {
    if (transientCauseOf(error) !== "busy") throw error;
    return [
      problemFinding("Another program has locked the database.", "Close it: an open transaction stops every game."),
    ];
  }
}

async function gameFindings(db: Database): Promise<Finding[]> {
  const { liveGames, damagedGames, outboxLagSeconds } = await readHostMetrics(db, new Date());
  const findings = [okFinding(`It holds ${count(liveGames, "game")} in progress.`)];
  const damaged = await damagedGameIds(db, MOST_LISTED);
  if (damagedGames > 0)
    findings.push(
      noteFinding(
        `${count(damagedGames, "damaged game")} set aside: ${damaged.join(", ")}.`,
        "The log says what is wrong at each start. See “A damaged game” in docs/operations.md.",
      ),
    );
  if (outboxLagSeconds > LONGEST_LAG_SECONDS)
    findings.push(
      noteFinding(
        `A post has waited for ${Math.round(outboxLagSeconds / 60)} minutes.`,
        "Start the bot. If it runs, check that some process has each shard, and look in the log.",
      ),
    );
  return findings;
}

async function examine(store: Store): Promise<Finding[]> {
  await store.checkWritable();
  const history = await store.history();
  const onDisk = store.provider === "sqlite" ? await fileFindings(store.name) : [];
  if (onDisk.length > 0) return onDisk;
  if (history.length === 0) return [noteFinding(`${store.name} has not been used yet.`, "sortie run will set it up.")];
  if (pendingAmong(migrationsFor(store.provider), history).length > 0)
    return [
      noteFinding(`${store.name} is from an earlier version.`, "sortie run will back it up, and then upgrade it."),
    ];
  const db = store.client();
  try {
    return [okFinding(`${store.name} is up to date.`), ...(await writingFindings(db)), ...(await gameFindings(db))];
  } finally {
    await db.$disconnect();
  }
}

/** Checks the database, without creating or upgrading it. */
export async function databaseFindings(url: string): Promise<Finding[]> {
  try {
    const store = await storeAt(url);
    return await withStoreError(`Can't use ${store.name}`, () => examine(store), howToOpen(store));
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    return [problemFinding(error.message)];
  }
}
