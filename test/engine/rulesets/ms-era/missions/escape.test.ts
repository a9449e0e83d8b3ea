import { describe, expect, it } from "vitest";
import { range } from "../../../../../src/engine/basics/lists.js";
import { groundAt } from "../../../../../src/engine/board/map.js";
import { allSquares, formatSquare } from "../../../../../src/engine/board/square.js";
import { sceneOf } from "../../../../../src/engine/core/perspective.js";
import { distanceFromRim } from "../../../../../src/engine/rulesets/ms-era/movement/rim.js";
import { allReady, type Layout, skirmish, withRoles } from "../skirmish.js";

/** The launch site is I7. */
const countdown = (layout: Layout) => skirmish({ mission: "escape", blue: ["GM at P1"], ...layout });
const launched = (layout: Layout) => countdown(layout).endTurn().nextDice([6]).endTurn();

describe("setting up Escape", () => {
  it("has a central site, no cover within a stick of an edge, and 8 blips (ME-ESCAPE-1)", () => {
    const battle = allReady(withRoles({ mission: "escape" }));
    const { map } = battle.state.scenario;
    const border = allSquares(map).filter((at) => distanceFromRim(map, at) < 3);
    expect(new Set(border.map((at) => groundAt(map, at)))).toEqual(new Set(["open", "road"]));
    expect([map.columns, map.rows]).toEqual([19, 19]);
    expect(sceneOf(battle.seenBy("spectator")).areas?.[0]?.squares.map(formatSquare)).toEqual(["J10"]);
    expect(battle.blips).toHaveLength(8);
  });

  it("deploys defenders anywhere but the site, then attackers on any edge, who go first (ME-ESCAPE-1, ME-ESCAPE-7)", () => {
    const battle = allReady(withRoles({ mission: "escape" }, "red"), ["GM", "by hand"], ["Zaku", "by hand"]);
    expect(() => battle.play("place", "GM", "J10")).toThrow("anywhere except on the launch site");
    battle.play("place", "GM", "B2").play("done");
    expect(() => battle.play("place", "Zaku", "R9")).toThrow("starts on any edge");
    expect(battle.play("place", "Zaku", "S9").play("done").awaited).toEqual(["blue"]);
  });
});

describe("automatic deployment (ME-SETUP-8)", () => {
  it("keeps Escape's defenders inside the walls, each in a corner of its own", () => {
    const { units } = allReady(withRoles({ mission: "escape" }, "red"), ["4x GM"]).state;
    const squares = units.filter(({ seat }) => seat === 0).map(({ at }) => formatSquare(at));
    expect(squares.sort()).toEqual(["H12", "H8", "L12", "L8"]);
  });
});

describe("the launch", () => {
  it("rolls one more die each round, until any shows a 6 (ME-ESCAPE-2)", () => {
    const battle = countdown({ red: ["Zaku at A1"] });
    battle.endTurn().nextDice([5]).endTurn().endTurn().nextDice([5, 5]).endTurn();
    expect(battle.force("blue")).toEqual(["GM"]);
    // 1 − (5/6)³
    expect(battle.seenBy("red").headline).toBe("Round 3 · Red to play · launch 42%");
    battle.endTurn().nextDice([1, 6, 2]).endTurn();
    expect(battle.unit("Shuttle")).toMatchObject({ at: "I7", defence: 4 });
  });

  it("is rolled for once a round in teams, then gives each attacker one turn (ME-ESCAPE-5)", () => {
    const battle = countdown({ red: ["Zaku at A1"], green: ["Dom at A2"], gold: ["GM at P2"] });
    battle.endTurn().endTurn().endTurn().nextDice([6]).endTurn();
    expect(battle.awaited).toEqual(["red"]);
    expect(battle.endTurn().awaited).toEqual(["green"]);
    expect(battle.endTurn().outcome?.winners).toEqual(["blue", "gold"]);
  });

  it("moves a unit off the site (ME-ESCAPE-7)", () => {
    expect(launched({ red: ["Zaku at I7"] }).unit("Zaku").at).toMatch(/^(I6|I8|H7|J7)$/);
  });

  it("needs no roll after round 11 (ME-ESCAPE-7)", () => {
    const battle = countdown({ red: ["Zaku at A1"] });
    for (const round of range(1, 10)) battle.endTurn().nextDice(Array(round).fill(1)).endTurn();
    expect(battle.nextRound().force("blue")).toContain("Shuttle");
  });

  it("never comes if the defenders are wiped out first (ME-WIN-2)", () => {
    const battle = countdown({ red: ["Dom at N1"], blue: ["Ball at P1"] });
    battle.nextDice([6, 1, 1], [1]).shoot("Dom", "Ball");
    expect(battle.outcome).toEqual({ winners: ["red"], reason: "Only one side has units left." });
  });

  it("lets defenders who fall after it still win by the shuttle (ME-ESCAPE-4, ME-WIN-5)", () => {
    const battle = launched({ red: ["Dom at N1"], blue: ["Ball at P1"] });
    expect(battle.nextDice([6, 1, 1], [1]).shoot("Dom", "Ball").outcome).toBeUndefined();
    expect(battle.endTurn().outcome).toEqual({ winners: ["blue"], reason: "The shuttle escaped." });
  });
});

