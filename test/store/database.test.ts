import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createClient } from "@libsql/client";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { range } from "../../src/engine/lists.js";
import { openDatabase } from "../../src/store/database.js";
import { migrate } from "../../src/store/migrations.js";
import { scratchFolder } from "../support/scratch.js";

async function open(path = join(scratchFolder(), "sortie.db")) {
  const db = await openDatabase(`file:${path}`);
  onTestFinished(() => db.$disconnect());
  return db;
}

function connect(path: string) {
  const client = createClient({ url: pathToFileURL(path).href });
  onTestFinished(() => client.close());
  return client;
}

const roll = (id: number | string) => ({ data: { id: String(id), control: "" } });

describe("the database", () => {
  it("is created wherever it is asked for, and stays durable after a transaction", async () => {
    const db = await open(join(scratchFolder(), "100% #1", "sortie.db"));
    await db.$transaction((transaction) => transaction.savedRoll.create(roll(1)));
    expect(await db.$queryRaw`PRAGMA synchronous`).toEqual([{ synchronous: 2n }]);
    expect(await db.$queryRaw`PRAGMA foreign_keys`).toEqual([{ foreign_keys: 1n }]);
  });

  it("commits 49 of 50 transactions at once when one rolls back, and loses no plain write among them", async () => {
    const db = await open();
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
    const db = await open();
    await db.savedRoll.create(roll(1));
    const race = range(1, 50).map((id) =>
      db.$transaction((transaction) =>
        transaction.savedRoll.updateMany({ where: { control: "" }, data: { control: `${id}` } }),
      ),
    );
    expect((await Promise.all(race)).filter(({ count }) => count === 1)).toHaveLength(1);
  });

  it("lets other work run in the middle of a long transaction", async () => {
    const db = await open();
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

  it("recovers after another process has held the write lock", async () => {
    const path = join(scratchFolder(), "sortie.db");
    const db = await open(path);
    await db.savedRoll.create(roll(0));
    const lock = await connect(path).transaction("write");
    await expect(db.savedRoll.create(roll(1))).rejects.toThrow();
    await lock.rollback();
    await db.$transaction((transaction) => transaction.savedRoll.create(roll(2)));
    expect(await db.savedRoll.count()).toBe(2);
  });

  it("names what is wrong with a URL or a file", async () => {
    await expect(openDatabase("mysql://db")).rejects.toThrow("DATABASE_URL must name a SQLite file");
    const path = join(scratchFolder(), "notes.txt");
    writeFileSync(path, "Not a database, but somebody's notes.");
    await expect(openDatabase(`file:${path}`)).rejects.toThrow(`Can't open the database at ${path}`);
  });
});

describe("migrations", () => {
  function migrator() {
    const path = join(scratchFolder(), "sortie.db");
    async function run(...scripts: string[]) {
      const folder = scratchFolder();
      for (const [index, sql] of scripts.entries()) {
        mkdirSync(join(folder, `m${index}`));
        writeFileSync(join(folder, `m${index}`, "migration.sql"), sql);
      }
      await migrate(pathToFileURL(path).href, pathToFileURL(`${folder}/`));
    }
    return { run, rows: async () => (await connect(path).execute("SELECT n FROM t")).rows.map(({ n }) => n) };
  }
  const FIRST = "CREATE TABLE t (n); INSERT INTO t VALUES (1);";

  it("run once each, in order, and not at all if one fails", async () => {
    const { run, rows } = migrator();
    await run(FIRST);
    await run(FIRST, "INSERT INTO t VALUES (2);");
    await expect(run(FIRST, "INSERT INTO t VALUES (2);", "DELETE FROM t;", "NONSENSE;")).rejects.toThrow();
    expect(await rows()).toEqual([1, 2]);
  });

  it("refuse a database from a newer Sortie, and a script that has been edited", async () => {
    const { run } = migrator();
    await run(FIRST, "DELETE FROM t;");
    await expect(run(FIRST)).rejects.toThrow("made by a newer Sortie");
    await expect(run(FIRST, "DROP TABLE t;")).rejects.toThrow("has been edited");
  });
});
