import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { startBattle } from "../support/battles.js";
import { sortie } from "../support/cli.js";
import { openClub } from "../support/club.js";
import { scratchFolder } from "../support/scratch.js";

it("backs up a bot that is playing, and restores it only with --replace, which saves what was there", async () => {
  const club = await openClub();
  await startBattle(club);
  const folder = scratchFolder();
  const run = (...args: string[]) => sortie(folder, args, { DATABASE_URL: club.databaseUrl }).exit;

  let saved: { output: string };
  const saving = run("backup").then((result) => (saved = result));
  const quiet = club.discord.addChannel("quiet");
  while (!saved) for (const command of ["game new", "game cancel"]) await club.watcher.in(quiet).run(command);
  await saving;
  const [, file] = /^Saved \d+ games?, 0 leagues and 3 players to (.*data.backups.sortie-[-\dT]+Z.db)\n$/.exec(
    saved.output,
  );
  await club.ann.run("end");

  expect(await run("restore", file)).toMatchObject({
    code: 1,
    output: expect.stringMatching(/not empty.*--replace.*\n$/),
  });
  await club.restart(async () => {
    expect(await run("restore", file, "--replace")).toMatchObject({
      code: 0,
      output: expect.stringContaining("Restored"),
    });
    await club.db.outbox.deleteMany();
  });
  expect(readdirSync(join(folder, "data/backups")).map((name) => name.split("-")[0])).toEqual(["replaced", "sortie"]);
  expect((await club.ann.run("end")).text).toContain("Blue to play");
});
