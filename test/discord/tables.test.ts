import { describe, expect, it } from "vitest";
import { standingsScreen } from "../../src/discord/league/screens/standings.js";
import { markdown } from "../../src/discord/messages/markdown.js";
import { oddsTable } from "../../src/discord/messages/odds-table.js";
import { mapAsText } from "../../src/discord/screens/map.js";
import { readMap } from "../../src/engine/board/map-text.js";

const linesOf = (block) => block.split("\n").slice(1, -1);
const rolled = (label, faces) => ({ label, dice: faces.map((face) => ({ face, deciding: face === 6 })) });

describe("a table in a code block fits a phone's 33 columns, and counts a CJK character as two", () => {
  it("for dice, which continue under the first", () => {
    const [block] = markdown([
      { kind: "dice", rolls: [rolled("Attack", [6, 5, 5, 4, 4, 3, 3, 2, 2, 1]), rolled("ザク", [3])] },
    ]);
    expect(linesOf(block)).toEqual(["Attack [6] 5  5  4  4  3  3  2", "        2  1", "ザク    3"]);
  });

  it("for odds, whose bars shorten and whose labels wrap", () => {
    const outcomes = [
      { label: "竜 is lost", chance: 0.8 },
      { label: "2 injuries (breaks the legs, floored)", chance: 0.2 },
    ];
    expect(linesOf(oddsTable(outcomes))).toEqual([
      "竜 is lost            80.0% ████",
      "2 injuries (breaks    20.0% █",
      "  the legs, floored)",
    ]);
  });

  it("for standings, whose names take what the figures leave", () => {
    const row = (name) => ({ who: { name }, wins: 10, draws: 2, losses: 11, rating: 1500, hasPlayed: true });
    const rows = ["シャア・アズナブル大佐", "김민수", "Bartholomew the Unready"].map(row);
    const { blocks } = standingsScreen(
      { id: "l", name: "Cup", rules: { system: "ms-era" } },
      { format: "ladder", rows },
      0,
    );
    expect(linesOf(blocks[1])).toEqual([
      "                   Rating   W-D-L",
      "1 シャア・アズナ…   1500  10-2-11",
      "2 김민수            1500  10-2-11",
      "3 Bartholomew the…  1500  10-2-11",
    ]);
  });

  it("for the text of the widest map, which still reads back", () => {
    const map = { name: "Wide", columns: 26, rows: 8, symbols: Array(8).fill(`${".".repeat(25)}*`) };
    const lines = linesOf(mapAsText(map).blocks[0]);
    expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(33);
    expect(readMap(lines.join("\n")).map).toEqual(map);
  });
});
