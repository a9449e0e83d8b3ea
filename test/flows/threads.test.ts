import { describe, expect, it } from "vitest";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { battleInThread, beginIn, codesRefused, hoursLeft, postsIn, threadsOf } from "../support/places.js";
import { concede } from "../support/players.js";
import { startTestServer } from "../support/test-server.js";

const OPEN_THREAD = { method: "POST", path: /\/threads$/ };
/** discord.js tries four times before it gives up on a server error. */
const OUTAGE = { status: 500, times: 4 };

describe("a game in its own thread", () => {
  it("is opened on a starter message in the channel, from which anybody can join it", async () => {
    const server = await startTestServer();
    await server.ann.run("game new", { thread: true });
    const [thread] = threadsOf(server);
    expect(thread).toMatchObject({ name: "Ann's game · MS ERA", thread: { private: false, autoArchive: 10_080 } });
    expect(server.posts()).toMatchObject([{ id: thread.id, text: expect.stringContaining("looking for") }]);
    expect((await server.watcher.run("game join")).text).toContain(`has an open seat in <#${thread.id}>`);

    expect((await server.bo.press(server.lastPost(), "Join")).text).toContain(`<#${thread.id}>`);
    expect(thread.thread.memberIds).toEqual([server.ann.id, server.bo.id]);
    expect((await server.ann.press(postsIn(server, thread)[1], "Your force")).text).toContain("You are Red");
    expect(postsIn(server, thread).at(-1).text).toContain("joins as Blue");
    expect(server.posts()).toHaveLength(1);
    expect((await server.bo.run("play")).text).toContain(`is in <#${thread.id}>`);
    expect((await server.watcher.run("play")).text).not.toContain(thread.id);
  });

  it("shares its channel with a game of every system, and with the channel's own", async () => {
    const server = await startTestServer();
    await server.bo.run("game new");
    for (const { id } of RULESETS)
      await server.ann.run("game new", { system: id, thread: true, opponent: server.bo.person });
    expect(threadsOf(server).map(({ name }) => name)).toEqual(RULESETS.map(({ name }) => `Ann v Bo · ${name}`));
    for (const thread of threadsOf(server)) expect(postsIn(server, thread).at(-1).pinged).toEqual([server.bo.id]);
    expect((await server.watcher.run("game status")).text).toContain("Red (Bo)");
  });

  it("keeps its name within Discord's limit, and falls back to a plain one that AutoMod allows", async () => {
    const server = await startTestServer({ names: ["A".repeat(60), "B".repeat(60)] });
    await server.ann.run("game new", { thread: true, opponent: server.bo.person });
    server.discord.failNext({ ...OPEN_THREAD, status: 400, code: 200001 });
    await server.ann.run("game new", { thread: true });
    expect(threadsOf(server).map(({ name }) => name)).toEqual([expect.stringMatching(/^A{60} v B{36}…$/), "MS ERA"]);
  });

  it("names the missing permissions, and a refused game opens nothing", async () => {
    const server = await startTestServer();
    expect((await server.ann.run("game new", { thread: true, mission: "picnic" })).text).toContain("picnic");
    server.discord.deny(server.channel, ["CreatePublicThreads", "SendMessagesInThreads"]);
    expect((await server.ann.run("game new", { thread: true })).text).toContain(
      "without the Create Public Threads and Send Messages in Threads permissions",
    );
    expect([server.posts(), threadsOf(server), await server.db.game.count()]).toEqual([[], [], 0]);
  });

  it("is called off if Discord refuses the thread, and leaves only the reason", async () => {
    const server = await startTestServer();
    server.discord.failNext({ ...OPEN_THREAD, status: 400, code: 160006 });
    await server.ann.run("game new", { thread: true, computer: "easy" });
    await server.pass(48);
    expect(server.posts()).toMatchObject([{ text: expect.stringContaining("called off"), pinged: [server.ann.id] }]);
    expect(threadsOf(server)).toEqual([]);
    expect((await server.ann.run("game status")).text).toContain("no game in this channel");
    expect(codesRefused(server)).toEqual([10003]);
  });

  it("waits for a refused thread, with no time running, once two people are seated", async () => {
    const server = await startTestServer();
    server.discord.failNext({ ...OPEN_THREAD, ...OUTAGE });
    await server.ann.run("game new", { thread: true });
    await server.bo.press(server.lastPost(), "Join");
    server.discord.failNext({ ...OPEN_THREAD, status: 400, code: 160006 });
    await server.pass(10);
    expect(threadsOf(server)).toEqual([]);
    await server.pass(10);
    expect(hoursLeft(server, (await server.ann.in(threadsOf(server)[0]).run("game status")).text)).toBe(24 + 72);
    expect(server.posts()).toHaveLength(1);
    expect(codesRefused(server)).toEqual([10003]);
  });
});

