import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { startStandIn } from "../src/practice/stand-in/index.js";
import { sortie } from "./support/cli.js";
import { scratchFolder } from "./support/scratch.js";

async function standIn() {
  const registrations = [];
  const discord = await startStandIn({
    now: Date.now,
    onRequest: ({ method }) => void (method === "PUT" && registrations.push(method)),
  });
  onTestFinished(() => discord.close());
  return { discord, registrations };
}

describe("sortie run", () => {
  it("says how to get a token when there is none", async () => {
    const { code, output } = await sortie(scratchFolder(), ["run"]).exit;
    expect(code).toBe(1);
    expect(output).toMatch(/^There is no bot token.*DISCORD_TOKEN=.*\n.*sortie practice\n$/);
  });

  it("says what to do about a rejected token, without repeating it", async () => {
    const { discord } = await standIn();
    const { code, output } = await sortie(scratchFolder(), ["run"], {
      DISCORD_TOKEN: "wr0ng",
      DISCORD_API_URL: discord.apiUrl,
    }).exit;
    expect(code).toBe(1);
    expect(output).toMatch(/^Discord rejected the bot token.*Reset Token.*\n$/);
    expect(output).not.toContain("wr0ng");
  });

  it("stops and says so when the token is reset while it runs", async () => {
    const { discord } = await standIn();
    const bot = sortie(scratchFolder(), ["run"], { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl });
    await bot.printed(/Sortie is running/);
    discord.dropConnection(4004);
    expect(await bot.exit).toMatchObject({ code: 1, output: expect.stringContaining("rejected the bot token") });
  });

  it("reads .env, makes its database, prints the invite, registers commands once and stops cleanly", async () => {
    const { discord, registrations } = await standIn();
    const folder = scratchFolder();
    writeFileSync(join(folder, ".env"), `DISCORD_TOKEN=${discord.token}\nDISCORD_API_URL=${discord.apiUrl}\n`);
    const [ann, channel] = [discord.addPerson("Ann"), discord.addChannel("table")];
    const answers = [];
    for (const args of [["run"], []]) {
      const bot = sortie(folder, args);
      expect(await bot.printed(/https:\S+\n/)).toContain(
        `client_id=${discord.botId}&scope=bot&permissions=309237763072`,
      );
      answers.push((await discord.command(ann, channel, "game new")).message.content);
      expect((await bot.stop()).code).toBe(0);
    }
    expect(answers).toEqual([expect.stringContaining("You are Red"), expect.stringContaining("already has a game")]);
    expect(existsSync(join(folder, "data/sortie.db"))).toBe(true);
    expect(registrations).toHaveLength(1);
  });
});

describe("sortie practice", () => {
  it("serves the table from a database of its own, whatever a live bot's settings say", async () => {
    const folder = scratchFolder();
    const table = sortie(folder, ["practice", "--port", "0"], { DATABASE_URL: "file:live.db" });
    const address = await table.printed(/http:\/\/127\.0\.0\.1:\d+/);
    expect((await fetch(address)).status).toBe(200);
    expect(["data/practice/sortie.db", "live.db"].map((file) => existsSync(join(folder, file)))).toEqual([true, false]);

    const second = await sortie(scratchFolder(), ["practice", "--port", new URL(address).port]).exit;
    expect(second).toMatchObject({ code: 1, output: expect.stringContaining("is in use") });
    const sharing = await sortie(folder, ["practice", "--port", "0"]).exit;
    expect(sharing).toMatchObject({ code: 1, output: expect.stringMatching(/^Another practice table is using.*\n$/) });
  });
});
