import { describe, expect, it } from "vitest";
import { range } from "../../../../src/engine/basics/lists.js";
import { groundAt } from "../../../../src/engine/board/map.js";
import { allSquares, distance, formatSquare, rowOf } from "../../../../src/engine/board/square.js";
import { MAPS } from "../../../../src/engine/rulesets/ms-era/data/maps.js";
import { SKIRMISH } from "../../../../src/engine/rulesets/ms-era/data/missions.js";
import { msEra } from "../../../../src/engine/rulesets/ms-era/index.js";
import { newGame, ready, withRoles } from "./skirmish.js";

const DUELLING_MAPS = MAPS.filter(({ id, players }) => players === 2 && SKIRMISH.maps.includes(id));

function riverPatrol(points = 4) {
  return withRoles({ mission: "River Patrol", points });
}

describe("a new game", () => {
  it("is a Skirmish of 6 blips and 5 rounds by default (ME-SKIRM-1)", () => {
    const battle = ready(newGame());
    expect(battle.blips).toHaveLength(6);
    expect(battle.seenBy("red").headline).toBe("Round 1 of 5 · Red to play");
  });

  it.each([1, 7, 2.5])("is refused at %d points (ME-SETUP-2, ME-SETUP-7)", (points) => {
    expect(() => newGame({ points })).toThrow("MS ERA is played at 2 to 6 points a side.");
  });

  it("is refused with an unknown mission, or River Patrol with no river (ME-RIVER-1)", () => {
    expect(() => newGame({ mission: "skirmsh" })).toThrow("Did you mean Skirmish?");
    expect(() => newGame({ mission: "river patrol", map: "foundry" })).toThrow("is not a map for River Patrol");
  });

  it("takes forces, then lays blips, then deploys (ME-SETUP-1, ME-ASYNC-11)", () => {
    const battle = newGame();
    expect(battle).toMatchObject({ awaited: ["red", "blue"], blips: [] });
    ready(battle, ["Gelgoog", "by hand"]);
    expect(battle.blips).toHaveLength(6);
    expect(battle.viewOf("spectator").units).toEqual([]);
  });

  it("refuses an illegal force", () => {
    expect(() => newGame().play("ready", "2x ZZ")).toThrow("That comes to 8 points, and the limit is 4.");
  });
});

describe("the first turn", () => {
  function firstAfter(...rolls: number[][]) {
    const battle = newGame().as("red").play("ready");
    return battle.nextDice(...rolls).play("ready").awaited;
  }

  it("goes to the best of two dice, compared and not totalled (ME-TURN-1, ME-TURN-2)", () => {
    expect(firstAfter([5, 5], [1, 6])).toEqual(["blue"]);
    expect(firstAfter([4, 3], [2, 4])).toEqual(["red"]);
  });

  it("is rolled for again after a tie (ME-TURN-2)", () => {
    expect(firstAfter([4, 3], [3, 4], [1, 1], [2, 1])).toEqual(["blue"]);
  });
});

