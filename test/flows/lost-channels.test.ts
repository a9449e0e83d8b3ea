import { describe, expect, it } from "vitest";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { awaitSacrifice, startBattle } from "../support/battles.js";
import { battleInThread, codesRefused, hoursLeft, postsIn, threadsOf } from "../support/places.js";
import { concede } from "../support/players.js";
import { buttonsOn, entriesOn } from "../support/reading.js";
import { startTestServer, type TestServer } from "../support/test-server.js";

/** This is longer than any clock, and than a game may be idle. */
const AGES = 100 * 24;

async function deleted(server: TestServer, place) {
  server.discord.deleteChannel(place);
  await server.notice();
  expect(new Set(codesRefused(server))).toEqual(new Set([10003]));
}

/** Ann has used 10 of her 120 hours when the channel is deleted. */
async function homelessBattle() {
  const server = await startTestServer();
  await startBattle(server);
  await server.pass(10);
  await deleted(server, server.channel);
  return { server, spare: server.discord.addChannel("spare") };
}

describe("a game whose channel is unreachable for a while", () => {
  it.each([
    ["a locked thread", (d, thread) => d.archive(thread, { locked: true }), (d, thread) => d.reopen(thread)],
    ["a hidden channel", (d, _, parent) => d.deny(parent, ["ViewChannel"]), (d, _, parent) => d.deny(parent, [])],
    ["no Attach Files", (d, _, parent) => d.deny(parent, ["AttachFiles"]), (d, _, parent) => d.deny(parent, [])],
    ["the bot's removal", (d) => d.setStanding("removed"), (d) => d.setStanding("member"), 20 * 24],
    ["a server's outage", (d) => d.setStanding("unavailable"), (d) => d.setStanding("member")],
  ])(
    "by %s loses no time, asks nothing of Discord, and pings its player afterwards",
    async (_, cut, mend, longest = AGES) => {
      const server = await startTestServer();
      const thread = await battleInThread(server);
      const posts = postsIn(server, thread).length;
      await server.pass(10);
      cut(server.discord, thread, server.channel);
      await server.notice();
      for (const hours of [2, 200, longest]) await server.pass(hours);
      mend(server.discord, thread, server.channel);
      await server.notice();
      await server.pass(1);
      const [call, ...others] = postsIn(server, thread).slice(posts);
      expect(call).toMatchObject({ text: expect.stringContaining("post here again"), pinged: [server.ann.id] });
      expect(others).toEqual([]);
      expect(hoursLeft(server, call.text)).toBe(120 - 10 - 1);
      await server.pass(14);
      expect(postsIn(server, thread).at(-1).text).toContain("waiting for you");
    },
  );

  it("keeps a question open, and stays paused if it was", async () => {
    const server = await startTestServer();
    await awaitSacrifice(server);
    server.discord.deny(server.channel, ["SendMessages"]);
    await server.notice();
    await server.pass(100);
    const status = (await server.bo.run("game status")).text;
    expect(status).toMatch(/to answer[\s\S]*not allowed to post.*\/game move-here/);
    server.discord.deny(server.channel, []);
    await server.notice();
    await server.ann.run("game pause");
    await server.bo.run("game pause");
    for (const denied of [["SendMessages"], []]) {
      server.discord.deny(server.channel, denied);
      await server.notice();
    }
    expect(server.lastPost().text).toContain("clocks are paused");
  });

  it("gives up on unexplained refusals after a week, with the clock stopped, until somebody uses it", async () => {
    const server = await startTestServer();
    await startBattle(server);
    server.discord.failNext({ method: "PATCH", path: /messages/, status: 403, code: 50013 });
    server.discord.failNext({ method: "POST", path: /messages$/, status: 403, code: 50013, times: 7 * 24 });
    await server.ann.run("move", { to: "G15" });
    const posts = server.posts().length;
    for (let hour = 0; hour < 7 * 24 + 5; hour++) await server.pass(1);
    expect(server.posts()).toHaveLength(posts);
    await server.ann.run("play");
    expect(server.posts()[posts].text).toContain("G16 → G15");
    expect(hoursLeft(server, server.lastPost().text)).toBe(120);
  });

  it("is found at the next start if it happened while the bot was down", async () => {
    const server = await startTestServer();
    const thread = await battleInThread(server);
    await server.restart(() => server.discord.archive(thread, { locked: true }));
    await server.pass(AGES);
    expect((await server.ann.run("play")).text).toContain("only a moderator can unlock it");
    await server.restart(() => server.discord.reopen(thread));
    expect(hoursLeft(server, postsIn(server, thread).at(-1).text)).toBe(120);
  });
});

