import { describe, expect, it, vi } from "vitest";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { startBattle } from "../support/battles.js";
import { codesRefused, threadsOf } from "../support/places.js";
import { endTurn } from "../support/players.js";
import { appearanceOf, buttonsOn, hasControl } from "../support/reading.js";
import { startTestServer, type TestServer } from "../support/test-server.js";

function linksIn({ text }) {
  return [...text.matchAll(/<#(\d+)>/g)].map(([, id]) => id);
}

async function gameIn(server: TestServer, name: string, options = {}) {
  const channel = server.discord.addChannel(name);
  await server.ann.in(channel).run("game new", options);
  return channel;
}

/** Ann's private thread, with the bot, a game, and these others. */
async function privateGame(server: TestServer, ...guests) {
  const thread = server.discord.addThread(server.ann.person, server.channel, "secret", { isPrivate: true });
  server.discord.say(server.ann.person, thread, `<@${server.discord.botId}>`);
  thread.thread.memberIds.push(...guests.map(({ id }) => id));
  await server.notice();
  await server.ann.in(thread).run("game new");
  return thread;
}

describe("/game list", () => {
  it("puts the games that wait for the asker first, with their deadlines and a way into each", async () => {
    const server = await startTestServer();
    const { ann, bo, discord } = server;
    await startBattle(server);
    const [second, third] = ["second", "third"].map((name) => discord.addChannel(name));
    await discord.command(bo.person, second, "game new", { system: "mechattack" });
    await discord.command(ann.person, third, "game new", { opponent: bo.person });

    const list = await bo.run("game list");
    const lines = list.text.split("\n").filter((line) => line.includes("<#"));
    expect(lines).toEqual([
      expect.stringContaining(`<#${second.id}> · **Your move**`),
      expect.stringContaining(`<#${third.id}> · **You are invited**`),
      `<#${server.channel.id}> · Waiting for Red`,
    ]);
    expect(list.text).toMatch(/MS ERA · v Ann · ⏱ <t:\d+:R>$/);
    expect(buttonsOn(list).map(({ label }) => label)).toEqual([
      "v open seat",
      "Join #third",
      "#table",
      "Server's games",
    ]);
    expect((await bo.press(list, "#table")).text).toContain("Waiting for Red (Ann)");

    await endTurn(ann);
    expect((await bo.run("game list")).text).toMatch(new RegExp(`^.*\\n<#${server.channel.id}> · \\*\\*Your move`));
  });

  it("shows a spectator who is on which team", async () => {
    const { ann, bo, watcher, member } = await startTestServer();
    await ann.run("game new", { players: 4, teams: 2 });
    for (const guest of [bo, member("Cy"), member("Di")]) await guest.run("game join");
    expect((await watcher.run("game list", { server: true })).text).toContain("Ann and Cy v Bo and Di");
  });

  it("puts only whole names on its buttons", async () => {
    const server = await startTestServer();
    const { ann } = server;
    await gameIn(server, "a-channel-with-a-long-name", { system: "thirty-minute-missions" });
    await gameIn(server, "another-channel-with-a-long-name", { system: "gunpla-skirmish" });
    const labels = buttonsOn(await ann.run("game list")).map(({ label }) => label);
    expect(labels.sort()).toEqual(["30 Minute Missions", "Gunpla Skirmish", "Server's games"]);
  });

  it("orders every game, but reads the positions of one page only", async () => {
    const server = await startTestServer();
    const { ann, bo } = server;
    const ids = [];
    for (const name of "abcdefg") {
      const channel = await gameIn(server, name, { system: "mechattack" });
      await bo.in(channel).run("game join");
      if (name !== "g") await ann.in(channel).run("force ready");
      ids.push(channel.id);
    }
    const view = vi.spyOn(RULESETS.find(({ id }) => id === "mechattack").rules, "view");
    const first = await ann.run("game list");
    const positions = new Set(view.mock.calls.map(([state]) => state)).size;
    view.mockRestore();
    expect([linksIn(first), positions]).toEqual([[ids[6], ...ids.slice(0, 4)], 5]);
    expect(linksIn(await ann.press(first, /▶/))).toEqual(ids.slice(4, 6));
  });

  it("leaves out games that are over, in other servers, or other people's", async () => {
    const server = await startTestServer();
    await startBattle(server);
    expect((await server.watcher.run("game list")).text).toContain("You have no game");
    const { guildId } = await server.db.game.findFirstOrThrow();
    await server.db.game.updateMany({ data: { guildId: "1" } });
    expect((await server.ann.run("game list")).text).toContain("You have no game");
    await server.db.game.updateMany({ data: { guildId } });
    await server.organiser.run("game cancel");
    expect((await server.ann.run("game list")).text).toContain("You have no game");
  });
});

describe("a request in /game list", () => {
  it("is listed for somebody who is asked to take a seat, and can be accepted from there", async () => {
    const server = await startTestServer();
    const { ann, bo, watcher } = server;
    await startBattle(server);
    await ann.run("game substitute", { player: watcher.person });
    const list = await watcher.run("game list");
    expect(list.text).toContain(`**Answer a request**\n-# Ann asks for <@${watcher.id}> to take over Red`);
    expect((await bo.run("game list")).text).not.toContain("Answer a request");
    await watcher.press(await watcher.press(list, "with Ann and Bo"), "Accept");
    expect((await watcher.run("game list")).text).toContain("**Your move**");
  });

  it("comes before the asker's own move, which would turn it down", async () => {
    const server = await startTestServer();
    await startBattle(server);
    await server.bo.run("game draw");
    const request = await server.ann.press(await server.ann.run("game list"), "v Bo");
    expect(request.text).toContain("asks for a draw");
    expect(buttonsOn(request).map(({ label }) => label)).toEqual(["Accept", "Decline", "Panel"]);
  });

  it("is not shown to a newcomer who can no longer see the game", async () => {
    const server = await startTestServer();
    const { ann, watcher, discord } = server;
    const lobby = discord.addChannel("lobby");
    await startBattle(server);
    await ann.run("game substitute", { player: watcher.person });
    const list = await watcher.in(lobby).run("game list");
    discord.hide(server.channel, [watcher.person]);
    await server.notice();
    expect(linksIn(await watcher.in(lobby).run("game list"))).toEqual([]);
    expect((await watcher.press(list, /^with /)).text).toBe("That request is no longer waiting for you.");
  });

  it("may be a choice about an opponent who is out of time", async () => {
    const server = await startTestServer();
    await startBattle(server);
    await server.pass(24 * 6);
    expect((await server.bo.run("game list")).text).toContain("**Out of time: you choose**");
  });

  it("may be a league's challenge, or a report to confirm", async () => {
    const { ann, bo, watcher, organiser } = await startTestServer();
    await organiser.run("league new", { name: "Cup" });
    for (const player of [ann, bo, watcher]) await player.run("ladder join");
    await ann.run("ladder report", { opponent: bo.person, result: "win" });
    await watcher.run("ladder challenge", { opponent: ann.person });
    const states = async (player) => (await player.run("game list")).text.match(/You are challenged|Confirm a result/g);
    expect([await states(ann), await states(bo)]).toEqual([["You are challenged"], ["Confirm a result"]]);
  });
});

describe("the server's games", () => {
  it("are listed by an option, by a button, and for somebody who has none", async () => {
    const server = await startTestServer();
    const { ann, watcher } = server;
    await startBattle(server);
    const open = await gameIn(server, "open", { system: "mechattack" });
    const lists = [
      await watcher.run("game list"),
      await ann.run("game list", { server: true }),
      await ann.press(await ann.run("game list"), "Server's games"),
    ];
    for (const list of lists) {
      expect(list.ephemeral).toBe(true);
      expect(list.text).toContain(`<#${open.id}> · **A seat is open**\n-# Ann · MechAttack`);
      expect(list.text).toContain(`<#${server.channel.id}>\n-# Ann v Bo · MS ERA\n-# Round 1 of 5`);
    }
  });

  it("come five to a page, newest first, as do one's own", async () => {
    const server = await startTestServer();
    const ids = [];
    for (const name of "abcdefg") ids.push((await gameIn(server, name)).id);
    const first = await server.watcher.run("game list");
    const second = await server.watcher.press(first, /▶/);
    expect([linksIn(first), linksIn(second)]).toEqual([ids.slice(2).reverse(), ids.slice(0, 2).reverse()]);
    expect([second.id, hasControl(second, /▶/)]).toEqual([first.id, false]);
    const own = await server.ann.press(await server.ann.run("game list"), /▶/);
    expect(buttonsOn(own).map(({ label }) => label)).toEqual(["#f", "#g", "◀ Page 1", "Server's games"]);
  });

  it.each([0, 5])("show no trace of games that the asker can't see, beside %i that they can", async (visible) => {
    const server = await startTestServer();
    const { ann, watcher, discord } = server;
    for (let number = 0; number < visible; number++) await gameIn(server, `open-${number}`);
    const look = async () => appearanceOf(await watcher.run("game list"), []);
    const before = await look();

    const staff = await gameIn(server, "staff");
    await ann.in(staff).run("game new", { thread: true });
    discord.hide(staff, [watcher.person]);
    const secret = await privateGame(server);
    expect(await look()).toBe(before);
    expect(linksIn(await ann.in(secret).run("game list", { server: true }))).toContain(secret.id);

    // After a restart the gateway tells of no archived thread.
    for (const thread of discord.channels(ann.person).filter(({ thread }) => thread)) discord.archive(thread);
    await server.restart();
    expect(await look()).toBe(before);
    expect(codesRefused(server)).toEqual([]);
  });

  it("are the same, and cost no request, however many private threads have games", async () => {
    const server = await startTestServer();
    await gameIn(server, "open");
    const own = await privateGame(server, server.watcher);
    const look = async (place) => linksIn(await server.watcher.in(place).run("game list"));
    const before = [await look(server.channel), await look(own)];
    for (let number = 0; number < 10; number++) await privateGame(server);
    expect([await look(server.channel), await look(own)]).toEqual(before);
    expect(before[1]).toContain(own.id);
    expect(codesRefused(server)).toEqual([]);
  });

  it("are checked again at each press", async () => {
    const server = await startTestServer();
    const channels = [];
    for (const name of "abcdefg") channels.push(await gameIn(server, name));
    const first = await server.watcher.run("game list");
    server.discord.hide(channels[0], [server.watcher.person]);
    await server.notice();
    expect(linksIn(await server.watcher.press(first, /▶/))).toEqual([channels[1].id]);
  });

  it("include those in archived threads that the bot opened, after a restart", async () => {
    const server = await startTestServer();
    const { ann, discord } = server;
    await ann.run("game new", { thread: true });
    const threads = threadsOf(server);
    for (const thread of threads) discord.archive(thread);
    await server.restart();
    expect(linksIn(await server.watcher.run("game list")).sort()).toEqual(threads.map(({ id }) => id).sort());
  });
});
