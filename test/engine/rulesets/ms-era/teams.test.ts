import { describe, expect, it } from "vitest";
import { distance } from "../../../../src/engine/board/square.js";
import { settle } from "../../../../src/engine/core/play.js";
import { distanceFromRim } from "../../../../src/engine/rulesets/ms-era/movement/rim.js";
import { Battle } from "./battle.js";
import { allReady, type Layout, newGame, skirmish } from "./skirmish.js";

/** Red and Green against Blue and Gold. */
const twoOnTwo = (layout: Partial<Layout>) =>
  skirmish({
    teams: 2,
    red: ["GM at A1"],
    blue: ["Zaku at P1"],
    green: ["Dom at A12"],
    gold: ["Gouf at P12"],
    ...layout,
  });

describe("seating", () => {
  it("is a free-for-all unless teams are asked for, which then alternate (ME-TEAM-1, ME-TURN-1)", () => {
    expect(newGame({ players: 4 }).seenBy("red").teams).toBeUndefined();
    expect(newGame({ players: 6, teams: 3 }).seenBy("red").teams).toEqual([
      [0, 3],
      [1, 4],
      [2, 5],
    ]);
  });

  it.each([
    [{ players: 5, teams: 2 }, "5 players can form 5 equal teams"],
    [{ mission: "escape", players: 6, teams: 3 }, "it is played in 2 teams"],
    [{ mission: "stronghold", players: 4, teams: 2 }, "everyone is on one team"],
    [{ players: 1 }, "For 1 player, try Hold the Line or Stronghold."],
  ])("refuses %o (ME-TEAM-1)", (options, reason) => {
    expect(() => newGame(options)).toThrow(reason);
  });

  it.each([3, 4, 5, 6])("starts %d sides on the edge, over a stick from each other (ME-TEAM-2)", (players) => {
    const { units, scenario } = allReady(newGame({ players })).state;
    const gaps = units.flatMap((unit) =>
      units.filter(({ seat }) => seat !== unit.seat).map(({ at }) => distance(at, unit.at)),
    );
    expect(new Set(units.map(({ at }) => distanceFromRim(scenario.map, at)))).toEqual(new Set([0]));
    expect(Math.min(...gaps)).toBeGreaterThan(3);
  });

  it("passes over a player with no units (ME-TEAM-3)", () => {
    expect(twoOnTwo({ blue: [] }).endTurn().awaited).toEqual(["green"]);
  });
});

describe("team-mates", () => {
  it("are friends: passed through, repaired for no credit, and never attacked (ME-TERM-4)", () => {
    const battle = twoOnTwo({ green: ["Dom at A2 with 1 damage"], map: { tower: "B1:B4" } });
    expect(() => battle.shoot("GM", "Dom")).toThrow("on your own side");
    battle.move("GM", "A3").nextDice([5]).play("repair", "GM", "Dom");
    expect([battle.unit("Dom").damage, battle.credits.red]).toEqual([0, 0]);
  });

  it("see each other's hands, and opponents only the size (ME-SEC-5)", () => {
    const battle = twoOnTwo({ hands: { red: ["Barrage"] } });
    expect(battle.viewOf("green").sides[0]?.hand).toEqual(["Barrage"]);
    for (const viewer of ["blue", "spectator"] as const)
      expect(battle.viewOf(viewer).sides[0]).toMatchObject({ hand: undefined, handSize: 1 });
  });

  it("are asked about a sacrifice after the unit's owner (ME-TEAM-4, ME-ASYNC-3)", () => {
    const battle = twoOnTwo({ blue: ["Zaku at A3", "Gaza C at A4"], gold: ["Gouf at A5"] });
    expect(battle.nextDice([6, 6], [1, 1]).shoot("GM", "Zaku").awaited).toEqual(["blue"]);
    expect(battle.answer("none").awaited).toEqual(["gold"]);
    expect([battle.answer("GOU4").force("blue"), battle.force("gold")]).toEqual([["Zaku", "Gaza C"], []]);
  });

  it("lose nobody else if what they offer falls short (ME-TEAM-4, ME-SAC-4)", () => {
    const orders = { blue: ["sacrifice: ask"], gold: ["sacrifice: ask"] };
    const battle = twoOnTwo({ red: ["ZZ at A1"], blue: ["Zaku at A3", "Gaza C at A4"], gold: ["Gouf at A5"], orders });
    battle.nextDice([6, 6, 6, 6, 6], [1, 1]).shoot("ZZ", "Zaku").answer("GAZ2").answer("none");
    expect([battle.force("blue"), battle.force("gold")]).toEqual([["Gaza C"], ["Gouf"]]);
  });

  it("win together on their summed credits (ME-WIN-1)", () => {
    const battle = twoOnTwo({});
    for (const [seat, amount] of [2, 3, 2, 0].entries())
      battle.state.sides[seat]?.score.push({ kind: "kill", amount, reason: "kills" });
    while (!battle.outcome) battle.endTurn();
    expect(battle.seenBy("gold").headline).toBe("Game over · Red and Green win");
  });

  it("lose together when one concedes", () => {
    expect(new Battle(settle(twoOnTwo({}).match, { type: "conceded", seat: 2 }).match).outcome?.winners).toEqual([
      "blue",
      "gold",
    ]);
  });
});

describe("three players", () => {
  const watched = () =>
    skirmish({
      red: ["GM at H6"],
      blue: ["Zaku at A1"],
      green: ["Dom at A12"],
      map: { building: "C1:C12" },
      blips: ["Intel at H8"],
      hands: { blue: ["Ambush"], green: ["Ambush"] },
      orders: { blue: ["ambush: ask"], green: ["ambush: ask"] },
    }).move("GM", "H7");

  it("play on without an answer from the actor when both others decline (ME-ASYNC-13)", () => {
    const battle = watched();
    expect(battle).toMatchObject({ pausedFor: "Ambush", awaited: ["blue"] });
    expect(battle.answer("pass")).toMatchObject({ pausedFor: "Ambush", awaited: ["green"] });
    expect(battle.answer("pass")).toMatchObject({ pausedFor: undefined, awaited: ["red"] });
    expect(battle.play("pickup", "GM").credits.red).toBe(1);
  });

  it("resolve only the first reaction (ME-ASYNC-13)", () => {
    const battle = watched().answer("ZAK2 shot").anyDice().answer("H6");
    expect([battle.pausedFor, battle.hand("blue"), battle.hand("green")]).toEqual([undefined, [], ["Ambush"]]);
  });

  it("play on when one is wiped out, and stop when two are (ME-WIN-2)", () => {
    const battle = skirmish({ red: ["GM at H6"], blue: ["Ball at H4"], green: ["Magella Attack at H8"] });
    expect(battle.nextDice([6, 6], [1]).shoot("GM", "Ball").outcome).toBeUndefined();
    expect(battle.nextDice([6, 6], [1]).shoot("GM", "Magella Attack").outcome?.winners).toEqual(["red"]);
  });
});
