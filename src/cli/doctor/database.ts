import { accessSync, constants, existsSync, statfsSync } from "node:fs";
import { dirname } from "node:path";
import { count } from "../../engine/words.js";
import { censusOf } from "../../games/census.js";
import { type Database, storeAt } from "../../store/database.js";
import { migrationsFor, pendingAmong } from "../../store/migrations.js";
import { isSound, withFile } from "../../store/sqlite/file.js";
import type { Store } from "../../store/store.js";
import { explaining, StoreError } from "../../store/store-error.js";
import { troubleBehind } from "../../store/troubles.js";
import { type Finding, note, ok, problem } from "./finding.js";

const LEAST_FREE_MB = 200;
const LONGEST_LAG_SECONDS = 300;
const MOST_LISTED = 10;

const CANNOT_OPEN = {
  sqlite: "Check that DATABASE_URL names Sortie's own file. If that is damaged, move it away and use sortie restore.",
  postgresql: "Check that the server runs, that the database exists, and the user and password in DATABASE_URL.",
};

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}

function canWrite(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

async function fileFindings(path: string): Promise<Finding[]> {
  const folder = nearestExisting(dirname(path));
  const { bavail, bsize } = statfsSync(folder);
  const freeMb = Math.floor((bavail * bsize) / 2 ** 20);
  const findings = [...new Set([folder, nearestExisting(path)])]
    .filter((each) => !canWrite(each))
    .map((each) => problem(`This user can't write to ${each}.`, "Give it to the user that runs the bot, with chown."));
  if (freeMb < LEAST_FREE_MB) findings.push(problem(`The disk has only ${freeMb} MB free.`, "Make room in it."));
  if (existsSync(path) && !(await withFile(path, isSound)))
    findings.push(problem(`${path} is damaged.`, "Stop the bot, move the file away, and use sortie restore."));
  return findings;
}

/** It takes the lock that any write needs, and changes no row. */
async function writingFindings(db: Database): Promise<Finding[]> {
  try {
    await db.game.updateMany({ where: { id: "" }, data: { version: 0 } });
    return [];
  } catch (error) {
    if (troubleBehind(error) !== "busy") throw error;
    return [problem("Another program has locked the database.", "Close it: an open transaction stops every game.")];
  }
}

async function gameFindings(db: Database): Promise<Finding[]> {
  const { liveGames, damagedGames, outboxLagSeconds } = await censusOf(db, new Date());
  const findings = [ok(`It holds ${count(liveGames, "game")} in progress.`)];
  const damaged = await db.game.findMany({ where: { status: "damaged" }, select: { id: true }, take: MOST_LISTED });
  if (damagedGames > 0)
    findings.push(
      note(
        `${count(damagedGames, "damaged game")} set aside: ${damaged.map(({ id }) => id).join(", ")}.`,
        "The log says what is wrong at each start. See “A damaged game” in docs/operations.md.",
      ),
    );
  if (outboxLagSeconds > LONGEST_LAG_SECONDS)
    findings.push(
      note(
        `A post has waited for ${Math.round(outboxLagSeconds / 60)} minutes.`,
        "Start the bot. If it runs, check that some process has each shard, and look in the log.",
      ),
    );
  return findings;
}

async function examine(store: Store): Promise<Finding[]> {
  const history = await store.history();
  const onDisk = store.provider === "sqlite" ? await fileFindings(store.name) : [];
  if (onDisk.length > 0) return onDisk;
  if (history.length === 0) return [note(`${store.name} has not been used yet.`, "sortie run will set it up.")];
  if (pendingAmong(migrationsFor(store.provider), history).length > 0)
    return [note(`${store.name} is from an earlier version.`, "Use sortie backup. Then sortie run will upgrade it.")];
  const db = store.client();
  try {
    return [ok(`${store.name} is up to date.`), ...(await writingFindings(db)), ...(await gameFindings(db))];
  } finally {
    await db.$disconnect();
  }
}

/** Neither creates the database nor upgrades it. */
export async function databaseFindings(url: string): Promise<Finding[]> {
  let fix: string | undefined;
  try {
    const store = await storeAt(url);
    fix = CANNOT_OPEN[store.provider];
    return await explaining(`Can't use ${store.name}`, () => examine(store));
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    // Our own refusals already say what to do.
    return [problem(error.message, error.cause ? fix : undefined)];
  }
}
