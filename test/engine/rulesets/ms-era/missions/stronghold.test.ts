import { describe, expect, it } from "vitest";
import { range } from "../../../../../src/engine/basics/lists.js";
import { distance } from "../../../../../src/engine/board/square.js";
import { msEra } from "../../../../../src/engine/rulesets/ms-era/index.js";
import { centreSquare } from "../../../../../src/engine/rulesets/ms-era/movement/rim.js";
import { plainLines } from "../../../../support/report.js";
import { allReady, type Layout, newGame, skirmish } from "../skirmish.js";

const fort = (layout: Layout) => skirmish({ mission: "stronghold", red: ["ZZ at H3"], ...layout });
const flipping = (kind: string, layout: Partial<Layout> = {}) =>
  fort({ blips: [`${kind} at H6`], ...layout })
    .anyDice()
    .move("ZZ", "H5");

describe("setting up Stronghold", () => {
  it.each(range(1, 4))(
    "lays 6 blips each for %d players, mainly central, with a Resources each (ME-STRONG-1, ME-STRONG-6, ME-STRONG-7)",
    (players) => {
      for (const seed of range(1, 8)) {
        const { blips, scenario } = allReady(newGame({ mission: "stronghold", players }, seed)).state;
        const central = blips.filter(({ at }) => distance(at, centreSquare(scenario.map)) <= scenario.map.rows / 3);
        expect(blips).toHaveLength(6 * players);
        expect(blips.filter(({ kind }) => kind === "Resources").length).toBeGreaterThanOrEqual(players);
        expect(central.length).toBeGreaterThanOrEqual(4 * players);
      }
    },
  );

  it.each([
    [1, 4],
    [undefined, 1],
  ])("with %s Resources for each of four players in its saved mission, adds %d to a draw of none", (each, added) => {
    const battle = newGame({ mission: "stronghold", players: 4 });
    const { scenario } = battle.state;
    const blipSet = { "Weapons Cache": 0, Intel: 12, Resources: 0, "Minoffski Screen": 0, Tragedy: 0, Resistance: 0 };
    const mission = { ...scenario.mission, blips: { ...scenario.mission.blips, resourcesPerPlayer: each } };
    battle.state.scenario = { ...scenario, blipSet, mission };
    expect(allReady(battle).state.blips.filter(({ kind }) => kind === "Resources")).toHaveLength(added);
  });

  it("starts the players on any edge (ME-STRONG-1)", () => {
    const battle = allReady(newGame({ mission: "stronghold" }), ["GM", "by hand"]);
    expect(() => battle.play("place", "GM", "B4")).toThrow("starts on any edge");
    expect(battle.play("place", "GM", "A4").play("done").unit("GM").at).toBe("A4");
  });
});

