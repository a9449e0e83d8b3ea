import { describe, expect, it } from "vitest";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { openClub } from "../support/club.js";
import { battleInThread, beginIn, codesRefused, hoursLeft, postsIn, threadsOf } from "../support/places.js";
import { concede } from "../support/players.js";

const OPEN_THREAD = { method: "POST", path: /\/threads$/ };
/** discord.js tries four times before it gives up on a server error. */
const OUTAGE = { status: 500, times: 4 };

describe("a game in its own thread", () => {
  it("is opened on a starter message in the channel, from which anybody can join it", async () => {
    const club = await openClub();
    await club.ann.run("game new", { thread: true });
    const [thread] = threadsOf(club);
    expect(thread).toMatchObject({ name: "Ann's game · MS ERA", thread: { private: false, autoArchive: 10_080 } });
    expect(club.posts()).toMatchObject([{ id: thread.id, text: expect.stringContaining("looking for") }]);
    expect((await club.watcher.run("game join")).text).toContain(`has an open seat in <#${thread.id}>`);

    expect((await club.bo.press(club.lastPost(), "Join")).text).toContain(`<#${thread.id}>`);
    expect(thread.thread.memberIds).toEqual([club.ann.id, club.bo.id]);
    expect((await club.ann.press(postsIn(club, thread)[1], "Your force")).text).toContain("You are Red");
    expect(postsIn(club, thread).at(-1).text).toContain("joins as Blue");
    expect(club.posts()).toHaveLength(1);
    expect((await club.bo.run("play")).text).toContain(`is in <#${thread.id}>`);
    expect((await club.watcher.run("play")).text).not.toContain(thread.id);
  });

  it("shares its channel with a game of every system, and with the channel's own", async () => {
    const club = await openClub();
    await club.bo.run("game new");
    for (const { id } of RULESETS)
      await club.ann.run("game new", { system: id, thread: true, opponent: club.bo.person });
    expect(threadsOf(club).map(({ name }) => name)).toEqual(RULESETS.map(({ name }) => `Ann v Bo · ${name}`));
    for (const thread of threadsOf(club)) expect(postsIn(club, thread).at(-1).pinged).toEqual([club.bo.id]);
    expect((await club.watcher.run("game status")).text).toContain("Red (Bo)");
  });

  it("keeps its name within Discord's limit, and falls back to a plain one that AutoMod allows", async () => {
    const club = await openClub({ names: ["A".repeat(60), "B".repeat(60)] });
    await club.ann.run("game new", { thread: true, opponent: club.bo.person });
    club.discord.failNext({ ...OPEN_THREAD, status: 400, code: 200001 });
    await club.ann.run("game new", { thread: true });
    expect(threadsOf(club).map(({ name }) => name)).toEqual([expect.stringMatching(/^A{60} v B{36}…$/), "MS ERA"]);
  });

  it("names the missing permissions, and a refused game opens nothing", async () => {
    const club = await openClub();
    expect((await club.ann.run("game new", { thread: true, mission: "picnic" })).text).toContain("picnic");
    club.discord.deny(club.channel, ["CreatePublicThreads", "SendMessagesInThreads"]);
    expect((await club.ann.run("game new", { thread: true })).text).toContain(
      "without the Create Public Threads and Send Messages in Threads permissions",
    );
    expect([club.posts(), threadsOf(club), await club.db.game.count()]).toEqual([[], [], 0]);
  });

  it("is called off if Discord refuses the thread, and leaves only the reason", async () => {
    const club = await openClub();
    club.discord.failNext({ ...OPEN_THREAD, status: 400, code: 160006 });
    await club.ann.run("game new", { thread: true, computer: "easy" });
    await club.pass(48);
    expect(club.posts()).toMatchObject([{ text: expect.stringContaining("called off"), pinged: [club.ann.id] }]);
    expect(threadsOf(club)).toEqual([]);
    expect((await club.ann.run("game status")).text).toContain("no game in this channel");
    expect(codesRefused(club)).toEqual([10003]);
  });

  it("waits for a refused thread, with no time running, once two people are seated", async () => {
    const club = await openClub();
    club.discord.failNext({ ...OPEN_THREAD, ...OUTAGE });
    await club.ann.run("game new", { thread: true });
    await club.bo.press(club.lastPost(), "Join");
    club.discord.failNext({ ...OPEN_THREAD, status: 400, code: 160006 });
    await club.pass(10);
    expect(threadsOf(club)).toEqual([]);
    await club.pass(10);
    expect(hoursLeft(club, (await club.ann.in(threadsOf(club)[0]).run("game status")).text)).toBe(24 + 72);
    expect(club.posts()).toHaveLength(1);
    expect(codesRefused(club)).toEqual([10003]);
  });
});

