import { readFileSync } from "node:fs";
import seedrandom from "seedrandom";
import { describe, expect, it } from "vitest";
import { orRefusal, Refusal } from "../../../src/engine/basics/refusal.js";
import { formatMap, readMap } from "../../../src/engine/board/map-text.js";
import { boardOf, builtInMaps } from "../../../src/engine/core/options/built-in-maps.js";
import { perspectiveOf } from "../../../src/engine/core/perspective.js";
import { applyPlay, startMatch } from "../../../src/engine/core/play.js";
import { pickAtRandom, playAtRandom } from "../../../src/engine/forms/random-play.js";
import { RULESETS } from "../../../src/engine/rulesets/registry.js";
import { mistakesOf } from "../../../src/engine/text/pasted.js";
import { diceFor, seatsOf } from "../suite/games.js";

const ROWS = ["....=....", ".**.=.##.", "**..=.#@.", "~~~~=~~~~", ".%%.=..^^", "##..=...^", "*...=.*..", "....=...."];

const each = (write) => ROWS.map(write).join("\n");
const spaced = (row: string, gap = " ") => [...row].join(gap);
const mistakes = (rows: string[]) => mistakesOf(orRefusal(() => readMap(rows.join("\n"))));

describe("a map's text", () => {
  it("has a second title named as one", () => {
    expect(mistakes(["Map: S", ...ROWS, "Map: T", ...ROWS])).toEqual([
      "Line 10, “Map: T”, is a title below a row. Add one map at a time, with its title at the top.",
    ]);
  });

  it.each(
    Object.entries({
      spaces: each((row) => spaced(row)),
      "blank lines": `\n\n${ROWS.join("\n \n")}\n\n`,
      "Windows line ends and a byte-order mark": `\ufeff${ROWS.join("\r\n")}\r\n`,
      dashes: each((row) => `- ${spaced(row)}`),
      stars: each((row) => `* ${row}`),
      "list numbers": each((row, index) => `${index + 1}. ${row}`),
      "labelled rows and columns": `a b c d e f g h i\n${each((row, index) => `${index + 1} ${spaced(row)}`)}`,
      "a code fence": `\`\`\`csv\n${ROWS.join("\n")}\n\`\`\``,
      "a phone's ellipses": ROWS.join("\n").replaceAll("...", "…"),
      "the text board's symbols, in either case": ROWS.join("\n").replaceAll("*", "&").replace("@", "t"),
      tabs: each((row) => spaced(row, "\t")),
      "a spreadsheet's quotes and empty rows": `sep=,\n${each((row) => `"${spaced(row, '","')}"`)}\n,,,,,,,,`,
      "a key below it": `${ROWS.join("\n")}\nKey: . open, # building`,
      "slashes on one line": ROWS.join(" / "),
      "line ends that became spaces": ROWS.join(" "),
    }),
  )("is the same with %s", (_, text) => {
    expect(readMap(text).map).toEqual({ columns: 9, rows: 8, symbols: ROWS, name: undefined });
  });

  it.each([
    "River ford",
    "MAP: River ford",
    "# River ford",
    "**River ford**",
    "River ford\n==========",
    "River ford,,,,",
  ])("takes its name from %j", (title) => {
    expect(readMap(`${title}\n${ROWS.join("\n")}`).map).toMatchObject({ name: "River ford", symbols: ROWS });
  });

  it("reads the example in the docs, and writes it again unchanged", () => {
    const [, example] = /```\n(Map: [^`]+)```/.exec(readFileSync("docs/forces-and-maps.md", "utf8"));
    expect(formatMap(readMap(example).map)).toBe(example);
  });

  it.each(RULESETS)("reads back the maps of $name's usual mission", (ruleset) => {
    for (const map of builtInMaps(ruleset)
      .filter(({ mission }) => !mission)
      .map(boardOf))
      expect(readMap(formatMap(map)).map).toEqual(map);
  });

  it("names each wrong line, and blames the odd row even if it is the first", () => {
    expect(mistakes(["Ford", "", ...ROWS.with(0, "....=...").with(2, "**..x.#@.").with(7, "....=......")])).toEqual([
      "Line 3 has 8 squares, and the other rows have 9. Add 1.",
      expect.stringContaining("Line 5, square 5: “x” is no kind of ground"),
      "Line 10 has 11 squares, and the other rows have 9. Remove 2.",
    ]);
  });

  it.each([
    [ROWS.slice(1), /7 rows, and needs 8 to 26. Add 1/],
    [ROWS.map((row) => row.repeat(3)), /27 columns, and needs 8 to 26. Remove 1/],
    [[spaced(ROWS.join(""))], /Put each row on its own line/],
    [["Just some words"], /There is no map in that/],
    [ROWS.with(7, "####=...."), /^Line 8: units start on the bottom row.* Clear 1 more/],
    [ROWS.with(1, "#########").with(2, "########."), /^Line 1: the top 3 rows need 12 squares.* Clear 2 more/],
    [ROWS.with(3, "####@####"), /^Line 4: buildings and towers leave no way across/],
    [ROWS.with(0, ".#..=....").with(1, "##*.=.##."), /^Line 1: a unit could start on A1, which is walled off/],
  ])("explains mistake %#", (rows, message) => {
    expect(mistakes(rows).join("\n")).toMatch(message);
  });
});

const LEAST_ROOM = {
  open: Array(8).fill("........").join(" "),
  "cramped by buildings": "#......# #......# ####.### ####.### ####.### ####.### #......# #......#",
  "all water": Array(8).fill("~~~~~~~~").join(" "),
  "rough but for its ends": "*......% ^^^^^^^^ ******** %%%%%%%% %%%%%%%% ******** ^^^^^^^^ *......%",
};

describe.each(Object.entries(LEAST_ROOM))("the smallest map, %s,", (name, text) => {
  const { map } = readMap(text, name);
  const suited = RULESETS.filter(
    (ruleset) => !(orRefusal(() => ruleset.setUp.create({ map, players: 2 })) instanceof Refusal),
  );

  it.each(suited)("lets a game of $name begin, having been accepted for it", (ruleset) => {
    const random = seedrandom(name);
    const engineContext = { dice: diceFor(name), orders: [] };
    let { match } = startMatch(ruleset, { map, players: 2 }, engineContext);
    for (let step = 0; step < 300 && perspectiveOf(match, undefined).turn < 2; step++) {
      const able = seatsOf(match)
        .map((seat) => perspectiveOf(match, seat))
        .filter(({ forms }) => forms.length > 0);
      const { seat, forms } = pickAtRandom(able, random);
      ({ match } = applyPlay(match, seat, playAtRandom(forms, random).result, engineContext));
    }
    expect(perspectiveOf(match, undefined).turn).toBe(2);
  });
});
