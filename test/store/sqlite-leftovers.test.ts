import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import Libsql from "libsql";
import { describe, expect, it } from "vitest";
import { range } from "../../src/engine/basics/lists.js";
import { restore } from "../../src/store/backup.js";
import { storeAt } from "../../src/store/database.js";
import { migrationOf, migrationsFor } from "../../src/store/migrations.js";
import { addMegabytes, open } from "../support/backups.js";
import { scratchSqlite } from "../support/databases.js";
import { scratchFolder } from "../support/scratch.js";
import { releases } from "../upgrades/fixtures.js";

const logSize = ({ name }) => statSync(`${name}-wal`, { throwIfNoEntry: false })?.size ?? 0;

describe("SQLite's write-ahead log", () => {
  it("shrinks after a backup has made it grow, and so does not keep a row that is erased", async () => {
    const store = await storeAt(scratchSqlite());
    const db = await open(store.url);
    const ann = await db.player.create({ data: { discordId: "1", name: "Ann" } });
    const reader = new Libsql(store.name);
    reader.exec(`BEGIN; SELECT count(*) FROM "Player"`);
    await addMegabytes(store, 12);
    await db.player.update({ where: ann, data: { name: "Erased Edna" } });
    reader.exec("COMMIT");
    reader.close();
    expect(logSize(store)).toBeGreaterThan(12e6);
    await db.player.delete({ where: { id: ann.id } });
    for (const id of range(2, 4)) await db.player.create({ data: { discordId: `${id}`, name: "Bob" } });
    expect(logSize(store)).toBeLessThan(5e6);
    for (const path of [store.name, `${store.name}-wal`]) expect(readFileSync(path).includes("Edna")).toBe(false);
  });

  it("is empty after a restore, and no replaced row is left in the file", async () => {
    const store = await storeAt(scratchSqlite());
    await (await open(store.url)).player.create({ data: { discordId: "1", name: "Edna".repeat(3e6) } });
    await restore(store, releases()[0].unpack(), join(scratchFolder(), "previous.db"));
    expect(logSize(store)).toBe(0);
    expect(readFileSync(store.name).includes("Edna")).toBe(false);
  });
});

it("leaves nothing in SQLite's file of a table that a migration drops", async () => {
  const store = await storeAt(scratchSqlite());
  const migrations = [
    ...migrationsFor("sqlite"),
    migrationOf("8_before", "CREATE TABLE old AS SELECT hex(zeroblob(50000)) || 'Edna' AS name"),
  ];
  await store.migrate(migrations);
  expect(readFileSync(store.name).includes("Edna")).toBe(true);
  await store.migrate([...migrations, migrationOf("9_after", "DROP TABLE old")]);
  expect(readFileSync(store.name).includes("Edna")).toBe(false);
});
