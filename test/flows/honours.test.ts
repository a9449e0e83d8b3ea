import { describe, expect, it } from "vitest";
import {
  begin,
  favouritesWin,
  type LeagueClub,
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

async function close({ organiser }: LeagueClub) {
  return organiser.press(await organiser.run("league close"), "Close, and carry ratings");
}

async function namesIn({ organiser }: LeagueClub, options = {}) {
  return tableIn((await organiser.run("ladder standings", options)).text).map((line) => line.split(" ")[1]);
}

function medallists(club: LeagueClub) {
  const ids = [...postSaying(club, "is over").text.matchAll(/[🥇🥈🥉] <@(\d+)>/gu)].map(([, id]) => id);
  return ids.map((id) => [...club.players, club.organiser].find((player) => player.id === id).name);
}

/** P1 has beaten P2, who has beaten P3. */
async function ladderSeason() {
  const club = await openLeague(3, REPORT_ONLY);
  const [one, two, three] = club.players;
  await club.organiser.run("league start", { format: "ladder" });
  await reportWin(two, three);
  await reportWin(one, two);
  return club;
}

describe("a dropped player", () => {
  it("wins no ladder season, even by joining again, and that stays so after it closes", async () => {
    const club = await ladderSeason();
    await club.organiser.run("league drop", { player: club.players[0].person, reason: "Loaded dice" });
    await club.players[0].run("ladder join");
    await close(club);
    expect(medallists(club)).toEqual(["P2", "P3"]);
    await club.players[1].run("ladder leave");
    expect(await namesIn(club, { season: 1 })).toEqual(["(P1)", "P2", "P3"]);
  });

  it("can win again once the drop is undone", async () => {
    const club = await ladderSeason();
    const player = club.players[0].person;
    expect((await club.organiser.run("league drop", { player, undo: true })).text).toContain("has not been dropped");
    await club.organiser.run("league drop", { player });
    await club.players[0].run("ladder join");
    await club.organiser.run("league drop", { player, undo: true });
    await close(club);
    expect(medallists(club)).toEqual(["P1", "P2", "P3"]);
  });

  it("can have the drop undone while a ladder season's last matches finish", async () => {
    const club = await ladderSeason();
    const [one, two, three] = club.players;
    await club.organiser.run("league drop", { player: one.person });
    await one.run("ladder join");
    await one.run("ladder report", { result: "win", opponent: three.person });
    await close(club);
    await club.organiser.run("league drop", { player: one.person, undo: true });
    await club.pass(2 * DAY);
    expect(medallists(club)).toEqual([one.name, two.name, three.name]);
  });

  it("gets no medal for having reached the final", async () => {
    const club = await openLeague(4, REPORT_ONLY, AT_ONCE);
    await begin(club, { rounds: 1, "knock-out": "2" });
    await favouritesWin(club);
    await club.organiser.run("league drop", { player: club.players[0].person });
    expect(medallists(club)).toEqual(["P2", "P3", "P4"]);
  });

  it("does not make the cut by joining again", async () => {
    const club = await openLeague(4, REPORT_ONLY, AT_ONCE);
    const [one, two, three, four] = club.players;
    await begin(club, { rounds: 1, "knock-out": "2" });
    await reportWin(one, three);
    await club.organiser.run("league drop", { player: one.person });
    await one.run("ladder join");
    await reportWin(two, four);
    expect(await openTables(club)).toMatchObject([{ better: two, worse: three }]);
  });
});

describe("somebody who never played", () => {
  it("gets no medal for a bye, a forfeit or a no-show", async () => {
    const club = await openLeague(7, REPORT_ONLY);
    const [one, two, , four] = club.players;
    await begin(club, { rounds: 1 });
    await reportWin(one, four);
    await club.organiser.run("league drop", { player: two.person });
    await club.pass(14 * DAY);
    expect(medallists(club)).toEqual(["P1", "P4"]);
  });

  it("does not go through a knock-out round as the higher seed", async () => {
    const club = await openLeague(4, REPORT_ONLY, AT_ONCE);
    await begin(club, { rounds: 1, "knock-out": "4" });
    await favouritesWin(club);
    await reportWin(club.players[1], club.players[2]);
    await club.pass(14 * DAY);
    expect(medallists(club)[0]).toBe("P2");
  });

  it("is not crowned after a final that neither player turned up to", async () => {
    const club = await openLeague(4, REPORT_ONLY, AT_ONCE);
    await begin(club, { rounds: 1, "knock-out": "2" });
    await favouritesWin(club);
    await club.pass(14 * DAY);
    expect(medallists(club).sort()).toEqual(["P3", "P4"]);
  });
});

describe("a ladder season's medals", () => {
  it("wait for a report that its leader has not answered", async () => {
    const club = await ladderSeason();
    const [one, two, three] = club.players;
    await two.run("ladder report", { result: "win", opponent: one.person });
    await close(club);
    await reportWin(one, three);
    expect(club.posts().map(textOf).join()).not.toContain("champion");
    await club.pass(2 * DAY);
    const table = tableIn((await two.run("ladder standings", { season: 1 })).text);
    expect(table.slice(0, 2)).toEqual([expect.stringMatching(/P2 .* 2-0-1/), expect.stringMatching(/P1 .* 1-0-1/)]);
    expect(medallists(club)[0]).toBe("P2");
  });
});

describe("an organiser who is leading", () => {
  it("closes an endless ladder season only with a week's notice", async () => {
    const club = await openLeague(1, REPORT_ONLY);
    await club.organiser.run("ladder join");
    await club.organiser.run("league start", { format: "ladder" });
    await reportWin(club.organiser, club.players[0]);
    expect((await close(club)).text).toContain("ends in 7 days");
    expect((await close(club)).text).toContain("would make you the champion");
    await club.pass(7 * DAY);
    expect(medallists(club)).toEqual(["Di", "P1"]);
  });

  it("can't cut a season of rounds short", async () => {
    const club = await openLeague(3, REPORT_ONLY);
    await club.organiser.run("ladder join");
    await begin(club);
    await reportWin(club.organiser, club.players[1]);
    expect((await close(club)).text).toContain("would make you the champion");
    expect(await club.db.season.findFirst()).toMatchObject({ closedAt: null });
  });
});

describe("the ladder", () => {
  it.each([true, false])("has a row for somebody who has a result without having joined (rated: %s)", async (rated) => {
    const club = await openLeague(1, REPORT_ONLY);
    const pair = { player: club.ann.person, opponent: club.players[0].person };
    await club.organiser.run("league result", { ...pair, result: "win", reason: "Club night", rated });
    expect((await namesIn(club)).toSorted()).toEqual(["(Ann)", "P1"]);
    await club.ann.run("ladder join");
    expect(await namesIn(club)).toContain("Ann");
  });
});

describe("a Swiss season's tie-breaks", () => {
  it("stay as they were if it closed before unplayed rounds were counted", async () => {
    const club = await openLeague(3, REPORT_ONLY);
    await begin(club, { rounds: 1 });
    await favouritesWin(club);
    const table = async () => tableIn((await club.ann.run("ladder standings", { season: 1 })).text);
    expect(await table()).toEqual(["1 P3 3 1-0-0 3 3", "2 P1 3 1-0-0 0 0", "3 P2 0 0-0-1 3 0"]);
    const { rules } = await club.db.league.findFirstOrThrow();
    await club.db.season.updateMany({ data: { rules } });
    expect(await table()).toEqual(["1 P1 3 1-0-0 0 0", "2 P3 3 1-0-0 0 0", "3 P2 0 0-0-1 3 0"]);
  });
});
