import { closeSync, openSync, readFileSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import Libsql from "libsql";
import { describe, expect, it } from "vitest";
import { range } from "../../src/engine/basics/lists.js";
import { backUp, restore } from "../../src/store/backup.js";
import { inspect } from "../../src/store/backups/inspection.js";
import { storeAt } from "../../src/store/database.js";
import { firstVersionStore, open, runSql } from "../support/backups.js";
import { scratchDatabase, scratchSqlite } from "../support/databases.js";
import { scratchFolder } from "../support/scratch.js";
import { releases } from "../upgrades/fixtures.js";

const newPath = () => join(scratchFolder(), "backup.db");

/** With the tables of 0.1.0, only the marks in its header tell a file from a backup that never had a checksum. */
async function oldStyleBackup() {
  const path = newPath();
  await backUp(await firstVersionStore(), path);
  const bytes = readFileSync(path);
  return { path, bytes, labelAt: bytes.indexOf("Sortie backup SHA-256") };
}

const isAccepted = (path: string) =>
  inspect(path).then(
    () => true,
    (error) => (error.name === "StoreError" ? false : Promise.reject(error)),
  );

/** Tries each change alone, and returns the positions of those that went unnoticed. */
async function unnoticed({ path, bytes }, changes: [number, Buffer][]) {
  const descriptor = openSync(path, "r+");
  const missed = [];
  for (const [at, changed] of changes) {
    const original = bytes.subarray(at, at + changed.length);
    if (original.equals(changed)) continue;
    writeSync(descriptor, changed, 0, changed.length, at);
    if (await isAccepted(path)) missed.push(at);
    writeSync(descriptor, original, 0, original.length, at);
  }
  closeSync(descriptor);
  expect(await isAccepted(path)).toBe(true);
  return missed;
}

describe("a backup's checksum", () => {
  it("shows any sector that is zeroed or overwritten", async () => {
    const backup = await oldStyleBackup();
    const sectors = range(0, backup.bytes.length / 512 - 1);
    const changes = [0, 255].flatMap((fill) => sectors.map((sector) => [sector * 512, Buffer.alloc(512, fill)]));
    expect(await unnoticed(backup, changes)).toEqual([]);
  });

  it("shows any flipped bit of the header, the label and itself, and one in every 251 bytes elsewhere", async () => {
    const backup = await oldStyleBackup();
    const { bytes, labelAt } = backup;
    const flip = (at: number, bit: number) => [at, Buffer.of(bytes[at] ^ (1 << bit))];
    const everyBit = [...range(0, 99), ...range(labelAt - 1, labelAt + 90)].flatMap((at) =>
      range(0, 7).map((bit) => flip(at, bit)),
    );
    const spread = range(0, Math.floor((bytes.length - 1) / 251)).map((step) => flip(step * 251, step % 8));
    expect(await unnoticed(backup, [...everyBit, ...spread, flip(bytes.length - 1, 0)])).toEqual([]);
  });

  it("is not taken to be absent when its page, or all of the header after its first fields, is wiped", async () => {
    const backup = await oldStyleBackup();
    const wipes = [
      [backup.labelAt - 2048, Buffer.alloc(4096)],
      [backup.labelAt, Buffer.alloc(87)],
      ...range(6, 24).map((word) => [word * 4, Buffer.alloc(100 - word * 4)]),
    ];
    expect(await unnoticed(backup, wipes)).toEqual([]);
  });

  it("shows bytes that are added or missing", async () => {
    const { path, bytes } = await oldStyleBackup();
    for (const length of [1, 512, 4096])
      for (const at of [0, 100, 8192, bytes.length - length, bytes.length])
        for (const changed of [
          Buffer.concat([bytes.subarray(0, at), Buffer.alloc(length), bytes.subarray(at)]),
          Buffer.concat([bytes.subarray(0, at), bytes.subarray(at + length)]),
        ]) {
          writeFileSync(path, changed);
          expect(await isAccepted(path), `${length} at ${at}`).toBe(changed.equals(bytes));
        }
  });

  it("shows an edit made with SQLite, though that takes the checksum's page", async () => {
    const { path } = await oldStyleBackup();
    const file = new Libsql(path);
    file.exec(`UPDATE "Player" SET name = hex(zeroblob(100000))`);
    file.close();
    expect(readFileSync(path).includes("Sortie backup")).toBe(false);
    await expect(restore(await storeAt(scratchSqlite()), path)).rejects.toThrow("has changed since it was written");
  });

  it("is required of a backup with later tables than those of 0.1.0", async () => {
    const [url, path] = [scratchSqlite(), newPath()];
    await open(url);
    await (await storeAt(url)).copyTo(path);
    await expect(inspect(path)).rejects.toThrow("its checksum is missing");
  });

  it("leaves a file that SQLite can attach and finds whole, with no table added", async () => {
    const { path, bytes } = await oldStyleBackup();
    const file = new Libsql(":memory:");
    file.exec(`ATTACH '${path}' AS saved; ATTACH '${releases()[0].unpack()}' AS released`);
    const values = (sql: string) => file.prepare(sql).pluck().all();
    expect(values("SELECT name FROM saved.Player")).toEqual(["Ann"]);
    expect(values("PRAGMA saved.integrity_check")).toEqual(["ok"]);
    // Version 0.1.0 refuses a file of any other length, and restores every table that it finds.
    expect(values("PRAGMA saved.page_count")).toEqual([bytes.length / 4096]);
    expect(values("SELECT name FROM saved.sqlite_master EXCEPT SELECT name FROM released.sqlite_master")).toEqual([]);
    file.exec("DETACH saved; DETACH released");
    expect(await inspect(path)).toMatchObject({ hasChecksum: true, players: 1 });
  });

  it("does not pass to a backup that 0.1.0 takes of a database that began as this one", async () => {
    const [{ path }, copy] = [await oldStyleBackup(), newPath()];
    const file = new Libsql(path);
    file.exec(`VACUUM INTO '${copy}'`);
    file.close();
    expect(await inspect(copy)).toMatchObject({ hasChecksum: false, players: 1 });
  });

  it.each(["page_size=512", "page_size=65536", "auto_vacuum=FULL"])("suits a database with %s", async (pragma) => {
    const [source, path] = [releases()[0].unpack(), newPath()];
    const file = new Libsql(source);
    file.exec(`PRAGMA ${pragma}; VACUUM`);
    file.close();
    await backUp(await storeAt(`file:${source}`), path);
    expect(await inspect(path)).toMatchObject({ hasChecksum: true });
  });

  it("is not put on a copy that would not restore", async () => {
    const store = await firstVersionStore(scratchSqlite());
    await runSql(store, "PRAGMA foreign_keys=OFF", `INSERT INTO "Scenario" ("gameId", "json") VALUES ('gone', '{}')`);
    await expect(backUp(store, newPath())).rejects.toThrow("would not restore");
  });
});

describe("a backup made by 0.1.0", () => {
  it("restores, and is said to have no checksum", async () => {
    const restored = await restore(await storeAt(await scratchDatabase()), releases()[0].unpack());
    expect(restored.hasChecksum).toBe(false);
    expect(restored.games).toBeGreaterThan(0);
  });

  it("is refused if an index disagrees with its table, which only the full check sees", async () => {
    const [store, path] = [await firstVersionStore(scratchSqlite()), newPath()];
    await runSql(store, `UPDATE "Player" SET "discordId" = 'needle'`);
    await store.copyTo(path);
    const bytes = readFileSync(path);
    bytes.write("noodle", bytes.indexOf("needle"));
    writeFileSync(path, bytes);
    await expect(inspect(path)).rejects.toThrow("fails SQLite's integrity check");
  });
});
