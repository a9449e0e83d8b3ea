import fs, { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { pino } from "pino";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { range } from "../../src/engine/basics/lists.js";
import { restore } from "../../src/store/backup.js";
import { lastDailyFailure, startDailyBackups } from "../../src/store/backups/daily.js";
import { backupFoldersOf } from "../../src/store/backups/folders.js";
import { inspect } from "../../src/store/backups/inspection.js";
import { automaticName } from "../../src/store/backups/names.js";
import { withTemporaryFile } from "../../src/store/backups/temporary-folders.js";
import { bringUpToDate, storeAt } from "../../src/store/database.js";
import { migrationsFor } from "../../src/store/migrations.js";
import { addMegabytes, copyBegunIn, firstVersionStore, namesIn, open, runSql } from "../support/backups.js";
import { hasPostgresql, scratchDatabase, scratchSqlite } from "../support/databases.js";
import { scratchFolder } from "../support/scratch.js";
import { releases } from "../upgrades/fixtures.js";

const day = (number: number, hour = 12) => new Date(Date.UTC(2030, 0, number, hour));

async function host() {
  const store = await storeAt(await scratchDatabase());
  await bringUpToDate(store);
  const folder = join(scratchFolder(), "backups");
  const folders = backupFoldersOf(store, folder);
  const logged = [];
  const log = pino({}, { write: (line) => logged.push(JSON.parse(line)) });
  return {
    store,
    folder,
    folders,
    log,
    logged,
    /** Runs as a bot would from its start until it has waited so many times, and returns those waits. */
    async live(at: Date, options = {}, rounds = 1) {
      const waits = [];
      let stop: () => Promise<void>;
      await new Promise((done) => {
        const wait = (ms: number, signal: AbortSignal) =>
          new Promise<void>((resolve) => {
            if (waits.push(ms) < rounds) return resolve();
            signal.addEventListener("abort", () => resolve());
            done(undefined);
          });
        stop = startDailyBackups({ store, folders, log, now: () => at, wait, leastFreeMb: 0, ...options });
      });
      await stop();
      return waits;
    },
    plant(...names: string[]) {
      mkdirSync(folder, { recursive: true });
      for (const name of names) writeFileSync(join(folder, name), "");
      return names;
    },
    dailies: (days: number[]) => days.map((number) => automaticName("daily", store, day(number))),
  };
}

const migrationsIn = async (path: string) => (await (await storeAt(`file:${path}`)).history()).length;

describe("the daily backup", () => {
  it("is taken once a day, however often the bot starts", async () => {
    const { live, folder, dailies } = await host();
    for (const at of [day(1), day(1, 13), day(1, 23), day(2), day(2)]) await live(at);
    expect(namesIn(folder)).toEqual(dailies([1, 2]));
    expect(await inspect(join(folder, namesIn(folder)[1]))).toMatchObject({ hasChecksum: true });
    expect(await migrationsIn(join(folder, namesIn(folder)[1]))).toBe(migrationsFor("sqlite").length);
  });

  it("keeps the latest seven, or as many as are asked for, and every file that a person made", async () => {
    const { live, folder, plant, dailies } = await host();
    plant(...dailies(range(1, 9)));
    const theirs = plant(
      "sortie-2020-01-01T000000Z.db",
      "replaced-2020-01-01T000000Z.db",
      "daily-2020-01-01.db",
      `keep-${dailies([1])}`,
      `${dailies([1])}.gz`,
    );
    await live(day(10));
    expect(namesIn(folder)).toEqual([...dailies(range(4, 10)), ...theirs].sort());
    await live(day(10), { kept: 2 });
    expect(namesIn(folder)).toEqual([...dailies([9, 10]), ...theirs].sort());
  });

  it("deletes those from before an upgrade or a restore, and an earlier database's, after 30 days", async () => {
    const { live, folder, plant, dailies, store } = await host();
    const earlier = await storeAt(scratchSqlite());
    const others = (at: Date) => [
      automaticName("upgrade-from-1", store, at),
      automaticName("replaced", store, at),
      automaticName("daily", earlier, at),
    ];
    plant(...others(day(1)), ...others(day(2)), ...dailies(range(25, 31)));
    await live(day(31));
    expect(namesIn(folder)).toEqual([...dailies(range(25, 31)), ...others(day(2))].sort());
  });

  it("takes no more than one old backup away after months without the bot, or when the clock is wrong", async () => {
    const { live, folder, plant, dailies, store } = await host();
    plant(...dailies(range(1, 7)));
    const upgrade = plant(automaticName("upgrade-from-1", store, day(6)));
    await live(day(200));
    expect(namesIn(folder)).toEqual([...dailies([...range(2, 7), 200]), ...upgrade]);
    await live(day(8));
    expect(namesIn(folder)).toEqual([...dailies(range(2, 8)), ...upgrade]);
  });

  it("deletes what a restore saved in another folder, and what a killed process left in either", async () => {
    const { live, folder, plant, dailies, store } = await host();
    const manual = scratchFolder();
    plant(...dailies([40]));
    writeFileSync(join(manual, automaticName("replaced", store, day(1))), "");
    for (const parent of [folder, manual]) {
      mkdirSync(join(parent, ".sortie-killed"));
      for (const name of ["lock", "copy.db"]) writeFileSync(join(parent, ".sortie-killed", name), "");
    }
    await live(day(40), { kept: 1, folders: { automatic: folder, manual } });
    expect([namesIn(folder), namesIn(manual)]).toEqual([dailies([40]), []]);
  });

  it("is not satisfied by another database's in the same folder", async () => {
    const { live, folder, plant, dailies } = await host();
    const other = plant(automaticName("daily", await storeAt(scratchSqlite()), day(1)));
    await live(day(1), { kept: 1 });
    expect(namesIn(folder)).toEqual([...dailies([1]), ...other].sort());
  });

  it("waits for another process that is writing one, and counts two of one day as one", async () => {
    const { live, folder, plant, dailies, store } = await host();
    await withTemporaryFile(folder, () => live(day(1)));
    expect(namesIn(folder)).toEqual([]);
    plant(...dailies([1, 2]), automaticName("daily", store, day(2, 11)));
    await live(day(2), { kept: 2 });
    expect(namesIn(folder)).toEqual(dailies([1, 2]));
  });

  it("leaves the disk's last room to the database, says so, and is tried again ever more slowly", async () => {
    const { live, folder, folders, plant, dailies, store, logged } = await host();
    plant(...dailies(range(1, 7)));
    const waits = await live(day(8), { leastFreeMb: 2 ** 40 }, 8);
    expect(waits.map((ms) => ms / 60_000)).toEqual([1, 2, 4, 8, 16, 32, 60, 60]);
    expect(logged[0]).toMatchObject({ level: 50, msg: "The daily backup failed", trouble: "full" });
    expect(lastDailyFailure(store, folders)).toContain("The disk is too full");
    expect(namesIn(folder).filter((name) => !name.startsWith("failure"))).toEqual(dailies(range(1, 7)));
    await live(day(8));
    expect([namesIn(folder), lastDailyFailure(store, folders)]).toEqual([dailies(range(2, 8)), undefined]);
  });

  it("gives way if the disk fills while it is being written", async () => {
    const { live, folder, store, logged } = await host();
    await addMegabytes(store, 60);
    const living = live(day(1), { leastFreeMb: 1 });
    await copyBegunIn(folder);
    const spy = vi.spyOn(fs, "statfsSync").mockReturnValue({ bavail: 0, bsize: 4096 });
    syncBuiltinESMExports();
    await living.finally(() => {
      spy.mockRestore();
      syncBuiltinESMExports();
    });
    expect(logged).toMatchObject([{ trouble: "full" }]);
    expect(namesIn(folder)).toEqual([expect.stringMatching(/^failure/)]);
  });

  it("logs a folder that can't be made, and carries on once it can", async () => {
    const { live, folder, dailies, logged } = await host();
    writeFileSync(folder, "");
    await live(day(1));
    expect(logged).toMatchObject([{ level: 50, cause: expect.stringContaining(folder) }]);
    rmSync(folder);
    await live(day(1));
    expect(namesIn(folder)).toEqual(dailies([1]));
  });

  it("is called off when the bot stops, leaving nothing", async () => {
    const { store, folder, folders, log, logged } = await host();
    await addMegabytes(store, 60);
    const stop = startDailyBackups({ store, folders, log, leastFreeMb: 0 });
    onTestFinished(stop);
    await copyBegunIn(folder);
    await stop();
    expect([namesIn(folder), logged]).toEqual([[], []]);
  });
});

describe("the backup before an upgrade", () => {
  it("holds the database as it was, and restores", async () => {
    const [store, backupFolder] = [await firstVersionStore(), scratchFolder()];
    await bringUpToDate(store, { backupFolder });
    await bringUpToDate(store, { backupFolder });
    expect(namesIn(backupFolder)).toEqual([expect.stringMatching(/^upgrade-from-1-.*\.db$/)]);
    const [path, url] = [join(backupFolder, namesIn(backupFolder)[0]), await scratchDatabase()];
    expect(await (await storeAt(`file:${path}`)).history()).toHaveLength(1);
    await restore(await storeAt(url), path);
    expect(await (await open(url)).player.findMany()).toMatchObject([{ name: "Ann" }]);
  });

  it("goes beside a SQLite database unless a folder is chosen, and is not taken of a new one", async () => {
    const folder = scratchFolder();
    await open(`file:${join(folder, "new.db")}`);
    expect(namesIn(join(folder, "backups"))).toEqual([]);
    await open((await firstVersionStore(`file:${join(folder, "old.db")}`)).url);
    expect(namesIn(join(folder, "backups"))).toHaveLength(1);
  });

  it("stops the upgrade if it fails, and says why", async () => {
    const [store, backupFolder] = [await firstVersionStore(), join(scratchFolder(), "a file")];
    writeFileSync(backupFolder, "");
    await expect(bringUpToDate(store, { backupFolder })).rejects.toThrow(/was not upgraded.*\n.*a file.*EEXIST/);
    expect(await store.history()).toHaveLength(1);
  });

  it("keeps the first and the latest of a migration that fails at every start, and no other is touched", async () => {
    const [store, backupFolder] = [await firstVersionStore(), scratchFolder()];
    const others = [
      automaticName("daily", store, day(-9000)),
      automaticName("upgrade-from-9", store, day(-9000)),
      automaticName("upgrade-from-1", await storeAt(scratchSqlite()), day(-9000)),
    ];
    for (const name of others) writeFileSync(join(backupFolder, name), "");
    await runSql(store, `CREATE TABLE "PendingChange" (obstacle TEXT)`);
    const saved = [];
    for (const _ of range(1, 4))
      await expect(bringUpToDate(store, { backupFolder, onBackedUp: (path) => saved.push(path) })).rejects.toThrow(
        "already exists",
      );
    const kept = namesIn(backupFolder).filter((name) => !others.includes(name));
    expect(kept.map((name) => join(backupFolder, name))).toEqual([saved[0], saved[3]]);
    expect(namesIn(backupFolder)).toHaveLength(5);
  });

  it.runIf(hasPostgresql)("is taken by just one of the processes that start together", async () => {
    const [store, backupFolder] = [await firstVersionStore(), scratchFolder()];
    await Promise.all(range(1, 3).map(() => bringUpToDate(store, { backupFolder })));
    expect(namesIn(backupFolder)).toHaveLength(1);
    expect(await store.history()).toHaveLength(migrationsFor("postgresql").length);
  });

  it("is made by a restore too, which migrates nothing that it has not saved", async () => {
    const [store, previous] = [await firstVersionStore(), join(scratchFolder(), "previous.db")];
    const backup = releases()[0].unpack();
    const bytes = readFileSync(backup);
    await expect(restore(store, backup)).rejects.toThrow("not empty");
    expect(await store.history()).toHaveLength(1);
    await restore(store, backup, previous);
    expect(await inspect(previous)).toMatchObject({ players: 1 });
    expect(await migrationsIn(previous)).toBeLessThan(migrationsFor("sqlite").length);
    expect(readFileSync(backup).equals(bytes)).toBe(true);
  });
});
