import { describe, expect, it } from "vitest";
import { range, sum } from "../../../../../src/engine/basics/lists.js";
import { rowOf } from "../../../../../src/engine/board/square.js";
import { Battle, seededDice } from "../battle.js";
import { allReady, type Layout, newGame, skirmish } from "../skirmish.js";

/** The line is row 12. */
const line = (layout: Layout) => skirmish({ mission: "hold-the-line", ...layout });
const enemyTurn = (layout: Layout) => line(layout).anyDice().endTurn();
const wavesFor = (players: number, points: number) =>
  newGame({ mission: "hold-the-line", players, points }).state.enemy?.waves ?? [];

describe("setting up Hold the Line", () => {
  it.each(range(1, 4))("puts %d players on one edge, with 5 blips each and no Resources (ME-HOLD-1)", (players) => {
    for (const seed of range(1, 3)) {
      const { units, blips, scenario } = allReady(newGame({ mission: "hold-the-line", players }, seed)).state;
      expect(new Set(units.map(({ at }) => rowOf(at)))).toEqual(new Set([scenario.map.rows - 1]));
      expect(blips).toHaveLength(5 * players);
      expect(blips.map(({ kind }) => kind)).not.toContain("Resources");
    }
  });

  it.each(range(1, 4))(
    "prepares 6 waves, at most two empty, at twice the points of %d players (ME-HOLD-2, ME-HOLD-8)",
    (players) => {
      for (const points of range(2, 6)) {
        const waves = wavesFor(players, points);
        expect(waves).toHaveLength(6);
        expect(sum(waves.flat().map(({ cost }) => cost))).toBe(2 * players * points);
        expect(waves.filter((wave) => wave.length === 0).length).toBeLessThanOrEqual(2);
      }
    },
  );

  it("lays a Weapons Cache in place of each Resources (ME-HOLD-1)", () => {
    const battle = newGame({ mission: "hold-the-line" });
    const { scenario } = battle.state;
    const blipSet = { "Weapons Cache": 0, Intel: 0, Resources: 12, "Minoffski Screen": 0, Tragedy: 0, Resistance: 0 };
    battle.state.scenario = { ...scenario, blipSet };
    expect(allReady(battle).state.blips.map(({ kind }) => kind)).toEqual(Array(5).fill("Weapons Cache"));
  });

  it.each(["Ambush", "Boobytrap"])("bans %s (ME-COOP-1)", (card) => {
    expect(() => newGame({ mission: "hold-the-line" }).play("ready", `GM; ${card}`)).toThrow(
      "is banned in this mission",
    );
  });

  it("takes the enemy types in rotation (ME-COOP-3, ME-COOP-12)", () => {
    const names = wavesFor(4, 6)
      .flat()
      .map(({ name }) => name);
    expect(names.slice(0, 5)).toEqual(["Zaku", "Gouf", "Gaza C", "Guntank", "Zaku"]);
    expect(new Set(names).size).toBe(4);
  });
});

describe("a wave", () => {
  it("enters at the far edge and advances at once (ME-HOLD-3, ME-HOLD-6)", () => {
    const battle = line({ red: ["GM at A12"], waves: [["Zaku"]] }).endTurn();
    expect(battle.news.join("\n")).toMatch(/Wave 6 arrives: ZAK2 Zaku at [A-P]1\./);
    expect(battle.unit("Zaku").at).toMatch(/^.4$/);
  });

  it("is drawn at random as it arrives, and never twice (ME-HOLD-3, ME-HOLD-6, ME-SEC-4)", () => {
    const { match } = line({ red: ["GM at A12"], waves: [["Zaku"], ["Gaza C"]] });
    const orders = range(1, 12).map((seed) =>
      new Battle(match, [], seededDice(seed)).anyDice().endTurn().anyDice().endTurn().force("enemy").join(),
    );
    expect(new Set(orders)).toEqual(new Set(["Zaku,Gaza C", "Gaza C,Zaku"]));
  });
});