describe("the bot's removal", () => {
  it("is dated once, also if the bot was down, and forgotten when it is added again", async () => {
    const server = await startTestServer();
    await startBattle(server);
    await server.restart(() => server.discord.setStanding("removed"));
    const removal = { guildId: server.discord.guildId, at: new Date(server.clock.time) };
    await server.pass(500);
    await server.restart();
    expect(await server.db.removal.findMany()).toEqual([removal]);
    await server.restart(() => server.discord.setStanding("member"));
    expect(await server.db.removal.count()).toBe(0);
    expect(hoursLeft(server, server.lastPost().text)).toBe(120);
  });

  it("is not mistaken for an outage, nor an outage for it", async () => {
    const server = await startTestServer();
    for (const [standing, removals] of [
      ["unavailable", 0],
      ["member", 0],
      ["removed", 1],
      ["member", 0],
    ]) {
      server.discord.setStanding(standing);
      await server.notice();
      expect(await server.db.removal.count()).toBe(removals);
    }
  });
});

describe("a deleted board", () => {
  it("loses nothing", async () => {
    const server = await startTestServer();
    await startBattle(server);
    for (const post of server.posts()) server.discord.deleteMessage(post);
    await server.ann.press(await server.ann.run("play"), /^End /);
    expect(server.posts()).toMatchObject([{ pinged: [server.bo.id], attachments: [{}] }]);
    expect(codesRefused(server)).toEqual([10008]);
  });
});