describe("deployment", () => {
  const byHand = (force: string) => ready(newGame(), [force, "by hand"], ["Zaku", "by hand"]);

  it("is automatic by default, on opposite edges (ME-SETUP-3)", () => {
    const { units } = ready(newGame(), ["3x GM"], ["2x Dom"]).state;
    expect(units.map(({ at }) => rowOf(at) + 1)).toEqual([16, 16, 16, 1, 1]);
  });

  it("by hand goes in turn order (ME-SETUP-3)", () => {
    const battle = byHand("GM");
    expect(battle.awaited).toEqual(["red"]);
    expect(battle.play("place", "GM", "a16").play("done").awaited).toEqual(["blue"]);
    expect(battle.viewOf("blue").units.map(({ at }) => formatSquare(at))).toContain("A16");
    expect(battle.play("done").seenBy("red").headline).toBe("Round 1 of 5 · Red to play");
  });

  it("must touch the player's own edge (ME-SETUP-3)", () => {
    expect(() => byHand("GM").play("place", "GM", "A15")).toThrow("GM1 starts on your own edge, which is row 16.");
  });

  it("swaps two friends who want one square", () => {
    const battle = byHand("GM; Dom").play("place", "GM", "A16").play("place", "Dom", "B16");
    battle.play("place", "Dom", "A16").play("done");
    expect([battle.unit("Dom").at, battle.unit("GM").at]).toEqual(["A16", "B16"]);
  });

  it("can be settled in advance, and stays secret until its turn", () => {
    const battle = newGame().as("blue").play("ready", "Zaku", "by hand");
    battle.as("blue").play("place", "Zaku", "L1").as("blue").play("done");
    battle.nextDice([6, 6], [1, 1]).play("ready", "GM", "by hand");
    expect(battle.viewOf("red").units.map(({ name }) => name)).toEqual(["GM"]);
    expect(battle.play("done").unit("Zaku").at).toBe("L1");
    expect(battle.awaited).toEqual(["red"]);
  });

  it("can put suits aboard a Transport, up to its base value (ME-CUST-19)", () => {
    const battle = byHand("Zakutanker; 3x GM").play("place", "GM1", "aboard ZAK1").play("place", "GM3", "zak1");
    expect(() => battle.play("place", "GM5", "aboard ZAK1")).toThrow("ZAK1 is full.");
    battle.play("place", "GM3", "A16").play("done").play("done");
    expect(battle.unit("GM1")).toMatchObject({ aboard: "ZAK1", actionsLeft: 2 });
    expect(battle.force("red")).toEqual(["Zakutanker", "GM", "GM"]);
  });

  it("chooses a Transform unit's starting form (ME-CUST-17)", () => {
    expect(byHand("Gaplant").play("place", "Gaplant", "A16", "MA").play("done").unit("Gaplant").inArmourForm).toBe(
      true,
    );
  });
});

describe("River Patrol", () => {
  it("draws its roles (ME-MIS-1)", () => {
    const defenders = range(1, 20).map((seed) => newGame({ mission: "river-patrol" }, seed).state.defender);
    expect(new Set(defenders)).toEqual(new Set([0, 1]));
  });

  it("starts the sides at opposite ends (ME-RIVER-1)", () => {
    const battle = ready(riverPatrol(), ["GM"], ["Gelgoog"]);
    expect([battle.unit("GM").at, battle.unit("Gelgoog").at].map((at) => at.slice(1))).toEqual(["18", "1"]);
  });

  it("allows Marines to the attacker only (ME-RIVER-2, ME-MIS-2)", () => {
    expect(() => riverPatrol().as("blue").play("ready", "Zugock")).toThrow("the Defender side can't field those");
    expect(ready(riverPatrol(), ["Zugock"]).force("red")).toEqual(["Zugock"]);
  });

  it("gives the defender a free Turret, to place anywhere but in water (ME-RIVER-2)", () => {
    const battle = ready(riverPatrol(), ["GM"], ["Gelgoog", "by hand"]);
    expect(() => battle.play("place", "Turret", "F9")).toThrow("anywhere except in water");
    expect(battle.play("place", "Turret", "A17").play("done").unit("Turret").at).toBe("A17");
  });

  it("deploys the defender first, even if it plays second (ME-SETUP-3, ME-RIVER-4)", () => {
    const battle = ready(riverPatrol(), ["GM", "by hand"], ["Gelgoog", "by hand"]);
    expect(battle.awaited).toEqual(["blue"]);
    expect(battle.play("done").play("done").awaited).toEqual(["red"]);
  });

  it("finds room for 12 attackers when the Turret takes a square of their edge", () => {
    const battle = ready(riverPatrol(6), ["12x Magella Attack"], ["ZZ", "by hand"]);
    battle.play("place", "Turret", "A18").play("done");
    expect(new Set(battle.state.units.map(({ at }) => at)).size).toBe(14);
  });
});

