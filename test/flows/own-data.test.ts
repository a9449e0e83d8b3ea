import { describe, expect, it } from "vitest";
import { startBattle } from "../support/battles.js";
import { type Club, type Member, openClub } from "../support/club.js";
import { everythingIn } from "../support/databases.js";
import { begin, expectRatingsToFollowLog, openLeague, openTables, reportWin, tableIn } from "../support/leagues.js";
import { textOf } from "../support/reading.js";

const DAYS = 24;

const fileOn = (message) => Buffer.from(message.attachments[0].bytes).toString();

async function erase(member: Member) {
  const { text } = await member.press(await member.run("me", { data: "erase" }), "Erase my data");
  expect(text).toContain("Your data is erased");
}

async function dumpOf({ db }: Club) {
  return JSON.stringify(await everythingIn(db));
}

function importing(club: Club, ...rows: string[]) {
  return club.organiser
    .run("league import", { file: { name: "past.csv", bytes: Buffer.from(rows.join("\n")) } })
    .then((preview) => club.organiser.press(preview, /^(Import|Save|Add)/));
}

describe("the privacy page", () => {
  it("is one press from /help, and reading it stores nothing", async () => {
    const { ann, db } = await openClub();
    const page = await ann.press(await ann.run("help"), "Privacy and your data");
    expect(fileOn(page)).toMatch(/^# Privacy/);
    expect((await ann.press(page, "Export my data")).text).toBe("I store nothing about you.");
    expect(await db.player.count()).toBe(0);
  });
});

describe("exporting one's data", () => {
  it("gives settings, forces, games and matches privately, and nothing of an opponent's but their name", async () => {
    const club = await openLeague(2);
    const { ann, bo, players } = club;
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
    const club = await openLeague(4);
    await club.organiser.run("league start", { format: "swiss" });
    expect(JSON.parse(fileOn(await club.players[0].run("me", { data: "export" }))).leagues).toMatchObject([
      { matches: [] },
    ]);
  });

  it("is not mixed with a change of settings", async () => {
    const { ann, db } = await openClub();
    expect((await ann.run("me", { data: "export", away: 3 })).text).toContain("by itself");
    expect(await db.player.count()).toBe(0);
  });
});

describe("erasing one's data", () => {
  it("concedes a battle, which the opponent can still replay and export", async () => {
    const club = await openClub({ names: ["Annabel", "Bo"] });
    const { ann, bo } = club;
    await startBattle(club);
    await ann.run("force save", { name: "Keepsake", text: "Gundam" });
    await erase(ann);
    expect(club.posts().map(textOf).join()).toContain("Game over");
    expect(await dumpOf(club)).not.toMatch(new RegExp(`Annabel|Keepsake|${ann.id}`));
    expect((await bo.run("game status")).text).not.toContain("open seat");
    expect((await bo.run("game replay")).attachments).toHaveLength(1);
    expect(JSON.parse(fileOn(await bo.run("game log")))).toMatchObject({
      status: "finished",
      players: [{ side: "Red" }, { side: "Blue", name: "Bo" }],
    });
  });

  it("calls off a friendly that has not begun, but only reopens a seat that was kept for them", async () => {
    const club = await openClub();
    const { ann, bo, watcher, db } = club;
    await ann.run("game new", { opponent: bo.person });
    await erase(bo);
    await watcher.run("game join");
    expect(await db.seat.count({ where: { playerId: null } })).toBe(0);
    await erase(watcher);
    expect(await db.game.findFirst()).toMatchObject({ status: "cancelled" });
  });

  it("asks again if they have joined a game since the warning", async () => {
    const club = await openClub();
    await club.ann.run("me", { quiet: "23-7" });
    const warning = await club.ann.run("me", { data: "erase" });
    await startBattle(club);
    expect((await club.ann.press(warning, "Erase my data")).text).toContain("You give up 1 live game");
    expect(await club.db.game.findFirst()).toMatchObject({ status: "live" });
  });

  it("leaves opponents' ratings as they were, and no name that a sheet had for them", async () => {
    const club = await openLeague(2);
    const [one, two] = club.players;
    await importing(club, "Date,Winner,Loser", "2029-03-28,Oldname,P2");
    await club.organiser.press(
      await club.organiser.run("league link", { "imported-name": "Oldname", player: one.person }),
      /Link/,
    );
    await reportWin(one, two);
    const before = tableIn((await two.run("ladder standings")).text).at(-1);
    await erase(one);
    expect(await dumpOf(club)).not.toMatch(new RegExp(`oldname|"P1"|${one.id}`, "i"));
    expect(tableIn((await two.run("ladder standings")).text)).toEqual([before.replace(/^2/, "1")]);
    expect((await two.run("ladder history")).text).toContain("Former player");
    await expectRatingsToFollowLog(club);
  });

  it("is no way into a second seat, and leaves no mark once the game has ended", async () => {
    const club = await openClub();
    const { ann, bo } = club;
    const everybody = [ann, bo, club.member("Ed"), club.member("Flo")];
    await ann.run("game new", { players: 4, teams: 2 });
    for (const player of everybody.slice(1)) await player.run("game join");
    for (const player of everybody) await player.run("force ready");
    await erase(ann);
    expect((await bo.run("game substitute", { player: ann.person })).text).toContain("seen its secrets");
    await club.organiser.run("game cancel");
    expect(await club.db.formerSeat.findMany()).toMatchObject([{ playerId: null, mark: null }]);
  });

  it("drops a request that names somebody who has never played", async () => {
    const club = await openClub();
    await startBattle(club);
    await club.ann.run("game substitute", { player: club.watcher.person });
    await erase(club.watcher);
    expect(club.lastPost().text).toContain("request is closed, as somebody in it is no longer available.");
    expect(await dumpOf(club)).not.toContain(club.watcher.id);
  });

  it("is not undone by importing the same sheet again", async () => {
    const club = await openLeague(2);
    const sheet = ["Date,Winner,Loser", "2029-03-28,P1,P2"];
    await importing(club, ...sheet);
    await erase(club.players[0]);
    await importing(club, ...sheet, "2029-03-29,P2,Newcomer");
    expect(await club.db.leagueMatch.count()).toBe(2);
    expect(await dumpOf(club)).not.toMatch(/"p1"/i);
  });

  it("gives an organiser no free hand with their own old matches", async () => {
    const club = await openLeague(1);
    await club.organiser.run("ladder join");
    await reportWin(club.players[0], club.organiser);
    await erase(club.organiser);
    await club.organiser.run("league void", { match: "1", reason: "Never happened" });
    expect(await club.db.leagueMatch.findFirst()).toMatchObject({ status: "done", correction: expect.any(Number) });
  });

  it.each(["a round", "a challenge"])(
    "makes no post that names them, and is a rated loss in the battle of %s",
    async (kind) => {
      const club = await openLeague(1);
      const { ann, watcher, players } = club;
      await ann.run("ladder join");
      if (kind === "a round") await begin(club);
      else {
        await players[0].run("ladder challenge", { opponent: ann.person });
        await ann.run("ladder accept");
      }
      const [{ thread }] = await openTables(club);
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
      expect(await club.db.leagueMatch.findMany()).toMatchObject([{ result: "first", source: "game", isRated: true }]);
    },
  );

  it("is no way out of a loss that they have disputed", async () => {
    const club = await openLeague(2);
    const [one, two] = club.players;
    await one.run("ladder report", { result: "win", opponent: two.person });
    await two.run("ladder dispute");
    await erase(two);
    expect(await club.db.leagueMatch.findMany()).toMatchObject([{ status: "done", result: "first", isRated: true }]);
  });

  it("forfeits a season's table, and the season goes on", async () => {
    const club = await openLeague(4);
    await begin(club);
    const [table, other] = await openTables(club);
    await erase(table.red);
    expect(await club.db.leagueMatch.findFirst({ where: { number: table.number } })).toMatchObject({
      status: "done",
      result: "second",
    });
    await reportWin(other.red, other.blue);
    expect(await club.db.season.findFirst()).toMatchObject({ round: 2 });
  });
});

describe("a server that has removed the bot", () => {
  async function removed() {
    const club = await openLeague(2);
    await reportWin(club.players[0], club.players[1]);
    await startBattle(club);
    await club.ann.run("force save", { name: "Keepsake", text: "Gundam" });
    await club.organiser.run("settings", { system: "mechattack" });
    club.discord.setStanding("removed");
    await club.notice();
    return club;
  }

  it("is purged after 30 days, leaving only what people keep for every server", async () => {
    const club = await removed();
    await club.pass(30 * DAYS - 1);
    expect(await club.db.game.count()).toBe(1);
    await club.pass(2);
    const left = Object.entries(await everythingIn(club.db)).filter(([, rows]) => rows.length > 0);
    expect(left.map(([table]) => table).toSorted()).toEqual(["heartbeat", "metTerms", "player", "savedForce"]);
    expect(await club.db.player.findMany()).toMatchObject([{ name: "Ann" }]);
  });

  it("does not take with it somebody's wish to have no terms explained", async () => {
    const club = await openClub();
    await club.bo.run("me", { terms: false });
    await club.organiser.run("settings", { system: "mechattack" });
    club.discord.setStanding("removed");
    await club.notice();
    await club.pass(30 * DAYS + 1);
    expect(await club.db.defaultSystem.count()).toBe(0);
    expect(await club.db.player.findMany()).toMatchObject([{ name: "Bo", wantsTerms: false }]);
  });

  it("loses nothing if it added the bot again while that was down", async () => {
    const club = await removed();
    await club.restart(() => {
      club.discord.setStanding("member");
      club.clock.time += 40 * DAYS * 3_600_000;
    });
    expect([await club.db.league.count(), await club.db.game.count()]).toEqual([1, 1]);
  });

  it("is noticed at start-up even if it had only a league", async () => {
    const club = await openLeague(0);
    await club.restart(() => club.discord.setStanding("removed"));
    await club.pass(31 * DAYS);
    expect(await club.db.league.count()).toBe(0);
  });
});