describe("an advancing enemy", () => {
  it("moves 1 stick and takes one shot at the nearest target (ME-HOLD-4)", () => {
    const battle = enemyTurn({ red: ["GM at H9", "Gaza C at H1"], enemy: ["Zaku at H3"] });
    expect(battle.unit("Zaku").at).toBe("H6");
    expect(battle.news.filter((each) => each.includes("shoots"))).toEqual(["ZAK2 Zaku shoots GM1"]);
  });

  it("ends in cover if that costs no more than half a stick (ME-HOLD-4, ME-HOLD-9)", () => {
    const endsAt = (woods: string) =>
      enemyTurn({ red: ["GM at P12"], enemy: ["Zaku at H3"], map: { woods } }).unit("Zaku").at;
    expect(endsAt("F5")).toBe("F5");
    expect(endsAt("F4")).toBe("H6");
  });

  it("goes 2 sticks to charge in place of shooting, if it prefers melee (ME-HOLD-4, ME-HOLD-6)", () => {
    const battle = enemyTurn({ red: ["Ball at H10"], enemy: ["Gouf at H3"] });
    expect([battle.unit("Gouf").at, battle.pools]).toEqual(["H9", [3, 1]]);
    expect(enemyTurn({ red: ["Ball at H11"], enemy: ["Gouf at H3"] }).unit("Gouf").at).toBe("H6");
  });

  it("never charges backwards, but stays to fight a neighbour (ME-HOLD-9)", () => {
    expect(enemyTurn({ red: ["Ball at H2"], enemy: ["Gouf at H5"] }).unit("Gouf").at).toBe("H8");
    const battle = enemyTurn({ red: ["Ball at H4"], enemy: ["Gouf at H5"] });
    expect([battle.unit("Gouf").at, battle.pools]).toEqual(["H5", [3, 1]]);
  });
});

describe("an enemy that gets past", () => {
  const breach = { red: ["Gelgoog at A1"], blue: ["ZZ at B1"], enemy: ["Zaku at P10", "Gaza C at P1"] };

  it("costs each of those tied for least damage 1 credit, even below zero (ME-HOLD-5, ME-HOLD-7)", () => {
    const battle = line(breach).nextRound();
    expect([battle.credits, battle.force("enemy")]).toEqual([{ red: -1, blue: -1 }, ["Gaza C"]]);
  });

  it("spares a player whose damage destroyed a unit (ME-HOLD-5)", () => {
    const battle = line({ ...breach, red: ["Gelgoog at C1", "Ball at A1"], blips: ["Resistance at A3"] });
    expect(battle.nextDice([6], [1]).move("Ball", "A2").nextRound().credits).toEqual({ red: 0, blue: -1 });
  });

  it("spares a player who took more, even if it was repaired (ME-HOLD-7)", () => {
    const battle = line({ ...breach, blips: ["Resistance at A3"] });
    battle.nextDice([6], [1, 1, 1, 1]).move("Gelgoog", "A2").nextDice([6]).play("repair", "Gelgoog", "Gelgoog");
    expect(battle.unit("Gelgoog").damage).toBe(0);
    expect(battle.nextRound().credits).toEqual({ red: 0, blue: -1 });
  });
});

describe("the end of Hold the Line (ME-HOLD-5)", () => {
  // At 4 points the waves are worth 8, so it takes 5 to hold the line.
  const twoKills = (second: string, waves: string[][] = []) =>
    line({ red: ["ZZ at H3"], enemy: ["Gelgoog at H5", `${second} at J3`], waves })
      .nextDice([6, 6, 6, 6, 6], [1, 1, 1, 1])
      .shoot("ZZ", "Gelgoog")
      .nextDice([6, 6, 6, 6, 6], second === "Dom" ? [1, 1, 1] : [1, 1])
      .shoot("ZZ", second);

  it("comes when every wave is destroyed, without waiting for empty ones", () => {
    expect(twoKills("Dom", [["Dom"]]).outcome).toBeUndefined();
    expect(twoKills("Dom", [[]]).seenBy("red").headline).toBe("Game over · Victory");
  });

  it("is a defeat unless more than half of the enemy's points were destroyed (ME-HOLD-10)", () => {
    expect(twoKills("Zaku", [["Dom"]]).seenBy("red").headline).toContain("1 wave · 1 pt to destroy");
    expect(twoKills("Zaku").perspective.outcome).toMatchObject({ winners: [], isDefeat: true });
  });

  it("comes when the last enemy is gone, and Intel holds no line (ME-HOLD-10)", () => {
    const battle = line({ red: ["GM at A1"], enemy: ["Zaku at P12"], blips: ["open Intel at A2"] });
    expect(battle.play("pickup").endTurn().perspective.outcome).toEqual({
      winners: [],
      isDefeat: true,
      reason:
        "Every wave is destroyed or gone. The line was not held: you destroyed 0 points of enemies, and it takes 5.",
    });
  });
});
