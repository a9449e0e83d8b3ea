import { describe, expect, it } from "vitest";
import { parseSquare } from "../../../../src/engine/board/square.js";
import { sceneOf } from "../../../../src/engine/core/perspective.js";
import { skirmish } from "./skirmish.js";

/** One shot that hits, is not dodged, and penetrates. */
const DAMAGE = [6, 1, 6];
const MISS = 1;

function range(blue = "GiNN at H8; GiNN at P16") {
  return skirmish("Artillery suit at H1; GiNN at G1; Gelgoog at I1", blue);
}

function destroyTorso(face: number, blue?: string, ...blast: number[]) {
  return range(blue)
    .given("GIN2", { torsoHits: 1 })
    .nextDice(...DAMAGE, face, ...blast)
    .play("shoot", "ART1", "GIN2", "bazooka", "torso");
}

describe("body parts", () => {
  it.each([
    ["head", "5+"],
    ["left arm", "4+"],
    ["right arm", "4+"],
    ["left leg", "4+"],
    ["right leg", "4+"],
    ["torso", "3+"],
    ["cockpit", "6"],
    ["sword", "5+"],
  ])("hits the %s on %s (GS-P1 to GS-P5, GS-A4)", (part, needs) => {
    const battle = range().play("move", "ART1", "H2").nextDice(MISS).play("shoot", "ART1", "GIN2", "bazooka", part);
    expect(battle.report).toContain(`Hit on ${needs} (`);
  });

  it("loses 1 Accuracy with its head, and has its cockpit Revealed (GS-P1, GS-P9)", () => {
    const battle = range()
      .nextDice(...DAMAGE)
      .play("shoot", "ART1", "GIN2", "bazooka", "head");
    battle.play("end").nextDice(MISS, MISS, MISS).play("shoot", "GIN2", "GIN1");
    expect(battle.report).toContain("Hit on 3+ (the torso is 3, aimed +1, head lost −1)");
    battle.play("end").nextDice(6, 1).play("shoot", "GIN1", "GIN2", "M68", "cockpit");
    expect(battle.news.at(-1)).toBe("💥 GIN2's pilot is killed.");
  });

  it("loses the weapon on a destroyed arm, which can't be targeted again (GS-P2, GS-P10)", () => {
    const battle = range()
      .nextDice(...DAMAGE)
      .play("shoot", "GEL1", "GIN2", "rifle", "right arm");
    expect(battle.unit("GIN2").weapons).toEqual(["sword"]);
    expect(() => battle.play("shoot", "GIN1", "GIN2", "M68", "right arm")).toThrow("GIN2 has lost its right arm.");
  });

  it("moves less on one leg, but burns as far, and then can't dodge (GS-P3, GS-P12)", () => {
    const battle = range()
      .nextDice(...DAMAGE)
      .play("shoot", "ART1", "GIN2", "bazooka", "left leg")
      .play("end");
    const notes = new Map(battle.options("move", "GIN2").map(({ value, note }) => [value, note]));
    expect(notes.get("H7")).not.toContain("Thruster Burn");
    expect(notes.get("H6")).toContain("Thruster Burn");
    expect(notes.has("P10")).toBe(true);
    battle.play("move", "GIN2", "H5").play("end").nextDice(6, 1).play("shoot", "ART1", "GIN2", "bazooka");
    expect(battle.report).toContain("Can't dodge (used thrusters with a leg missing)");
  });

  it("moves only by a burn with no legs (GS-P3, GS-P12)", () => {
    const battle = range().given("GIN1", { lost: ["left leg", "right leg"] });
    expect(battle.play("move", "GIN1", "G2").report).toContain("Thruster Burn");
  });

  it("still dodges after a burn on two legs, or a basic move on one (GS-P3)", () => {
    for (const [lost, to] of [
      [[], "H4"],
      [["left leg"], "H7"],
    ] as const) {
      const battle = range()
        .given("GIN2", { lost: [...lost] })
        .play("end")
        .play("move", "GIN2", to)
        .play("end");
      expect(battle.nextDice(6, 5).play("shoot", "ART1", "GIN2", "bazooka").report).toContain("1 dodged");
    }
  });

  it("is out after two torso hits, and Disabled on a 1 or 2 (GS-P4, GS-P6, GS-P10)", () => {
    const battle = range()
      .nextDice(...DAMAGE, ...DAMAGE, 2)
      .play("shoot", "GEL1", "GIN2");
    expect(battle.tags).not.toContain("GIN2");
    expect(battle.state.sides.map(({ score }) => score)).toMatchObject([[{ reason: "GIN2 GiNN", amount: 110 }], []]);
  });

  it.each([3, 4])("is Critically Disabled on a %i, and further damage detonates it (GS-P6, GS-P14)", (face) => {
    const battle = destroyTorso(face);
    expect(battle.unit("GIN2").wreck).toEqual({ kind: "critical" });
    battle.nextDice(6, 6).play("shoot", "GEL1", "GIN2");
    expect(battle.news.at(-1)).toBe('GIN2 GiNN explodes, with a 3" blast');
    expect(battle.state.sides.flatMap(({ score }) => score)).toHaveLength(1);
  });

  it("warns before a suit strikes a live reactor", () => {
    const { form } = skirmish("GiNN at A1", "GiNN at A2; GiNN at P16")
      .given("GIN2", { wreck: { kind: "critical" } })
      .formFor("melee");
    const action = { type: "melee", unit: "GIN1", target: "GIN2" };
    expect(form.caution?.({ type: "action", action })).toBe("GIN2 is a live reactor, and its blast could catch GIN1.");
  });

  it("melts down on a 5, at the end of the following round (GS-P6, GS-P13)", () => {
    const battle = destroyTorso(5).nextRound().play("end");
    expect(battle.tags).toContain("GIN2");
    expect(battle.play("end").tags).not.toContain("GIN2");
    expect(sceneOf(battle.perspective).markers).toMatchObject([{ at: parseSquare("H8"), label: "Unit lost" }]);
  });

  it("explodes on a 6, with an AP 6 torso hit on each suit in its radius (GS-P6, GS-P13)", () => {
    const battle = destroyTorso(6, "GiNN at H8; Gelgoog at I9; GiNN at H10", 4);
    expect([battle.unit("GEL2").torsoHits, battle.unit("GIN4").torsoHits]).toEqual([1, 0]);
  });

  it("explodes at once from an AP 10 torso hit, as widely as its own blast (GS-P6, GS-P7)", () => {
    const battle = skirmish("GiNN with launcher at H1", "Gelgoog at H8; GiNN at H10; GiNN at J9");
    battle.nextDice(...DAMAGE, 6).play("shoot", "GIN1", "GEL2", "launcher", "torso");
    expect([battle.unit("GIN2").torsoHits, battle.unit("GIN4").torsoHits]).toEqual([1, 0]);
  });

  it("survives an AP 8 torso hit (GS-P7, GS-P10)", () => {
    const battle = range()
      .nextDice(...DAMAGE)
      .play("shoot", "ART1", "GIN2", "bazooka", "torso");
    expect(battle.unit("GIN2").torsoHits).toBe(1);
  });

  it("explodes at once from an AP 9 torso hit (GS-P7)", () => {
    expect(
      range()
        .nextDice(...DAMAGE)
        .play("shoot", "ART1", "GIN2", "cannon", "torso").report,
    ).toContain("GIN2 GiNN explodes");
  });

  it.each([
    [3, "GIN2 loses its hatch, and its cockpit is Revealed."],
    [4, "💥 GIN2's pilot is killed."],
  ])("rolls for a destroyed cockpit: %i (GS-P5)", (face, result) => {
    expect(
      range()
        .nextDice(...DAMAGE, face)
        .play("shoot", "GIN1", "GIN2", "M68", "cockpit")
        .news.at(-1),
    ).toBe(result);
  });

  it("takes a cockpit hit above AP 4 on the torso, even when Revealed (GS-P8, GS-P11)", () => {
    const battle = range()
      .given("GIN2", { lost: ["cockpit"] })
      .nextDice(...DAMAGE)
      .play("shoot", "ART1", "GIN2", "bazooka", "cockpit");
    expect(battle.unit("GIN2").torsoHits).toBe(1);
  });

  it("takes a cockpit hit from AP 5 on the torso, and says why (GS-P8)", () => {
    const battle = skirmish("Union Flag at A1", "GiNN at A8")
      .nextDice(...DAMAGE, MISS)
      .play("shoot", "FLA1", "GIN2", "linear", "cockpit");
    expect(battle.unit("GIN2").torsoHits).toBe(1);
    expect(battle.report).toContain("AP over 4 goes to the torso");
  });

  it("loses a weapon after as many hits as its strength (GS-S5, GS-A4)", () => {
    const battle = range().nextDice(6, 1, 6, 1).play("shoot", "GEL1", "GIN2", "rifle", "sword");
    expect(battle.unit("GIN2").weapons).toContain("sword");
    expect(battle.nextDice(6, 1).play("shoot", "GIN1", "GIN2", "M68", "sword").unit("GIN2").weapons).toEqual(["M68"]);
  });

  it("is armour S behind a Barrier, while the left arm survives (GS-S2, GS-G2, GS-E3)", () => {
    const battle = range("GiNN with I-field at H8")
      .nextDice(6, 1, MISS)
      .play("shoot", "GEL1", "GIN2", "rifle", "torso");
    expect(battle.report).toContain("Can't penetrate (Barrier, armour S is 14, AP +7)");
    battle.nextDice(...DAMAGE).play("shoot", "ART1", "GIN2", "bazooka", "left arm");
    expect(
      battle
        .nextDice(...DAMAGE, MISS, MISS)
        .play("shoot", "GIN1", "GIN2")
        .unit("GIN2").torsoHits,
    ).toBe(1);
  });
});
