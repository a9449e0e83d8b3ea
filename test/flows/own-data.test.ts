import { describe, expect, it } from "vitest";
import { startBattle } from "../support/battles.js";
import { everythingIn } from "../support/databases.js";
import { begin, expectRatingsToFollowLog, openLeague, openTables, reportWin, tableIn } from "../support/leagues.js";
import { textOf } from "../support/reading.js";
import { startTestServer, type TestServer, type TestUser } from "../support/test-server.js";

const DAYS = 24;

const fileOn = (message) => Buffer.from(message.attachments[0].bytes).toString();

async function erase(member: TestUser) {
  const { text } = await member.press(await member.run("me", { data: "erase" }), "Erase my data");
  expect(text).toContain("Your data is erased");
}

async function dumpOf({ db }: TestServer) {
  return JSON.stringify(await everythingIn(db));
}

function importing(server: TestServer, ...rows: string[]) {
  return server.organiser
    .run("league import", { file: { name: "past.csv", bytes: Buffer.from(rows.join("\n")) } })
    .then((preview) => server.organiser.press(preview, /^(Import|Save|Add)/));
}

describe("the privacy page", () => {
  it("is one press from /help, and reading it stores nothing", async () => {
    const { ann, db } = await startTestServer();
    const page = await ann.press(await ann.run("help"), "Privacy and your data");
    expect(fileOn(page)).toMatch(/^# Privacy/);
    expect((await ann.press(page, "Export my data")).text).toBe("I store nothing about you.");
    expect(await db.player.count()).toBe(0);
  });
});

describe("exporting one's data", () => {
  it("gives settings, forces, games and matches privately, and nothing of an opponent's but their name", async () => {
    const server = await openLeague(2);
    const { ann, bo, players } = server;
    await ann.run("me", { timezone: "Tokyo" });
    await bo.run("me", { timezone: "Lisbon" });
    await ann.run("force save", { name: "Mine", text: "Gundam" });
    await ann.run("ladder join");
    await reportWin(ann, players[0]);
    await ann.run("game new");
    await bo.run("game join");
    await bo.run("force build", { text: "2x Gouf" });

    const answer = await ann.run("me", { data: "export" });
    expect(answer.ephemeral).toBe(true);
    expect(JSON.parse(fileOn(answer))).toMatchObject({
      profile: { discordId: ann.id, name: "Ann", timeZone: "Asia/Tokyo" },
      savedForces: [{ system: "ms-era", name: "Mine" }],
      games: [{ system: "ms-era", side: "Red", status: "live" }],
      leagues: [{ name: "Cup", rating: { wins: 1 }, matches: [{ first: "Ann", second: "P1", result: "first" }] }],
    });
    for (const secret of ["Gouf", "Lisbon", bo.id, players[0].id, "5e".repeat(32)])
      expect(fileOn(answer)).not.toContain(secret);
  });

  it("keeps back a pairing that only organisers can see yet", async () => {
    const server = await openLeague(4);
    await server.organiser.run("league start", { format: "swiss" });
    expect(JSON.parse(fileOn(await server.players[0].run("me", { data: "export" }))).leagues).toMatchObject([
      { matches: [] },
    ]);
  });

  it("is not mixed with a change of settings", async () => {
    const { ann, db } = await startTestServer();
    expect((await ann.run("me", { data: "export", away: 3 })).text).toContain("by itself");
    expect(await db.player.count()).toBe(0);
  });
});

describe("erasing one's data", () => {
  it("concedes a battle, which the opponent can still replay and export", async () => {
    const server = await startTestServer({ names: ["Annabel", "Bo"] });
    const { ann, bo } = server;
    await startBattle(server);
    await ann.run("force save", { name: "Keepsake", text: "Gundam" });
    await erase(ann);
    expect(server.posts().map(textOf).join()).toContain("Game over");
    expect(await dumpOf(server)).not.toMatch(new RegExp(`Annabel|Keepsake|${ann.id}`));
    expect((await bo.run("game status")).text).not.toContain("open seat");
    expect((await bo.run("game replay")).attachments).toHaveLength(1);
    expect(JSON.parse(fileOn(await bo.run("game log")))).toMatchObject({
      status: "finished",
      players: [{ side: "Red" }, { side: "Blue", name: "Bo" }],
    });
  });

  it("calls off a friendly that has not begun, but only reopens a seat that was kept for them", async () => {
    const server = await startTestServer();
    const { ann, bo, watcher, db } = server;
    await ann.run("game new", { opponent: bo.person });
    await erase(bo);
    await watcher.run("game join");
    expect(await db.seat.count({ where: { playerId: null } })).toBe(0);
    await erase(watcher);
    expect(await db.game.findFirst()).toMatchObject({ status: "cancelled" });
  });

  it("asks again if they have joined a game since the warning", async () => {
    const server = await startTestServer();
    await server.ann.run("me", { quiet: "23-7" });
    const warning = await server.ann.run("me", { data: "erase" });
    await startBattle(server);
    expect((await server.ann.press(warning, "Erase my data")).text).toContain("You give up 1 live game");
    expect(await server.db.game.findFirst()).toMatchObject({ status: "live" });
  });

  it("leaves opponents' ratings as they were, and no name that a sheet had for them", async () => {
    const server = await openLeague(2);
    const [one, two] = server.players;
    await importing(server, "Date,Winner,Loser", "2029-03-28,Oldname,P2");
    await server.organiser.press(
      await server.organiser.run("league link", { "imported-name": "Oldname", player: one.person }),
      /Link/,
    );
    await reportWin(one, two);
    const before = tableIn((await two.run("ladder standings")).text).at(-1);
    await erase(one);
    expect(await dumpOf(server)).not.toMatch(new RegExp(`oldname|"P1"|${one.id}`, "i"));
    expect(tableIn((await two.run("ladder standings")).text)).toEqual([before.replace(/^2/, "1")]);
    expect((await two.run("ladder history")).text).toContain("Former player");
    await expectRatingsToFollowLog(server);
  });

  it("is no way into a second seat, and leaves no mark once the game has ended", async () => {
    const server = await startTestServer();
    const { ann, bo } = server;
    const everybody = [ann, bo, server.member("Ed"), server.member("Flo")];
    await ann.run("game new", { players: 4, teams: 2 });
    for (const player of everybody.slice(1)) await player.run("game join");
    for (const player of everybody) await player.run("force ready");
    await erase(ann);
    expect((await bo.run("game substitute", { player: ann.person })).text).toContain("seen its secrets");
    await server.organiser.run("game cancel");
    expect(await server.db.formerSeat.findMany()).toMatchObject([{ playerId: null, mark: null }]);
  });

  it("drops a request that names somebody who has never played", async () => {
    const server = await startTestServer();
    await startBattle(server);
    await server.ann.run("game substitute", { player: server.watcher.person });
    await erase(server.watcher);
    expect(server.lastPost().text).toContain("request is closed, as somebody in it is no longer available.");
    expect(await dumpOf(server)).not.toContain(server.watcher.id);
  });

  it("is not undone by importing the same sheet again", async () => {
    const server = await openLeague(2);
    const sheet = ["Date,Winner,Loser", "2029-03-28,P1,P2"];
    await importing(server, ...sheet);
    await erase(server.players[0]);
    await importing(server, ...sheet, "2029-03-29,P2,Newcomer");
    expect(await server.db.leagueMatch.count()).toBe(2);
    expect(await dumpOf(server)).not.toMatch(/"p1"/i);
  });

  it("gives an organiser no free hand with their own old matches", async () => {
    const server = await openLeague(1);
    await server.organiser.run("ladder join");
    await reportWin(server.players[0], server.organiser);
    await erase(server.organiser);
    await server.organiser.run("league void", { match: "1", reason: "Never happened" });
    expect(await server.db.leagueMatch.findFirst()).toMatchObject({ status: "done", correction: expect.any(Number) });
  });

  it.each(["a round", "a challenge"])(
    "makes no post that names them, and is a rated loss in the battle of %s",
    async (kind) => {
      const server = await openLeague(1);
      const { ann, watcher, players } = server;
      await ann.run("ladder join");
      if (kind === "a round") await begin(server);
      else {
        await players[0].run("ladder challenge", { opponent: ann.person });
        await ann.run("ladder accept");
      }
      const [{ thread }] = await openTables(server);
      for (const player of [ann, players[0]]) await player.in(thread).run("force ready");
      await ann.in(thread).run("game draw");
      const everyPost = () => [...watcher.sees(), ...watcher.in(thread).sees()];
      const earlier = everyPost().map(({ id }) => id);
      await erase(ann);
      const posts = everyPost()
        .filter(({ id }) => !earlier.includes(id))
        .map(textOf)
        .join();
      expect(posts).toMatch(/P1 beat Former player.*Game over/s);
      expect(posts).not.toMatch(new RegExp(`Ann|${ann.id}`));
      expect(await server.db.leagueMatch.findMany()).toMatchObject([
        { result: "first", source: "game", isRated: true },
      ]);
    },
  );

  it("is no way out of a loss that they have disputed", async () => {
    const server = await openLeague(2);
    const [one, two] = server.players;
    await one.run("ladder report", { result: "win", opponent: two.person });
    await two.run("ladder dispute");
    await erase(two);
    expect(await server.db.leagueMatch.findMany()).toMatchObject([{ status: "done", result: "first", isRated: true }]);
  });

  it("forfeits a season's table, and the season goes on", async () => {
    const server = await openLeague(4);
    await begin(server);
    const [table, other] = await openTables(server);
    await erase(table.red);
    expect(await server.db.leagueMatch.findFirst({ where: { number: table.number } })).toMatchObject({
      status: "done",
      result: "second",
    });
    await reportWin(other.red, other.blue);
    expect(await server.db.season.findFirst()).toMatchObject({ round: 2 });
  });
});

describe("a server that has removed the bot", () => {
  async function removed() {
    const server = await openLeague(2);
    await reportWin(server.players[0], server.players[1]);
    await startBattle(server);
    await server.ann.run("force save", { name: "Keepsake", text: "Gundam" });
    await server.organiser.run("settings", { system: "mechattack" });
    server.discord.setStanding("removed");
    await server.notice();
    return server;
  }

  it("is purged after 30 days, leaving only what people keep for every server", async () => {
    const server = await removed();
    await server.pass(30 * DAYS - 1);
    expect(await server.db.game.count()).toBe(1);
    await server.pass(2);
    const left = Object.entries(await everythingIn(server.db)).filter(([, rows]) => rows.length > 0);
    expect(left.map(([table]) => table).toSorted()).toEqual(["heartbeat", "metTerms", "player", "savedForce"]);
    expect(await server.db.player.findMany()).toMatchObject([{ name: "Ann" }]);
  });

  it("does not take with it somebody's wish to have no terms explained", async () => {
    const server = await startTestServer();
    await server.bo.run("me", { terms: false });
    await server.organiser.run("settings", { system: "mechattack" });
    server.discord.setStanding("removed");
    await server.notice();
    await server.pass(30 * DAYS + 1);
    expect(await server.db.defaultSystem.count()).toBe(0);
    expect(await server.db.player.findMany()).toMatchObject([{ name: "Bo", wantsTerms: false }]);
  });

  it("loses nothing if it added the bot again while that was down", async () => {
    const server = await removed();
    await server.restart(() => {
      server.discord.setStanding("member");
      server.clock.time += 40 * DAYS * 3_600_000;
    });
    expect([await server.db.league.count(), await server.db.game.count()]).toEqual([1, 1]);
  });

  it("is noticed at start-up even if it had only a league", async () => {
    const server = await openLeague(0);
    await server.restart(() => server.discord.setStanding("removed"));
    await server.pass(31 * DAYS);
    expect(await server.db.league.count()).toBe(0);
  });
});
