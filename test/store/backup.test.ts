import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import fs from "node:fs/promises";
import { syncBuiltinESMExports } from "node:module";
import { dirname, join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { backUp, checkStopped, restore } from "../../src/store/backup.js";
import { addChecksum } from "../../src/store/backups/checksum.js";
import { storeAt } from "../../src/store/database.js";
import { migrationOf, migrationsFor } from "../../src/store/migrations.js";
import { childrenOf, filesHeldOpen, firstVersionStore, open, runSql } from "../support/backups.js";
import { everythingIn, failWrites, scratchDatabase, scratchSqlite } from "../support/databases.js";
import { scratchFolder } from "../support/scratch.js";
import { releases } from "../upgrades/fixtures.js";

const newPath = () => join(scratchFolder(), "backup.db");

async function fullBackup() {
  const path = releases().at(-1).unpack();
  const db = await open(`file:${path}`);
  const { id: gameId, createdAt: lastActedAt } = await db.game.findFirstOrThrow();
  const everyByte = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  await db.snapshotPack.create({
    data: { gameId, firstRevision: 0, lastActedAt, interactionIds: "", records: everyByte, positions: everyByte },
  });
  const backup = newPath();
  await backUp(await storeAt(`file:${path}`), backup);
  return { backup, url: `file:${path}`, original: await open(`file:${path}`) };
}

describe("a backup", () => {
  it("carries every row from SQLite to either database and back", async () => {
    const { backup, original } = await fullBackup();
    const rows = await everythingIn(original);
    const [there, back, second] = [await scratchDatabase(), scratchSqlite(), newPath()];
    await restore(await storeAt(there), backup);
    expect(await everythingIn(await open(there))).toEqual(rows);
    await backUp(await storeAt(there), second);
    await restore(await storeAt(back), second);
    const db = await open(back);
    expect(await everythingIn(db)).toEqual(rows);
    expect(await db.game.count({ where: { createdAt: rows.game[0].createdAt } })).toBeGreaterThan(0);
    expect([readdirSync(dirname(second)), statSync(second).mode & 0o777]).toEqual([["backup.db"], 0o600]);
  });

  it("carries every value of a byte, and no bytes at all", async () => {
    const { original, url } = await fullBackup();
    const pack = { gameId: (await original.game.findFirst()).id, firstRevision: 9999 };
    const bytes = { records: Uint8Array.from({ length: 256 }, (_, value) => value), positions: new Uint8Array() };
    await original.snapshotPack.create({ data: { ...pack, ...bytes, lastActedAt: new Date(), interactionIds: "" } });
    let from = url;
    for (const to of [await scratchDatabase(), scratchSqlite()]) {
      const path = newPath();
      await backUp(await storeAt(from), path);
      await restore(await storeAt(to), path);
      expect(await (await open(to)).snapshotPack.findFirst({ where: pack })).toMatchObject(bytes);
      from = to;
    }
  });

  it("never lets an id be given out again, though its row has gone", async () => {
    const [from, to, path] = [await scratchDatabase(), await scratchDatabase(), newPath()];
    const player = { data: { discordId: "1", name: "Ann" } };
    const db = await open(from);
    await db.player.delete({ where: await db.player.create(player) });
    await backUp(await storeAt(from), path);
    await restore(await storeAt(to), path);
    expect((await (await open(to)).player.create(player)).id).toBe(2);
  });

  it("is of one moment, though transactions go on", async () => {
    const [url, path] = [await scratchDatabase(), newPath()];
    const db = await open(url);
    let isDone = false;
    const saving = backUp(await storeAt(url), path).finally(() => (isDone = true));
    for (let id = 0; !isDone; id++)
      await db.$transaction(async (transaction) => {
        await transaction.player.create({ data: { discordId: `${id}`, name: "" } });
        await transaction.organiserRole.create({ data: { guildId: `${id}`, roleId: "" } });
      });
    await saving;
    const copy = await open(`file:${path}`);
    expect(await copy.player.count()).toBe(await copy.organiserRole.count());
  });

  // Windows refuses to rename or delete an open file.
  it.runIf(process.platform === "linux")("has every file closed before it is renamed or deleted", async () => {
    const [released, url, path] = [releases()[0].unpack(), await scratchDatabase(), newPath()];
    const held = [];
    for (const method of ["rename", "rm"]) {
      const original = fs[method];
      vi.spyOn(fs, method).mockImplementation((target, ...rest) => {
        held.push([
          method,
          [process.pid, ...childrenOf()].flatMap(filesHeldOpen).filter((name) => name.startsWith(target)),
        ]);
        return original(target, ...rest);
      });
    }
    syncBuiltinESMExports();
    onTestFinished(() => {
      vi.restoreAllMocks();
      syncBuiltinESMExports();
    });
    await restore(await storeAt(url), released);
    await backUp(await storeAt(url), path);
    expect(held).toEqual([
      ["rm", []],
      ["rename", []],
      ["rm", []],
    ]);
    expect(filesHeldOpen().filter((name) => [released, path].includes(name))).toEqual([]);
  });

  it("is not written over another file, or of a database that does not exist", async () => {
    const { backup } = await fullBackup();
    await expect(backUp(await storeAt(`file:${backup}`), backup)).rejects.toThrow("already exists");
    const missing = scratchSqlite();
    await expect(backUp(await storeAt(missing), newPath())).rejects.toThrow("There is no Sortie database");
    expect(existsSync(missing.slice("file:".length))).toBe(false);
  });

  it("is not a copy of a bot's own file, which lacks the latest moves", async () => {
    const [url, copy] = [scratchSqlite(), newPath()];
    await (await open(url)).player.create({ data: { discordId: "1", name: "Ann" } });
    copyFileSync(url.slice("file:".length), copy);
    await expect(restore(await storeAt(scratchSqlite()), copy)).rejects.toThrow("latest moves may be in a -wal file");
  });

  it("replaces a database that is not empty only if that is saved first", async () => {
    const [url, path, previous] = [await scratchDatabase(), newPath(), newPath()];
    const [db, store] = [await open(url), await storeAt(url)];
    await backUp(store, path);
    await db.player.create({ data: { discordId: "1", name: "Ann" } });
    await expect(restore(store, path)).rejects.toThrow(/not empty.*--replace/);
    await restore(store, path, previous);
    expect([await db.player.count(), await (await open(`file:${previous}`)).player.count()]).toEqual([0, 1]);
  });

  it("changes nothing if it fails part of the way through", async () => {
    const databaseUrl = await scratchDatabase();
    const db = await open(databaseUrl);
    await db.player.create({ data: { discordId: "1", name: "Ann" } });
    const rows = await everythingIn(db);
    await failWrites({ db, databaseUrl }, 'INSERT ON "Snapshot"');
    await expect(restore(await storeAt(databaseUrl), releases()[0].unpack(), newPath())).rejects.toThrow(
      "Can't restore",
    );
    expect(await everythingIn(db)).toEqual(rows);
  });

  it("says how to restore over a database that is too damaged to be saved first", async () => {
    const store = await firstVersionStore(scratchSqlite());
    await runSql(store, "PRAGMA foreign_keys=OFF", `INSERT INTO "Scenario" ("gameId", "json") VALUES ('gone', '{}')`);
    await expect(restore(store, releases()[0].unpack(), newPath())).rejects.toThrow("move it away with its -wal");
  });

  it("is not restored while a bot has the database open", async () => {
    const url = await scratchDatabase();
    await checkStopped(await storeAt(url));
    await (await open(url)).player.count();
    await expect(checkStopped(await storeAt(url))).rejects.toThrow("Stop every process of the bot");
  });

  it("changes nothing if it is missing, empty, cut short, something else, or from a newer Sortie", async () => {
    const { backup } = await fullBackup();
    const url = await scratchDatabase();
    const store = await storeAt(url);
    await restore(store, backup);
    const rows = await everythingIn(await open(url));
    const bytes = readFileSync(backup);
    const restoring = (content: Buffer | string) => {
      const path = newPath();
      writeFileSync(path, content);
      return restore(store, path, newPath());
    };
    await expect(restore(store, newPath())).rejects.toThrow("There is no file");
    await expect(restoring("")).rejects.toThrow("holds no Sortie database");
    await expect(restoring("Date,Winner,Loser\n".repeat(50))).rejects.toThrow("is no backup");
    await expect(restoring(bytes.subarray(0, bytes.length / 2))).rejects.toThrow("is damaged");
    await expect(restoring(bytes.subarray(0, -1))).rejects.toThrow("is damaged");
    await expect(restore(store, scratchFolder())).rejects.toThrow("is a folder");
    await expect(restoring(Buffer.from(bytes).fill(7, bytes.length - 50_000))).rejects.toThrow("is damaged");
    await (await storeAt(`file:${backup}`)).migrate([...migrationsFor("sqlite"), migrationOf("9_later", "SELECT 1")]);
    await addChecksum(backup);
    await expect(restore(store, backup, newPath())).rejects.toThrow("newer Sortie");
    expect(await everythingIn(await open(url))).toEqual(rows);
  });
});