describe("moving a game", () => {
  it("takes it up from a deleted channel as it was, with the board and the time that was left", async () => {
    const { server, spare } = await homelessBattle();
    const before = await server.stored();
    await server.pass(AGES);
    expect((await server.ann.in(spare).run("game move-here")).text).toContain("carries on here");
    const [_hash, post, ...others] = postsIn(server, spare);
    expect(post).toMatchObject({ pinged: [server.ann.id, server.bo.id], attachments: [{}] });
    expect([hoursLeft(server, post.text), others, await server.stored()]).toEqual([110, [], before]);
    await server.ann.in(spare).run("end");
    expect(postsIn(server, spare).at(-1).pinged).toEqual([server.bo.id]);
  });

  it("is offered to a player who looks for it, by button, and can go to a new thread", async () => {
    const { server, spare } = await homelessBattle();
    expect(buttonsOn(await server.watcher.in(spare).run("play"))).toEqual([]);
    const offer = await server.ann.in(spare).run("play");
    expect(offer.text).toContain("**Ann v Bo · MS ERA** can't be reached. Its channel was deleted.");
    await server.ann.press(offer, "Move it to a new thread");
    const [thread] = threadsOf(server);
    expect(thread.thread).toMatchObject({ parentId: spare.id, memberIds: [server.ann.id, server.bo.id] });
    expect(hoursLeft(server, postsIn(server, thread).at(-1).text)).toBe(110);
  });

  it("is for its players and organisers, only while its channel is unreachable, and only to a place that suits", async () => {
    const { server, spare } = await homelessBattle();
    const { discord, ann, bo, watcher, organiser } = server;
    const refusal = async (who, place, values = {}) => (await who.in(place).run("game move-here", values)).text;
    expect(await refusal(watcher, spare)).toContain("None of your games");
    expect(await refusal(ann, spare, { game: "chess" })).toContain("“chess” is no game");
    const hideaway = discord.addThread(ann.person, spare, "Mine", { isPrivate: true });
    discord.say(ann.person, hideaway, `<@${discord.botId}>`);
    expect(await refusal(ann, hideaway)).toContain("private");
    discord.hide(spare, [bo.person]);
    expect(await refusal(ann, spare)).toContain("Bo can't see this channel");
    discord.hide(spare, []);
    discord.deny(spare, ["AttachFiles"]);
    expect(await refusal(ann, spare)).toContain("Attach Files");
    discord.deny(spare, []);
    await watcher.in(spare).run("game new");
    expect(await refusal(ann, spare)).toContain("already has a game");

    const third = discord.addChannel("third");
    const offer = await ann.in(third).run("board");
    await organiser.in(spare).run("game move-here", { thread: true });
    expect(postsIn(server, threadsOf(server).at(-1))[1].text).toContain("An organiser has moved");
    expect((await ann.press(offer, "Move it here")).text).toContain("can be played where it is");
  });

  it("frees a locked thread's game for another thread of the same channel", async () => {
    const server = await startTestServer();
    const locked = await battleInThread(server);
    server.discord.archive(locked, { locked: true });
    await server.notice();
    await server.bo.run("game move-here", { thread: true });
    server.discord.reopen(locked);
    await server.notice();
    expect((await server.ann.in(locked).run("play")).text).toContain("no game in this channel");
    expect((await server.ann.in(threadsOf(server)[1]).run("play")).text).toContain("Red to play");
  });

  it("asks which, when a channel takes the threads of every system's game with it", async () => {
    const server = await startTestServer();
    for (const { id } of RULESETS) await server.ann.run("game new", { system: id, thread: true });
    await deleted(server, server.channel);
    const spare = server.discord.addChannel("spare");
    const ann = server.ann.in(spare);
    const menu = await ann.run("game move-here", { thread: true });
    expect(entriesOn(menu)).toHaveLength(RULESETS.length);
    await server.ann.choose(menu, /MS ERA/);
    for (const { value } of await ann.autocomplete("game move-here", "game"))
      await ann.run("game move-here", { game: value, thread: true });
    expect(threadsOf(server)).toHaveLength(RULESETS.length);
    for (const thread of threadsOf(server)) {
      await server.bo.press(postsIn(server, thread)[1], "Join");
      expect(postsIn(server, thread).at(-1).text).toContain("joins as Blue");
    }
  });

  it("brings along the posts that never reached the old channel", async () => {
    const server = await startTestServer();
    await startBattle(server);
    server.discord.failNext({ path: /^\/channels\/\d+\/messages/, status: 404, code: 10003, times: 2 });
    await server.ann.run("move", { to: "G15" });
    const spare = server.discord.addChannel("spare");
    await server.ann.in(spare).run("game move-here");
    await server.ann.in(spare).run("move", { to: "G14" });
    expect(postsIn(server, spare)).toMatchObject([
      { text: "GUN1 Gundam moves G16 → G15." },
      { text: expect.stringContaining("Dice hash"), pinged: [] },
      {
        text: expect.stringMatching(/has moved a game of MS ERA here.*G15 → G14/s),
        pinged: [server.ann.id, server.bo.id],
      },
    ]);
    expect(postsIn(server, spare)[1].editedAt).toBeUndefined();
  });

  it("is needless for a game that is over, whose unsent result is dropped", async () => {
    const server = await startTestServer();
    await startBattle(server);
    server.discord.failNext({ method: "POST", path: /messages$/, status: 404, code: 10003 });
    await concede(server.ann);
    expect([await server.db.outbox.count(), await server.db.sentMessage.count()]).toEqual([0, 0]);
    expect((await server.ann.run("game move-here")).text).toContain("None of your games");
  });
});
