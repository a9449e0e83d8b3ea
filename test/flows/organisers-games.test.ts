import { describe, expect, it } from "vitest";
import { begin, importRows, type LeagueClub, openLeague, openTables, postSaying } from "../support/leagues.js";

const DAY = 24;

/** The organiser, Di, is Blue, and so the second player. */
async function ownMatch(options = {}) {
  const club = await openLeague(1, options);
  await club.organiser.run("ladder join");
  await begin(club);
  const [{ thread }] = await openTables(club);
  return { club, thread, organiser: club.organiser, opponent: club.players[0] };
}

function matchIn({ db }: LeagueClub) {
  return db.leagueMatch.findFirstOrThrow();
}

describe("a sole organiser's own match, still disputed at the deadline,", () => {
  it("goes by their opponent's report", async () => {
    const { club, organiser, opponent } = await ownMatch({ "report-only": true });
    await opponent.run("ladder report", { result: "draw" });
    await organiser.run("ladder dispute");
    await organiser.run("league result", { match: "1", player: organiser.person, result: "win", reason: "I won" });
    await club.pass(14 * DAY);
    expect(await matchIn(club)).toMatchObject({ status: "done", result: "draw", isRated: true });
    expect(postSaying(club, "no neutral organiser").text).toContain("report stands");
    expect(await club.db.season.findFirst()).toMatchObject({ stage: "closed" });
  });

  it("is their opponent's, unrated, if the report was the organiser's", async () => {
    const { club, organiser, opponent } = await ownMatch({ "report-only": true });
    await organiser.run("ladder report", { result: "win" });
    await opponent.run("ladder dispute");
    await club.pass(14 * DAY);
    expect(await matchIn(club)).toMatchObject({ status: "done", result: "first", isRated: false });
  });

  it("goes by its game if that is in battle, so a false report wins nothing", async () => {
    const { club, organiser, opponent, thread } = await ownMatch({ pace: "no clock" });
    await organiser.in(thread).run("force ready");
    await club.pass(13 * DAY);
    await opponent.in(thread).run("force ready");
    await opponent.run("ladder report", { result: "win" });
    await organiser.run("ladder dispute");
    await club.pass(DAY);
    expect(await matchIn(club)).toMatchObject({ result: "second", source: "game" });
  });

  it("waits if the league has another organiser", async () => {
    const { club, organiser, opponent } = await ownMatch({ "report-only": true });
    await club.member("Ed", { organiser: true }).run("league nudge");
    await opponent.run("ladder report", { result: "win" });
    await organiser.run("ladder dispute");
    await club.pass(14 * DAY);
    expect(await matchIn(club)).toMatchObject({ status: "disputed" });
  });
});

describe("a sole organiser's own match, disputed outside any round,", () => {
  async function disputed() {
    const club = await openLeague(1, { "report-only": true });
    await club.organiser.run("ladder join");
    await club.players[0].run("ladder report", { result: "win", opponent: club.organiser.person });
    await club.organiser.run("ladder dispute");
    return club;
  }

  it("goes by their opponent's report after 14 days, of which both are warned", async () => {
    const club = await disputed();
    expect(postSaying(club, "within 14 days").pinged).toEqual([club.organiser.id, club.players[0].id]);
    await club.pass(14 * DAY - 1);
    expect(await matchIn(club)).toMatchObject({ status: "disputed" });
    await club.pass(1);
    expect(await matchIn(club)).toMatchObject({ status: "done", result: "first", isRated: true });
  });

  it("waits if a neutral organiser has appeared meanwhile, whatever they did", async () => {
    const club = await disputed();
    await importRows(club.member("Ed", { organiser: true }), "2029-01-13,Gil,Tom");
    await club.pass(30 * DAY);
    expect(await club.db.leagueMatch.count({ where: { status: "disputed" } })).toBe(1);
    expect(await club.db.league.findFirst()).toMatchObject({ dueAt: null });
  });

  it("is not held up by a player who has only answered a request", async () => {
    const club = await disputed();
    await club.ann.run("ladder join");
    await club.organiser.run("league settings", { "confirm-hours": 1 });
    await club.ann.press(postSaying(club, "asks to"), "Confirm");
    await club.pass(14 * DAY);
    expect(await matchIn(club)).toMatchObject({ status: "done", result: "first" });
  });
});

describe("an organiser", () => {
  it("does not escape their own game by cancelling it, handing it over or locking its thread", async () => {
    const { club, organiser, opponent, thread } = await ownMatch();
    for (const player of [organiser, opponent]) await player.in(thread).run("force ready");
    expect((await organiser.in(thread).run("game cancel")).text).toContain("can't be cancelled by its players");
    await organiser.in(thread).run("game substitute", { player: club.ann.person });
    await club.ann.in(thread).run("game accept");
    expect((await organiser.in(thread).run("game cancel")).text).toContain("can't be cancelled by its players");
    club.discord.archive(thread, { locked: true });
    await club.notice();
    await club.pass(14 * DAY);
    expect(await matchIn(club)).toMatchObject({ result: "first", isRated: true });
    // A game that has ended tries its last post once, in case the thread has been unlocked.
    expect(club.takeRefusals().filter(({ message }) => message !== "Thread is locked")).toEqual([]);
  });

  it("who cancels somebody else's league game is named in the league's channel and its audit log", async () => {
    const club = await openLeague(2);
    await begin(club);
    const [{ thread }] = await openTables(club);
    await club.organiser.in(thread).run("game cancel");
    expect(postSaying(club, "cancelled the game of").pinged).toEqual(club.players.map(({ id }) => id));
    expect((await club.organiser.run("league audit")).text).toMatch(/Di.*cancelled the game of.*P1 v P2/);
  });
});
