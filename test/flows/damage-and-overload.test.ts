import { describe, expect, it } from "vitest";
import { range } from "../../src/engine/basics/lists.js";
import { startBattle } from "../support/battles.js";
import { holdingWriteLock } from "../support/databases.js";
import { begin, openLeague, openTables } from "../support/leagues.js";
import { concede } from "../support/players.js";
import { playOn } from "../support/stored-games.js";
import { startTestServer, type TestServer } from "../support/test-server.js";

/** Damages a saved game, and returns a function that mends it. */
async function spoil({ db }: TestServer, gameId: string, text: (saved: string) => string) {
  const { revision, match } = await db.snapshot.findFirstOrThrow({ where: { gameId }, orderBy: { revision: "desc" } });
  const save = (saved: string) => db.snapshot.updateMany({ where: { gameId, revision }, data: { match: saved } });
  await save(text(match));
  return () => save(match);
}

async function damagedBattle(text = (saved: string) => saved.replace('"units":[', '"units":[Gundam')) {
  const server = await startTestServer();
  await startBattle(server);
  const { id } = await server.db.game.findFirstOrThrow();
  return { server, id, mend: await spoil(server, id, text) };
}

describe("a damaged game", () => {
  it.each([
    ["is not JSON", (saved: string) => saved.replace('"units":[', '"units":[Gundam')],
    ["does not fit its format (invalid_type)", (saved: string) => saved.replace('"units":', '"Gundam":')],
  ])("is set aside and reported once, without its contents, if it %s", async (fault, text) => {
    const { server, id } = await damagedBattle(text);
    const { ann, bo } = server;
    const before = await server.stored();
    expect((await ann.run("end")).text).toContain(`damaged, so I can't read it. Nothing has been deleted`);
    expect((await bo.run("play")).text).toContain("damaged");
    const notices = server.posts().filter(({ text }) => text.includes("set it aside"));
    expect(notices).toMatchObject([{ pinged: [ann.id, bo.id], text: expect.stringContaining(id) }]);
    const errors = server.takeErrors();
    expect(errors).toMatchObject([{ gameId: id, fault: `Its position ${before.revisions - 1} ${fault}` }]);
    expect(JSON.stringify(errors)).not.toContain("Gundam");
    expect(await server.stored()).toEqual(before);
  });

  it("is found by its clock, and stops neither other games, nor lists, nor quick rolls, nor a new game", async () => {
    const { server } = await damagedBattle();
    const other = server.discord.addChannel("other");
    await server.ann.in(other).run("game new", { opponent: server.bo.person });
    await server.bo.in(other).run("game join");
    await server.pass(60);
    expect(server.takeErrors()).toHaveLength(1);
    expect(server.lastPost().text).toContain("set it aside");
    expect(server.ann.in(other).sees().at(-1).pinged).not.toEqual([]);
    expect((await server.ann.run("game list")).text).toContain(`<#${other.id}>`);
    expect((await server.ann.run("attack", { attacker: "3", target: "2" })).ephemeral).toBe(false);
    expect((await server.ann.run("game new")).text).toContain("You are Red");
  });

  it("carries on at the first start after it is mended, with no time lost", async () => {
    const { server, id, mend } = await damagedBattle();
    const deadlineIn = (post) => Number(/<t:(\d+):R>/.exec(post.text)[1]);
    const deadline = deadlineIn(server.lastPost());
    await server.ann.run("play");
    await server.restart();
    expect(server.takeErrors()).toMatchObject([{ gameId: id }, { gameId: id }]);
    await server.pass(500);
    await server.restart(async () => {
      server.clock.time += 2 * 3_600_000;
      await mend();
    });
    expect(server.lastPost()).toMatchObject({
      pinged: [server.ann.id],
      text: expect.stringContaining("read this game again"),
    });
    expect(deadlineIn(server.lastPost())).toBe(deadline + 502 * 3600);
    await server.ann.run("end");
    expect(server.lastPost().pinged).toEqual([server.bo.id]);
  });

  it("carries on in a thread if its channel has another game by then", async () => {
    const { server, id, mend } = await damagedBattle();
    await server.ann.run("play");
    server.takeErrors();
    await server.watcher.run("game new");
    await server.restart(mend);
    const { channelId } = await server.db.game.findUniqueOrThrow({ where: { id } });
    const thread = server.discord.channels(server.ann.person).find((each) => each.id === channelId);
    expect(thread.thread.parentId).toBe(server.channel.id);
    expect((await server.ann.in(thread).run("end")).text).toContain("Blue to play");
  });

  it("names its scenario or a seat, if that is the damaged part", async () => {
    const server = await startTestServer();
    for (const spoilPart of [
      () => server.db.scenario.updateMany({ data: { json: "{" } }),
      () => server.db.seat.deleteMany(),
    ]) {
      await server.ann.run("game new");
      await spoilPart();
      await server.ann.run("play");
    }
    expect(server.takeErrors().map(({ fault }) => fault)).toEqual([
      "Its scenario is not JSON",
      "One of its seats is missing",
    ]);
  });

  it("never comes back once a player has erased their data, or after 60 days", async () => {
    const erasing = async ({ ann }: TestServer) => ann.press(await ann.run("me", { data: "erase" }), "Erase my data");
    for (const meanwhile of [erasing, (server: TestServer) => server.pass(61 * 24)]) {
      const { server, mend } = await damagedBattle();
      await server.bo.run("play");
      server.takeErrors();
      await meanwhile(server);
      await server.restart(mend);
      expect((await server.watcher.run("game join")).text).toContain("was cancelled");
    }
  });

  it("still ends, is announced and is rated if only its past is damaged", async () => {
    const server = await openLeague(2);
    await begin(server);
    const [{ red, blue, thread }] = await openTables(server);
    for (const player of [red, blue]) await player.in(thread).run("force ready");
    const { id } = await server.db.game.findFirstOrThrow();
    await playOn(server, id);
    await server.db.snapshot.updateMany({
      where: { revision: { lte: 2 } },
      data: { match: '["Ambush",?', events: "[{" },
    });
    for (const player of [red, blue])
      expect((await player.in(thread).run("play")).attachments[0].alt).toContain("0 credits");
    await concede(red.in(thread));
    expect(server.watcher.in(thread).sees().at(-1).text).toMatch(/Dice secret[\s\S]*Game over/);
    expect(await server.db.leagueMatch.findMany()).toMatchObject([{ status: "done", source: "game", isRated: true }]);
  });

  it("goes on if only its past is damaged, and still pings", async () => {
    const server = await startTestServer();
    await startBattle(server);
    for (const method of ["PATCH", "POST"])
      server.discord.failNext({ method, path: /^\/channels\//, status: 500, times: 4 });
    await server.ann.run("end");
    await server.db.snapshot.updateMany({ data: { events: "[{" } });
    await server.pass(0.01);
    expect(server.lastPost()).toMatchObject({
      pinged: [server.bo.id],
      text: expect.stringContaining("a report is missing"),
    });
    expect((await server.bo.run("game log")).text).toContain("damaged");
    expect((await server.bo.run("end")).text).toContain("Red to play");
  });

  it("is left to the organiser at a league's deadline, and costs neither player the match", async () => {
    const server = await openLeague(2);
    await begin(server, { format: "round robin", days: 1 });
    const { id } = await server.db.game.findFirstOrThrow();
    await spoil(server, id, () => "");
    await server.pass(25);
    expect(server.takeErrors()).toMatchObject([{ gameId: id }]);
    expect(await openTables(server)).toHaveLength(1);
    expect(await server.db.season.findFirstOrThrow()).toMatchObject({ isHeld: true });
  });
});

describe("a locked database", () => {
  it("gives a clear error, changes nothing, and recovers", async () => {
    const server = await startTestServer();
    await startBattle(server);
    const before = await server.stored();
    const { message } = await holdingWriteLock(server.databaseUrl, () =>
      server.discord.command(server.ann.person, server.channel, "end"),
    );
    expect(message.text).toContain("My database is locked by other work, so nothing has changed");
    expect(server.takeErrors()).toMatchObject([{ trouble: "busy" }]);
    expect(await server.stored()).toEqual(before);
    expect((await server.ann.run("end")).text).toContain("Blue to play");
  });

  it("has answers deferred in time even when it has lasted long enough to be an outage", async () => {
    const server = await startTestServer({ deferAfterMs: 0, longestHeartbeatGapMs: 90_000 });
    server.clock.time += 100_000;
    const isDeferred = () => server.ann.sees().filter(({ loading }) => loading).length === 3;
    const rolls = await holdingWriteLock(server.databaseUrl, async () => {
      const sent = range(1, 3).map(() =>
        server.discord.command(server.ann.person, server.channel, "roll", { dice: "2d6" }),
      );
      await server.discord.until(isDeferred);
      return sent;
    });
    expect(await Promise.all(rolls)).toMatchObject(range(1, 3).map(() => ({ deferred: true })));
    await server.settle();
    expect(await server.db.outage.count({ where: { until: { gte: new Date(server.clock.time) } } })).toBe(1);
  });
});

describe("an interaction that reaches a second process", () => {
  it("does not confirm its own caution", async () => {
    const server = await startTestServer();
    await startBattle(server, { at: { GUN1: "E9", ZAK2: "E7" } });
    expect((await server.ann.run("end")).text).toContain("send the command again");
    const before = await server.stored();
    await server.restart();
    server.discord.redeliver();
    await server.notice();
    expect(server.takeRefusals()).toMatchObject([{ code: 40060 }]);
    expect(await server.stored()).toEqual(before);
    expect((await server.ann.run("end")).text).toContain("Blue to play");
  });
});

describe("requests that come together", () => {
  it("share one long roll, and never replace a saved force unasked", async () => {
    const server = await startTestServer();
    const together = async (command: string, ...values) => {
      const answers = await Promise.all(
        values.map((each) => server.discord.command(server.ann.person, server.channel, command, each)),
      );
      return answers.map(({ message }) => message.text);
    };
    const roll = { dice: `2d6 ${"for a long reason ".repeat(6)}` };
    for (const answer of await together("roll", roll, roll, roll)) expect(answer).toContain("Rolled");
    const saves = await together("force save", { name: "Mine", text: "Gundam" }, { name: "Mine", text: "2x Zaku" });
    expect(saves.filter((answer) => /replace/i.test(answer))).toHaveLength(1);
  });
});

describe("too many interactions at once", () => {
  const isRefused = ({ message }) => message.text.includes("Too many commands at once");

  it("are refused privately, for their sender alone, until the allowance has refilled", async () => {
    const server = await startTestServer({ rateLimit: { concurrent: 100, burst: 3, perSecond: 1 } });
    const roll = ({ person }) => server.discord.command(person, server.channel, "roll", { dice: "2d6" });
    const answers = await Promise.all(range(1, 5).map(() => roll(server.ann)));
    expect(answers.map(isRefused)).toEqual([false, false, false, true, true]);
    expect(answers[4].message.ephemeral).toBe(true);
    expect(await server.ann.autocomplete("attack", "attacker")).toEqual([]);
    expect(isRefused(await roll(server.bo))).toBe(false);
    server.clock.time += 1000;
    expect([await roll(server.ann), await roll(server.ann)].map(isRefused)).toEqual([false, true]);
  });
});
