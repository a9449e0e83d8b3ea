import { describe, expect, it } from "vitest";
import { everythingIn } from "../support/databases.js";
import {
  expectRatingsToFollowLog,
  importRows,
  type LeagueTestServer,
  linkName,
  openLeague,
  postSaying,
  reportWin,
} from "../support/leagues.js";

const reason = "Wrong file";

async function historyOf({ organiser }: LeagueTestServer) {
  const { text } = await organiser.run("ladder history", { everybody: true });
  return [...text.matchAll(/`(#\d+)` ([^·\n]+) ·/g)].map(([, number, words]) => `${number} ${words}`).sort();
}

async function undo({ organiser }: LeagueTestServer, typed: string) {
  const [{ value }] = await organiser.autocomplete("league undo", "what", { what: typed });
  return organiser.run("league undo", { what: value, reason });
}

describe("a result between two unlinked names", () => {
  it("is corrected by naming one of them, as is a voided one", async () => {
    const server = await openLeague(0);
    const { organiser } = server;
    await importRows(organiser, "2029-01-13,Tom,Sue");
    const names = await organiser.autocomplete("league result", "name", { match: "1" });
    expect(names.map(({ value }) => value)).toEqual(["Tom", "Sue"]);
    await organiser.run("league result", { match: "1", name: "sue", result: "win", reason });
    expect(await historyOf(server)).toEqual(["#1 Sue beat Tom"]);
    await organiser.run("league void", { match: "1", reason });
    await organiser.run("league result", { match: "1", name: "Sue", result: "loss", reason });
    expect(await historyOf(server)).toEqual(["#1 Tom beat Sue"]);
    await expectRatingsToFollowLog(server);
  });
});

describe("undoing an import", () => {
  it("leaves the league as it was, whatever has been amended or linked since, and pings its players", async () => {
    const server = await openLeague(3);
    const { organiser, players, db } = server;
    await importRows(organiser, "2029-01-13,P1,Tom");
    await reportWin(players[0], players[1]);
    const record = async () => {
      const { leagueMatch, member, nameLink, importAlias } = await everythingIn(db);
      return { leagueMatch, member, nameLink, importAlias };
    };
    const before = await record();
    await importRows(organiser, "2029-02-13,P2,Tom", "2029-02-14,Sue,P1", "2029-02-15,Sue,Max");
    expect(postSaying(server, "imported 3").pinged).toEqual([players[0].id, players[1].id]);
    await organiser.run("league result", { match: "4", result: "draw", reason });
    await linkName(organiser, "Max", players[2]);

    expect((await undo(server, "3 matches")).text).toContain("Undone: Import of 3 matches, #3 to #5");
    expect(await record()).toEqual(before);
    expect(postSaying(server, "undid the import").pinged).toEqual(players.map(({ id }) => id));
    expect((await organiser.run("league audit")).text).toContain("“Sue beat P1”");
    expect((await organiser.run("league undo", { what: "import 3", reason })).text).toContain("Pick one");
  });

  it("forgets who its names were taken for, so that a corrected file can be imported", async () => {
    const server = await openLeague(0);
    const { organiser } = server;
    for (const name of ["Sam Ash", "Sam Birch"]) await server.member(name).run("ladder join");
    await importRows(organiser, "2029-01-13,Sam Ash,Tom");
    const file = { name: "past.csv", bytes: Buffer.from("Date,Winner,Loser\n2029-02-13,Sam,Tom") };
    const importAs = async (who: RegExp) =>
      organiser.press(await organiser.choose(await organiser.run("league import", { file }), who), "Import");
    await importAs(/Sam Ash/);
    await undo(server, "#2");
    await importAs(/Sam Birch/);
    expect(await historyOf(server)).toEqual(["#1 Sam Ash beat Tom", "#3 Sam Birch beat Tom"]);
  });
});

describe("undoing a link", () => {
  it("gives the name its matches back, with those imported under it since, and leaves the member's own", async () => {
    const server = await openLeague(3);
    const { organiser } = server;
    const [one, two, three] = server.players;
    await importRows(organiser, "2029-01-13,Tom,P1", "2029-01-14,P2,P1");
    await linkName(organiser, "Tom", two);
    expect(postSaying(server, "linked an imported name").pinged).toEqual([two.id]);
    await importRows(organiser, "2029-02-13,P1,tom", "2029-02-14,P1,P2");
    await reportWin(two, one);
    await undo(server, "Link of Tom");
    expect(await historyOf(server)).toEqual([
      "#1 Tom beat P1",
      "#2 P2 beat P1",
      "#3 P1 beat Tom",
      "#4 P1 beat P2",
      "#5 P2 beat P1",
    ]);
    await expectRatingsToFollowLog(server);

    await linkName(organiser, "Tom", three);
    await importRows(organiser, "2029-03-13,Tom,P1");
    expect(await historyOf(server)).toContain("#6 P3 beat P1");
  });

  it("is not possible once its member has erased their data, which leaves the name nowhere", async () => {
    const server = await openLeague(2);
    const { organiser, players, db } = server;
    await importRows(organiser, "2029-01-13,Thomas,P1");
    await linkName(organiser, "Thomas", players[1]);
    await importRows(organiser, "2029-01-14,P2,P1");
    await players[1].press(await players[1].run("me", { data: "erase" }), "Erase my data");
    expect(await organiser.autocomplete("league undo", "what", { what: "link" })).toEqual([]);
    expect(JSON.stringify(await everythingIn(db))).not.toMatch(/thomas|"p2"/i);
  });
});