describe("opening a thread", () => {
  it.each([
    ["the notice's answer is lost", { method: "POST", path: /messages$/, ...OUTAGE, when: "after" }, 1],
    ["the thread is not made", { ...OPEN_THREAD, ...OUTAGE }, 600],
    ["the thread's answer is lost", { ...OPEN_THREAD, status: 401, when: "after" }, 600],
    ["it is rate limited", { ...OPEN_THREAD, status: 429, times: 3 }, 0],
  ])("happens once when %s, even across a restart", async (_, failure, minutesDown) => {
    const server = await startTestServer();
    server.discord.failNext(failure);
    await server.ann.run("game new", { thread: true });
    await server.restart(() => (server.clock.time += minutesDown * 60_000));
    expect(threadsOf(server)).toHaveLength(1);
    expect(server.posts()).toHaveLength(1);
    expect(postsIn(server, threadsOf(server)[0])).toHaveLength(2);
    expect(codesRefused(server).filter((code) => code !== 160004)).toEqual([]);
  });

  it("posts the starter message again if it is deleted first", async () => {
    const server = await startTestServer();
    server.discord.failNext({ ...OPEN_THREAD, ...OUTAGE });
    await server.ann.run("game new", { thread: true });
    server.discord.deleteMessage(server.lastPost());
    await server.pass(1 / 60);
    expect(threadsOf(server).map(({ id }) => id)).toEqual([server.lastPost().id]);
    expect(codesRefused(server)).toEqual([10008, 10003]);
  });

  it("keeps a thread that was made just before its starter message was deleted", async () => {
    const server = await startTestServer();
    server.discord.failNext({ ...OPEN_THREAD, status: 401, when: "after" });
    await server.ann.run("game new", { thread: true });
    server.discord.deleteMessage(server.lastPost());
    await server.restart(() => (server.clock.time += 60_000));
    expect(threadsOf(server).map((thread) => postsIn(server, thread).length)).toEqual([2]);
    expect(codesRefused(server)).toEqual([10008]);
  });
});

describe("other people's threads", () => {
  it.each([
    ["thread", false],
    ["forum post", true],
  ])("a %s holds a game, but no thread", async (kind, forum) => {
    const server = await startTestServer();
    const parent = server.discord.addChannel("games", { forum });
    const place = server.discord.addThread(server.ann.person, parent, "Friday");
    expect((await server.ann.in(place).run("game new", { thread: true })).text).toContain(`This is a ${kind}, and`);
    await server.ann.in(place).run("game new", { points: 4 });
    await beginIn(server, place);
    await server.ann.in(place).run("end");
    expect(postsIn(server, place).at(-1)).toMatchObject({ pinged: [server.bo.id], attachments: [{}] });
  });
});

describe("an archived thread", () => {
  it("is reopened, but only once a day unless there is something to post", async () => {
    const server = await startTestServer();
    const thread = await battleInThread(server);
    const posts = postsIn(server, thread).length;
    server.discord.archive(thread);
    await server.notice();
    expect(thread.thread.archived).toBe(false);
    expect(postsIn(server, thread)).toHaveLength(posts);

    server.discord.archive(thread);
    await server.notice();
    expect(thread.thread.archived).toBe(true);
    await server.pass(25);
    expect(thread.thread.archived).toBe(false);
    expect(postsIn(server, thread).at(-1).text).toContain("waiting for you");
  });

  it("is reopened if it was archived while the bot was down, unless its game is over", async () => {
    const server = await startTestServer();
    const [live, over] = [await battleInThread(server), await battleInThread(server)];
    await concede(server.ann.in(over));
    await server.restart(() => [live, over].map((thread) => server.discord.archive(thread)));
    expect([live.thread.archived, over.thread.archived]).toEqual([false, true]);
  });

  it("gets the whole post if Discord wants it reopened first", async () => {
    const server = await startTestServer();
    const thread = await battleInThread(server);
    server.discord.failNext({ method: "POST", path: /messages$/, status: 400, code: 50083 });
    await server.ann.in(thread).run("end");
    expect(postsIn(server, thread).at(-1)).toMatchObject({ pinged: [server.bo.id], attachments: [{}] });
  });
});
