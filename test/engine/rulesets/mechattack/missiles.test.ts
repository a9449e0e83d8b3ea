import { describe, expect, it } from "vitest";
import { misses, RED_FIRST, skirmish } from "./skirmish.js";

function duel(red: string, blue: string) {
  return skirmish({ red: [`${red} at F15`], blue: [blue] });
}

describe("missiles", () => {
  it("land in the End Phase: against PDS and CM, then armour, with +3 Effect if guided (MA-L1 to MA-L4, MA-D1)", () => {
    const battle = duel("Raptor", "Strider at F5").play("launch", "RAP1", "STR2").end();
    expect(battle.state.strikes).toMatchObject([{ target: "STR2", kind: "guided", dice: 4 }]);
    battle.nextDice([4, 4, 5, 1], [4, 1, 1, 1], [4, 5], [4, 1], [1], RED_FIRST).end();
    expect(battle.news).toContain("3 hits against 1: 2 missiles through.");
    expect(battle.news).toContain("Effect roll 1, guided +3 makes 4: Weapon lost, attacker's pick.");
  });

  it("fire one shot from each launcher, and join a firer's earlier strike (MA-L2, MA-L6)", () => {
    const battle = duel("Archer (size 3) with 2x GMS", "Seeker at F5")
      .play("fire", "ARC1", "SEE2")
      .play("launch", "ARC1", "SEE2");
    expect(battle.state.strikes).toMatchObject([{ dice: 24 }]);
  });

  it("use up any number of a rack's 2 × Size packs, at 4 dice each (MA-B5, MA-L2, MA-L5)", () => {
    const battle = duel("Badger", "Seeker at F5").play("launch", "BAD1", "SEE2", "Swarm", "5");
    expect(battle.state.strikes).toMatchObject([{ kind: "swarm", dice: 20 }]);
    expect(battle.news).toEqual([
      "BAD1 Badger launches 5 swarm packs at SEE2 Seeker.",
      "They land when the round ends, with 20 dice.",
    ]);
    expect(battle.unit("BAD1").weapons).toContain("Swarm (1 pack)");
    expect(battle.play("fire", "BAD1", "SEE2", "swarm").unit("BAD1").weapons).toEqual([
      "Class 3",
      "Melee weapon",
      "AutoRepair",
    ]);
  });

  it("keep guided and swarm strikes apart when one action launches both (MA-L6, MA-L8)", () => {
    const battle = duel("Archer (size 1) with GMS, Swarm", "Seeker at F5").play("launch", "ARC1", "SEE2", "both", "1");
    expect(battle.state.strikes.map(({ kind, dice }) => `${dice} ${kind}`)).toEqual(["2 guided", "4 swarm"]);
  });

  it("land after their firer is destroyed, which can draw the game (MA-L1, MA-T8)", () => {
    const battle = duel("Bobcat", "Seeker at F5").play("launch", "BOB1", "SEE2").end();
    battle.nextDice([4, 1], [1], [5]).play("fire", "SEE2", "BOB1").nextDice([4, 1], [4], [1], [2]).end();
    expect(battle.perspective.outcome).toEqual({ winners: [], reason: "No units are left." });
  });

  it("are lost with their target (MA-L1, MA-D6)", () => {
    const battle = duel("Bobcat", "Seeker at F5").play("launch", "BOB1", "SEE2");
    expect(battle.nextDice([4], [1], [5]).play("fire", "BOB1", "SEE2").state.strikes).toEqual([]);
  });

  it("roll with the firer's crew, against the target's (MA-B7, MA-H4)", () => {
    const battle = duel("Bobcat (Veteran)", "Raptor (Novice) at F5").play("launch", "BOB1", "RAP2").end();
    const { news } = battle.nextDice([3, 3], [4, 5], [3], [5, 4], RED_FIRST).end();
    expect(news).toEqual(
      expect.arrayContaining(["2 hits against 1: 1 missile through.", "1 hit against 1: no damage."]),
    );
  });

  it("meet Size dice from PDS, and as many from CM (MA-L3)", () => {
    const battle = duel("Bobcat", "Bison at F5").play("launch", "BOB1", "BIS2").end();
    const { news } = battle.nextDice([4, 1], [4, ...misses(7)], RED_FIRST).end();
    expect(news.join("\n")).toContain("Defence: 8 dice (PDS 4, CM +4)");
  });

  it("take an action to launch, or to ready in defence (MA-T4)", () => {
    const battle = duel("Badger", "Seeker at F5").play("swarms", "BAD1").play("launch", "BAD1", "SEE2");
    expect(() => battle.play("fire", "BAD1", "SEE2")).toThrow("no actions left");
  });

  it("meet the defensive packs that were ordered, once swarms are readied (MA-L3, MA-L7, MA-N2)", () => {
    const launched = () =>
      duel("Bobcat", "Badger at F5").order("blue", "packs", "one").play("launch", "BOB1", "BAD2").end();
    const readied = launched().play("swarms", "BAD2").nextDice([4, 1], [4, 1, 1, 1], RED_FIRST).end();
    expect(readied.unit("BAD2").weapons).toContain("Swarm (5 packs)");
    expect(launched().nextDice(misses(2), RED_FIRST).end().unit("BAD2").weapons).toContain("Swarm (6 packs)");
  });

  it("meet as many packs as the owner asks for (MA-L3)", () => {
    const battle = duel("Bobcat", "Badger at F5").order("blue", "packs", "ask").play("launch", "BOB1", "BAD2").end();
    battle
      .play("swarms", "BAD2")
      .end()
      .nextDice([4, 4], [4, 4, ...misses(10)], RED_FIRST)
      .play("answer", "3");
    expect(battle.unit("BAD2").weapons).toContain("Swarm (3 packs)");
  });

  it("meet no packs under the order to keep them (MA-N2)", () => {
    const battle = duel("Bobcat", "Badger at F5").order("blue", "packs", "never").play("launch", "BOB1", "BAD2").end();
    battle.play("swarms", "BAD2").nextDice(misses(2), RED_FIRST).end();
    expect(battle.unit("BAD2").weapons).toContain("Swarm (6 packs)");
  });

  it("meet only CM under a Systems KO (MA-D7)", () => {
    const battle = duel("Bobcat", "Strider at F5, Systems KO").play("launch", "BOB1", "STR2").end();
    expect(battle.nextDice([4, 1], [4, 1], RED_FIRST).end().news.join("\n")).toContain("Defence: 2 dice (CM 2)");
  });

  it("come from, and are shot at by, Standard infantry as Size 1 (MA-I2, MA-I6)", () => {
    const battle = duel("Standard infantry", "Standard infantry at F5").play("launch", "STA1", "STA2").end();
    expect(battle.nextDice([4, 1], [5], RED_FIRST).end().news).toContain("1 hit against 1: none get through.");
  });
});