describe("a flipped blip", () => {
  it("of Resources is a 5/4/5 mobile armour that attacks once, and pays 1 (ME-STRONG-2, ME-STRONG-5, ME-STRONG-8, ME-COOP-4)", () => {
    const battle = flipping("Resources");
    expect(battle.unit("Mobile armour")).toMatchObject({ at: "H6", ranged: 5, melee: 4, defence: 5, cost: 4 });
    expect(battle.unit("Mobile armour").cards).toEqual(["Armored Shield"]);
    expect(battle).toMatchObject({ pools: [5, 5], credits: { red: 1 }, blips: [] });
  });

  it("of Resources is a plain mobile armour in a game whose mission names none (ME-STRONG-8)", () => {
    const battle = fort({ blips: ["Resources at H6"] });
    const { scenario } = battle.state;
    const { mobileArmour: _, ...enemy } = scenario.mission.enemy;
    battle.state.scenario = { ...scenario, mission: { ...scenario.mission, enemy } };
    expect(battle.anyDice().move("ZZ", "H5").unit("Mobile armour")).toMatchObject({ melee: 5, cards: [] });
  });

  it("of Resistance is a cost-2 ambusher and no guerrillas (ME-STRONG-3)", () => {
    const battle = flipping("Resistance");
    expect([battle.unit("Dom").cost, battle.pools, battle.blips]).toEqual([2, [3, 5], []]);
  });

  it.each(["Intel", "Minoffski Screen"])("of %s stays, and adds a cost-1 ambusher (ME-STRONG-3)", (kind) => {
    const battle = flipping(kind);
    expect([battle.unit("Zaku").cost, battle.blips]).toEqual([1, [`open ${kind} at H6`]]);
  });

  it.each(["Weapons Cache", "Tragedy"])("of %s hides nobody (ME-STRONG-3)", (kind) => {
    expect(flipping(kind).force("enemy")).toEqual([]);
  });

  it("brings the next type of its cost, which attacks the flipper (ME-COOP-3, ME-COOP-10)", () => {
    const battle = fort({ red: ["ZZ at H3", "Gelgoog at A3"], blips: ["Intel at G6", "Intel at A6"] });
    battle.anyDice().move("Gelgoog", "A5");
    battle.anyDice().move("ZZ", "H5");
    expect(battle.force("enemy")).toEqual(["Zaku", "Gouf"]);
    expect(battle.news).toContain("GOU2 Gouf shoots ZZ1");
  });

  it("puts its ambusher beside a flipper who stands on it (ME-COOP-10)", () => {
    const battle = fort({ blips: ["Intel at H6"] })
      .anyDice()
      .move("ZZ", "H6");
    expect(battle.unit("Zaku").at).toMatch(/^(H5|H7|G6|I6)$/);
  });
});

describe("the mobile armour", () => {
  it("pays for counter-hits too (ME-STRONG-2)", () => {
    const battle = fort({ red: ["Rick Dias at H3"], blips: ["Resources at H6"] });
    expect(battle.nextDice([1, 1, 1, 1], [6, 6, 6]).move("Rick Dias", "H5").credits.red).toBe(3);
  });

  it("pays 1 credit a hit, and nothing for its Shield, surplus hits or the kill (ME-STRONG-2, ME-STRONG-5, ME-STRONG-8)", () => {
    const battle = flipping("Resources", { red: ["ZZ at H3", "Gelgoog at H8"] });
    expect(battle.nextDice([6, 6, 6, 6, 1], [1, 1, 1, 1, 1, 1]).shoot("ZZ", "Mobile armour").credits.red).toBe(4);
    expect(battle.nextDice([6, 6, 6, 6], [1, 1]).shoot("Gelgoog", "Mobile armour").credits.red).toBe(6);
    expect(battle.force("enemy")).toEqual([]);
  });
});

describe("the end of Stronghold", () => {
  it("comes after the turn in which the last blip and enemy are dealt with (ME-STRONG-4, ME-STRONG-5)", () => {
    const battle = flipping("Minoffski Screen").nextDice([6, 6, 6, 6, 6], [1, 1]).shoot("ZZ", "Zaku");
    expect(battle.outcome).toBeUndefined();
    expect(battle.endTurn().seenBy("red").headline).toBe("Game over · Victory");
  });

  it("waits while an enemy stands (ME-STRONG-4)", () => {
    expect(flipping("Intel").anyDice().endTurn().outcome).toBeUndefined();
  });

  it("is won together, with credits ranking the players (ME-COOP-11)", () => {
    const battle = fort({ blue: ["GM at A1"], blips: ["open Intel at A2", "Tragedy at A4"] });
    battle.endTurn().play("pickup", "GM").move("GM", "A3").endTurn();
    expect(battle.outcome?.winners).toEqual(["red", "blue"]);
    const ranking = plainLines(msEra.story.score(battle.viewOf("red"))).filter((line) => /^\w+: /.test(line));
    expect(ranking).toEqual(["Blue: 1 credit", "Red: 0 credits"]);
  });

  it("is a defeat after round 20 (ME-STRONG-6)", () => {
    const battle = fort({ blips: ["Intel at P12"] });
    for (const _ of range(1, 20)) battle.endTurn();
    expect(battle.seenBy("red").outcome).toEqual({
      winners: [],
      isDefeat: true,
      reason: "Round 20 was the last. The stronghold still stands.",
    });
  });
});