describe("opening a thread", () => {
  it.each([
    ["the notice's answer is lost", { method: "POST", path: /messages$/, ...OUTAGE, when: "after" }, 1],
    ["the thread is not made", { ...OPEN_THREAD, ...OUTAGE }, 600],
    ["the thread's answer is lost", { ...OPEN_THREAD, status: 401, when: "after" }, 600],
    ["it is rate limited", { ...OPEN_THREAD, status: 429, times: 3 }, 0],
  ])("happens once when %s, even across a restart", async (_, failure, minutesDown) => {
    const club = await openClub();
    club.discord.failNext(failure);
    await club.ann.run("game new", { thread: true });
    await club.restart(() => (club.clock.time += minutesDown * 60_000));
    expect(threadsOf(club)).toHaveLength(1);
    expect(club.posts()).toHaveLength(1);
    expect(postsIn(club, threadsOf(club)[0])).toHaveLength(2);
    expect(codesRefused(club).filter((code) => code !== 160004)).toEqual([]);
  });

  it("posts the starter message again if it is deleted first", async () => {
    const club = await openClub();
    club.discord.failNext({ ...OPEN_THREAD, ...OUTAGE });
    await club.ann.run("game new", { thread: true });
    club.discord.deleteMessage(club.lastPost());
    await club.pass(1 / 60);
    expect(threadsOf(club).map(({ id }) => id)).toEqual([club.lastPost().id]);
    expect(codesRefused(club)).toEqual([10008, 10003]);
  });

  it("keeps a thread that was made just before its starter message was deleted", async () => {
    const club = await openClub();
    club.discord.failNext({ ...OPEN_THREAD, status: 401, when: "after" });
    await club.ann.run("game new", { thread: true });
    club.discord.deleteMessage(club.lastPost());
    await club.restart(() => (club.clock.time += 60_000));
    expect(threadsOf(club).map((thread) => postsIn(club, thread).length)).toEqual([2]);
    expect(codesRefused(club)).toEqual([10008]);
  });
});

describe("other people's threads", () => {
  it.each([
    ["thread", false],
    ["forum post", true],
  ])("a %s holds a game, but no thread", async (kind, forum) => {
    const club = await openClub();
    const parent = club.discord.addChannel("games", { forum });
    const place = club.discord.addThread(club.ann.person, parent, "Friday");
    expect((await club.ann.in(place).run("game new", { thread: true })).text).toContain(`This is a ${kind}, and`);
    await club.ann.in(place).run("game new", { points: 4 });
    await beginIn(club, place);
    await club.ann.in(place).run("end");
    expect(postsIn(club, place).at(-1)).toMatchObject({ pinged: [club.bo.id], attachments: [{}] });
  });
});

describe("an archived thread", () => {
  it("is reopened, but only once a day unless there is something to post", async () => {
    const club = await openClub();
    const thread = await battleInThread(club);
    const posts = postsIn(club, thread).length;
    club.discord.archive(thread);
    await club.notice();
    expect(thread.thread.archived).toBe(false);
    expect(postsIn(club, thread)).toHaveLength(posts);

    club.discord.archive(thread);
    await club.notice();
    expect(thread.thread.archived).toBe(true);
    await club.pass(25);
    expect(thread.thread.archived).toBe(false);
    expect(postsIn(club, thread).at(-1).text).toContain("waiting for you");
  });

  it("is reopened if it was archived while the bot was down, unless its game is over", async () => {
    const club = await openClub();
    const [live, over] = [await battleInThread(club), await battleInThread(club)];
    await concede(club.ann.in(over));
    await club.restart(() => [live, over].map((thread) => club.discord.archive(thread)));
    expect([live.thread.archived, over.thread.archived]).toEqual([false, true]);
  });

  it("gets the whole post if Discord wants it reopened first", async () => {
    const club = await openClub();
    const thread = await battleInThread(club);
    club.discord.failNext({ method: "POST", path: /messages$/, status: 400, code: 50083 });
    await club.ann.in(thread).run("end");
    expect(postsIn(club, thread).at(-1)).toMatchObject({ pinged: [club.bo.id], attachments: [{}] });
  });
});
