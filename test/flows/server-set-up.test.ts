import { describe, expect, it } from "vitest";
import { startBattle } from "../support/battles.js";
import { startTestServer } from "../support/test-server.js";

describe("a game is not started where its posts could never arrive:", () => {
  it("in a private thread, until the bot is mentioned there", async () => {
    const { ann, discord, channel } = await startTestServer();
    const thread = discord.addThread(ann.person, channel, "Mine", { isPrivate: true });
    expect((await ann.in(thread).run("game new")).text).toContain("Mention me");
    discord.say(ann.person, thread, `<@${discord.botId}>`);
    await ann.in(thread).run("game new");
    expect(ann.in(thread).sees()).toContainEqual(
      expect.objectContaining({ text: expect.stringContaining("looking for an opponent") }),
    );
  });

  it("in a server that has the commands without the bot, though dice still roll", async () => {
    const { ann, discord, db } = await startTestServer();
    discord.setStanding("removed", { hasCommandsAlone: true });
    expect((await ann.run("game new")).text).toContain("Only my commands were added");
    expect(await db.game.count()).toBe(0);
    expect(await ann.run("roll", { dice: "d6" })).toMatchObject({ ephemeral: false });
  });
});

it("posts a game and its board without Embed Links", async () => {
  const server = await startTestServer();
  server.discord.withhold(["EmbedLinks"]);
  await server.notice();
  await startBattle(server);
  expect(server.posts().some(({ attachments }) => attachments.length > 0)).toBe(true);
});

it("knows its commands in the form that Discord gives them back, and does not register them again", async () => {
  const { discord, restart } = await startTestServer();
  discord.failNext({ method: "PUT", path: /commands$/, status: 400 });
  await expect(restart()).resolves.toBeUndefined();
});

it("keeps an app's Launch command, and does not register again because of it", async () => {
  const { discord, restart, hooks, ann } = await startTestServer();
  const api = (method, body?) =>
    fetch(`${discord.apiUrl}/v10/applications/${discord.botId}/commands`, {
      method,
      body,
      headers: { authorization: `Bot ${discord.token}` },
    }).then((response) => response.json());
  await api("PUT", "[]");
  discord.enableActivities();
  const [launch] = await api("GET");
  const methods = [];
  hooks.onRequest = ({ method }) => methods.push(method);
  await restart();
  await restart();
  expect(methods.filter((method) => method === "PUT")).toHaveLength(1);
  expect(await api("GET")).toContainEqual(launch);
  expect((await ann.run("help")).text).toContain("Your first game");
});

it("warns of an organisers' role that it cannot ping", async () => {
  const { organiser, discord } = await startTestServer();
  const choose = (mentionable) =>
    organiser.run("settings", { organisers: discord.addRole("Marshals", { mentionable }) });
  expect((await choose(false)).text).toContain("can't ping that role");
  expect((await choose(true)).text).not.toContain("can't ping");
});

it("says why Discord refused an answer, instead of leaving none", async () => {
  const { ann, discord } = await startTestServer();
  for (const [status, code, words] of [
    [413, 40005, "larger than Discord"],
    [400, 200000, "AutoMod"],
    [400, 50083, "archived"],
  ] as const) {
    discord.failNext({ path: /callback$/, status, code });
    expect(await ann.run("roll", { dice: "d6" })).toMatchObject({
      ephemeral: true,
      text: expect.stringContaining(words),
    });
  }
});

it("lets an organiser drop somebody who has left the server", async () => {
  const { ann, organiser, discord } = await startTestServer();
  await organiser.run("league new", { name: "Cup" });
  await ann.run("ladder join");
  discord.leave(ann.person);
  expect((await organiser.run("league drop", { player: ann.person })).text).toContain("Ann is dropped");
});
