import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { sortie } from "../support/cli.js";
import { scratchFolder } from "../support/scratch.js";
import { standIn } from "../support/stand-in.js";

it("answers help and --version, and suggests a command for a mistyped one", async () => {
  const said = await Promise.all(["help", "--version", "docter"].map((word) => sortie(scratchFolder(), [word]).exit));
  expect(said).toEqual([
    { code: 0, output: expect.stringMatching(/^Usage: sortie/) },
    { code: 0, output: expect.stringMatching(/^\d+\.\d+\.\d+\n$/) },
    { code: 1, output: expect.stringContaining("Did you mean doctor?") },
  ]);
});

describe("sortie run", () => {
  it("says how to get a token when there is none", async () => {
    const { code, output } = await sortie(scratchFolder(), ["run"]).exit;
    expect(code).toBe(78);
    expect(output).toMatch(/^There is no bot token.*DISCORD_TOKEN=.*\n.*sortie practice\n$/);
  });

  it("says what to do about a rejected token, without repeating it", async () => {
    const { discord } = await standIn();
    const { code, output } = await sortie(scratchFolder(), ["run"], {
      DISCORD_TOKEN: "wr0ng",
      DISCORD_API_URL: discord.apiUrl,
    }).exit;
    expect(code).toBe(78);
    expect(output).toMatch(
      /^\{.*"version":"\d.*"database":".*sortie.db".*\}\nDiscord rejected the bot token.*Reset Token.*\n$/,
    );
    expect(output).not.toContain("wr0ng");
  });

  it("stops and says so when the token is reset while it runs", async () => {
    const { discord } = await standIn();
    const bot = sortie(scratchFolder(), ["run"], { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl });
    await bot.printed(/Sortie is running/);
    discord.dropConnection(4004);
    expect(await bot.exit).toMatchObject({ code: 78, output: expect.stringContaining("rejected the bot token") });
  });

  it("reads .env, makes its database, prints the invite, registers commands once and stops cleanly", async () => {
    const { discord, requests } = await standIn();
    const folder = scratchFolder();
    writeFileSync(join(folder, ".env"), `DISCORD_TOKEN=${discord.token}\nDISCORD_API_URL=${discord.apiUrl}\n`);
    const [ann, channel] = [discord.addPerson("Ann"), discord.addChannel("table")];
    const answers = [];
    for (const args of [["run"], []]) {
      const bot = sortie(folder, args);
      expect(await bot.printed(/https:\S+\n/)).toContain(
        `client_id=${discord.botId}&scope=bot&permissions=309237746688`,
      );
      answers.push((await discord.command(ann, channel, "game new")).message.text);
      expect((await bot.stop()).code).toBe(0);
    }
    expect(answers).toEqual([expect.stringContaining("You are Red"), expect.stringContaining("already has a game")]);
    expect(existsSync(join(folder, "data/sortie.db"))).toBe(true);
    expect(requests.filter(({ method }) => method === "PUT")).toHaveLength(1);
  });

  it("prints the link for a user install only if those are on, and stops if server installs are off", async () => {
    const { discord, env } = await standIn();
    const folder = scratchFolder();
    for (const [userInstalls, words] of [
      [true, /own account with:\n\S+integration_type=1/],
      [false, /User installs are off/],
    ] as const) {
      discord.configureApp({ userInstalls });
      const bot = sortie(folder, ["run"], env);
      await bot.printed(/Sortie is running/);
      expect(await bot.stop()).toMatchObject({ code: 0, output: expect.stringMatching(words) });
    }
    discord.configureApp({ serverInstalls: false });
    const { code, output } = await sortie(folder, ["run"], env).exit;
    expect([code === 0, output]).toEqual([false, expect.stringContaining("turn on Guild Install")]);
  });

  it("finishes its pending tasks at SIGTERM, and logs only JSON", async () => {
    const { discord, requests, env } = await standIn();
    const bot = sortie(scratchFolder(), ["run"], env);
    await bot.printed(/Sortie is running/);
    const [ann, channel] = [discord.addPerson("Ann"), discord.addChannel("table")];
    discord.failNext({ path: /^\/interactions/, delayMs: 300 });
    discord.failNext({ path: /^\/channels/, status: 500, delayMs: 100, times: 3 });
    const answer = discord.command(ann, channel, "game new");
    await expect
      .poll(() => requests.some(({ path }) => path.startsWith("/interactions")), { timeout: 20_000 })
      .toBe(true);
    expect((await bot.stop()).code).toBe(0);
    expect((await answer).message.text).toContain("You are Red");
    expect(discord.messages(channel, ann).filter(({ ephemeral }) => !ephemeral)).toMatchObject([
      { text: expect.stringContaining("Dice hash") },
      { text: expect.stringContaining("looking for an opponent") },
    ]);
    expect(bot.logged().at(-1).msg).toContain("finished its pending tasks");
  });

  it("waits for a Discord that is down, and tells how it is on its health port meanwhile", async () => {
    const { discord, env } = await standIn();
    const spare = await standIn();
    await spare.discord.close();
    const HEALTH_PORT = new URL(spare.discord.origin).port;
    const page = (path: string) => fetch(`http://127.0.0.1:${HEALTH_PORT}${path}`);
    discord.failNext({ path: /gateway/, status: 503, times: 9 });
    const bot = sortie(scratchFolder(), ["run"], { ...env, HEALTH_PORT });
    expect(await bot.printed(/\{.*Can't reach Discord.*/)).toContain('"retryInSeconds":2');
    expect((await page("/health")).status).toBe(503);
    discord.stopFailing();
    await bot.printed(/Sortie is running/);

    const [ann, channel] = [discord.addPerson("Ann"), discord.addChannel("table")];
    await discord.command(ann, channel, "game new");
    await discord.command(ann, channel, "end");
    const health = await page("/health");
    expect([health.status, await health.json()]).toMatchObject([200, { discord: true, database: true, liveGames: 1 }]);
    const metrics = await (await page("/metrics")).text();
    expect(metrics).toContain('sortie_interaction_seconds_count{kind="command",outcome="answered"} 1\n');
    expect(metrics).toContain("sortie_live_games 1\n");
    expect(metrics).not.toMatch(new RegExp([ann.id, channel.id, discord.guildId, discord.token].join("|")));
    expect((await page("/")).status).toBe(404);
  });

  it("names a health port that is taken", async () => {
    const { discord, env } = await standIn();
    const { code, output } = await sortie(scratchFolder(), ["run"], {
      ...env,
      HEALTH_PORT: new URL(discord.origin).port,
    }).exit;
    expect({ code, output }).toEqual({
      code: 1,
      output: expect.stringMatching(/^Can't listen on port .* in use.*\n$/),
    });
  });
});