describe("the shuttle", () => {
  it("escapes after one turn, for 3 credits to the defenders (ME-ESCAPE-4)", () => {
    const battle = launched({ red: ["Zaku at A1"] }).endTurn();
    expect(battle.credits).toEqual({ red: 0, blue: 3 });
    expect(battle.outcome?.winners).toEqual(["blue"]);
  });

  it("takes 4 hits, losing dice to damage, and pays only 3 credits (ME-ESCAPE-3, ME-ESCAPE-4, ME-ESCAPE-6)", () => {
    const battle = launched({ red: ["Guncannon at I1"] });
    battle.nextDice([6, 6, 6], [1, 1, 1, 1]).shoot("Guncannon", "Shuttle");
    expect(battle.outcome).toBeUndefined();
    battle.nextDice([6, 6, 6], [1]).shoot("Guncannon", "Shuttle");
    expect(battle.credits).toEqual({ red: 3, blue: 0 });
    expect(battle.outcome).toEqual({ winners: ["red"], reason: "The shuttle was destroyed." });
  });

  it("can be shot with an Arsenal only from within 1 stick (ME-ESCAPE-3)", () => {
    const battle = launched({ red: ["Zaku at I4 with Arsenal", "Dom at I11 with Arsenal", "ZZ at H7"] });
    expect(battle.anyDice().shoot("Zaku", "Shuttle").pools).toEqual([3, 4]);
    for (const unit of ["Dom", "ZZ"]) expect(() => battle.shoot(unit, "Shuttle")).toThrow("Only Artillery, or a unit");
  });

  it("is safe from melee and Barrage, even one that falls next to it (ME-ESCAPE-3)", () => {
    const battle = launched({ red: ["Guncannon at H7"], blue: ["ZZ at J6"], hands: { red: ["Barrage"] } });
    expect(() => battle.melee("Guncannon", "Shuttle")).toThrow("Melee can't harm the shuttle.");
    expect(() => battle.play("barrage", "Guncannon", "Shuttle")).toThrow("A Barrage can't harm the shuttle.");
    expect(battle.anyDice().play("barrage", "Guncannon", "ZZ").pools).toEqual([5, 5]);
  });

  it("has range and cover like any unit (ME-ESCAPE-6)", () => {
    const battle = launched({ red: ["Guncannon at A7"], map: { woods: "G7" } });
    expect(battle.anyDice().shoot("Guncannon", "Shuttle").pools).toEqual([2, 5]);
  });

  it("is open to Funnels only from a carrier that could shoot it (ME-ESCAPE-6)", () => {
    const battle = launched({ red: ["ZZ at A1 with Funnels", "Guncannon at A2 with Funnels"] });
    expect(() => battle.play("funnels", "ZZ", "Shuttle")).toThrow("Only Artillery");
    expect(battle.anyDice().play("funnels", "Guncannon", "Shuttle").pools).toEqual([2, 4]);
  });

  it("cannot be saved by a sacrifice (ME-ESCAPE-6)", () => {
    const battle = launched({ red: ["Guncannon at I4 with Arsenal"], blue: ["ZZ at I8"] });
    battle.nextDice([6, 6, 6, 6], [1, 1, 1, 1]).shoot("Guncannon", "Shuttle");
    expect(battle.outcome?.winners).toEqual(["red"]);
  });
});
