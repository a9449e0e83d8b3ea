import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { saveBackup } from "../../src/cli/backup.js";
import { readSettings } from "../../src/config/settings.js";
import { openDatabase } from "../../src/store/database.js";
import { startBattle } from "../support/battles.js";
import { sortie } from "../support/cli.js";
import { scratchFolder } from "../support/scratch.js";
import { startTestServer } from "../support/test-server.js";
import { releases } from "../upgrades/fixtures.js";

it("backs up a bot that is playing, and restores only to a database that no bot has open, saving what was there", async () => {
  const server = await startTestServer();
  await startBattle(server);
  const folder = scratchFolder();
  const run = (...args: string[]) => sortie(folder, args, { DATABASE_URL: server.databaseUrl }).exit;

  let saved: { output: string };
  const saving = run("backup").then((result) => (saved = result));
  const quiet = server.discord.addChannel("quiet");
  while (!saved) for (const command of ["game new", "game cancel"]) await server.watcher.in(quiet).run(command);
  await saving;
  const [, file] = /^Saved \d+ games?, 0 leagues and 3 players to (.*data.backups.sortie-[-\dT]+Z.db)\n$/.exec(
    saved.output,
  );

  expect(await run("restore", file, "--replace")).toMatchObject({
    code: 1,
    output: expect.stringMatching(/^Another process has .* open.*Stop every process of the bot.*\n$/),
  });

  const elsewhere = join(scratchFolder(), "moved.db");
  for (const copy of [elsewhere, join(folder, "data/sortie.db")]) copyFileSync(file, copy);
  expect(await sortie(folder, ["restore", elsewhere, "--replace"]).exit).toMatchObject({
    code: 0,
    output: expect.stringContaining("Restored"),
  });
  expect(readdirSync(join(folder, "data/backups")).map((name) => name.split("-")[0])).toEqual(["replaced", "sortie"]);
});

it("says that a backup of 0.1.0 has no checksum, and refuses a later one with a flipped bit", async () => {
  const folder = scratchFolder();
  expect(await sortie(folder, ["restore", releases()[0].unpack()]).exit).toMatchObject({
    code: 0,
    output: expect.stringMatching(/^Restored.*\n.*has no checksum/),
  });
  await sortie(folder, ["backup"], { BACKUP_FOLDER: "safe" }).exit;
  const path = join(folder, "safe", readdirSync(join(folder, "safe"))[0]);
  const bytes = readFileSync(path);
  bytes[bytes.length >> 1] ^= 1;
  writeFileSync(path, bytes);
  expect(await sortie(folder, ["restore", path, "--replace"]).exit).toMatchObject({
    code: 1,
    output: expect.stringContaining("is damaged: its checksum"),
  });
});

it("gives each live game of a restored 0.1.0 backup a dice secret of its own, and a post that says so", async () => {
  const folder = scratchFolder();
  expect(await sortie(folder, ["restore", releases()[0].unpack()]).exit).toMatchObject({ code: 0 });
  const db = await openDatabase(`file:${join(folder, "data/sortie.db")}`);
  const games = await db.game.findMany({ include: { outbox: { where: { intent: { contains: "restored" } } } } });
  await db.$disconnect();
  const live = games.filter(({ status }) => status === "live");
  expect(games.filter(({ restores, outbox }) => restores && outbox.length === 1)).toEqual(live);
  expect(new Set(live.map(({ restores }) => JSON.parse(restores)[0].secret)).size).toBe(live.length);
  expect(live).not.toEqual([]);
});

it("gives a person's backup no name that would have it deleted", async () => {
  const path = join(scratchFolder(), "daily-2030-01-01T000000.000Z-0123abcd.db");
  await expect(saveBackup(readSettings({}, "no such file"), path)).rejects.toThrow("Give it another name");
});

it("asks whether a new name with no ending is a folder or a file", async () => {
  const saving = saveBackup(readSettings({}, "no such file"), join(scratchFolder(), "safe"));
  await expect(saving).rejects.toThrow(/safe\/ for a new folder, or .*safe.db for a file/);
});
