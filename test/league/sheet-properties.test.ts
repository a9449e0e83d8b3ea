import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatCsv } from "../../src/league/export/csv.js";
import { outcomeIn, planOf } from "../support/sheets.js";

const RUNS = { seed: 20260328, numRuns: 150 };
const NAMES = [
  "Ann",
  "Bo K.",
  "Dee",
  "Will",
  "Lee",
  "Drew",
  "Red",
  "O'Neil, Pat",
  'Al "Ace"',
  "राम",
  "रमा",
  "มิน",
  "มีน",
  "Sam 🔥",
  "Sam 💧",
  "Zoë",
  "R2-D2",
  "a;b",
];
const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/** A match as it really was: two players, the points of each, and a day. The player with more points wins. */
const match = fc.record({
  players: fc.shuffledSubarray(NAMES, { minLength: 2, maxLength: 2 }),
  points: fc.tuple(fc.nat(12), fc.nat(12)),
  day: fc.integer({ min: 0, max: 1400 }).map((days) => new Date(Date.UTC(2025, 0, 1 + days))),
  isRated: fc.boolean(),
});
const matches = fc.array(match, { minLength: 1, maxLength: 6 });

const byLead = ({ points: [one, other] }, ahead, behind, level) => [behind, level, ahead][Math.sign(one - other) + 1];
const truthOf = (each) => {
  const [first, second] = each.players;
  return `${each.day.toISOString()} ${outcomeIn({ ...each, first, second, result: byLead(each, "first", "second", "draw") })}`;
};

const two = (number: number) => String(number).padStart(2, "0");
const DATES: [string | undefined, (year: number, month: number, day: number) => string][] = [
  [undefined, (y, m, d) => `${y}-${two(m)}-${two(d)}`],
  [undefined, (y, m, d) => `${MONTHS[m - 1]} ${d}, ${y}`],
  [undefined, (y, m, d) => `${d}-${MONTHS[m - 1]}-${y % 100}`],
  [undefined, (y, m, d) => String(Date.UTC(y, m - 1, d) / 86_400_000 + 25_569)],
  ["day first", (y, m, d) => `${d}/${m}/${y}`],
  ["day first", (y, m, d) => `${two(d)}.${two(m)}.${y % 100}`],
  ["month first", (y, m, d) => `${two(m)}/${two(d)}/${y % 100}`],
  ["year first", (y, m, d) => `${y % 100}-${two(m)}-${two(d)}`],
];
const SIDES = [
  ["Player 1", "Player 2"],
  ["Red", "Blue"],
  ["Home", "Away"],
  ["White", "Black"],
  ["Team A", "Team B"],
  ["Player", "Opponent"],
];
const TICKS = [
  ["yes", "no"],
  ["TRUE", "FALSE"],
  ["✓", "✗"],
  ["1", "0"],
  ["Rated", "Unrated"],
];

/**
 * Each style returns a match's cells under their headings. `left` is the index of the player whose column comes first.
 */
const STYLES = [
  (m, sides) => [...players(m, sides), ["Winner", byLead(m, ...m.players, "draw")]],
  (m, sides) => [...players(m, sides), ["Winner", byLead(m, ...sides, "Tie")]],
  (m, sides) => [...players(m, sides), ["Result", byLead(m, "W", "L", "D")]],
  (m, sides) => [...players(m, sides), ["Outcome", byLead(m, ...m.players.map((name) => `${name} wins`), "Draw")]],
  (m, sides) => [...players(m, sides), ...sides.map((side, index) => [`${side} score`, String(m.points[index])])],
  (m, sides, left) => [...players(m, sides), ["Score", scoreFrom(m, sides, left)]],
  (m) => [
    ["Winner", byLead(m, ...m.players, m.players[0])],
    ["Loser", byLead(m, ...m.players.toReversed(), m.players[1])],
    ["Draw", byLead(m, "", "", "✓")],
  ],
];

function players(m, sides) {
  return sides.map((side, index) => [side, m.players[index]]);
}

function scoreFrom(m, sides, left: number) {
  return sides[0] === "White" ? byLead(m, "1-0", "0-1", "½-½") : `${m.points[left]}–${m.points[1 - left]}`;
}

const layout = fc.record({
  style: fc.constantFrom(...STYLES),
  sides: fc.constantFrom(...SIDES),
  dates: fc.constantFrom(...DATES),
  ticks: fc.constantFrom(...TICKS),
  order: fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6], { minLength: 7 }),
  delimiter: fc.constantFrom(",", ";", "\t"),
  newline: fc.constantFrom("\n", "\r\n"),
  titles: fc.constantFrom([], ["Club results", ""]),
  casing: fc.constantFrom<(text: string) => string>(String, (text) => text.toUpperCase().replaceAll(" ", "_")),
  form: fc.constantFrom("NFC", "NFD"),
});

function tableOf(truth, { style, sides, dates, ticks, order, casing }): string[][] {
  const left = order.indexOf(0) < order.indexOf(1) ? 0 : 1;
  const rows = truth.map((each) => {
    const { day, isRated } = each;
    const date = dates[1](day.getUTCFullYear(), day.getUTCMonth() + 1, day.getUTCDate());
    const cells = [
      ...style(each, sides, left),
      ["Date", date],
      ["Rated", ticks[isRated ? 0 : 1]],
      ["Notes", "close, 3-1"],
    ];
    return order.flatMap((index) => (cells[index] ? [cells[index]] : []));
  });
  return [rows[0].map(([heading]) => casing(heading)), ...rows.map((row) => row.map(([, cell]) => cell))];
}