describe.each(DUELLING_MAPS)("the map $id", ({ id, map }) => {
  it("is about 6 by 4 sticks, and the same from both ends (ME-TERM-3)", () => {
    expect(map.columns).toBe(12);
    expect(Math.abs(map.rows - 18)).toBeLessThanOrEqual(3);
    expect(map.symbols.map((row) => [...row].reverse().join("")).reverse()).toEqual(map.symbols);
  });

  it("has something big enough to hide a suit (ME-TERR-2)", () => {
    expect(allSquares(map).map((at) => groundAt(map, at))).toContain("building");
  });

  it("has room on each edge for 12 tanks", () => {
    const { units } = ready(newGame({ map: id, points: 6 }), ["12x Magella Attack"], ["12x Magella Attack"]).state;
    expect(new Set(units.map(({ at }) => at)).size).toBe(24);
    expect(new Set(units.map(({ at }) => rowOf(at)))).toEqual(new Set([0, map.rows - 1]));
  });
});

const LAYINGS = [
  ...DUELLING_MAPS.map(({ id }) => ({ mission: "skirmish", map: id, total: 6, wet: 0 })),
  ...msEra.setUp.maps("river-patrol").map(({ value }) => ({ mission: "river-patrol", map: value, total: 14, wet: 7 })),
];

describe.each(LAYINGS)("blips for $mission on $map", ({ mission, map: id, total, wet }) => {
  const games = range(1, 12).map((seed) => ready(newGame({ mission, map: id }, seed), ["GM"], ["GM"]).state);

  it("lie face down, on flat ground but for the river's share (ME-RIVER-1, ME-GRID-7)", () => {
    for (const { blips, scenario } of games) {
      const grounds = blips.filter(({ isFaceUp }) => !isFaceUp).map(({ at }) => groundAt(scenario.map, at));
      expect(grounds.filter((ground) => ground === "water")).toHaveLength(wet);
      expect(grounds.filter((ground) => ground === "open" || ground === "road")).toHaveLength(total - wet);
    }
  });

  it("are at least half a stick apart (ME-MIS-1)", () => {
    for (const { blips } of games) {
      const gaps = blips.flatMap((blip, index) => blips.slice(0, index).map(({ at }) => distance(at, blip.at)));
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(1.5);
    }
  });

  it("are over a stick from either end, as many in each half, numbered down the board (ME-MIS-1, ME-GRID-7)", () => {
    for (const { blips, scenario } of games) {
      const { rows: length } = scenario.map;
      const rows = blips.map(({ at }) => rowOf(at));
      expect(Math.min(...rows.map((row) => Math.min(row, length - 1 - row)))).toBeGreaterThan(3);
      expect(rows.filter((row) => row < length / 2)).toHaveLength(total / 2);
      expect(rows).toEqual(rows.toSorted((a, b) => a - b));
      expect(blips.map(({ number }) => number)).toEqual(range(1, total));
    }
  });

  it("are drawn from two sets, and differ from game to game (ME-BLIP-3)", () => {
    const twoSets = { "Weapons Cache": 6, Intel: 6, "Minoffski Screen": 4, Tragedy: 4, Resources: 2, Resistance: 2 };
    for (const [kind, most] of Object.entries(twoSets)) {
      const counts = games.map(({ blips }) => blips.filter((blip) => blip.kind === kind).length);
      expect(Math.max(...counts), kind).toBeLessThanOrEqual(most);
      expect(Math.max(...counts), kind).toBeGreaterThan(0);
    }
    expect(new Set(games.map(({ blips }) => blips.map(({ at }) => at).join())).size).toBe(games.length);
  });
});

describe("the river", () => {
  it("runs the length of the board (ME-RIVER-1)", () => {
    expect(riverPatrol().state.scenario.map.symbols.filter((row) => !row.includes("~"))).toEqual([]);
  });
});
