import { describe, expect, it } from "vitest";
import { sabotage } from "../support/databases.js";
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
    const club = await openLeague(2, { pace: "no clock" });
    const mend = await sabotage(club, 'INSERT ON "Game"');
    await begin(club, { days: 1 });
    club.takeErrors();
    await mend();
    await club.pass(2 * DAY);
    expect(await club.db.season.findMany()).toMatchObject([{ stage: "closed" }]);
  });

  it("for every game, because one of them could not be ended", async () => {
    const club = await openLeague(6, { pace: "no clock" });
    await begin(club, { days: 1, rounds: 1 });
    const mend = await sabotage(club, 'UPDATE ON "LeagueMatch"', 'NEW."number" = 1');
    await club.pass(2 * DAY);
    expect(await club.db.leagueMatch.findMany({ where: { status: "playing" } })).toMatchObject([{ number: 1 }]);
    // Each game that does end runs the league's scheduled jobs again, so the fault is logged more than once.
    expect(new Set(club.takeErrors().map(({ msg }) => msg))).toEqual(new Set(["A league's chores could not be done"]));
    await mend();
    await club.pass(1);
    expect(await club.db.season.findMany()).toMatchObject([{ stage: "closed" }]);
  });

  it("through one round of nothing but byes after another", async () => {
    const club = await openLeague(8, REPORT_ONLY);
    await begin(club, { rounds: 1, "knock-out": "8" });
    await favouritesWin(club);
    await club.organiser.run("league open");
    await favouritesWin(club);
    for (const player of club.players.slice(1)) await player.run("ladder leave");
    await club.organiser.run("league settings", AT_ONCE);
    await club.pass(12);
    expect(postSaying(club, "Season 1 is over").text).toContain(`<@${club.players[0].id}> is the champion`);
  });

  it("for a second drawn knock-out game, after the first has been settled", async () => {
    const club = await openLeague(4, REPORT_ONLY, { ...AT_ONCE, "knock-out-draw": "organiser" });
    await begin(club, { rounds: 1, "knock-out": "4" });
    await favouritesWin(club);
    for (const { number: match, better, worse } of await openTables(club)) {
      await reportWin(better, worse, "draw");
      expect(postSaying(club, "can't end by itself").text).toContain(`#${match}\``);
      await club.organiser.run("league result", {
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
    const club = await openLeague(2, REPORT_ONLY, AT_ONCE);
    await club.organiser.run("league start", { format: "swiss" });
    await club.ann.run("ladder join");
    await club.ann.run("ladder leave");
    await club.organiser.run("league open");
    expect((await club.bo.run("ladder join")).text).not.toContain("paired in the next round");
    await favouritesWin(club);
    expect(await club.db.season.findMany()).toMatchObject([{ stage: "closed", round: 1 }]);
    expect(await club.db.entrant.count()).toBe(2);
  });

  it("take a dispute away from the organisers, except by giving in", async () => {
    const club = await openLeague(2);
    const [one, two] = club.players;
    await one.run("ladder report", { result: "win", opponent: two.person });
    await two.run("ladder dispute");
    expect((await one.run("ladder report", { result: "draw" })).text).toContain("with the organisers");
    await club.pass(3 * DAY);
    expect(await club.db.leagueMatch.findMany()).toMatchObject([{ status: "disputed" }]);
    await one.run("ladder report", { result: "loss" });
    expect(await club.db.leagueMatch.findMany()).toMatchObject([{ status: "done", result: "second" }]);
  });

  it("save their rating by handing a lost game to a friend", async () => {
    const club = await openLeague(2);
    await begin(club);
    const [{ red, blue, thread }] = await openTables(club);
    for (const player of [red, blue]) await player.in(thread).run("force ready");
    await red.in(thread).run("game substitute", { player: club.ann.person });
    await club.ann.in(thread).run("game accept");
    await concede(club.ann.in(thread));
    expect(await club.db.leagueMatch.findMany()).toMatchObject([{ result: "second", isRated: true }]);
    await expectRatingsToFollowLog(club);
  });
});

describe("an organiser", () => {
  it("cannot void their own match by closing the season", async () => {
    const club = await openLeague(1, REPORT_ONLY);
    const { organiser } = club;
    await organiser.run("ladder join");
    await begin(club);
    await club.players[0].run("ladder report", { result: "win" });
    const closing = await organiser.press(await organiser.run("league close"), "Close, and carry ratings");
    expect(closing.text).toContain("your own match");
    expect(await club.db.leagueMatch.findMany()).toMatchObject([{ status: "reported" }]);
  });

  it("who drops a player makes a forfeit, which the statistics leave out", async () => {
    const club = await openLeague(2, REPORT_ONLY);
    await begin(club);
    await club.organiser.run("league drop", { player: club.players[1].person });
    expect((await club.ann.run("ladder stats")).text).toContain("0 matches played");
  });

  it("who changes the missions changes those of the round that has yet to open", async () => {
    const club = await openLeague(2, { missions: "Skirmish" });
    await club.organiser.run("league start", { format: "swiss" });
    await club.organiser.run("league settings", { missions: "Escape" });
    await club.organiser.run("league open");
    expect(postSaying(club, "is open until").text).toContain("Escape");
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
    const club = await openLeague(2, REPORT_ONLY);
    const [one, two] = club.players;
    await one.run("ladder challenge", { opponent: two.person });
    await two.run("ladder accept");
    await begin(club);
    await reportWin(one, two);
    expect(await club.db.leagueMatch.findMany({ where: { status: "done" } })).toMatchObject([{ round: 1 }]);
  });
});

describe("a champion", () => {
  it("may have no result from before the knock-out", async () => {
    const club = await openLeague(2, REPORT_ONLY, AT_ONCE);
    await begin(club, { "knock-out": "2" });
    await club.organiser.run("league void", { match: "1", reason: "No table free" });
    await favouritesWin(club);
    expect(postSaying(club, "Season 1 is over").text).toContain(`<@${club.players[0].id}> is the champion`);
  });
});

it("keeps a round robin to its schedule, and leads a player from an old game to their new thread", async () => {
  const club = await openLeague(4);
  const { organiser, players } = club;
  await players[0].run("game new");
  await players[0].run("game cancel");
  await organiser.run("league start", { format: "round robin" });
  const swap = await organiser.run("league swap", { player: players[0].person, other: players[1].person });
  expect(swap.text).toContain("some players would never meet");
  await organiser.run("league open");
  const [{ thread }] = await openTables(club);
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
