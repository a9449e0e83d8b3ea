import { readdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Libsql from "libsql";
import pg from "pg";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { range } from "../../src/engine/basics/lists.js";
import { openDatabase, storeAt } from "../../src/store/database.js";
import { withStoreError } from "../../src/store/store-error.js";
import { isDeadlock, isUniqueViolation, transientCauseOf } from "../../src/store/transient-errors.js";
import { open } from "../support/backups.js";
import { askPostgresql, hasPostgresql, scratchDatabase, scratchPostgresql } from "../support/databases.js";
import { scratchFolder } from "../support/scratch.js";

const roll = (id: number | string, control = "") => ({ data: { id: String(id), control } });
const failureOf = (work: Promise<unknown>) =>
  work.then(
    () => expect.unreachable(),
    (error) => error,
  );

describe("either database", () => {
  it("commits 49 of 50 transactions at once when one rolls back, and loses no plain write among them", async () => {
    const db = await open(await scratchDatabase());
    const transactions = range(1, 50).map((id) =>
      db.$transaction(async (transaction) => {
        await transaction.savedRoll.create(roll(id));
        if (id === 1) throw new Error("Undo");
      }),
    );
    await Promise.allSettled([...transactions, db.savedRoll.create(roll("plain"))]);
    const ids = (await db.savedRoll.findMany()).map(({ id }) => id);
    expect(ids.sort()).toEqual([...range(2, 50).map(String), "plain"].sort());
  });

  it("lets one of 50 writers racing for a version win", async () => {
    const db = await open(await scratchDatabase());
    await db.savedRoll.create(roll(1));
    const race = range(1, 50).map((id) =>
      db.$transaction((transaction) =>
        transaction.savedRoll.updateMany({ where: { control: "" }, data: { control: `${id}` } }),
      ),
    );
    expect((await Promise.all(race)).filter(({ count }) => count === 1)).toHaveLength(1);
  });

  it("tells a repeated key from a transient error, and takes the same statement again afterwards", async () => {
    const db = await open(await scratchDatabase());
    await db.savedRoll.create(roll(1));
    const error = await failureOf(db.savedRoll.create(roll(1)));
    expect([isUniqueViolation(error), transientCauseOf(error)]).toEqual([true, undefined]);
    expect(await db.savedRoll.create(roll(2))).toMatchObject(roll(2).data);
  });

  it("tells a repeated key in raw SQL too", async () => {
    const db = await open(await scratchDatabase());
    const insert = () => db.$executeRaw`INSERT INTO "SavedRoll" ("id", "control") VALUES ('one', '')`;
    await insert();
    expect(isUniqueViolation(await failureOf(insert()))).toBe(true);
  });

  it("names what is wrong with a URL, without repeating its password", async () => {
    await expect(openDatabase("mysql://db")).rejects.toThrow("DATABASE_URL must name a SQLite file");
    for (const url of [
      "postgresql://me:hun/ter2@db/sortie",
      "postgres://me:hun#ter2@db/sortie",
      "postgresql://me:hunter2@db",
      "postgresql://me:12/hun?ter2@db/sortie",
    ]) {
      const { message } = await failureOf(openDatabase(url));
      expect(message).toContain("must look like");
      expect(message).not.toMatch(/hun|ter2/);
    }
    const { message } = await failureOf(openDatabase(`postgresql://me:hunter2@/sortie?host=${scratchFolder()}`));
    expect(message).toMatch(/^Can't open the database at postgresql:\/\/\/sortie: connect ENOENT/);
  });
});

describe("SQLite", () => {
  const newPath = () => join(scratchFolder(), "sortie.db");

  it("is created wherever it is asked for, for its owner alone, and stays durable after a transaction", async () => {
    const path = join(scratchFolder(), "100% #1", "sortie.db");
    const db = await open(`file:${path}`);
    await db.$transaction((transaction) => transaction.savedRoll.create(roll(1)));
    expect(await db.$queryRaw`PRAGMA synchronous`).toEqual([{ synchronous: 2n }]);
    expect(await db.$queryRaw`PRAGMA foreign_keys`).toEqual([{ foreign_keys: 1n }]);
    expect([path, `${path}-wal`].map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600]);
  });

  it("lets other work run in the middle of a long transaction", async () => {
    const db = await open(`file:${newPath()}`);
    const clock = vi.spyOn(performance, "now").mockReturnValue(0);
    onTestFinished(() => clock.mockRestore());
    const order: string[] = [];
    await db.$transaction(async (transaction) => {
      setImmediate(() => order.push("other work"));
      clock.mockReturnValue(1000);
      await transaction.savedRoll.create(roll(1));
      order.push("second half");
    });
    expect(order).toEqual(["other work", "second half"]);
  });

  it("lets other work run in the middle of a long run of separate queries", async () => {
    const db = await open(`file:${join(scratchFolder(), "a.db")}`);
    await db.savedRoll.count();
    let time = performance.now();
    const clock = vi.spyOn(performance, "now").mockImplementation(() => time);
    onTestFinished(() => clock.mockRestore());
    let queries = 0;
    const queriesBeforeOtherWork = new Promise((resolve) => setImmediate(() => resolve(queries)));
    for (; queries < 100; queries++, time += 10) await db.savedRoll.count();
    expect(await queriesBeforeOtherWork).toBeLessThanOrEqual(3);
  });

  it("waits for another's lock without blocking the thread", async () => {
    const path = newPath();
    const db = await open(`file:${path}`);
    await db.savedRoll.create(roll(0));
    const other = new Libsql(path);
    other.exec("BEGIN IMMEDIATE");
    setTimeout(() => other.close(), 20);
    await db.savedRoll.create(roll(1));
    expect(await db.savedRoll.count()).toBe(2);
  });

  it("says that it is full, keeps nothing of the transaction, and recovers", async () => {
    const db = await open(`file:${newPath()}`);
    await db.$queryRaw`PRAGMA max_page_count=1`;
    const large = roll(2, "x".repeat(100_000));
    const both = () =>
      db.$transaction(async (transaction) => [
        await transaction.savedRoll.create(roll(1)),
        await transaction.savedRoll.create(large),
      ]);
    expect(transientCauseOf(await failureOf(both()))).toBe("full");
    expect(transientCauseOf(await failureOf(db.savedRoll.create(large)))).toBe("full");
    expect(await db.savedRoll.count()).toBe(0);
    await db.$queryRaw`PRAGMA max_page_count=1000000`;
    expect(await both()).toHaveLength(2);
  });

  it("names a file that is no database", async () => {
    const path = newPath();
    writeFileSync(path, "Not a database, but somebody's notes.");
    await expect(openDatabase(`file:${path}`)).rejects.toThrow(`Can't open the database at ${path}`);
    await expect(openDatabase(`file:${path}`)).rejects.toThrow("run sortie doctor");
  });

  it("is not created over the log of a database that has been moved away", async () => {
    const path = newPath();
    writeFileSync(`${path}-wal`, "The latest moves");
    await expect(openDatabase(`file:${path}`)).rejects.toThrow("move its -wal and -shm files");
    expect(readdirSync(dirname(path))).toEqual(["sortie.db-wal"]);
  });

  it.each([
    ["file://data/sortie.db", "has file://"],
    ["file:~/sortie.db", "has a ~"],
    ["file:data/", "names a folder"],
    ["file:", "names a folder"],
    ["file:sortie.db?connection_limit=1", "takes no options"],
    ["file::memory:", "in memory"],
    ["file:///100%/sortie.db", "Leave out the //"],
  ])("refuses %s", async (url, words) => {
    await expect(storeAt(url)).rejects.toThrow(words);
  });

  it("does not take a lack of permission for damage", async () => {
    const denied = () => Promise.reject(Object.assign(new Error("permission denied"), { code: "EACCES" }));
    await expect(withStoreError("Can't open", denied, "It is damaged.")).rejects.toThrow(
      /denied\nThis user lacks.*chown/,
    );
  });
});

describe.runIf(hasPostgresql)("PostgreSQL", () => {
  it("says how to give its user a database that somebody else owns", async () => {
    const url = await scratchPostgresql();
    const asGuest = openDatabase(`${url}?options=-c%20role%3Dpg_monitor`);
    await expect(asGuest).rejects.toThrow(/ALTER DATABASE test_\w+ OWNER TO pg_monitor;/);
  });

  it("says that it is unreachable when its connection is cut, and recovers", async () => {
    const url = await scratchPostgresql();
    const db = await open(url);
    const cut = db.$transaction(async (transaction) => {
      await transaction.savedRoll.create(roll(1));
      await askPostgresql(
        url,
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = current_database() AND pid != pg_backend_pid()",
      );
      await transaction.savedRoll.create(roll(2));
    });
    expect(transientCauseOf(await failureOf(cut))).toBe("unreachable");
    expect(await db.savedRoll.count()).toBe(0);
  });

  it("says that it is full, and recovers", async () => {
    const url = await scratchPostgresql();
    const db = await open(url);
    await askPostgresql(
      url,
      `CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
      CREATE TRIGGER no_room BEFORE INSERT ON "SavedRoll" EXECUTE FUNCTION no_room()`,
    );
    expect(transientCauseOf(await failureOf(db.savedRoll.create(roll(1))))).toBe("full");
    await askPostgresql(url, "DROP FUNCTION no_room CASCADE");
    expect(await db.savedRoll.create(roll(1))).toMatchObject(roll(1).data);
  });

  it("marks the loser of a deadlock for another try", async () => {
    const url = await scratchPostgresql();
    const db = await open(url);
    await db.savedRoll.createMany({ data: [roll(1).data, roll(2).data] });
    const other = new pg.Client(url);
    await other.connect();
    await other.query(`BEGIN; SET deadlock_timeout = '1min'; DELETE FROM "SavedRoll" WHERE id = '2'`);
    let waiting: Promise<unknown>;
    const crossed = db.$transaction(async (transaction) => {
      await transaction.savedRoll.delete({ where: { id: "1" } });
      waiting = other.query(`DELETE FROM "SavedRoll" WHERE id = '1'`);
      await transaction.savedRoll.delete({ where: { id: "2" } });
    });
    expect(isDeadlock(await failureOf(crossed))).toBe(true);
    await waiting.finally(() => other.end());
  });
});
