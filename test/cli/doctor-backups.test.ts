import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { backupFindings } from "../../src/cli/doctor/backups.js";
import { readSettings } from "../../src/config/settings.js";
import { backUp } from "../../src/store/backup.js";
import { automaticName, databaseIdOf } from "../../src/store/backups/names.js";
import { bringUpToDate, storeAt } from "../../src/store/database.js";
import { scratchDatabase } from "../support/databases.js";
import { scratchFolder } from "../support/scratch.js";

async function host() {
  const [store, folder] = [await storeAt(await scratchDatabase()), join(scratchFolder(), "backups")];
  await bringUpToDate(store);
  return {
    store,
    folder,
    async saveDaily(hoursAgo: number) {
      const path = join(folder, automaticName("daily", store, new Date(Date.now() - hoursAgo * 3_600_000)));
      await backUp(store, path);
      return path;
    },
    async report() {
      const findings = await backupFindings(readSettings({ DATABASE_URL: store.url, BACKUP_FOLDER: folder }, "none"));
      return findings.map(({ verdict, says, fix = "" }) => `${verdict}: ${says} ${fix}`.trim());
    },
  };
}

describe("what doctor says of backups", () => {
  it("is that there is none, that the latest is stale, that it is sound, and then that it is damaged", async () => {
    const { folder, saveDaily, report } = await host();
    expect(await report()).toEqual([
      expect.stringContaining(`problem: There is no backup in ${folder}. Start the bot`),
    ]);
    await saveDaily(75);
    expect((await report())[0]).toMatch(/^problem: The latest is .*, 3 days old. There should be one each day/);
    const path = await saveDaily(5);
    expect(await report()).toEqual([
      `ok: The latest is ${path}, 5 hours old.`,
      "ok: It is sound, and holds 0 games, 0 leagues and 0 players.",
    ]);
    appendFileSync(path, "x");
    expect((await report())[1]).toMatch(/^problem: It would not restore.*is damaged/);
  });

  it("leaves out another database's in the same folder", async () => {
    const [{ folder, report }, other] = [await host(), await host()];
    await backUp(other.store, join(folder, automaticName("daily", other.store, new Date())));
    expect(await report()).toEqual([expect.stringContaining("There is no backup")]);
  });

  it("includes why the last daily one failed", async () => {
    const { store, folder, report } = await host();
    mkdirSync(folder);
    writeFileSync(join(folder, `failure-${databaseIdOf(store)}.txt`), "The disk is too full.\n");
    expect((await report())[1]).toMatch(/^problem: The last daily backup failed.*The disk is too full.$/);
  });

  it("includes a folder that can't be used", async () => {
    const { folder, report } = await host();
    writeFileSync(folder, "");
    expect((await report())[1]).toContain(`problem: ${folder} is a file`);
  });
});
