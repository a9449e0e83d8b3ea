import { describe, expect, it } from "vitest";
import { sortie } from "../support/cli.js";
import { scratchFolder } from "../support/scratch.js";
import { standIn } from "../support/stand-in.js";

const HANDSHAKE_FAILURES = [503, "reset", "silence"] as const;

/** Starts `sortie run`, with a health port. */
async function start(prepare = (_discord): unknown => undefined) {
  const { discord, requests, env } = await standIn();
  const spare = await standIn();
  await spare.discord.close();
  const HEALTH_PORT = new URL(spare.discord.origin).port;
  prepare(discord);
  const [ann, channel] = [discord.addPerson("Ann"), discord.addChannel("table")];
  const bot = sortie(scratchFolder(), ["run"], { ...env, HEALTH_PORT });
  return {
    discord,
    requests,
    bot,
    ready: () => bot.printed(/Sortie is running/),
    run: (command: string) => discord.command(ann, channel, command),
    posted: () => discord.until(() => discord.messages(channel, ann).some(({ ephemeral }) => !ephemeral)),
    health: async () => (await fetch(`http://127.0.0.1:${HEALTH_PORT}/health`)).status,
  };
}

describe("a gateway outage", () => {
  it.each(HANDSHAKE_FAILURES)("(%s) does not keep the process alive after SIGTERM", async (how) => {
    const { discord, bot, ready } = await start();
    await ready();
    discord.failHandshakes(how);
    discord.resetConnection();
    await discord.until(() => discord.connections().handshakes > 1);
    expect((await bot.stop()).code).toBe(0);
    expect(bot.logged().at(-1).msg).toContain("stopped");
  });

  it.each(HANDSHAKE_FAILURES)("(%s) at start-up does not either", async (how) => {
    const { discord, bot } = await start((each) => each.failHandshakes(how));
    await discord.until(() => discord.connections().handshakes > 0);
    expect((await bot.stop()).code).toBe(0);
  });

  it("on the first handshake leaves one connection, and one answer to each command", async () => {
    const { discord, bot, ready, run } = await start((each) => each.failHandshakes(503, 1));
    await ready();
    await run("game new");
    expect((await bot.stop()).code).toBe(0);
    expect(discord.connections()).toMatchObject({ handshakes: 2, logins: 1, mostAtOnce: 1 });
    expect(discord.refusals).toEqual([]);
  });

  it("is logged, shown by /health and retried with back-off, and a reset costs no login", async () => {
    const { discord, bot, ready, run, health } = await start();
    await ready();
    discord.failHandshakes("reset", 2);
    discord.resetConnection();
    await bot.printed(/Lost the connection/);
    expect(await health()).toBe(503);
    await bot.printed(/"outageSeconds"/);
    expect(await health()).toBe(200);
    expect(bot.logged().flatMap(({ retryInSeconds }) => retryInSeconds ?? [])).toEqual([0.5, 1, 2]);
    expect(discord.connections()).toMatchObject({ handshakes: 4, logins: 1, mostAtOnce: 1 });
    expect((await run("game new")).message.text).toContain("You are Red");
  });

  it("does not carry out a command that expired during it", async () => {
    const { discord, bot, ready, run } = await start();
    await ready();
    // These failures keep the bot away for 3.5 seconds.
    discord.failHandshakes(503, 2);
    discord.dropConnection();
    await expect(run("game new")).rejects.toThrow("did not answer");
    await bot.printed(/came too late/);
    expect((await run("game new")).message.text).toContain("You are Red");
  });

  it("ends in a new login if Discord has forgotten the session", async () => {
    const { discord, bot, ready, run } = await start();
    await ready();
    discord.endSessions();
    await bot.printed(/"outageSeconds"/);
    expect((await run("game new")).message.text).toContain("You are Red");
    expect(discord.connections()).toMatchObject({ open: 1, logins: 2 });
  });
});

describe("a 401 while the gateway stays up", () => {
  it("delays a post, and loses none", async () => {
    const { discord, ready, run, posted, health } = await start();
    await ready();
    discord.failNext({ path: /^\/channels/, status: 401 });
    await run("game new");
    await posted();
    expect(await health()).toBe(200);
  });

  it("does not stop the commands from being registered", async () => {
    const { ready, run } = await start((each) => each.failNext({ path: /commands$/, status: 401 }));
    await ready();
    expect((await run("help")).message.text).toContain("Your first game");
  });

  it("ends in exit code 78 after a few checks if the token is dead, and /health says so meanwhile", async () => {
    const { discord, bot, ready, run, health } = await start();
    await ready();
    discord.revokeToken();
    await run("game new");
    await discord.until(() => discord.refusals.length > 1);
    expect(await health()).toBe(503);
    expect(await bot.exit).toMatchObject({ code: 78, output: expect.stringContaining("rejected the bot token") });
    expect(discord.refusals).toHaveLength(7);
  });

  it("does not keep the process alive after SIGTERM", async () => {
    const { discord, bot, ready, run } = await start();
    await ready();
    discord.revokeToken();
    await run("game new");
    await discord.until(() => discord.refusals.length > 1);
    expect((await bot.stop()).code).toBe(0);
  });
});

it("gets a board to a player after the uplink has slowed to more than 3 seconds for it", async () => {
  const { discord, ready } = await start();
  await ready();
  const [ann, channel] = [discord.addPerson("Ann"), discord.addChannel("slow")];
  const [map] = await discord.autocomplete(ann, channel, "map show", { name: "" }, "name");
  const show = () => discord.command(ann, channel, "map show", { name: map.value });
  const [{ bytes }] = (await show()).message.attachments;
  discord.limitUplink(bytes.length / 4);
  expect(await show()).toMatchObject({ deferred: true, message: { ephemeral: true, attachments: [{ bytes }, {}] } });
});

it("names Discord's own reason for refusing the commands, and does not blame DISCORD_API_URL", async () => {
  const { bot } = await start((each) => each.failNext({ method: "PUT", path: /commands$/, status: 400, code: 30034 }));
  const { code, output } = await bot.exit;
  expect(code).toBe(1);
  expect(output).toMatch(/Discord refused PUT .*commands.*30034/);
  expect(output).not.toContain("DISCORD_API_URL");
});
