import { describe, expect, it } from "vitest";
import { secretDice } from "../../../../src/engine/core/dice.js";
import { startMatch } from "../../../../src/engine/core/play.js";
import { MAPS } from "../../../../src/engine/rulesets/mechattack/data/maps.js";
import { mechAttack } from "../../../../src/engine/rulesets/mechattack/index.js";
import { Battle } from "./battle.js";
import { RED_FIRST, skirmish } from "./skirmish.js";

const UNEVEN = { red: ["Seeker at B15"], blue: ["Raptor at F5", "Bobcat at H5"] };

describe("set-up", () => {
  it("deploys the roll-off's winner first, within 6 inches of its edge (MA-T1)", () => {
    const battle = new Battle(startMatch(mechAttack, {}, { dice: secretDice("00"), orders: [] }).match);
    battle.play("ready", "Raptor", "by hand").nextDice([2, 6]).play("ready", "Strider");
    expect(battle.tags).toEqual(["STR2"]);
    expect(() => battle.play("place", "RAP1", "A17")).toThrow("3 rows");
    battle.play("place", "RAP1", "A18", "NE").nextDice(RED_FIRST).play("done");
    expect(battle.unit("RAP1")).toMatchObject({ at: "A18", facing: "NE" });
  });

  it.for(MAPS)("has a $id map that looks the same from both ends", ({ map }) => {
    const symbols = [...map.symbols.join("")];
    expect(symbols.toReversed()).toEqual(symbols);
  });
});

describe("a round", () => {
  it("alternates activations, and hands over only when the side changes (MA-T2, MA-T5)", () => {
    const battle = skirmish(UNEVEN).end();
    expect([battle.awaited, battle.perspective.turn]).toEqual([["blue"], 2]);
    battle.end("RAP2");
    expect([battle.awaited, battle.perspective.turn]).toEqual([["blue"], 2]);
    expect(() => battle.play("move", "RAP2", "F6")).toThrow("already activated");
  });

  it("gives a unit two actions in any order, and no other unit any (MA-T4, MA-T10)", () => {
    const battle = skirmish(UNEVEN).end().play("launch", "RAP2", "SEE1");
    expect(() => battle.play("move", "BOB2", "H6")).toThrow("RAP2's activation");
    expect(battle.caution("end")).toBe("RAP2 can still attack.");
    battle.play("move", "RAP2", "F6");
    expect([battle.awaited, battle.choices("end"), battle.caution("end")]).toEqual([["blue"], [], undefined]);
  });

  it("says why the active unit can't attack, though no unit is named", () => {
    const turned = () => skirmish(UNEVEN).play("turn", "SEE1", "S");
    expect(() => turned().play("fire")).toThrow("RAP2 is behind SEE1");
    expect(() => turned().play("turn", "SEE1", "N").play("assault")).toThrow("SEE1 has no actions left");
  });

  it("rolls initiative again on a tie (MA-T3)", () => {
    const battle = skirmish(UNEVEN).end().end().nextDice([3, 3], [2, 4]).end();
    expect([battle.state.round, battle.awaited]).toEqual([2, ["blue"]]);
  });

  it("rolls Size dice for AutoRepair after initiative, where a 6 repairs (MA-T2, MA-D9)", () => {
    const battle = skirmish({
      red: ["Badger at B15, Systems KO, Transmission KO"],
      blue: ["Raptor at F5, Systems KO"],
    });
    battle.end().nextDice(RED_FIRST, [5, 6, 1]).end();
    expect(battle.state.units.map(({ knockouts }) => knockouts)).toEqual([["Transmission KO"], ["Systems KO"]]);
  });

  it("repairs with an action, on a natural or a modified 6 (MA-D9, MA-D10)", () => {
    const repaired = (crew: string, faces: number[]) =>
      skirmish({ ...UNEVEN, red: [`Raptor (${crew}) at B15, Systems KO`] })
        .nextDice(faces)
        .play("repair", "RAP1")
        .unit("RAP1");
    expect(repaired("Trained", [5, 5])).toMatchObject({ knockouts: ["Systems KO"], actionsLeft: 1 });
    expect(repaired("Veteran", [5, 1]).knockouts).toEqual([]);
    expect(repaired("Novice", [6, 1]).knockouts).toEqual([]);
  });
});

describe("victory (MA-T7, MA-T8)", () => {
  it("goes to the last side standing, without its other units having to activate (MA-T10)", () => {
    const battle = skirmish({ red: ["Seeker at B15", "Raptor at C15"], blue: ["Bobcat at F5"] });
    battle.nextDice([4, 1], [1], [5]).play("fire", "SEE1", "BOB2");
    expect(battle.perspective.outcome?.winners).toEqual([0]);
  });

  it("waits for missiles in flight, and the last side's other units still activate (MA-L1, MA-T10)", () => {
    const battle = skirmish({ red: ["Strider at B15", "Seeker at C15", "Badger at D15"], blue: ["Bobcat at F5"] });
    battle.end("STR1").play("launch", "BOB2", "BAD1").end();
    battle.nextDice([4, 1], [1], [5]).play("fire", "SEE1", "BOB2").end();
    expect([battle.perspective.outcome, battle.choices("swarms")]).toEqual([undefined, ["BAD1"]]);
  });

  it("goes after round 8 to the side that has put more points out of play", () => {
    const battle = skirmish({ ...UNEVEN, round: 8 })
      .nextDice([4, 1], [1], [5])
      .play("fire", "SEE1", "BOB2");
    expect(battle.end().end().perspective.outcome).toEqual({
      winners: [0],
      reason: "Round 8 was the last, and Red leads on points, 2 to 0.",
    });
    expect(
      skirmish({ ...UNEVEN, round: 8 })
        .end()
        .end()
        .end().perspective.outcome?.winners,
    ).toEqual([]);
  });
});
