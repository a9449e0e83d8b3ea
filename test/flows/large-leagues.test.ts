import { describe, expect, it } from "vitest";
import { chunks, range } from "../../src/engine/basics/lists.js";
import {
  expectRatingsToFollowLog,
  importRows,
  type LeagueTestServer,
  openLeague,
  postSaying,
  reportWin,
} from "../support/leagues.js";
import { textOf } from "../support/reading.js";

const REPORT_ONLY = { "report-only": true };
const HOUR = 3_600_000;

/** More matches than are rated on the main thread. P1 plays them all, and wins two in three. */
const LONG_LOG = range(1, 2400).map((match) => {
  const players = ["P1", `Old ${"ABCDEFG"[match % 7]}`];
  return [
    new Date(Date.UTC(2020, 0) + match * HOUR).toISOString(),
    ...(match % 3 ? players : players.reverse()),
  ].join();
});

/** Adds members straight to the database, as so many joins would be slow. */
async function crowd({ db, discord }: LeagueTestServer, size: number) {
  const { id: leagueId } = await db.league.findFirstOrThrow();
  const data = range(1, size).map((number) => ({ discordId: discord.addPerson(`Q${number}`).id, name: `Q${number}` }));
  const players = await db.player.createManyAndReturn({ data });
  return db.member.createManyAndReturn({ data: players.map(({ id }) => ({ leagueId, playerId: id, isActive: true })) });
}

/** Numbers and stores so many matches between the first two members. */
async function fill({ db }: LeagueTestServer, matches: number, status = "void") {
  const [first, second] = await db.member.findMany({ orderBy: { id: "asc" } });
  const { id, matchCount } = await db.league.findFirstOrThrow();
  for (const numbers of chunks(range(matchCount + 1, matchCount + matches), 5000)) {
    const rows = numbers.map(
      (number) => `(${id}, ${number}, ${first.id}, ${second.id}, '${status}', '2020-01-01T00:00:00.000+00:00')`,
    );
    await db.$executeRawUnsafe(
      `INSERT INTO "LeagueMatch" ("leagueId", "number", "firstId", "secondId", "status", "playedAt") VALUES ${rows}`,
    );
  }
  await db.league.updateMany({ data: { matchCount: matchCount + matches } });
}

function csv(...rows: string[]) {
  return { name: "past.csv", bytes: Buffer.from(rows.join("\n")) };
}

describe("a league with a long log", () => {
  it("has ratings that follow its log by the time that each change is answered", async () => {
    const server = await openLeague(2, REPORT_ONLY);
    const { organiser, players } = server;
    expect((await importRows(organiser, ...LONG_LOG)).text).toContain("added 2400 matches");
    await expectRatingsToFollowLog(server);
    expect((await players[0].run("ladder profile")).text).toContain("1600 won, 0 drawn, 800 lost");
    expect((await players[0].run("ladder stats")).text).toContain("2400 matches played");

    await organiser.run("league void", { match: "1", reason: "Wrong" });
    await expectRatingsToFollowLog(server);
    const link = await organiser.run("league link", { "imported-name": "Old A", player: players[1].person });
    await organiser.press(link, "Link them");
    await expectRatingsToFollowLog(server);
    await reportWin(players[1], players[0]);
    expect(postSaying(server, "#2401.*beat").text).toMatch(/P2 \d+ \(\+\d+\)/);
    await expectRatingsToFollowLog(server);
    expect((await importRows(organiser, ...LONG_LOG, "2021-01-01,P1,P2")).text).toContain("added 1 match,");
    await organiser.run("league undo", { what: "import 1", reason: "Wrong file" });
    expect(await server.db.leagueMatch.count()).toBe(2);
    await expectRatingsToFollowLog(server);
  });

  it("finishes an import that was cut short, before any other change", async () => {
    const server = await openLeague(2, REPORT_ONLY);
    const { organiser, players, db } = server;
    // A row that has one of its numbers stops the import part of the way through, as a kill would.
    await db.league.updateMany({ data: { matchCount: 1799 } });
    await fill(server, 1);
    await db.league.updateMany({ data: { matchCount: 0 } });
    await importRows(organiser, ...LONG_LOG);
    expect(server.takeErrors()).not.toEqual([]);
    expect(await db.leagueMatch.count({ where: { source: "import" } })).toBe(1000);

    await server.restart(() => db.leagueMatch.deleteMany({ where: { number: 1800 } }));
    await reportWin(players[1], players[0]);
    expect((await players[0].run("ladder profile")).text).toContain("1600 won, 0 drawn, 801 lost");
    expect(await db.importPage.count()).toBe(0);
    await expectRatingsToFollowLog(server);
  });

  it("works out after a restart the ratings that it had left stale", async () => {
    const server = await openLeague(1, REPORT_ONLY);
    await importRows(server.organiser, ...LONG_LOG);
    await server.restart(async () => {
      await server.db.member.updateMany({ data: { rating: null } });
      await server.db.league.updateMany({ data: { hasStaleRatings: true, dueAt: new Date(server.clock.time) } });
    });
    await expectRatingsToFollowLog(server);
  });

  it("posts no rating change that a match with a later date would make wrong", async () => {
    const server = await openLeague(2, REPORT_ONLY);
    await importRows(server.organiser, ...LONG_LOG, "2030-01-01 18:00,Old A,P1");
    await reportWin(server.players[1], server.players[0]);
    expect(postSaying(server, "#2402.*beat").text).not.toMatch(/\([+−-]\d+\)/);
    await expectRatingsToFollowLog(server);
  });
});

