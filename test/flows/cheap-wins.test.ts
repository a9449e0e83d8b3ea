import { describe, expect, it } from "vitest";
import { parseSquare } from "../../src/engine/board/square.js";
import { alterState } from "../support/battles.js";
import {
  expectRatingsToFollowLog,
  importRows,
  openLeague,
  openTables,
  postSaying,
  reportWin,
  tableIn,
} from "../support/leagues.js";
import { endTurn } from "../support/players.js";
import { textOf } from "../support/reading.js";

const DAY = 24;

/** Starts a rated ladder game of MS ERA from a challenge. The rival, P1, plays first and takes a lead of 1 to 0. */
async function rivalAhead() {
  const server = await openLeague(2);
  const [one, two] = server.players;
  await one.run("ladder challenge", { opponent: two.person });
  await two.press(postSaying(server, "challenges"), "Accept");
  const [{ thread }] = await openTables(server);
  const [rival, honest] = [one, two].map((player) => ({ ...player, ...player.in(thread) }));
  await rival.run("force ready");
  server.nextDice([], [], [6, 6], [1, 1]);
  await honest.run("force ready");
  await alterState(server, (state) => {
    state.blips = [{ number: 1, kind: "Intel", at: parseSquare("G15"), isFaceUp: true }];
  });
  expect((await rival.run("pickup", { unit: "GUN1" })).text).toContain("Red (you) 1 credit");
  return {
    server,
    rival,
    honest,
    told: () => server.watcher.in(thread).sees().map(textOf).join("\n"),
    ladder: () => tableIn(server.posts()[0].text),
  };
}

/** Glicko-2 moves two newcomers by 162 points. */
const RIVAL_BEATEN = ["1 P2 1662? 1-0-0", "2 P1 1338? 0-0-1"];

describe("a ladder player who is ahead", () => {
  it("can't stop the game, and loses it by walking off the board", async () => {
    const { server, rival, honest, told, ladder } = await rivalAhead();
    expect((await rival.run("game cancel")).text).toContain("can't be cancelled by its players");
    expect((await rival.run("game overdue", { choice: "win" })).text).toMatch(/time/);

    await rival.run("me", { away: 15 });
    await server.pass(15 * DAY);
    expect(await server.db.leagueMatch.findFirst()).toMatchObject({ status: "playing" });

    const leave = (unit: string) => rival.run("use", { action: "withdraw", unit });
    await rival.press(await leave("GUN1"), "Leave the board anyway");
    const warning = await leave("GM1");
    expect(warning.text).toContain("This ends the game, and you lose.");
    await rival.press(warning, "Leave the board anyway");
    expect(told()).toContain("Red quit the field");
    expect(ladder()).toEqual(RIVAL_BEATEN);
    expect((await honest.run("ladder profile")).text).toContain("1662");
    await expectRatingsToFollowLog(server);
  });

  it("loses on time by never coming back", async () => {
    const { server, told, ladder } = await rivalAhead();
    await server.pass(5 * DAY);
    expect(told()).toContain("Red ran out of time.");
    expect(ladder()).toEqual(RIVAL_BEATEN);
  });

  it("takes a rated loss by leaving the league", async () => {
    const { server, rival } = await rivalAhead();
    expect((await rival.run("ladder leave")).text).toContain("goes on, and is rated");
    await server.pass(5 * DAY);
    expect(await server.db.leagueMatch.findFirst()).toMatchObject({ result: "second", isRated: true });
  });

  it("gains nothing by reporting the battle as won while the opponent is away", async () => {
    const { server, rival, honest } = await rivalAhead();
    await endTurn(rival);
    await honest.run("me", { away: 5 });
    await rival.press(await rival.run("ladder report", { result: "win", opponent: honest.person }), "This battle");
    await server.pass(3 * DAY);
    expect(server.lastPost().text).toContain("was not confirmed, so the battle goes on");
    expect(await server.db.leagueMatch.findFirst()).toMatchObject({ status: "playing", result: null });
    expect((await endTurn(honest)).text).toContain("Round 2");
  });
});

describe("a report against a ladder player who is away", () => {
  it("is confirmed automatically only 48 hours after they are back", async () => {
    const server = await openLeague(2);
    const [one, two] = server.players;
    await two.run("me", { away: 5 });
    await one.run("ladder report", { result: "win", opponent: two.person });
    await server.pass(7 * DAY - 1);
    expect(await server.db.leagueMatch.findFirst()).toMatchObject({ status: "reported" });
    await server.pass(2);
    expect(await server.db.leagueMatch.findFirst()).toMatchObject({ status: "done", result: "first" });
  });
});

describe("a ladder season", () => {
  it("is not won by sitting on an old rating", async () => {
    const server = await openLeague(4, {}, { "repeat-limit": 10 });
    const [idler, busy, ...others] = server.players;
    for (const other of [busy, ...others, busy, ...others]) await reportWin(idler, other);
    await server.pass(1);
    await server.organiser.run("league start", { format: "ladder", days: 7 });
    await reportWin(idler, others[0]);
    for (const other of [...others, others[1]]) await reportWin(busy, other);
    await server.pass(7 * DAY);
    expect(postSaying(server, "is the champion").text).toContain(`<@${busy.id}> is the champion`);
    expect((await idler.run("ladder standings", { season: 1 })).text).toContain(
      "those who have played fewer come last",
    );
  });

  it("is not won by an organiser who drops its leader from outside, and then joins", async () => {
    const server = await openLeague(3);
    const {
      organiser,
      players: [leader, two, three],
    } = server;
    await organiser.run("league start", { format: "ladder", days: 7 });
    await reportWin(leader, three);
    await reportWin(two, three, "draw");
    await organiser.run("league drop", { player: leader.person });
    expect(postSaying(server, "dropped").pinged).toEqual([leader.id]);
    expect((await organiser.run("ladder join")).text).toContain("can't win a medal");
    await reportWin(organiser, three);
    await server.pass(7 * DAY);
    expect(postSaying(server, "is the champion").text).toContain(`<@${two.id}> is the champion`);
  });
});

describe("a playing organiser's request", () => {
  async function leagueWithPlayingOrganiser() {
    const server = await openLeague(3);
    await server.organiser.run("ladder join");
    await reportWin(server.players[0], server.players[1]);
    return server;
  }

  it("can't be confirmed by somebody who joins just to do so", async () => {
    const server = await leagueWithPlayingOrganiser();
    await server.organiser.run("league drop", { player: server.players[0].person });
    const request = postSaying(server, "asks to");
    await server.ann.run("ladder join");
    expect((await server.ann.press(request, "Confirm")).text).toContain("no match yet");
    expect((await server.players[1].press(request, "Confirm")).text).toContain("done");
  });

  it("is needed to lower the limit on repeated matches, which would freeze a lead", async () => {
    const server = await leagueWithPlayingOrganiser();
    await server.organiser.run("league settings", { "repeat-limit": 1 });
    expect(postSaying(server, "asks to").text).toContain("repeat-limit");
    expect((await server.organiser.run("league settings")).text).toContain("can arrange 3 matches");
  });

  it("shows the rows of an import to whoever is to confirm it", async () => {
    const server = await leagueWithPlayingOrganiser();
    await importRows(server.organiser, "2026-03-07,Di,Old Tom");
    expect(postSaying(server, "asks to").text).toContain("2026-03-07: Di beat Old Tom");
  });
});
