import { describe, expect, it } from "vitest";
import { outcomesOf, planOf, datedSheet as sheet } from "../support/sheets.js";

const RESULT = "Player 1,Player 2,Result";
const WINNER = "Player 1,Player 2,Winner";
const SCORES = "Player 1,Player 2,Score 1,Score 2";
const FORFEIT = "A forfeit or friendly";

describe("a result that is not known", () => {
  it.each([
    [RESULT, ["Ann,Bo,I won", "Cy,Ann,I lost", "Di,Cy,I won"], ["Ann won", "Ann won"], "Ann > Bo; Ann > Cy; Di > Cy"],
    [
      "Player,Opponent,Who won?",
      ["Ann,Bo,Me", "Ann,Cy,Me", "Ann,Di,Opponent"],
      ["Ann won"],
      "Ann > Bo; Ann > Cy; Di > Ann",
    ],
    [
      RESULT,
      ["Ann,Bo,1", "Ann,Bo,0.5", "Ann,Bo,0", "Bo,Cy,1"],
      ["Ann won", "A draw", "Bo won"],
      "Ann > Bo; Ann = Bo; Bo > Ann; Bo > Cy",
    ],
    [RESULT, ["Ann,Bo,X", "Ann,Bo,2"], ["A draw", "Bo won"], "Ann = Bo; Bo > Ann"],
    [RESULT, ["Ann,Bo,V", "Ann,Cy,D"], ["Ann won", "Cy won"], "Ann > Bo; Cy > Ann"],
    [WINNER, ["Ann,Bo,1", "Ann,Cy,0"], ["Bo won", "Ann won"], "Bo > Ann; Ann > Cy"],
    [WINNER, ["Ann,Bo,引き分け", "Bo,Cy,引き分け", "Cy,Ann,引き分け"], ["A draw"], "Ann = Bo; Bo = Cy; Ann = Cy"],
    [WINNER, ["Ann,Bo,Ann", "Ann,Cy,", "Bo,Ann,"], ["Leave out"], "Ann > Bo"],
    [RESULT, ["Ann,Bo,1F-0F", "Ann,Cy,*"], ["A forfeit", "Ann won", "Leave out"], "Ann > Bo, unrated"],
    [RESULT, ["Ann,Bo,Ann (DQ)"], ["Bo won"], "Bo > Ann, unrated"],
    [RESULT, ["Ann,Bo,2:1 (0:1)"], ["Ann won"], "Ann > Bo"],
    ["White,Black,Result", ["Ann,Bo,0-0", "Ann,Bo,1-0"], ["Both lost"], "Ann x Bo, unrated; Ann > Bo"],
    [SCORES, ["Ann,Bo,0,0", "Cy,Di,-,-"], ["A draw", "Leave out"], "Ann = Bo"],
    ["Home,Away,FTR", ["Ann,Bo,A", "Ann,Bo,H", "Ann,Bo,D"], [], "Bo > Ann; Ann > Bo; Ann = Bo"],
    ["HomeTeam,AwayTeam,FTR", ["Ann,Bo,A", "Bo,Cy,H"], [], "Bo > Ann; Bo > Cy"],
    ["White,Black,Winner", ["Bo,Will,W", "Will,Cy,B"], ["White: Bo"], "Bo > Will; Cy > Will"],
    ["Black,White,Winner", ["Ann,Bo,W"], [], "Bo > Ann"],
  ])("under %s, %j follows the answers %j", async (headings, rows, say, outcomes) => {
    expect(await outcomesOf(sheet(headings, ...rows), { say })).toEqual(outcomes.split("; "));
  });

  it.each([
    [
      WINNER,
      ["Ann,Bo,Gunner", "Cy,Ann,Gunner", "Ann,Di,Gunner"],
      ["Ann won", "Ann won"],
      "Ann > Bo; Ann > Cy; Ann > Di",
    ],
    [WINNER, ["Sam Hill,Bo,Sam", "Cy,Sam Cole,Sam"], ["Sam Hill won", "Sam Cole won"], "Sam Hill > Bo; Sam Cole > Cy"],
    [WINNER, ["Ann,Bo,Cy", "Di,Ed,Cy", "Cy,Bo,Cy"], ["Ann won", "Ed won"], "Ann > Bo; Ed > Di; Cy > Bo"],
    [RESULT, ["Ann,Bo,w/o", "Cy,Di,w/o"], ["Ann won", "Di won"], "Ann > Bo, unrated; Di > Cy, unrated"],
    [
      "Player,Opponent,Colour,Result",
      ["Ann,Bo,Black,White", "Cy,Di,White,White"],
      ["Bo won", "Cy won"],
      "Bo > Ann; Cy > Di",
    ],
  ])("under %s, %j gets no answer that was meant for another row", async (headings, rows, say, outcomes) => {
    expect(await outcomesOf(sheet(headings, ...rows), { say })).toEqual(outcomes.split("; "));
  });

  it.each([
    [WINNER, "Ann,Bo K.,Bo", "the winner “Bo” is neither “Ann” nor “Bo K.”. Did you mean Bo K.?"],
    [WINNER, "Ann,Bo,Ann?", "the winner “Ann?” is neither “Ann” nor “Bo”. Did you mean Ann?"],
    ...["A", "Bo conceded", "1-1 (4-3)", "2026-03-01", "03-Jan"].map((cell) => [
      "Red,Blue,Result",
      `Ann,Cy,${cell}`,
      `“${cell}” is no result that I know.`,
    ]),
    ["Red,Blue,Result,Score", "Ann,Bo,Concession,3-1", "Result “Concession” does not say who won."],
    [SCORES, "Ann,Bo,3,", "I can't read the scores “3” and “”."],
  ])("under %s, %s is named in its question", async (headings, row, text) => {
    expect((await planOf(sheet(headings, row))).question).toMatchObject({ row: 2, text: `${text} How did it end?` });
  });

  it("is asked about up to 25 values, and one more is refused before any is asked", async () => {
    const rows = Array.from({ length: 26 }, (_, index) => `Ann,Bo,${index + 10}`);
    expect(await outcomesOf(sheet(RESULT, ...rows.slice(1), ...rows.slice(1)))).toBe("question");
    expect(await outcomesOf(sheet(RESULT, ...rows))).toEqual([expect.stringMatching(/^Row 27: .* 25 .*“35”/)]);
  });
});

