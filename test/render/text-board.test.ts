import { describe, expect, it } from "vitest";
import { ENEMY } from "../../src/engine/basics/seat.js";
import { textBoard } from "../../src/render/text-board.js";
import { at, EXIT, fieldOf, largestScene, path, REVENGE, SHIELD, sceneOn, token } from "./scenes.js";

const DUEL = sceneOn(".&= ~#.", {
  tokens: [
    token("LAN1", 0, "B1", {
      name: "竜の\n槍",
      health: { left: 2, full: 4 },
      actions: { left: 1, full: 2 },
      badges: [SHIELD, REVENGE],
    }),
    token("WAR1", 1, "C2"),
  ],
  markers: [
    { at: at("A1"), face: "hidden", number: 12, label: "Blip" },
    { at: at("C2"), face: "open", number: 3, glyph: "≈", label: "Screen", radius: 3 },
  ],
  trails: [
    { kind: "move", seat: 1, path: path("C1 C2") },
    { kind: "shot", seat: 1, path: path("C2 B1"), hits: 2, tag: "WAR1", target: "LAN1" },
    { kind: "melee", seat: 1, path: path("C2 B1"), hits: 0 },
  ],
  losses: [{ seat: 0, tag: "LAN2", at: at("A2") }],
});

describe("the text board", () => {
  it("puts units, markers and ground between the coordinates", () => {
    expect(textBoard(DUEL).grids[0].split("\n")).toEqual(["    A B C", " 1 12Ra =", " 2  ~ #Ba", "    A B C"]);
  });

  it("explains the symbols and what the ground does", () => {
    const { key } = textBoard(DUEL);
    expect(key).toContain("Ra Red unit, Ba Blue unit, ? face down marker");
    expect(key).toContain("~ water (slow), & woods (cover)");
    expect(key).not.toContain("tower");
  });

  it("says in words all that the picture shows, including what a unit stands on", () => {
    expect(textBoard(DUEL).lines).toEqual([
      "Round 2 of 6 · Red to play",
      "Red (to act): 2½ credits, 2 hand cards",
      "Ra LAN1 竜の 槍 at B1 (woods): R3 M3 D3, 2 of 4 hits left, 1 of 2 actions left, Shield, Revenge",
      "Blue: 1 credit",
      "Ba WAR1 Trooper at C2 (open): R3 M3 D3, 3 of 3 hits left",
      "Face down: Blip 12 at A1 (open)",
      "Screen 3 at C2 (open): face up, reaches 3 squares",
      "Last turn: Blue moved from C1 to C2",
      "Last turn: Blue's WAR1 shot from C2 at LAN1 on B1: 2 hits",
      "Last turn: Blue struck in melee from C2 at B1: miss",
      "Last turn: Red lost LAN2 at A2",
    ]);
  });

  it("tells a wreck and a loss from a face-up blip", () => {
    const markers = [
      { at: at("A1"), face: "open", glyph: "W", label: "Wreck" },
      { at: at("B1"), face: "open", glyph: "✕", label: "Unit lost" },
      { at: at("C1"), face: "open", glyph: "I", label: "Intel", number: 2 },
    ];
    const {
      grids: [grid],
      key,
    } = textBoard(sceneOn("... ...", { markers }));
    expect(grid).toContain(" 1  W U+2");
    expect(key).toContain("W wreck, U unit lost, + face up marker");
  });

  it("gives no face to a marker that never had two", () => {
    const { lines } = textBoard(sceneOn("... ...", { markers: [{ at: at("B1"), face: "open", label: "Wreck" }] }));
    expect(lines).toContain("Wreck at B1 (open)");
  });

  it("shows a mission's squares, its prize and the co-op enemy", () => {
    const {
      grids: [grid],
      key,
      lines,
    } = textBoard(
      sceneOn("... .~.", {
        areas: [EXIT],
        sides: [...DUEL.sides, { seat: ENEMY, score: "1 unit", notes: [], awaited: false }],
        tokens: [token("LAN1", 0, "A1"), token("MOB3", ENEMY, "C2", { prize: "mobile armour" })],
      }),
    );
    expect(grid.split("\n").slice(1, 3)).toEqual([" 1 Ra . .", " 2 :.:~Ea"]);
    expect(key).toMatch(/Ea Enemy unit\n.*, : exit$/);
    expect(lines).toContain("Exit (row 2): 4 credits");
    expect(lines.at(-1)).toContain("Ea MOB3 Trooper at C2 (open): the mobile armour, R3 M3 D3");
  });

  it.each([
    [12, ["A-L"]],
    [15, ["A-O"]],
    [16, ["A-H", "I-P"]],
    [26, ["A-M", "N-Z"]],
  ])("fits %i columns into 33 ASCII characters, as %j", (columns, strips) => {
    const { grids } = textBoard(fieldOf(columns, 16));
    for (const grid of grids) expect(grid).toMatch(/^([ -~]{1,33}\n){17}[ -~]{1,33}$/);
    expect(grids.map((grid) => `${grid.trim()[0]}-${grid.at(-1)}`)).toEqual(strips);
  });

  it("gives each unit of the largest game its own symbol, and the grid fits one Discord message", () => {
    const grid = textBoard(largestScene()).grids.join("\n");
    expect(new Set(grid.match(/[A-Z][a-z]/g)).size).toBe(6 * 13);
    expect(grid.length).toBeLessThan(1990);
  });
});
