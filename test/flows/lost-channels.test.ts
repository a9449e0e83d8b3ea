import { describe, expect, it } from "vitest";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { awaitSacrifice, startBattle } from "../support/battles.js";
import { type Club, openClub } from "../support/club.js";
import { battleInThread, codesRefused, hoursLeft, postsIn, threadsOf } from "../support/places.js";
import { concede } from "../support/players.js";
import { buttonsOn, entriesOn } from "../support/reading.js";

/** This is longer than any clock, and than a game may be idle. */
const AGES = 100 * 24;

async function deleted(club: Club, place) {
  club.discord.deleteChannel(place);
  await club.notice();
  expect(new Set(codesRefused(club))).toEqual(new Set([10003]));
}

/** Ann has used 10 of her 120 hours when the channel is deleted. */
async function homelessBattle() {
  const club = await openClub();
  await startBattle(club);
  await club.pass(10);
  await deleted(club, club.channel);
  return { club, spare: club.discord.addChannel("spare") };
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
      const club = await openClub();
      const thread = await battleInThread(club);
      const posts = postsIn(club, thread).length;
      await club.pass(10);
      cut(club.discord, thread, club.channel);
      await club.notice();
      for (const hours of [2, 200, longest]) await club.pass(hours);
      mend(club.discord, thread, club.channel);
      await club.notice();
      await club.pass(1);
      const [call, ...others] = postsIn(club, thread).slice(posts);
      expect(call).toMatchObject({ text: expect.stringContaining("post here again"), pinged: [club.ann.id] });
      expect(others).toEqual([]);
      expect(hoursLeft(club, call.text)).toBe(120 - 10 - 1);
      await club.pass(14);
      expect(postsIn(club, thread).at(-1).text).toContain("waiting for you");
    },
  );

  it("keeps a question open, and stays paused if it was", async () => {
    const club = await openClub();
    await awaitSacrifice(club);
    club.discord.deny(club.channel, ["SendMessages"]);
    await club.notice();
    await club.pass(100);
    const status = (await club.bo.run("game status")).text;
    expect(status).toMatch(/to answer[\s\S]*not allowed to post.*\/game move-here/);
    club.discord.deny(club.channel, []);
    await club.notice();
    await club.ann.run("game pause");
    await club.bo.run("game pause");
    for (const denied of [["SendMessages"], []]) {
      club.discord.deny(club.channel, denied);
      await club.notice();
    }
    expect(club.lastPost().text).toContain("clocks are paused");
  });

  it("gives up on unexplained refusals after a week, with the clock stopped, until somebody uses it", async () => {
    const club = await openClub();
    await startBattle(club);
    club.discord.failNext({ method: "PATCH", path: /messages/, status: 403, code: 50013 });
    club.discord.failNext({ method: "POST", path: /messages$/, status: 403, code: 50013, times: 7 * 24 });
    await club.ann.run("move", { to: "G15" });
    const posts = club.posts().length;
    for (let hour = 0; hour < 7 * 24 + 5; hour++) await club.pass(1);
    expect(club.posts()).toHaveLength(posts);
    await club.ann.run("play");
    expect(club.posts()[posts].text).toContain("G16 → G15");
    expect(hoursLeft(club, club.lastPost().text)).toBe(120);
  });

  it("is found at the next start if it happened while the bot was down", async () => {
    const club = await openClub();
    const thread = await battleInThread(club);
    await club.restart(() => club.discord.archive(thread, { locked: true }));
    await club.pass(AGES);
    expect((await club.ann.run("play")).text).toContain("only a moderator can unlock it");
    await club.restart(() => club.discord.reopen(thread));
    expect(hoursLeft(club, postsIn(club, thread).at(-1).text)).toBe(120);
  });
});

describe("the bot's removal", () => {
  it("is dated once, also if the bot was down, and forgotten when it is added again", async () => {
    const club = await openClub();
    await startBattle(club);
    await club.restart(() => club.discord.setStanding("removed"));
    const removal = { guildId: club.discord.guildId, at: new Date(club.clock.time) };
    await club.pass(500);
    await club.restart();
    expect(await club.db.removal.findMany()).toEqual([removal]);
    await club.restart(() => club.discord.setStanding("member"));
    expect(await club.db.removal.count()).toBe(0);
    expect(hoursLeft(club, club.lastPost().text)).toBe(120);
  });

  it("is not mistaken for an outage, nor an outage for it", async () => {
    const club = await openClub();
    for (const [standing, removals] of [
      ["unavailable", 0],
      ["member", 0],
      ["removed", 1],
      ["member", 0],
    ]) {
      club.discord.setStanding(standing);
      await club.notice();
      expect(await club.db.removal.count()).toBe(removals);
    }
  });
});

