import { describe, expect, it } from "vitest";
import { parseMap } from "../../../../src/engine/board/map.js";
import { mechaStellar } from "../../../../src/engine/rulesets/mechastellar/index.js";
import { loadMatch, saveMatch, saveScenario } from "../../../../src/engine/saves/saved-match.js";
import { RED } from "./battle.js";
import { newGame } from "./skirmish.js";

describe("set-up", () => {
  it.each(["outpost", "colony"])("gives both halves of %s the same terrain (MST-SET-1)", (map) => {
    const symbols = [...newGame({ map }).state.scenario.map.symbols.join("")];
    expect(symbols).toEqual(symbols.toReversed());
  });

  it("starts Momentum at 3 plus the Pilot Levels (MST-MOM-1, MST-EX-11)", () => {
    const battle = newGame({ points: 300 }).play("ready", "2x Zaku (Skilled); 3x Zaku (Ace)").play("ready", "3x Zaku");
    expect(battle.momentum).toEqual([11, 3]);
  });

  it("deploys within Sensors of the home edge (MST-SET-2)", () => {
    const battle = newGame().play("ready", "2x Zaku; Dom", "by hand").play("ready", "3x Zaku");
    expect(() => battle.play("place", "ZAK1", "A17")).toThrow('Sensors 6"');
    battle.play("place", "ZAK1", "A18").play("place", "DOM1", "A17").play("done");
    expect([battle.unit("ZAK1").at, battle.unit("DOM1").at]).toEqual(["A18", "A17"]);
  });

  it("never deploys in the enemy half, whatever the Sensors (MST-SET-2)", () => {
    const battle = newGame();
    battle.state.scenario = { ...battle.state.scenario, map: parseMap("Alley", "......\n".repeat(6)) };
    battle.play("ready", "2x Zaku; Dom", "by hand").play("ready", "3x Zaku");
    expect(() => battle.play("place", "DOM1", "A3")).toThrow("first 3 rows");
  });

  it("has the larger army deploy first, and then lets units turn (MST-SET-3)", () => {
    const battle = newGame().play("ready", "3x Zaku", "by hand").play("ready", "4x Zaku", "by hand");
    battle.orders = [{ seat: RED, topic: "facing", unit: "ZAK1", setting: "ask" }];
    expect([battle.awaited, battle.play("done").awaited]).toEqual([["blue"], ["red"]]);
    expect(battle.play("done").play("answer", "SW").unit("ZAK1").facing).toBe("SW");
  });

  it("goes on from a final facing that was asked for under version 0.1.0, when units had no names of their own", () => {
    const battle = newGame().play("ready", "3x Zaku");
    battle.orders = [{ seat: RED, topic: "facing", unit: "ZAK1", setting: "ask" }];
    const saved = JSON.parse(saveMatch(battle.play("ready", "4x Zaku").match));
    for (const recruit of saved.pause.action.force) delete recruit.name;
    for (const state of [saved.state, saved.pause.before]) {
      state.firstToDeploy = state.first;
      for (const side of state.sides) Object.assign(side, { kills: [], awarded: 0 });
    }
    const published = saved.pause.published.map((each) =>
      each.fact.event?.type === "force shown"
        ? { ...each, fact: { ...each.fact, event: { ...each.fact.event, momentum: 3, units: [] } } }
        : each,
    );
    const old = { ...saved, format: 1, pause: { ...saved.pause, published } };
    battle.match = loadMatch(mechaStellar, saveScenario(battle.match), JSON.stringify(old));
    expect(battle.play("answer", "SW").unit("ZAK2").name).toBe("Zaku II");
  });

  it('places units in turn, over 16" from enemies that see them, in a Chance Encounter (MST-SET-4)', () => {
    const battle = newGame({ mission: "encounter" })
      .play("ready", "3x Zaku", "by hand")
      .play("ready", "4x Zaku", "by hand");
    battle.play("place", "ZAK2", "H9");
    expect(() => battle.play("place", "ZAK1", "H1")).toThrow('more than 16"');
    expect(battle.choices("place", "ZAK1")).toContain("G1");
    expect(battle.play("place", "ZAK1", "J9").awaited).toEqual(["blue"]);
    expect(battle.play("done").play("done").tags).toHaveLength(7);
  });

  it.each(mechaStellar.setUp.missions)(
    "has room for 30 units a side in a $label (MST-ARMY-1)",
    ({ value: mission }) => {
      const { state } = newGame({ mission, points: 1400 }).play("ready", "30x Zaku").play("ready", "30x Zaku");
      expect(new Set(state.units.map(({ at }) => at)).size).toBe(60);
    },
  );
});
