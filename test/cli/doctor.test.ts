import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { backUp } from "../../src/store/backup.js";
import { manualName } from "../../src/store/backups/names.js";
import { storeAt } from "../../src/store/database.js";
import { sortie } from "../support/cli.js";
import { scratchFolder } from "../support/scratch.js";
import { standIn } from "../support/stand-in.js";
import { startTestServer } from "../support/test-server.js";

async function examine({ discord, databaseUrl }) {
  const env = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, DATABASE_URL: databaseUrl };
  const folder = scratchFolder();
  await backUp(await storeAt(databaseUrl), join(folder, "data/backups", manualName(new Date())));
  return sortie(folder, ["doctor"], { ...env, HOST_CONTACT: "host@example.com" }).exit;
}

describe("sortie doctor", () => {
  it("passes a bot that works, and then names a missing permission and a damaged game", async () => {
    const server = await startTestServer();
    await server.ann.run("game new");
    server.discord.enableActivities();
    const well = await examine(server);
    expect(well).toMatchObject({
      code: 0,
      output: expect.stringMatching(/1 game in progress[\s\S]*Sortie is ready to run/),
    });
    expect(well.output).not.toMatch(/note|PROBLEM/);

    await server.db.game.updateMany({ data: { status: "damaged" } });
    server.discord.withhold(["AttachFiles", "CreatePublicThreads"]);
    await server.notice();
    const { code, output } = await examine(server);
    expect(code).toBe(1);
    expect(output).toMatch(
      /PROBLEM {2}In "Practice" it lacks Create Public Threads and Attach Files.\n.*Server Settings.*oauth2/,
    );
    expect(output).toContain(`1 damaged game set aside: ${(await server.db.game.findFirstOrThrow()).id}`);
  });

  it("gives each install link that works, and says how to turn on the other", async () => {
    const { discord, env } = await standIn();
    const report = async () => (await sortie(scratchFolder(), ["doctor"], env).exit).output;
    const ownAccount = `client_id=${discord.botId}&integration_type=1&scope=applications.commands`;
    expect(await report()).toContain(ownAccount);
    discord.configureApp({ userInstalls: false });
    const forServers = await report();
    expect(forServers).toMatch(/ok .*scope=bot.*\n +note +User installs are off.*\n.*turn on User Install/);
    expect(forServers).not.toContain(ownAccount);
    discord.configureApp({ serverInstalls: false });
    expect(await report()).toMatch(/PROBLEM .*can't be added to a server.*\n.*turn on Guild Install/);
  });

  it("says what a new host has still to do, and changes nothing", async () => {
    const { discord, requests, env } = await standIn();
    discord.setStanding("removed");
    const folder = scratchFolder();
    const { code, output } = await sortie(folder, ["doctor"], env).exit;
    expect(code).toBe(1);
    expect(output).toMatch(
      /note .*how to reach you.*\n.*HOST_CONTACT[\s\S]*not been used yet[\s\S]*slash commands.\n.*sortie run[\s\S]*in no server.\n.*Invite it with https[\s\S]*2 problems/,
    );
    expect([...readdirSync(folder), ...requests.filter(({ method }) => method !== "GET")]).toEqual([]);
  });

  it("reports a mistyped setting, a rejected token and a file that is no database together, without the token", async () => {
    const { env } = await standIn();
    const folder = scratchFolder();
    writeFileSync(join(folder, "notes.txt"), "Not a database, but somebody's notes.");
    const { output } = await sortie(folder, ["doctor"], {
      ...env,
      DISCORD_TOKEN: "wr0ng",
      DATABASE_URL: "file:notes.txt",
      DATABSE_URL: "file:sortie.db",
    }).exit;
    expect(output).toMatch(
      /DATABSE_URL.*Did you mean DATABASE_URL[\s\S]*not a database\n.*notes.txt-wal and notes.txt-shm.*sortie restore[\s\S]*rejected the bot token.*Reset Token[\s\S]*Not checked/,
    );
    expect(output).not.toContain("wr0ng");
  });
});
