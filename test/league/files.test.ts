import { gunzipSync } from "node:zlib";
import { parse } from "csv-parse/sync";
import { describe, expect, it } from "vitest";
import { decodeText } from "../../src/discord/interaction/decoding.js";
import { formatCsv } from "../../src/league/export/csv.js";
import { rowsAsReadFile } from "../../src/league/import/row-report.js";
import { parseDateCell } from "../../src/league/import/sheet/dates.js";
import { sheetMember as member, outcomesOf, planOf as plan } from "../support/sheets.js";

async function matchesIn(text: string, options = {}) {
  const { fresh, ...rest } = await plan(text, options);
  return (
    fresh?.map(({ at, first, second, result }) => [new Date(at).toISOString().slice(0, 10), first, second, result]) ??
    rest
  );
}

const EXPECTED = [
  ["2026-03-04", "Zoë", "O'Neil, Pat", "first"],
  ["2026-03-28", "Bo", "Zoë", "draw"],
];
const PLAIN = 'Date,Player 1,Player 2,Result\n2026-03-04,Zoë,"O\'Neil, Pat",win\n2026-03-28,Bo,Zoë,draw\n';

describe("a sheet of past results", () => {
  it.each([
    ["commas", PLAIN],
    ["semicolons and dotted dates", "DATE;PLAYER 1;PLAYER 2;RESULT\r\n4.3.2026;Zoë;O'Neil, Pat;W\r\n28.3.26;Bo;Zoë;D"],
    [
      "tabs, in another order",
      "winner\topponent\tnotes\tplayer\tdate\nZoë\tO'Neil, Pat\tgood, close\tZoë\t4 March 2026\nDraw\tZoë\t\tBo\tMar 28, 2026",
    ],
    [
      "a title, empty rows and a repeated header",
      "Club ladder; season 3\n;;;\n\nDate;Red;Blue;Score\n\n04/03/2026;Zoë;O'Neil, Pat;3-1\n;;;\nDate;Red;Blue;Score\n28/03/2026;Bo;Zoë;½-½\n",
    ],
    [
      "scores, with the latest first",
      "sep=;\nPlayer A;Score A;Player B;Score B;Played on\nBo;2,5;Zoë;2,5;3/28/2026\n Zoë ;4; O'Neil, Pat;-1;3/4/2026",
    ],
    ["winners and losers", "Date\tWinner\tLoser\tDraw?\rWed 4th Mar 2026\tZoë\tO'Neil, Pat\t\r46109\tBo\tZoë\tyes\r"],
  ])("reads the same with %s", async (_, text) => {
    expect(await matchesIn(text)).toEqual(EXPECTED);
  });

  it.each([
    ["UTF-8 with a byte-order mark", Buffer.from(`\ufeff${PLAIN}`)],
    ["UTF-16", Buffer.from(`\ufeff${PLAIN}`, "utf16le")],
    ["Windows-1252", Buffer.from(PLAIN, "latin1")],
  ])("reads the same in %s", async (_, bytes) => {
    expect(await matchesIn(decodeText(bytes, "results.csv"))).toEqual(EXPECTED);
  });

  it.each([
    "2026/3/28",
    "20260328",
    "28-Mar-26",
    "March 28th, 2026",
    "Saturday, 28 March 2026",
    "2026-03-28T00:00:00Z",
    "28/03/2026 12:00 AM",
    "28. März 2026",
    "28 de marzo de 2026",
    "2026年3月28日",
    "2026/03/28 12:00:00 AM GMT+1",
  ])("reads the date %s", (text) => expect(parseDateCell(text)["day first"]).toBe(Date.UTC(2026, 2, 28)));

  it.each(["2026-03-28?", "~28/3/2026", "28/3", "28/3/202", "28 Jui 2026", "2026-03-28 13:00 am", "28-29/3/2026"])(
    "finds no date in %s",
    (text) => expect(Object.values(parseDateCell(text)).filter(Boolean)).toEqual([]),
  );

  it("asks whether a year of two digits comes first", async () => {
    const text = "Date,Winner,Loser\n26-03-07,Ann,Bo\n26-04-11,Cy,Di";
    expect(await plan(text)).toMatchObject({ type: "which date", orders: ["day first", "year first"] });
    expect((await matchesIn(text, { answers: { dates: "year first" } }))[0][0]).toBe("2026-03-07");
    expect((await matchesIn(`${text}\n31-03-26,Ann,Cy`))[0][0]).toBe("2007-03-26");
    expect(await plan("Date,Winner,Loser\n26-03-31,Ann,Bo")).toMatchObject({ type: "which date" });
  });

  it("gives a blank date that of the row above, unless a title comes between", async () => {
    expect((await matchesIn("Date,Winner,Loser\n2026-03-07,,\n,Ann,Bo"))[0][0]).toBe("2026-03-07");
    expect(await outcomesOf("Date,Winner,Loser\n2026-03-07,Ann,Bo\nWeek 2,,\n,Ann,Bo")).toEqual([
      "Row 4: It has no date.",
    ]);
  });

  it("asks about a date that could be either, naming its row, and follows the answer", async () => {
    const text = "Date,Winner,Loser\n1/1/2026,Ann,Bo\n3/4/2026,Ann,Bo";
    expect(await plan(text)).toMatchObject({ type: "which date", match: { row: 3, dateText: "3/4/2026" } });
    expect((await matchesIn(text, { answers: { dates: "month first" } }))[1][0]).toBe("2026-03-04");
  });

  it("asks about a name that two members have, unless an earlier file has settled it", async () => {
    const text = "Date,Winner,Loser\n2026-01-01,Ann,<@103>\n2026-01-02,Ann,sam";
    const members = [member(1, "Ann"), member(2, "Sam"), member(3, "SAM")];
    expect(await plan(text, { members })).toMatchObject({
      type: "which player",
      row: 3,
      candidates: [{ id: 2 }, { id: 3 }],
    });
    const settled = await plan(text, { members: members.with(1, member(2, "Samuel", ["sam"])) });
    expect(settled.fresh.map(({ players }) => players)).toEqual([
      [1, 3],
      [1, 2],
    ]);
  });

  it("adds only the games that the log lacks, even when two players met twice in a day", async () => {
    const members = [member(1, "Ann"), member(2, "Bo")];
    const log = [{ firstId: 2, secondId: 1, result: "first", playedAt: new Date("2026-01-01T19:00Z") }];
    const text = "Date,Winner,Loser\n2026-01-01,Ann,Bo\n2026-01-01,Bo,Ann";
    expect(await plan(text, { members, log })).toMatchObject({
      duplicates: [{ kind: "known", row: { row: 3 } }],
      fresh: [{ row: 2 }],
    });
  });

  it.each([
    "Date,Player 1,Score,Player 2,Score\n2026-01-01,Ann,3,Bo,1\n,Bo,2,Cy,2",
    "Timestamp,Your name,Opponent's name,Home VP,Away VP\n2026-01-01 19:00,Ann,Bo,3,1\n2026-01-01 20:00,Bo,Cy,2,2",
  ])("reads %j", async (text) => {
    expect(await matchesIn(text)).toEqual([
      ["2026-01-01", "Ann", "Bo", "first"],
      ["2026-01-01", "Bo", "Cy", "draw"],
    ]);
  });

  it("asks about part of a name, and warns of a match told twice or otherwise than the log has it", async () => {
    const members = [member(1, "Ann"), member(2, "Bo"), member(3, "Sam Hill")];
    expect(await plan("Date,Winner,Loser\n2026-01-01,Ann,Sam", { members })).toMatchObject({
      type: "which player",
      candidates: [{ id: 3 }],
    });
    const log = [{ firstId: 1, secondId: 2, result: "second", playedAt: new Date("2026-01-02") }];
    const text = "Date,Player,Opponent,Result\n2026-01-01,Ann,Bo,W\n2026-01-01,Bo,Ann,L\n2026-01-02,Ann,Bo,W";
    expect(await plan(text, { members, log })).toMatchObject({
      fresh: [{ warnings: [] }, { row: 3, warnings: [{ kind: "repeat" }] }],
      duplicates: [{ kind: "contradicting", row: { row: 4 } }],
    });
  });

  it("passes over a row of totals, and names a score that it can't read", async () => {
    const sheet = (score: string) => `Date,Red,Blue,Score 1,Score 2\n2026-01-01,Ann,Bo,${score},2\nTotal,,,3,2`;
    expect(await matchesIn(sheet("３"))).toEqual([["2026-01-01", "Ann", "Bo", "first"]]);
    expect(await outcomesOf(sheet("#N/A"))).toEqual([expect.stringMatching(/^Row 2: “#N\/A” is no score/)]);
  });

  it("reads a file that is long, and is written in letters of several bytes", async () => {
    const rows = await matchesIn(`Date,Winner,Loser\r\n${'2026-01-01,赤い彗星🤖,"Zoë, Z"\r\n'.repeat(12_000)}`);
    expect([rows.length, ...new Set(rows.map(String))]).toEqual([12_000, "2026-01-01,赤い彗星🤖,Zoë, Z,first"]);
  });

  it("names every faulty row and its cause", async () => {
    const rows = [
      "2026-02-30,Ann,Bo,win",
      "2026-01-01,Ann,,win",
      "2026-01-01,Ann,ann,win",
      "2026-01-01,Ann,Bo,#REF!",
      "2026-01-01,Ann,Bo,Cy",
      "2026-01-01,Ann,Bo,win",
    ];
    expect(await outcomesOf(`Title\nDate,Player,Opponent,Result\n${rows.join("\n")}`)).toEqual(
      [/^Row 3: .*no date/, /^Row 4: .*two players/, /^Row 5: .*both players/, /^Row 6: “#REF!”/].map((each) =>
        expect.stringMatching(each),
      ),
    );
    expect(await outcomesOf("Date,Winner,Loser\n13/1/2026,A,B\n14/1/2026,A,B\n1/13/2026,A,B\n1/1/2099,A,B")).toEqual([
      expect.stringMatching(/^Row 4: .*day first/),
      expect.stringMatching(/^Row 5: .*future/),
    ]);
  });

  it.each([
    [`Date,Winner,Loser${",x".repeat(198)}\n2026-01-01,Ann,Bo`, "200 columns"],
    [`Date,Winner,Loser${"\n".repeat(250_000)}2026-01-01,Ann,Bo`, "250,000 rows"],
    ["Winner,Loser\nAnn,Bo", "date column"],
    ["Date,Winner,Loser\n", "no matches"],
    ['Date,Winner,Loser\n2026-01-01,"Ann,Bo\n2026-01-02,Ann,Bo', "Row 2 has a quotation mark"],
  ])("refuses file %$", async (text, reason) => {
    await expect(plan(text)).rejects.toThrow(reason);
  });
});

it("compresses the rows as read if Discord would refuse them as too large", async () => {
  const mistakes = Array.from({ length: 3600 }, (_, row) => ({ row, why: "赤".repeat(1000) }));
  const { name, text } = await rowsAsReadFile({ matches: [], leftOut: [] }, { type: "mistakes", mistakes });
  expect([name, gunzipSync(text).toString().trim().split("\n").length]).toEqual(["rows-as-read.csv.gz", 3601]);
});

describe("an exported file", () => {
  const names = [
    "=1+1",
    "+Ann",
    "-Bo",
    "@Cy",
    " =cmd|' /C calc'!A0",
    "\t=1",
    "＝1",
    "a;=1",
    'say "hi", Di',
    "two\nlines",
  ];

  it.each([",", ";", "\t"])("has no cell that runs as a formula when split at %j", (delimiter) => {
    const cells = parse(formatCsv(names.map((name) => [name])), {
      bom: true,
      delimiter,
      quote: false,
      relax_column_count: true,
    }).flat();
    expect(cells.filter((cell) => /^"?\s*[=+\-@＝]/.test(cell))).toEqual([]);
  });

  it("is read back exactly, whatever its names look like", async () => {
    const odd = ["Bye", "Win", "Draw", "#N/A", "TBD", "3", "a;=1", "Sam", "Sam!", "Total", "L", "😀".repeat(32)];
    const rows = odd.map((name, index) => [index, "2026-01-01 19:00:05", "Ann", name, "win", "yes", "report"]);
    const text = formatCsv([["Match", "Date", "Player 1", "Player 2", "Result", "Rated", "Source"], ...rows]);
    expect(await outcomesOf(text)).toEqual(odd.map((name) => `Ann > ${name}`));
  });

  it("keeps numbers as numbers, and names whole when it is imported again", async () => {
    expect(formatCsv([[-1, undefined, "Zoë"]])).toBe("\ufeff-1,,Zoë\r\n");
    const text = formatCsv([
      ["Date", "Winner", "Loser"],
      ["2026-01-01", "=1+1", 'say "hi", Di'],
    ]);
    expect(await matchesIn(decodeText(Buffer.from(text), "a.csv"))).toEqual([
      ["2026-01-01", "=1+1", 'say "hi", Di', "first"],
    ]);
  });
});
