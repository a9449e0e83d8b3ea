import { spawnSync } from "node:child_process";
import { closeSync, openSync, symlinkSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { loggable } from "../../src/discord/errors.js";
import { startPracticeTable } from "../../src/practice/table/index.js";
import { storeAt } from "../../src/store/database.js";
import { migrationOf, migrationsFor } from "../../src/store/migrations.js";
import { withStoreError } from "../../src/store/store-error.js";
import { transientCauseOf } from "../../src/store/transient-errors.js";
import { addMegabytes, firstVersionStore, namesIn, open, runSql } from "../support/backups.js";
import { hasPostgresql, scratchSqlite } from "../support/databases.js";
import { scratchFolder } from "../support/scratch.js";
import { releases } from "../upgrades/fixtures.js";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

const failureOf = (work: Promise<unknown>) =>
  work.then(
    () => expect.unreachable(),
    (error) => error,
  );

/** Under a file size limit, the system refuses any write past that size, as it does over a quota. */
function underFileLimit(kilobytes: number, args: string[], cwd: string, env = {}) {
  const command = ["-c", `ulimit -f ${kilobytes * 2}; exec "$@"`, "sh", process.execPath, ...args];
  const { status, stdout, stderr } = spawnSync("/bin/sh", command, { cwd, env, encoding: "utf8" });
  return { code: status, output: stdout + stderr };
}

describe("a full disk", () => {
  it("is named when a migration meets it, which changes nothing", async () => {
    const store = await firstVersionStore();
    const filling = hasPostgresql
      ? "DO $$ BEGIN RAISE disk_full; END $$"
      : "PRAGMA max_page_count=1; CREATE TABLE large AS SELECT zeroblob(1000000)";
    const migrations = [...migrationsFor(store.provider).slice(0, 1), migrationOf("9_later", filling)];
    const error = await failureOf(withStoreError("Can't open", () => store.migrate(migrations)));
    expect(error.message).toContain("The disk is full");
    expect(loggable(error)).toMatchObject({ trouble: "full" });
    expect(await store.history()).toHaveLength(1);
  });

  it("fails the rest of a transaction whose work goes on after it", async () => {
    const db = await open(scratchSqlite());
    await db.$queryRaw`PRAGMA max_page_count=1`;
    const careless = db.$transaction(async (transaction) => {
      await transaction.player.create({ data: { discordId: "1", name: "Ann" } });
      // A statement that writes one row keeps no journal of its own, so SQLite rolls everything back.
      await transaction.$executeRaw`INSERT INTO "Player" ("discordId", "name") VALUES ('2', ${"x".repeat(1e6)})`.catch(
        () => undefined,
      );
      await transaction.player.create({ data: { discordId: "3", name: "Cy" } });
    });
    expect(transientCauseOf(await failureOf(careless))).toBe("full");
    expect(await db.player.count()).toBe(0);
  });
});

describe.runIf(process.platform === "linux")("a disk that takes no more", () => {
  it("is named when a file is written", async () => {
    await expect(withStoreError("Can't write", () => writeFile("/dev/full", "x"))).rejects.toThrow("The disk is full");
  });

  it("is named when a commit meets it, alone or in a transaction", async () => {
    const url = scratchSqlite();
    await (await storeAt(url)).migrate(migrationsFor("sqlite"));
    const script = `
      const { openDatabase } = await import("${new URL("../../dist/store/database.js", import.meta.url)}");
      const { transientCauseOf } = await import("${new URL("../../dist/store/transient-errors.js", import.meta.url)}");
      const db = await openDatabase("${url}");
      const add = (client) => client.player.create({ data: { discordId: "1", name: "x".repeat(500000) } });
      console.log(await add(db).catch(transientCauseOf), await db.$transaction(add).catch(transientCauseOf));`;
    expect(underFileLimit(100, ["--input-type=module", "-e", script], scratchFolder()).output).toBe("full full\n");
  });

  it("is named by sortie backup, which leaves nothing", () => {
    const folder = scratchFolder();
    const result = underFileLimit(100, [CLI, "backup"], folder, { DATABASE_URL: `file:${releases()[0].unpack()}` });
    expect(result).toEqual({ code: 1, output: expect.stringMatching(/^Can't back up.*\nThe disk is full.*\n$/) });
    expect(namesIn(join(folder, "data/backups"))).toEqual([]);
  });

  it("does not stop a backup to another disk, though the database's own file can't be written", async () => {
    const store = await storeAt(scratchSqlite());
    const db = await open(store.url);
    await addMegabytes(store, 6);
    await runSql(store, `DELETE FROM "Player" WHERE id < (SELECT max(id) FROM "Player")`);
    // The row lies past the limit, and its change is in the write-ahead log alone. The copy is well within the limit.
    await db.$executeRaw`UPDATE "Player" SET name = 'Bob'`;
    const result = underFileLimit(2000, [CLI, "backup"], scratchFolder(), { DATABASE_URL: store.url });
    expect(result).toEqual({ code: 0, output: expect.stringContaining("1 player") });
  });

  it("is named by sortie restore, which leaves nothing", () => {
    const folder = scratchFolder();
    const result = underFileLimit(100, [CLI, "restore", releases()[0].unpack()], folder);
    expect(result).toEqual({ code: 1, output: expect.stringMatching(/^Can't restore.*\nThe disk is full.*\n$/) });
    expect(namesIn(join(folder, "data"))).toEqual([]);
  });

  it("is named once if the log is on it, and does not end the process", () => {
    const script = `
      const log = (await import("${new URL("../../dist/cli/log.js", import.meta.url)}")).openLog("info");
      log.info("first");
      setImmediate(() => log.info("second"));`;
    const full = openSync("/dev/full", "w");
    const options = { stdio: ["ignore", full, "pipe"], encoding: "utf8", timeout: 50_000 };
    const { status, stderr } = spawnSync(process.execPath, ["--input-type=module", "-e", script], options);
    closeSync(full);
    expect([status, stderr]).toEqual([0, expect.stringMatching(/^Sortie can't write its log.*no space left.*\n$/)]);
  });

  it("is named if the practice table's chat is on it, and play goes on", async () => {
    const folder = scratchFolder();
    symlinkSync("/dev/full", join(folder, "chat.json.new"));
    const printed = vi.spyOn(console, "error").mockImplementation(() => undefined);
    onTestFinished(() => printed.mockRestore());
    const table = await startPracticeTable({ folder, port: 0, botName: "Sortie" });
    await table.close();
    expect(printed).toHaveBeenCalledWith(expect.stringMatching(/chat could not be saved.*no space left/));
  });

  it("is named at start-up", () => {
    const result = underFileLimit(100, [CLI, "practice", "--port", "0"], scratchFolder());
    expect(result).toEqual({ code: 1, output: expect.stringMatching(/^Can't open.*\nThe disk is full.*\n$/) });
  });
});
