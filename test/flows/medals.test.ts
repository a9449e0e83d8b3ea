import { describe, expect, it } from "vitest";
import {
  begin,
  favouritesWin,
  type LeagueTestServer,
  openLeague,
  openTables,
  postSaying,
  reportWin,
  tableIn,
} from "../support/leagues.js";
import { textOf } from "../support/reading.js";

const REPORT_ONLY = { "report-only": true };
const AT_ONCE = { "preview-hours": 0 };
const DAY = 24;

async function close({ organiser }: LeagueTestServer) {
  return organiser.press(await organiser.run("league close"), "Close, and carry ratings");
}

async function namesIn({ organiser }: LeagueTestServer, options = {}) {
  return tableIn((await organiser.run("ladder standings", options)).text).map((line) => line.split(" ")[1]);
}

function medallists(server: LeagueTestServer) {
  const ids = [...postSaying(server, "is over").text.matchAll(/[🥇🥈🥉] <@(\d+)>/gu)].map(([, id]) => id);
  return ids.map((id) => [...server.players, server.organiser].find((player) => player.id === id).name);
}

/** P1 has beaten P2, who has beaten P3. */
async function ladderSeason() {
  const server = await openLeague(3, REPORT_ONLY);
  const [one, two, three] = server.players;
  await server.organiser.run("league start", { format: "ladder" });
  await reportWin(two, three);
  await reportWin(one, two);
  return server;
}

describe("a dropped player", () => {
  it("wins no ladder season, even by joining again, and that stays so after it closes", async () => {
    const server = await ladderSeason();
    await server.organiser.run("league drop", { player: server.players[0].person, reason: "Loaded dice" });
    await server.players[0].run("ladder join");
    await close(server);
    expect(medallists(server)).toEqual(["P2", "P3"]);
    await server.players[1].run("ladder leave");
    expect(await namesIn(server, { season: 1 })).toEqual(["(P1)", "P2", "P3"]);
  });

  it("can win again once the drop is undone", async () => {
    const server = await ladderSeason();
    const player = server.players[0].person;
    expect((await server.organiser.run("league drop", { player, undo: true })).text).toContain("has not been dropped");
    await server.organiser.run("league drop", { player });
    await server.players[0].run("ladder join");
    await server.organiser.run("league drop", { player, undo: true });
    await close(server);
    expect(medallists(server)).toEqual(["P1", "P2", "P3"]);
  });

  it("can have the drop undone while a ladder season's last matches finish", async () => {
    const server = await ladderSeason();
    const [one, two, three] = server.players;
    await server.organiser.run("league drop", { player: one.person });
    await one.run("ladder join");
    await one.run("ladder report", { result: "win", opponent: three.person });
    await close(server);
    await server.organiser.run("league drop", { player: one.person, undo: true });
    await server.pass(2 * DAY);
    expect(medallists(server)).toEqual([one.name, two.name, three.name]);
  });

  it("gets no medal for having reached the final", async () => {
    const server = await openLeague(4, REPORT_ONLY, AT_ONCE);
    await begin(server, { rounds: 1, "knock-out": "2" });
    await favouritesWin(server);
    await server.organiser.run("league drop", { player: server.players[0].person });
    expect(medallists(server)).toEqual(["P2", "P3", "P4"]);
  });

  it("does not make the cut by joining again", async () => {
    const server = await openLeague(4, REPORT_ONLY, AT_ONCE);
    const [one, two, three, four] = server.players;
    await begin(server, { rounds: 1, "knock-out": "2" });
    await reportWin(one, three);
    await server.organiser.run("league drop", { player: one.person });
    await one.run("ladder join");
    await reportWin(two, four);
    expect(await openTables(server)).toMatchObject([{ better: two, worse: three }]);
  });
});