describe("an unmapped column", () => {
  it.each([
    [
      `${SCORES},Status`,
      ["Ann,Bo,0,0,Cancelled", "Ann,Bo,0,0,Scheduled", "Ann,Bo,3,0,Forfeit", "Ann,Bo,1,2,Played"],
      ["Leave out", "Leave out", FORFEIT],
      "Ann > Bo, unrated; Bo > Ann",
    ],
    [`${WINNER},Forfeit`, ["Ann,Bo,Ann,yes", "Ann,Bo,Bo,no"], [FORFEIT], "Ann > Bo, unrated; Bo > Ann"],
    [`${WINNER},Game played?`, ["Ann,Bo,Ann,no", "Ann,Bo,Bo,yes"], ["Leave out", "Only a remark"], "Bo > Ann"],
    [
      `${WINNER},Notes`,
      ["Ann,Bo,Ann,void - replayed", "Ann,Bo,Ann,walkover", "Ann,Bo,Bo,bad card draw", "Ann,Cy,Cy,close"],
      ["Leave out", FORFEIT, "Only a remark"],
      "Ann > Bo, unrated; Bo > Ann; Cy > Ann",
    ],
    ["Winner,Loser,Notes", ["Ann,Bo,a friendly", "Cy,Di,was not played"], [FORFEIT, "Leave out"], "Ann > Bo, unrated"],
    [
      "Your name,Opponent's name,Did you win?,Your score,Opponent's score",
      ["Ann,Bo,No,5,3", "Cy,Di,No,1,3"],
      ["Bo won"],
      "Bo > Ann; Di > Cy",
    ],
    [
      "Player,Opponent,Colour,Result",
      ["Ann,Bo,Black,0-1", "Ann,Cy,White,0-1", "Ann,Di,Black,1-0"],
      ["Ann won", "Cy won"],
      "Ann > Bo; Cy > Ann; Di > Ann",
    ],
    [`${SCORES},Round,Table,Paid,Games won`, ["Ann,Bo,3,1,1,1,yes,4"], [], "Ann > Bo"],
  ])("under %s, %j follows the answers %j", async (headings, rows, say, outcomes) => {
    expect(await outcomesOf(sheet(headings, ...rows), { say })).toEqual(outcomes.split("; "));
  });

  it("offers no winner for a walkover, which any row's winner can have had", async () => {
    const { question } = await planOf(sheet(`${WINNER},Notes`, "Ann,Bo,Ann,walkover"));
    expect(Object.values(question.choices)).toEqual(["Only a remark", "A draw", FORFEIT, "Leave out"]);
  });

  it("has its remarks listed to check, once 25 have been asked about", async () => {
    const rows = Array.from({ length: 26 }, (_, index) => `Ann,Bo,draw pile ${index}`);
    const { fresh } = await planOf(sheet("Winner,Loser,Notes", ...rows), { say: Array(25).fill("Leave out") });
    expect(fresh).toMatchObject([{ row: 27, warnings: [{ text: "Notes “draw pile 25” is taken as a remark." }] }]);
  });
});

it.each([
  ["Player 1,P1 Points,P1 Objectives,Player 2,P2 Points,P2 Objectives", "Ann,500,2,Bo,495,9"],
  ["Red,Blue,Red pts,Blue pts,RedKills,BlueKills", "Ann,Bo,500,495,2,9"],
  ["Player,Opponent,Points,Opponent's points,Flags,Opponent's flags", "Ann,Bo,500,495,2,9"],
  ["White,Pts.,Result,Pts.,Black", "Ann,2,0 - 1,1,Bo"],
])("asks which columns are the score under %s, and picks no pair itself", async (headings, row) => {
  const { type, reading } = await planOf(sheet(headings, row));
  expect([type, reading.sheet.layout.columns.firstScore]).toEqual(["which columns", undefined]);
});

it.each(["#Н/Д", "#ЗНАЧ!", "#値!"])("takes %s for a spreadsheet's error", async (cell) => {
  expect(await outcomesOf(sheet("Winner,Loser", `Ann,${cell}`))).toEqual([expect.stringContaining("error")]);
});

it.each(["Loading...", "Wird geladen…", "#YOK"])("asks whether %s is a player", async (cell) => {
  expect(await outcomesOf(sheet("Winner,Loser", `Ann,${cell}`), { say: ["Nobody: leave the row out"] })).toEqual([]);
});
