import { describe, expect, it } from "vitest";
import { failWrites } from "../support/databases.js";
import {
  begin,
  expectRatingsToFollowLog,
  favouritesWin,
  openLeague,
  openTables,
  postSaying,
  reportWin,
} from "../support/leagues.js";
import { concede } from "../support/players.js";

const REPORT_ONLY = { "report-only": true };
const AT_ONCE = { "preview-hours": 0 };
const DAY = 24;

describe("a season never stalls unnoticed", () => {
  it("for a game that was still being opened as its deadline passed", async () => {
    const server = await openLeague(2, { pace: "no clock" });
    const mend = await failWrites(server, 'INSERT ON "Game"');
    await begin(server, { days: 1 });
    server.takeErrors();
    await mend();
    await server.pass(2 * DAY);
    expect(await server.db.season.findMany()).toMatchObject([{ stage: "closed" }]);
  });

  it("for every game, because one of them could not be ended", async () => {
    const server = await openLeague(6, { pace: "no clock" });
    await begin(server, { days: 1, rounds: 1 });
    const mend = await failWrites(server, 'UPDATE ON "LeagueMatch"', 'NEW."number" = 1');
    await server.pass(2 * DAY);
    expect(await server.db.leagueMatch.findMany({ where: { status: "playing" } })).toMatchObject([{ number: 1 }]);
    // Each game that does end runs the league's scheduled jobs again, so the fault is logged more than once.
    expect(new Set(server.takeErrors().map(({ msg }) => msg))).toEqual(new Set(["A league's scheduled jobs failed"]));
    await mend();
    await server.pass(1);
    expect(await server.db.season.findMany()).toMatchObject([{ stage: "closed" }]);
  });

  it("through one round of nothing but byes after another", async () => {
    const server = await openLeague(8, REPORT_ONLY);
    await begin(server, { rounds: 1, "knock-out": "8" });
    await favouritesWin(server);
    await server.organiser.run("league open");
    await favouritesWin(server);
    for (const player of server.players.slice(1)) await player.run("ladder leave");
    await server.organiser.run("league settings", AT_ONCE);
    await server.pass(12);
    expect(postSaying(server, "Season 1 is over").text).toContain(`<@${server.players[0].id}> is the champion`);
  });

  it("for a second drawn knock-out game, after the first has been settled", async () => {
    const server = await openLeague(4, REPORT_ONLY, { ...AT_ONCE, "knock-out-draw": "organiser" });
    await begin(server, { rounds: 1, "knock-out": "4" });
    await favouritesWin(server);
    for (const { number: match, better, worse } of await openTables(server)) {
      await reportWin(better, worse, "draw");
      expect(postSaying(server, "can't end by itself").text).toContain(`#${match}\``);
      await server.organiser.run("league result", {
        match: String(match),
        player: better.person,
        result: "win",
        reason: "Roll-off",
      });
    }
  });
});

describe("a player cannot", () => {
  it("add a Swiss round by coming and going", async () => {
    const server = await openLeague(2, REPORT_ONLY, AT_ONCE);
    await server.organiser.run("league start", { format: "swiss" });
    await server.ann.run("ladder join");
    await server.ann.run("ladder leave");
    await server.organiser.run("league open");
    expect((await server.bo.run("ladder join")).text).not.toContain("paired in the next round");
    await favouritesWin(server);
    expect(await server.db.season.findMany()).toMatchObject([{ stage: "closed", round: 1 }]);
    expect(await server.db.entrant.count()).toBe(2);
  });

  it("take a dispute away from the organisers, except by giving in", async () => {
    const server = await openLeague(2);
    const [one, two] = server.players;
    await one.run("ladder report", { result: "win", opponent: two.person });
    await two.run("ladder dispute");
    expect((await one.run("ladder report", { result: "draw" })).text).toContain("with the organisers");
    await server.pass(3 * DAY);
    expect(await server.db.leagueMatch.findMany()).toMatchObject([{ status: "disputed" }]);
    await one.run("ladder report", { result: "loss" });
    expect(await server.db.leagueMatch.findMany()).toMatchObject([{ status: "done", result: "second" }]);
  });

  it("save their rating by handing a lost game to a friend", async () => {
    const server = await openLeague(2);
    await begin(server);
    const [{ red, blue, thread }] = await openTables(server);
    for (const player of [red, blue]) await player.in(thread).run("force ready");
    await red.in(thread).run("game substitute", { player: server.ann.person });
    await server.ann.in(thread).run("game accept");
    await concede(server.ann.in(thread));
    expect(await server.db.leagueMatch.findMany()).toMatchObject([{ result: "second", isRated: true }]);
    await expectRatingsToFollowLog(server);
  });
});

