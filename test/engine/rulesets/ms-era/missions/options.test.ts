import { describe, expect, it } from "vitest";
import { range, sum } from "../../../../../src/engine/basics/lists.js";
import { parseMap } from "../../../../../src/engine/board/map.js";
import { columnOf, rowOf } from "../../../../../src/engine/board/square.js";
import { READY_MADE } from "../../../../../src/engine/rulesets/ms-era/data/ready-made.js";
import { ROLE_FORCES } from "../../../../../src/engine/rulesets/ms-era/data/role-forces.js";
import { msEra } from "../../../../../src/engine/rulesets/ms-era/index.js";
import { plainLines } from "../../../../support/report.js";
import { SIDES } from "../../scripted-battle.js";
import { allReady, newGame, withRoles } from "../skirmish.js";

const PLAYERS = {
  skirmish: [2, 3, 4, 5, 6],
  "river-patrol": [2, 4, 6],
  stolen: [2, 4, 6],
  escape: [2, 4, 6],
  stranded: [2, 4, 6],
  "hold-the-line": [1, 2, 3, 4],
  stronghold: [1, 2, 3, 4],
};

function field(columns: number, rows: number, symbolAt: (column: number, row: number) => string = () => ".") {
  const lines = range(0, rows - 1).map((row) =>
    range(0, columns - 1)
      .map((column) => symbolAt(column, row))
      .join(""),
  );
  return parseMap("Home Field", lines.join("\n"));
}

describe.each(Object.entries(PLAYERS))("%s", (mission, counts) => {
  it("refuses any other number of players (ME-TEAM-1)", () => {
    for (const players of range(0, 7).filter((each) => !counts.includes(each)))
      expect(() => newGame({ mission, players })).toThrow(/takes .* players/);
  });

  it.each(counts)(
    "starts with %d players, each with a choice of ready-made forces at every points value",
    (players) => {
      for (const points of range(2, 6)) {
        const battle = newGame({ mission, players, points });
        for (const side of SIDES.slice(0, players))
          expect(msEra.forces.readyMade(battle.viewOf(side)).length).toBeGreaterThanOrEqual(2);
      }
      const { units, turn } = allReady(newGame({ mission, players, points: 6 })).state;
      expect(turn.number).toBe(1);
      expect(new Set(units.map(({ seat }) => seat)).size).toBe(players);
      expect(new Set(units.map(({ at }) => at)).size).toBe(units.length);
    },
  );

  it("has room for the largest forces (ME-SETUP-6)", () => {
    const players = Math.max(...counts);
    const battle = newGame({ mission, players, points: 6 });
    // Federal forces can field no ½-cost unit (ME-STRAND-6).
    const sizes = range(0, players - 1).map((seat) => (battle.perspective.roles?.[seat] === "Federal" ? 6 : 12));
    const { units } = allReady(battle, ...sizes.map((size) => [size === 6 ? "6x GM" : "12x Ball"])).state;
    expect(new Set(units.map(({ at }) => at)).size).toBeGreaterThanOrEqual(sum(sizes));
  });
});

describe("ready-made forces for a role", () => {
  it.each([
    ["thieves", "stolen", "red"],
    ["gunners", "escape", "red"],
    ["guards", "escape", "blue"],
    ["marines", "stranded", "red"],
    ["castaways", "stranded", "blue"],
  ] as const)("are all legal for the %s, and spend every point", (list, mission, side) => {
    for (const points of range(2, 6)) {
      const view = withRoles({ mission, points }).viewOf(side);
      const offered = msEra.forces.readyMade(view);
      const listed = ROLE_FORCES[list].filter((force) => force.points === points);
      expect(offered.map(({ label }) => label).sort()).toEqual(listed.map(({ name }) => name).sort());
      for (const { draft } of offered)
        expect(plainLines(msEra.forces.review(view, draft).lines).at(-1)).toBe(
          `${points} of ${points} points spent, 0 left`,
        );
    }
  });

  it("have names of their own", () => {
    const names = [...READY_MADE, ...Object.values(ROLE_FORCES).flat()].map(({ name }) => name);
    expect(new Set(names).size).toBe(names.length);
  });
});

describe("a briefing", () => {
  it("names each team's role", () => {
    const lines = plainLines(msEra.story.briefing(withRoles({ mission: "stranded", players: 4 }).viewOf("spectator")));
    expect(lines.map((line) => line.split(":")[0])).toEqual(
      expect.arrayContaining(["Red and Green (Zion)", "Blue and Gold (Federal)"]),
    );
  });
});

describe("a server's own map (ME-MIS-5)", () => {
  const island = (column: number, row: number) => (column > 4 && column < 11 && row > 4 && row < 11 ? "%" : "~");

  it.each([
    ["skirmish", field(10, 12)],
    ["river-patrol", field(12, 18, (column) => (column > 3 && column < 7 ? "~" : "."))],
    ["stolen", field(10, 19)],
    ["escape", field(14, 14)],
    ["stranded", field(16, 16, island)],
    ["hold-the-line", field(10, 12)],
    ["stronghold", field(12, 12)],
  ])("is played on in %s", (mission, map) => {
    expect(allReady(newGame({ mission, map })).state).toMatchObject({ scenario: { map }, turn: { number: 1 } });
  });

  it("has no blip walled in by towers in Stronghold, where all must be flipped", () => {
    const ringOf = (column: number, row: number) => Math.max(Math.abs(column - 9), Math.abs(row - 9));
    const map = field(19, 19, (column, row) => (ringOf(column, row) === 4 ? "@" : "."));
    const { blips } = allReady(newGame({ mission: "stronghold", map })).state;
    expect(Math.min(...blips.map(({ at }) => ringOf(columnOf(at), rowOf(at))))).toBeGreaterThan(4);
  });

  it.each([
    ["river-patrol", "a river, with water in every row", field(12, 18)],
    ["stolen", "19 rows", field(12, 18)],
    ["stolen", "open ground for the stolen unit in row 1", field(12, 19, (_, row) => (row === 0 ? "@" : "."))],
    ["escape", "open ground or road at H8", field(14, 14, (column) => (column === 7 ? "#" : "."))],
    ["escape", "C1 is neither", field(14, 14, (column) => (column === 2 ? "*" : "."))],
    ["stranded", "A1 is dry", field(16, 16)],
    ["stranded", "a wreck of 12 dry squares", field(16, 16, () => "~")],
    ["hold-the-line", "a way from the top row to the bottom", field(12, 16, (_, row) => (row === 7 ? "@" : "."))],
    ["skirmish", "40 squares of open ground, road or water for 2 players", field(12, 16, () => "*")],
    ["stronghold", "room for 6 blips", field(6, 6)],
  ])("is refused in %s when it needs %s", (mission, lack, map) => {
    expect(() => newGame({ mission, map })).toThrow(lack);
  });
});
