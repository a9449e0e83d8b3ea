import { mkdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Libsql from "libsql";
import { describe, expect, it, onTestFinished } from "vitest";
import { removeAbandonedCopies, withTemporaryFile } from "../../src/store/backups/temporary-folders.js";
import { addMegabytes, childrenOf, copyBegunIn, firstVersionStore, namesIn } from "../support/backups.js";
import { sortie } from "../support/cli.js";
import { scratchFolder } from "../support/scratch.js";

async function largeStore(url?: string) {
  const store = await firstVersionStore(url);
  await addMegabytes(store, 60);
  return store;
}

async function backupUnderWay() {
  const [folder, env] = [scratchFolder(), { DATABASE_URL: (await largeStore()).url }];
  const backups = join(folder, "data/backups");
  const command = sortie(folder, ["backup"], env);
  await copyBegunIn(backups);
  return { folder, env, backups, command };
}

describe.runIf(process.platform === "linux")("sortie backup", () => {
  it.each(["SIGINT", "SIGTERM", "SIGHUP"])("leaves no partial copy at %s", async (signal) => {
    const { backups, command } = await backupUnderWay();
    expect(await command.stop(signal)).toMatchObject({ code: 1, output: expect.stringMatching(/^Interrupted/) });
    expect(namesIn(backups)).toEqual([]);
  });

  it("leaves no partial copy if it is killed and its child process lives", async () => {
    const { backups, command } = await backupUnderWay();
    await command.stop("SIGKILL");
    expect(namesIn(backups)).toEqual([]);
  });

  it("has its partial copy cleaned up later if both processes are killed, but not while it is only slow", async () => {
    const { folder, env, backups, command } = await backupUnderWay();
    const processes = [command.pid, ...childrenOf(command.pid)];
    for (const pid of processes) process.kill(pid, "SIGSTOP");
    await removeAbandonedCopies([backups]);
    for (const pid of processes) process.kill(pid, "SIGKILL");
    await command.exit;
    expect(namesIn(backups)).toEqual([expect.stringMatching(/^\.sortie-/)]);
    expect((await sortie(folder, ["backup", "elsewhere.db"], env).exit).code).toBe(0);
    expect(namesIn(backups)).toEqual([]);
  });
});

it("leaves no copy of a backup that a restore was upgrading when it was interrupted", async () => {
  const [folder, path] = [scratchFolder(), join(scratchFolder(), "released.db")];
  await (await largeStore(`file:${join(scratchFolder(), "old.db")}`)).copyTo(path);
  const command = sortie(folder, ["restore", path]);
  await copyBegunIn(join(folder, "data"));
  expect((await command.stop("SIGINT")).code).toBe(1);
  expect(namesIn(join(folder, "data")).filter((name) => name.startsWith("."))).toEqual([]);
});

describe("the clean-up of partial copies", () => {
  function plant(parent: string, name: string, file: string, ageMs: number) {
    const [folder, at] = [join(parent, name), new Date(Date.now() - ageMs)];
    mkdirSync(folder);
    writeFileSync(join(folder, file), "");
    const age = () => [join(folder, file), folder].map((path) => utimesSync(path, at, at));
    age();
    return { path: join(folder, file), age };
  }

  it("removes what 0.1.0 left, unless it is still being written, and nothing of a person's", async () => {
    const parent = scratchFolder();
    plant(parent, ".sortie-killed", "copy.db", 120_000);
    plant(parent, ".sortie-recent", "copy.db", 0);
    plant(parent, ".sortie-config", "notes.txt", 120_000);
    plant(parent, "sortie-theirs", "copy.db", 120_000);
    const stalled = plant(parent, ".sortie-locked", "copy.db", 120_000);
    const writer = new Libsql(stalled.path);
    onTestFinished(() => writer.close());
    writer.exec("PRAGMA journal_mode=OFF; BEGIN IMMEDIATE");
    stalled.age();
    await removeAbandonedCopies([parent, join(parent, "no such folder")]);
    expect(namesIn(parent)).toEqual([".sortie-config", ".sortie-locked", ".sortie-recent", "sortie-theirs"]);
  });

  it("spares a copy that its own process is writing", async () => {
    const parent = scratchFolder();
    await withTemporaryFile(parent, async () => {
      await removeAbandonedCopies([parent]);
      expect(namesIn(parent)).toHaveLength(1);
    });
    expect(namesIn(parent)).toEqual([]);
  });
});