describe("somebody who never played", () => {
  it("gets no medal for a bye, a forfeit or a no-show", async () => {
    const server = await openLeague(7, REPORT_ONLY);
    const [one, two, , four] = server.players;
    await begin(server, { rounds: 1 });
    await reportWin(one, four);
    await server.organiser.run("league drop", { player: two.person });
    await server.pass(14 * DAY);
    expect(medallists(server)).toEqual(["P1", "P4"]);
  });

  it("does not go through a knock-out round as the higher seed", async () => {
    const server = await openLeague(4, REPORT_ONLY, AT_ONCE);
    await begin(server, { rounds: 1, "knock-out": "4" });
    await favouritesWin(server);
    await reportWin(server.players[1], server.players[2]);
    await server.pass(14 * DAY);
    expect(medallists(server)[0]).toBe("P2");
  });

  it("is not crowned after a final that neither player turned up to", async () => {
    const server = await openLeague(4, REPORT_ONLY, AT_ONCE);
    await begin(server, { rounds: 1, "knock-out": "2" });
    await favouritesWin(server);
    await server.pass(14 * DAY);
    expect(medallists(server).sort()).toEqual(["P3", "P4"]);
  });
});

describe("a ladder season's medals", () => {
  it("wait for a report that its leader has not answered", async () => {
    const server = await ladderSeason();
    const [one, two, three] = server.players;
    await two.run("ladder report", { result: "win", opponent: one.person });
    await close(server);
    await reportWin(one, three);
    expect(server.posts().map(textOf).join()).not.toContain("champion");
    await server.pass(2 * DAY);
    const table = tableIn((await two.run("ladder standings", { season: 1 })).text);
    expect(table.slice(0, 2)).toEqual([expect.stringMatching(/P2 .* 2-0-1/), expect.stringMatching(/P1 .* 1-0-1/)]);
    expect(medallists(server)[0]).toBe("P2");
  });
});

describe("an organiser who is leading", () => {
  it("closes an endless ladder season only with a week's notice", async () => {
    const server = await openLeague(1, REPORT_ONLY);
    await server.organiser.run("ladder join");
    await server.organiser.run("league start", { format: "ladder" });
    await reportWin(server.organiser, server.players[0]);
    expect((await close(server)).text).toContain("ends in 7 days");
    expect((await close(server)).text).toContain("would make you the champion");
    await server.pass(7 * DAY);
    expect(medallists(server)).toEqual(["Di", "P1"]);
  });

  it("can't cut a season of rounds short", async () => {
    const server = await openLeague(3, REPORT_ONLY);
    await server.organiser.run("ladder join");
    await begin(server);
    await reportWin(server.organiser, server.players[1]);
    expect((await close(server)).text).toContain("would make you the champion");
    expect(await server.db.season.findFirst()).toMatchObject({ closedAt: null });
  });
});

describe("the ladder", () => {
  it.each([true, false])("has a row for somebody who has a result without having joined (rated: %s)", async (rated) => {
    const server = await openLeague(1, REPORT_ONLY);
    const pair = { player: server.ann.person, opponent: server.players[0].person };
    await server.organiser.run("league result", { ...pair, result: "win", reason: "Club night", rated });
    expect((await namesIn(server)).toSorted()).toEqual(["(Ann)", "P1"]);
    await server.ann.run("ladder join");
    expect(await namesIn(server)).toContain("Ann");
  });
});

describe("a Swiss season's tie-breaks", () => {
  it("stay as they were if it closed before unplayed rounds were counted", async () => {
    const server = await openLeague(3, REPORT_ONLY);
    await begin(server, { rounds: 1 });
    await favouritesWin(server);
    const table = async () => tableIn((await server.ann.run("ladder standings", { season: 1 })).text);
    expect(await table()).toEqual(["1 P3 3 1-0-0 3 3", "2 P1 3 1-0-0 0 0", "3 P2 0 0-0-1 3 0"]);
    const { rules } = await server.db.league.findFirstOrThrow();
    await server.db.season.updateMany({ data: { rules } });
    expect(await table()).toEqual(["1 P1 3 1-0-0 0 0", "2 P3 3 1-0-0 0 0", "3 P2 0 0-0-1 3 0"]);
  });
});
