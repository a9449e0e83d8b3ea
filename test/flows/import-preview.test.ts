import { parse } from "csv-parse/sync";
import { describe, expect, it } from "vitest";
import { importRows, linkName, openLeague } from "../support/leagues.js";
import { hasControl } from "../support/reading.js";

const file = (...rows: string[]) => ({ file: { name: "past.csv", bytes: Buffer.from(rows.join("\n")) } });
const rowsOn = ({ attachments }) => parse(Buffer.from(attachments[0].bytes), { bom: true, columns: true });

describe("an import's preview", () => {
  it("shows how the whole file was read, and attaches every row", async () => {
    const { organiser } = await openLeague(1);
    const preview = await organiser.run(
      "league import",
      file(
        "Played on,Winner,Loser,Score,Table",
        "28/03/2026,p1,=Eve,3-1,1",
        "29/03/2026,=Eve,Cy,2-5,1",
        "29/03/2026,P1,BYE,,",
        "30/03/2026,P1,Cy,draw,2",
      ),
    );
    expect(preview.text.split("\n")).toEqual([
      "**Won-drawn-lost**",
      ...["```", "1-1-0 P1", "1-0-1 =Eve (new)", "0-1-1 Cy (new)", "```"],
      "**3 matches to add, from 28 Mar 2026 to 30 Mar 2026**",
      "-# Row 2: p1 beat =Eve",
      "-# A “Played on” → Date, day first",
      "-# B “Winner” → Winner",
      "-# C “Loser” → Loser",
      "-# D “Score” → Score",
      "-# Passed over: E “Table”.",
      "-# 2 new names. /league link gives a name to a member.",
      "**Left out: 1 row**",
      "Row 4: a bye, “29/03/2026, P1, BYE”",
      "**To check**",
      "⚠️ Row 3: =Eve beat Cy, although Score “2-5” disagrees.",
      "-# The file has every row as I read it. Nothing is saved until you press Import.",
    ]);
    expect(rowsOn(preview)).toMatchObject([
      { Row: "2", Status: "to add", Date: "2026-03-28", "Player 2": "'=Eve", "Read as": "p1 beat =Eve", Rated: "yes" },
      { Row: "3", "Read as": "'=Eve beat Cy", Notes: expect.stringMatching(/^'=Eve.*disagrees/) },
      { Row: "4", Status: "left out", Notes: expect.stringContaining("a bye") },
      { Row: "5", "Read as": "P1 and Cy drew" },
    ]);
  });

  it("is one message for 500 players with long names, and pages through their records", async () => {
    const { organiser } = await openLeague(0);
    const name = (number: number) => `${"_*".repeat(14)}N${number}`;
    const rows = Array.from({ length: 500 }, (_, n) => `2026-03-28,${name(n)},${name((n + 1) % 500)},1-2`);
    const before = organiser.sees().length;
    const preview = await organiser.run("league import", file("Date,Winner,Loser,Score", ...rows));
    expect([organiser.sees().length - before, rowsOn(preview).length]).toEqual([1, 500]);
    const second = await organiser.press(await organiser.press(preview, "All 500 players"), /Page 2 of 17/);
    expect(second.text.match(/^1-0-1 /gm)).toHaveLength(30);
    expect((await organiser.press(second, "Back to the preview")).text).toBe(preview.text);
  });

  it("asks about a cell, and takes a double press as one answer", async () => {
    const { organiser } = await openLeague(0);
    const sheet = file("Date,Red,Blue,Winner", "2026-03-28,Ann,Dee,D", "2026-03-28,Ann,Tom,T");
    const first = structuredClone(await organiser.run("league import", sheet));
    expect(first.text).toContain("Row 2: what does “D” mean?");
    await organiser.press(first, "The name Dee");
    const second = await organiser.press(first, "The name Dee");
    expect(second.text).toContain("Row 3: what does “T” mean?");
    expect(rowsOn(await organiser.press(second, "A draw")).map((row) => row["Read as"])).toEqual([
      "Dee beat Ann",
      "Ann and Tom drew",
    ]);
  });

  it("settles results that it does not know with buttons, and saves them", async () => {
    const { organiser, db } = await openLeague(0);
    const rows = ["Ann,Bo,+/-", "Cy,Di,+/-", "Ann,Cy,引き分け", "Bo,Di,"].map((row) => `2026-03-28,${row}`);
    let screen = await organiser.run("league import", file("Date,White,Black,Result", ...rows));
    expect(screen.text).toMatch(/Row 2: “\+\/-” is no result that I know.*1 more row like it/s);
    for (const label of ["A forfeit", "Ann won", "A draw", "Leave out", "Import"])
      screen = await organiser.press(screen, label);
    expect(await db.leagueMatch.findMany({ orderBy: { number: "asc" } })).toMatchObject([
      { result: "first", isRated: false },
      { result: "first", isRated: false },
      { result: "draw", isRated: true },
    ]);
  });

  it("lists every faulty row in its file", async () => {
    const { organiser } = await openLeague(0);
    const rows = Array.from({ length: 30 }, () => "soon,Ann,Bo");
    const refusal = await organiser.run("league import", file("Date,Winner,Loser", "2026-03-28,Ann,Bo", ...rows));
    expect([hasControl(refusal, "Import"), hasControl(refusal, "Change columns")]).toEqual([false, true]);
    expect(rowsOn(refusal).map(({ Status }) => Status)).toEqual(["read", ...rows.map(() => "faulty")]);
  });
});

describe("an import's columns", () => {
  it("are picked from menus for a wide file with no headings, across a restart", async () => {
    const server = await openLeague(2);
    const { organiser, db } = server;
    const gap = "x,".repeat(30);
    let screen = await organiser.run("league import", file(`2026-03-28,P1,P2,${gap}1-4`, `2026-03-29,P2,P1,${gap}2-2`));
    expect(screen.text).toContain("Row 1 is read as a match");
    expect(screen.text).not.toContain("Passed over");
    for (const label of ["A (2026-03-28)", "B (P1)", "C (P2)", "More columns"])
      screen = await organiser.choose(screen, label);
    expect(hasControl(screen, "Read it this way")).toBe(false);
    await server.restart();
    const preview = await organiser.press(await organiser.choose(screen, "AH (1-4)"), "Read it this way");
    expect(rowsOn(preview).map((row) => row["Read as"])).toEqual(["P2 beat P1", "P2 and P1 drew"]);
    await organiser.press(preview, "Import");
    expect(await db.leagueMatch.findMany({ orderBy: { number: "asc" } })).toMatchObject([
      { result: "second" },
      { result: "draw" },
    ]);
  });

  it("can be changed from a preview that was ready", async () => {
    const { organiser } = await openLeague(0);
    const preview = await organiser.run(
      "league import",
      file("Date,Red,Blue,Score,After appeal", "2026-03-28,Ann,Bo,3-1,Bo"),
    );
    let screen = await organiser.press(preview, "Change columns");
    for (const label of ["Score", "No column", "Winner", "E “After appeal”"])
      screen = await organiser.choose(screen, label);
    const changed = await organiser.press(screen, "Read it this way");
    expect(changed.text).toMatch(/Bo beat Ann.*Passed over: D “Score”/s);
  });

  it("keep a first match that was taken for headings", async () => {
    const { organiser } = await openLeague(0);
    let screen = await organiser.run("league import", file("soon,Ann,Bo", "2026-03-28,Cy,Di"));
    screen = await organiser.press(screen, "Row 1 is a match");
    for (const label of [/^A /, "Winner", /^B /, /^C /]) screen = await organiser.choose(screen, label);
    expect((await organiser.press(screen, "Read it this way")).text).toContain("Row 1: “soon” is no date");
  });
});

it("gives no name back to a player who is picked in a preview, and then erases their data", async () => {
  const server = await openLeague(0);
  const { organiser, db } = server;
  const leaver = server.member("Zelda Smith");
  await leaver.run("ladder join");
  const question = await organiser.run("league import", file("Date,Winner,Loser", "2026-03-28,Zelda,Tom"));
  const preview = await organiser.choose(question, /Zelda Smith/);
  await leaver.press(await leaver.run("me", { data: "erase" }), "Erase my data");
  await organiser.press(preview, "Import");
  expect(await db.member.findFirst({ where: { name: null } })).toMatchObject({ aliases: "[]", rating: null });
});

it("does not take a swapped pairing in an unopened round for a match that was played", async () => {
  const { organiser, players } = await openLeague(4);
  await organiser.run("league start", { format: "swiss" });
  await organiser.run("league swap", { player: players[1].person, other: players[2].person });
  expect((await importRows(organiser, "2030-01-01,P1,P2")).text).toContain("added 1 match");
});

describe("a row whose match was voided", () => {
  const wrong = file("Date,Winner,Loser", "2026-03-28,Ann,Bo");

  async function voided() {
    const server = await openLeague(0);
    await server.organiser.press(await server.organiser.run("league import", wrong), "Import");
    await server.organiser.run("league void", { match: "1", reason: "Wrong" });
    return server;
  }

  it("is added once it is corrected, and the old file still adds nothing", async () => {
    const { organiser, db } = await voided();
    const preview = await organiser.run("league import", file("Date,Winner,Loser", "2026-03-28,Bo,Ann"));
    expect(preview.text).toContain("Row 2: It takes the place of #1, which was voided.");
    await organiser.press(preview, "Import");
    expect(await db.leagueMatch.count({ where: { status: "done" } })).toBe(1);
    expect((await organiser.run("league import", wrong)).text).toContain("nothing to add");
  });

  it("is added once it is corrected, though its name was linked when the match was voided", async () => {
    const server = await openLeague(1);
    const { organiser, players } = server;
    await importRows(organiser, "2026-03-28,Gil,Tom");
    await linkName(organiser, "Gil", players[0]);
    await organiser.run("league void", { match: "1", reason: "Wrong" });
    await organiser.run("league undo", { what: "Link of Gil to P1", reason: "Not them" });
    expect((await importRows(organiser, "2026-03-28,Tom,Gil")).text).toContain("added 1 match");
  });

  it("comes back unchanged only if the organiser asks", async () => {
    const { organiser, db } = await voided();
    const preview = await organiser.run("league import", wrong);
    expect(preview.text).toMatch(/nothing to add.*Row 2: It is #1, which was voided/s);
    await organiser.press(await organiser.press(preview, "Bring back voided matches"), "Import");
    expect(await db.leagueMatch.count({ where: { status: "done" } })).toBe(1);
  });
});
