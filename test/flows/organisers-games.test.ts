import { describe, expect, it } from "vitest";
import { begin, importRows, type LeagueTestServer, openLeague, openTables, postSaying } from "../support/leagues.js";

const DAY = 24;

/** The organiser, Di, is Blue, and so the second player. */
async function ownMatch(options = {}) {
  const server = await openLeague(1, options);
  await server.organiser.run("ladder join");
  await begin(server);
  const [{ thread }] = await openTables(server);
  return { server, thread, organiser: server.organiser, opponent: server.players[0] };
}

function matchIn({ db }: LeagueTestServer) {
  return db.leagueMatch.findFirstOrThrow();
}

describe("a sole organiser's own match, still disputed at the deadline,", () => {
  it("goes by their opponent's report", async () => {
    const { server, organiser, opponent } = await ownMatch({ "report-only": true });
    await opponent.run("ladder report", { result: "draw" });
    await organiser.run("ladder dispute");
    await organiser.run("league result", { match: "1", player: organiser.person, result: "win", reason: "I won" });
    await server.pass(14 * DAY);
    expect(await matchIn(server)).toMatchObject({ status: "done", result: "draw", isRated: true });
    expect(postSaying(server, "no neutral organiser").text).toContain("report stands");
    expect(await server.db.season.findFirst()).toMatchObject({ stage: "closed" });
  });

  it("is their opponent's, unrated, if the report was the organiser's", async () => {
    const { server, organiser, opponent } = await ownMatch({ "report-only": true });
    await organiser.run("ladder report", { result: "win" });
    await opponent.run("ladder dispute");
    await server.pass(14 * DAY);
    expect(await matchIn(server)).toMatchObject({ status: "done", result: "first", isRated: false });
  });

  it("goes by its game if that is in battle, so a false report wins nothing", async () => {
    const { server, organiser, opponent, thread } = await ownMatch({ pace: "no clock" });
    await organiser.in(thread).run("force ready");
    await server.pass(13 * DAY);
    await opponent.in(thread).run("force ready");
    await opponent.run("ladder report", { result: "win" });
    await organiser.run("ladder dispute");
    await server.pass(DAY);
    expect(await matchIn(server)).toMatchObject({ result: "second", source: "game" });
  });

  it("waits if the league has another organiser", async () => {
    const { server, organiser, opponent } = await ownMatch({ "report-only": true });
    await server.member("Ed", { organiser: true }).run("league nudge");
    await opponent.run("ladder report", { result: "win" });
    await organiser.run("ladder dispute");
    await server.pass(14 * DAY);
    expect(await matchIn(server)).toMatchObject({ status: "disputed" });
  });
});

describe("a sole organiser's own match, disputed outside any round,", () => {
  async function disputed() {
    const server = await openLeague(1, { "report-only": true });
    await server.organiser.run("ladder join");
    await server.players[0].run("ladder report", { result: "win", opponent: server.organiser.person });
    await server.organiser.run("ladder dispute");
    return server;
  }

  it("goes by their opponent's report after 14 days, of which both are warned", async () => {
    const server = await disputed();
    expect(postSaying(server, "within 14 days").pinged).toEqual([server.organiser.id, server.players[0].id]);
    await server.pass(14 * DAY - 1);
    expect(await matchIn(server)).toMatchObject({ status: "disputed" });
    await server.pass(1);
    expect(await matchIn(server)).toMatchObject({ status: "done", result: "first", isRated: true });
  });

  it("waits if a neutral organiser has appeared meanwhile, whatever they did", async () => {
    const server = await disputed();
    await importRows(server.member("Ed", { organiser: true }), "2029-01-13,Gil,Tom");
    await server.pass(30 * DAY);
    expect(await server.db.leagueMatch.count({ where: { status: "disputed" } })).toBe(1);
    expect(await server.db.league.findFirst()).toMatchObject({ dueAt: null });
  });

  it("is not held up by a player who has only answered a request", async () => {
    const server = await disputed();
    await server.ann.run("ladder join");
    await server.organiser.run("league settings", { "confirm-hours": 1 });
    await server.ann.press(postSaying(server, "asks to"), "Confirm");
    await server.pass(14 * DAY);
    expect(await matchIn(server)).toMatchObject({ status: "done", result: "first" });
  });
});

describe("an organiser", () => {
  it("does not escape their own game by cancelling it, handing it over or locking its thread", async () => {
    const { server, organiser, opponent, thread } = await ownMatch();
    for (const player of [organiser, opponent]) await player.in(thread).run("force ready");
    expect((await organiser.in(thread).run("game cancel")).text).toContain("can't be cancelled by its players");
    await organiser.in(thread).run("game substitute", { player: server.ann.person });
    await server.ann.in(thread).run("game accept");
    expect((await organiser.in(thread).run("game cancel")).text).toContain("can't be cancelled by its players");
    server.discord.archive(thread, { locked: true });
    await server.notice();
    await server.pass(14 * DAY);
    expect(await matchIn(server)).toMatchObject({ result: "first", isRated: true });
    // A game that has ended tries its last post once, in case the thread has been unlocked.
    expect(server.takeRefusals().filter(({ message }) => message !== "Thread is locked")).toEqual([]);
  });

  it("who cancels somebody else's league game is named in the league's channel and its audit log", async () => {
    const server = await openLeague(2);
    await begin(server);
    const [{ thread }] = await openTables(server);
    await server.organiser.in(thread).run("game cancel");
    expect(postSaying(server, "cancelled the game of").pinged).toEqual(server.players.map(({ id }) => id));
    expect((await server.organiser.run("league audit")).text).toMatch(/Di.*cancelled the game of.*P1 v P2/);
  });
});