it("stores an import's text and times as they were written, whatever SQL would make of them", async () => {
  const server = await openLeague(0);
  const texts = ["O'Neil'); --", "back\\", "\\' OR ''='", "$1 ? :a", "赤い彗星"];
  const rows = texts.map((text, index) => `2026-03-28 19:30:0${index},Ann,Bo,${text},${text}`);
  const preview = await server.organiser.run("league import", {
    file: csv("Date,Winner,Loser,Mission,Winner force", ...rows),
  });
  await server.organiser.press(preview, "Import");
  for (const [index, text] of texts.entries()) {
    const where = { playedAt: new Date(Date.UTC(2026, 2, 28, 19, 30, index)) };
    const { mission, lineUps } = await server.db.leagueMatch.findFirstOrThrow({ where });
    expect([mission, JSON.parse(lineUps)[0].force]).toEqual([text, text]);
  }
});

it("asks about one name after another without reading the file again", async () => {
  const server = await openLeague(0);
  for (const name of ["Sam Low", "Kim High"]) await server.member(name).run("ladder join");
  const first = await server.organiser.run("league import", { file: csv("Date,Winner,Loser", "2026-01-01,Sam,Kim") });
  const { text } = await server.db.pendingImport.findFirstOrThrow();
  await server.db.pendingImport.updateMany({ data: { text: "" } });
  const second = await server.organiser.choose(first, /Sam Low/);
  expect(second.text).toContain("who is “Kim”");
  await server.db.pendingImport.updateMany({ data: { text } });
  expect((await server.organiser.choose(second, /Kim High/)).text).toContain("1 match to add");
});

describe("a round of more than 40 players", () => {
  const pairsIn = async ({ db }: LeagueTestServer) =>
    (await db.leagueMatch.findMany({ orderBy: { number: "asc" } })).map(
      ({ firstId, secondId }) => `${firstId} ${secondId}`,
    );

  async function previewed(format = "swiss", settings = {}) {
    const server = await openLeague(1, REPORT_ONLY, settings);
    await crowd(server, 49);
    return { server, preview: await server.organiser.run("league start", { format }) };
  }

  it("is paired again when it is next shown, not at each join, and keeps its pairs", async () => {
    const { server, preview } = await previewed();
    const before = await pairsIn(server);
    expect(before).toHaveLength(25);
    for (const outsider of [server.ann, server.bo]) await outsider.run("ladder join");
    expect(await pairsIn(server)).toEqual(before);
    expect((await server.organiser.press(preview, "Open the round")).text).toContain("pairings have changed");

    const status = await server.organiser.run("league status");
    const after = await pairsIn(server);
    expect([after.length, after.slice(0, 25)]).toEqual([26, before]);
    expect((await server.organiser.press(status, "Open the round")).text).not.toContain("had changed");
    expect(await pairsIn(server)).toEqual(after);
    expect(postSaying(server, "Ann|Bo|#26").text).toContain("#26");
  });

  it.each(["swiss", "round robin"])(
    "of a %s opens without somebody who has left, and says that it changed",
    async (format) => {
      const { server } = await previewed(format);
      await server.players[0].run("ladder leave");
      expect((await server.organiser.run("league open")).text).toContain("had changed since the preview");
      const { id } = await server.db.member.findFirstOrThrow({ where: { player: { name: "P1" } } });
      const seated = (await pairsIn(server)).flatMap((pair) => pair.split(" ")).filter((each) => each !== "null");
      expect(new Set(seated).size).toBe(format === "swiss" ? 49 : 48);
      expect(seated).not.toContain(String(id));
    },
  );

  it("has its no-shows settled in one post at the deadline, and the next round paired and opened unasked", async () => {
    const { server } = await previewed("swiss", { "preview-hours": 0 });
    await server.organiser.run("league open");
    await server.pass(14 * 24 + 1);
    expect(await server.db.leagueMatch.count({ where: { round: 1, result: "neither" } })).toBe(25);
    expect(await server.db.leagueMatch.count({ where: { round: 2, status: "playing" } })).toBe(25);
    expect(server.posts().filter((post) => /both lost/.test(textOf(post)))).toHaveLength(1);
  });
});