describe("a deleted board", () => {
  it("loses nothing", async () => {
    const club = await openClub();
    await startBattle(club);
    for (const post of club.posts()) club.discord.deleteMessage(post);
    await club.ann.press(await club.ann.run("play"), /^End /);
    expect(club.posts()).toMatchObject([{ pinged: [club.bo.id], attachments: [{}] }]);
    expect(codesRefused(club)).toEqual([10008]);
  });
});

describe("moving a game", () => {
  it("takes it up from a deleted channel as it was, with the board and the time that was left", async () => {
    const { club, spare } = await homelessBattle();
    const before = await club.stored();
    await club.pass(AGES);
    expect((await club.ann.in(spare).run("game move-here")).text).toContain("carries on here");
    const [_hash, post, ...others] = postsIn(club, spare);
    expect(post).toMatchObject({ pinged: [club.ann.id, club.bo.id], attachments: [{}] });
    expect([hoursLeft(club, post.text), others, await club.stored()]).toEqual([110, [], before]);
    await club.ann.in(spare).run("end");
    expect(postsIn(club, spare).at(-1).pinged).toEqual([club.bo.id]);
  });

  it("is offered to a player who looks for it, by button, and can go to a new thread", async () => {
    const { club, spare } = await homelessBattle();
    expect(buttonsOn(await club.watcher.in(spare).run("play"))).toEqual([]);
    const offer = await club.ann.in(spare).run("play");
    expect(offer.text).toContain("**Ann v Bo · MS ERA** can't be reached. Its channel was deleted.");
    await club.ann.press(offer, "Move it to a new thread");
    const [thread] = threadsOf(club);
    expect(thread.thread).toMatchObject({ parentId: spare.id, memberIds: [club.ann.id, club.bo.id] });
    expect(hoursLeft(club, postsIn(club, thread).at(-1).text)).toBe(110);
  });

  it("is for its players and organisers, only while its channel is unreachable, and only to a place that suits", async () => {
    const { club, spare } = await homelessBattle();
    const { discord, ann, bo, watcher, organiser } = club;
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
    expect(postsIn(club, threadsOf(club).at(-1))[1].text).toContain("An organiser has moved");
    expect((await ann.press(offer, "Move it here")).text).toContain("can be played where it is");
  });

  it("frees a locked thread's game for another thread of the same channel", async () => {
    const club = await openClub();
    const locked = await battleInThread(club);
    club.discord.archive(locked, { locked: true });
    await club.notice();
    await club.bo.run("game move-here", { thread: true });
    club.discord.reopen(locked);
    await club.notice();
    expect((await club.ann.in(locked).run("play")).text).toContain("no game in this channel");
    expect((await club.ann.in(threadsOf(club)[1]).run("play")).text).toContain("Red to play");
  });

  it("asks which, when a channel takes the threads of every system's game with it", async () => {
    const club = await openClub();
    for (const { id } of RULESETS) await club.ann.run("game new", { system: id, thread: true });
    await deleted(club, club.channel);
    const spare = club.discord.addChannel("spare");
    const ann = club.ann.in(spare);
    const menu = await ann.run("game move-here", { thread: true });
    expect(entriesOn(menu)).toHaveLength(RULESETS.length);
    await club.ann.choose(menu, /MS ERA/);
    for (const { value } of await ann.suggestions("game move-here", "game"))
      await ann.run("game move-here", { game: value, thread: true });
    expect(threadsOf(club)).toHaveLength(RULESETS.length);
    for (const thread of threadsOf(club)) {
      await club.bo.press(postsIn(club, thread)[1], "Join");
      expect(postsIn(club, thread).at(-1).text).toContain("joins as Blue");
    }
  });

  it("brings along the posts that never reached the old channel", async () => {
    const club = await openClub();
    await startBattle(club);
    club.discord.failNext({ path: /^\/channels\/\d+\/messages/, status: 404, code: 10003, times: 2 });
    await club.ann.run("move", { to: "G15" });
    const spare = club.discord.addChannel("spare");
    await club.ann.in(spare).run("game move-here");
    await club.ann.in(spare).run("move", { to: "G14" });
    expect(postsIn(club, spare)).toMatchObject([
      { text: "GUN1 Gundam moves G16 → G15." },
      { text: expect.stringContaining("Dice hash"), pinged: [] },
      { text: expect.stringMatching(/has moved a game of MS ERA here.*G15 → G14/s), pinged: [club.ann.id, club.bo.id] },
    ]);
    expect(postsIn(club, spare)[1].editedAt).toBeUndefined();
  });

  it("is needless for a game that is over, whose unsent result is dropped", async () => {
    const club = await openClub();
    await startBattle(club);
    club.discord.failNext({ method: "POST", path: /messages$/, status: 404, code: 10003 });
    await concede(club.ann);
    expect([await club.db.outbox.count(), await club.db.sentMessage.count()]).toEqual([0, 0]);
    expect((await club.ann.run("game move-here")).text).toContain("None of your games");
  });
});