function textOf(table: string[][], { delimiter, newline, titles, form }) {
  const quote = (cell: string) =>
    cell.includes(delimiter) || cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell;
  return [...titles, ...table.map((row) => row.map(quote).join(delimiter))].join(newline).normalize(form);
}

/** Returns every parse that some answers to the questions lead to. The order of the dates is answered truthfully. */
async function readings(text: string, dates: string | undefined, answers = { meanings: [] }) {
  const plan = await planOf(text, { answers });
  if (plan.type === "which date") return readings(text, dates, { ...answers, dates });
  if (plan.type !== "question") return [plan];
  const { topic, choices } = plan.question;
  const after = (value: string) =>
    readings(text, dates, { ...answers, meanings: [...answers.meanings, [topic, value]] });
  return (await Promise.all(Object.keys(choices).map(after))).flat();
}

/** All that the organiser is told about rows, if they give each question its first answer. */
async function faultsAndQuestions(text: string, meanings = []) {
  const { faults, question } = (await planOf(text, { answers: { meanings } })).reading;
  if (!question) return faults;
  const answer = [question.topic, Object.keys(question.choices)[0]];
  return [{ row: question.row, why: question.text }, ...(await faultsAndQuestions(text, [...meanings, answer]))];
}

function resultsIn({ fresh = [] }) {
  const inFileOrder = fresh.toSorted((a, b) => a.row - b.row);
  const composed = (row) => ({ ...row, first: row.first.normalize(), second: row.second.normalize() });
  return inFileOrder.map((row) => `${new Date(row.at).toISOString()} ${outcomeIn(composed(row))}`);
}

describe("a true list of results", () => {
  it("is read the same from every layout, if need be after questions", async () => {
    let unasked = 0;
    await fc.assert(
      fc.asyncProperty(matches, layout, async (truth, how) => {
        const plans = await readings(textOf(tableOf(truth, how), how), how.dates[0]);
        const right = plans.find((plan) => String(resultsIn(plan)) === String(truth.map(truthOf))) ?? plans[0];
        expect(resultsIn(right)).toEqual(truth.map(truthOf));
        expect(right.newNames.size).toBe(new Set(truth.flatMap((each) => each.players)).size);
        if (plans.length === 1) unasked++;
      }),
      RUNS,
    );
    expect(unasked).toBeGreaterThan(RUNS.numRuns * 0.7);
  });

  it("has any corrupted cell that matters named with its row", async () => {
    const junk = fc.constantFrom("#REF!", "#N/A", "?", "qqq", "3-", "1-2-3", "32/13/2026", "*", "2026-02-30", "win?");
    await fc.assert(
      fc.asyncProperty(matches, layout, fc.nat(), fc.nat(), junk, async (truth, how, down, across, cell) => {
        const table = tableOf(truth, how);
        const row = 1 + (down % truth.length);
        const mattering = [...table[0].keys()].filter((column) => !/notes/i.test(table[0][column]));
        const column = mattering[across % mattering.length];
        // Any word can be somebody's name, so a name is corrupted only by what no name looks like.
        const isName = truth[row - 1].players.includes(table[row][column]);
        table[row][column] = isName && !/^[#?]/.test(cell) ? "#VALUE!" : cell;
        const named = await faultsAndQuestions(textOf(table, how));
        expect(named).toContainEqual(
          expect.objectContaining({
            row: row + 1 + how.titles.length,
            why: expect.stringContaining(`“${table[row][column]}”`),
          }),
        );
      }),
      RUNS,
    );
  });

  it("comes back exactly from Sortie's own export, with any names", async () => {
    const name = fc.oneof(
      fc.string({ unit: fc.constantFrom(...'=+-@;,"#?!/1aZ é🔥ा'), minLength: 1, maxLength: 8 }),
      fc.constantFrom("win", "loss", "draw", "bye", "void", "Date", "Player 2", "1-0", "2026-01-01"),
    );
    const tidy = name.map((text) => text.replace(/ +/g, " ").trim()).filter((text) => text !== "");
    const people = fc.uniqueArray(tidy, { minLength: 2, maxLength: 2, selector: (text) => text.replaceAll(" ", "") });
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(match, people), { minLength: 1, maxLength: 4 }), async (pairs) => {
        const truth = pairs.map(([each, names]) => ({ ...each, players: names }));
        const rows = truth.map((each, index) => [
          ...[index + 1, each.day.toISOString().slice(0, 19).replace("T", " "), ...each.players],
          ...[byLead(each, "win", "loss", "draw"), each.isRated ? "yes" : "no", "report"],
        ]);
        const text = formatCsv([["Match", "Date", "Player 1", "Player 2", "Result", "Rated", "Source"], ...rows]);
        expect(resultsIn(await planOf(text))).toEqual(truth.map(truthOf));
      }),
      RUNS,
    );
  });
});
