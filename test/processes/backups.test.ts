import { join } from "node:path";
import { expect, it } from "vitest";
import { addMegabytes, copyBegunIn, firstVersionStore, namesIn } from "../support/backups.js";
import { sortie } from "../support/cli.js";
import { scratchFolder } from "../support/scratch.js";
import { standIn } from "../support/stand-in.js";

const purposesIn = (folder: string) => namesIn(folder).map((name) => name.split("-")[0]);

it("backs up before an upgrade and once that day, with no setting, and doctor finds it sound", async () => {
  const [{ env }, folder] = [await standIn(), scratchFolder()];
  await firstVersionStore(`file:${join(folder, "data/sortie.db")}`);
  const bot = sortie(folder, ["run"], env);
  await bot.printed(/Saved a backup before upgrading[\s\S]*Saved the daily backup/);
  expect((await sortie(folder, ["doctor"], env).exit).output).toMatch(
    /Backups\n +ok +The latest is .*daily-.*\n +ok +It is sound, and holds 0 games, 0 leagues and 1 player/,
  );
  expect((await bot.stop()).code).toBe(0);
  expect(purposesIn(join(folder, "data/backups"))).toEqual(["daily", "upgrade"]);
});

it("stops in the middle of the backup before an upgrade, and upgrades nothing", async () => {
  const [{ env }, folder, store] = [await standIn(), scratchFolder(), await firstVersionStore()];
  await addMegabytes(store, 60);
  const bot = sortie(folder, ["run"], { ...env, DATABASE_URL: store.url, BACKUP_FOLDER: "safe" });
  await copyBegunIn(join(folder, "safe"));
  expect((await bot.stop()).code).toBe(0);
  expect([namesIn(join(folder, "safe")), (await store.history()).length]).toEqual([[], 1]);
});

it("keeps the practice table's backup in its own folder", async () => {
  const folder = scratchFolder();
  await firstVersionStore(`file:${join(folder, "data/practice/sortie.db")}`);
  const table = sortie(folder, ["practice", "--port", "0"], { BACKUP_FOLDER: "safe" });
  await table.printed(/The practice table is at/);
  await table.stop();
  expect(purposesIn(join(folder, "data/practice/backups"))).toEqual(["upgrade"]);
  expect([namesIn(folder), namesIn(join(folder, "data"))]).toEqual([["data"], ["practice"]]);
});