it("tells an organiser whose round opens with other pairings than its button showed", async () => {
  const { organiser, players } = await openLeague(5, REPORT_ONLY);
  const preview = await organiser.run("league start", { format: "swiss" });
  await organiser.run("league swap", { player: players[4].person, other: players[0].person });
  expect((await organiser.press(preview, "Open the round")).text).toContain("had changed since the preview");
});

describe("a league's limits", () => {
  it("imports up to 50,000 matches, plays on to 55,000, and then lets its season finish", async () => {
    const server = await openLeague(4, REPORT_ONLY);
    const { organiser, players } = server;
    await fill(server, 49_999);
    const file = csv("Date,Winner,Loser", "2026-01-01,P1,P2", "2026-01-02,P1,P2");
    expect((await organiser.run("league import", { file })).text).toMatch(/Row 3: .*one match too many.*50,000/);
    await importRows(organiser, "2026-01-01,P1,P2");
    expect((await organiser.run("league start", { format: "swiss" })).text).toContain("has reached 50,000 matches");
    await organiser.run("league open");

    await fill(server, 4998);
    const entered = { result: "draw", player: players[0].person, opponent: server.ann.person, reason: "Late" };
    expect((await players[0].run("ladder challenge")).text).toContain("is full");
    expect((await organiser.run("league result", entered)).text).toContain("is full");
    for (const _ of [1, 2]) {
      for (const player of players) await player.run("ladder report", { result: "draw" });
      await server.pass(13);
    }
    expect(postSaying(server, "Season 1 is over").text).toContain("champion");
    expect((await players[0].run("ladder report", { result: "win", opponent: players[1].person })).text).toContain(
      "is full",
    );
    expect((await organiser.run("league start", { format: "ladder" })).text).toContain("is full");
  });

  it("refuses a file of 245,000 matches without reading to its end", async () => {
    const { organiser } = await openLeague(0);
    const file = csv("Date,Winner,Loser", `${"2026-01-01,Ann,Bo\n".repeat(245_000)}"never closed`);
    expect((await organiser.run("league import", { file })).text).toContain("a league can have 50,000 matches");
  });

  it("allows a player 50 open matches, and the league 1,000", async () => {
    const server = await openLeague(3, REPORT_ONLY);
    const [first, , third] = server.players;
    await fill(server, 50, "playing");
    expect((await first.run("ladder challenge")).text).toContain("You can have 50");
    expect((await third.run("ladder challenge")).text).toContain("is posted");
    expect((await first.run("ladder accept")).text).toContain("You can have 50");
    await fill(server, 949, "playing");
    expect((await third.run("ladder report", { result: "win", opponent: first.person })).text).toContain(
      "can have 1,000",
    );
  });

  it("keeps a server's ten latest previews", async () => {
    const { organiser } = await openLeague(0);
    const previews = [];
    for (const _ of range(1, 11))
      previews.push(await organiser.run("league import", { file: csv("Date,Winner,Loser", "2026-01-01,Ann,Bo") }));
    expect((await organiser.press(previews[0], "Import")).text).toContain("That import is over");
    expect((await organiser.press(previews[1], "Import")).text).toContain("added 1 match");
  });

  it("lets three imports wait for approval", async () => {
    const { organiser } = await openLeague(2);
    await organiser.run("ladder join");
    for (const day of [1, 2, 3])
      expect((await importRows(organiser, `2026-01-0${day},P1,P2`)).text).toContain("I have asked");
    expect((await importRows(organiser, "2026-01-04,P1,P2")).text).toContain("3 imports waiting");
  });

  it("allows a server 100 leagues, and a league 500 seasons", async () => {
    const { organiser, db, clock } = await openLeague(0);
    const { id: leagueId, ...league } = await db.league.findFirstOrThrow();
    const season = { leagueId, format: "ladder", rules: league.rules, resetsRatings: false, stage: "closed", round: 1 };
    const times = { startedAt: new Date(clock.time), closedAt: new Date(clock.time) };
    await db.season.createMany({ data: range(1, 500).map((number) => ({ ...season, ...times, number })) });
    expect((await organiser.run("league start", { format: "ladder" })).text).toContain("can have 500 seasons");
    await db.league.createMany({
      data: range(2, 100).map((number) => ({ ...league, key: `l${number}`, name: `L${number}` })),
    });
    expect((await organiser.run("league new", { name: "One more" })).text).toContain("can have 100 leagues");
  });
});