describe("an organiser", () => {
  it("cannot void their own match by closing the season", async () => {
    const server = await openLeague(1, REPORT_ONLY);
    const { organiser } = server;
    await organiser.run("ladder join");
    await begin(server);
    await server.players[0].run("ladder report", { result: "win" });
    const closing = await organiser.press(await organiser.run("league close"), "Close, and carry ratings");
    expect(closing.text).toContain("your own match");
    expect(await server.db.leagueMatch.findMany()).toMatchObject([{ status: "reported" }]);
  });

  it("who drops a player makes a forfeit, which the statistics leave out", async () => {
    const server = await openLeague(2, REPORT_ONLY);
    await begin(server);
    await server.organiser.run("league drop", { player: server.players[1].person });
    expect((await server.ann.run("ladder stats")).text).toContain("0 matches played");
  });

  it("who changes the missions changes those of the round that has yet to open", async () => {
    const server = await openLeague(2, { missions: "Skirmish" });
    await server.organiser.run("league start", { format: "swiss" });
    await server.organiser.run("league settings", { missions: "Escape" });
    await server.organiser.run("league open");
    expect(postSaying(server, "is open until").text).toContain("Escape");
  });

  it("can give the league a name that looks like a member's id in the audit log", async () => {
    const { organiser } = await openLeague(1);
    await organiser.run("league settings", { name: "Cup {1}", "lose-on-time": false });
    const { text } = await organiser.run("league audit");
    expect(text).not.toContain("P1");
    expect(text).toContain("lose-on-time to false");
  });
});

describe("two players with both a challenge and a round's table", () => {
  it("report the table first", async () => {
    const server = await openLeague(2, REPORT_ONLY);
    const [one, two] = server.players;
    await one.run("ladder challenge", { opponent: two.person });
    await two.run("ladder accept");
    await begin(server);
    await reportWin(one, two);
    expect(await server.db.leagueMatch.findMany({ where: { status: "done" } })).toMatchObject([{ round: 1 }]);
  });
});

describe("a champion", () => {
  it("may have no result from before the knock-out", async () => {
    const server = await openLeague(2, REPORT_ONLY, AT_ONCE);
    await begin(server, { "knock-out": "2" });
    await server.organiser.run("league void", { match: "1", reason: "No table free" });
    await favouritesWin(server);
    expect(postSaying(server, "Season 1 is over").text).toContain(`<@${server.players[0].id}> is the champion`);
  });
});

it("keeps a round robin to its schedule, and leads a player from an old game to their new thread", async () => {
  const server = await openLeague(4);
  const { organiser, players } = server;
  await players[0].run("game new");
  await players[0].run("game cancel");
  await organiser.run("league start", { format: "round robin" });
  const swap = await organiser.run("league swap", { player: players[0].person, other: players[1].person });
  expect(swap.text).toContain("some players would never meet");
  await organiser.run("league open");
  const [{ thread }] = await openTables(server);
  expect((await players[0].run("play")).text).toContain(`is in <#${thread.id}>`);
});

it("takes a bare /ladder confirm for the report, when an organiser also wants to change that match", async () => {
  const { organiser, players, db } = await openLeague(1, REPORT_ONLY);
  const [player] = players;
  await organiser.run("ladder join");
  await organiser.run("ladder report", { result: "loss", opponent: player.person });
  await organiser.run("league result", { match: "1", player: organiser.person, result: "win", reason: "Recount" });
  expect((await player.run("ladder confirm")).text).toContain("P1 beat Di");
  expect(await db.leagueMatch.findMany()).toMatchObject([{ status: "done", source: "report" }]);
});

it("confirms a report that is named by its number", async () => {
  const {
    players: [one, two],
  } = await openLeague(2);
  await one.run("ladder report", { result: "win", opponent: two.person });
  expect((await two.run("ladder confirm", { match: "1" })).text).toContain("It is confirmed, and rated");
});
