import { describe, expect, it } from "vitest";
import { misses, skirmish } from "./skirmish.js";

function duel(red: string, blue: string, ...others: string[]) {
  return skirmish({ red: [`${red} at F15`], blue: [blue, ...others] });
}

/** A Seeker scores one net hit on a Size 2 target. */
function effect(target: string, face: number) {
  return duel("Seeker", target).nextDice([4, 1], misses(2), [face]);
}

describe("ballistics", () => {
  it("scores 1 for a 4 or 5, and 2 and another die for each 6 (MA-H1, MA-H2, MA-F1)", () => {
    const battle = duel("Badger", "Strider at F5")
      .nextDice([6, 4, 3], [6], [5], [6, 6], [5, 4])
      .play("fire", "BAD1", "STR2");
    expect(battle.news).toEqual([
      "BAD1 Badger fires at STR2 Strider",
      "Attack [6] [4] 3 [6] [5]",
      "Armour [6] [6] [5] [4]",
      "Attack: 3 dice (Class 3) and 2 more for sixes · Armour: 2 dice (armour 2) and 2 more for sixes",
      "6 hits against 6: no damage.",
    ]);
  });

  it("adds the crew modifier to each die and to the Effect, and chains only natural sixes (MA-B7, MA-H3, MA-H4)", () => {
    const battle = duel("Seeker (Veteran)", "Strider (Novice) at F5")
      .nextDice([5, 3], [4, 5], [2])
      .play("fire", "SEE1", "STR2");
    expect(battle.news).toContain("3 hits against 1: 2 net hits.");
    expect(battle.news).toContain("Effect roll 2, overkill +1, Veteran +1 makes 4: Weapon lost, attacker's pick.");
  });

  it("rolls each gun against its own armour roll, at one target or several (MA-F2)", () => {
    const battle = duel("Raptor", "Strider at F5", "Seeker at H5");
    battle.nextDice([4], [4, 1], [5], [1, 5]).play("fire", "RAP1", "STR2");
    battle.nextDice([1], [4], [1], [5]).play("split", "RAP1", "STR2", "SEE2");
    expect(battle.tags).toEqual(["RAP1", "STR2"]);
  });

  it("needs line of sight and the front half, except that infantry face all round (MA-F3, MA-I1)", () => {
    const red = ["Seeker at F10", "Support infantry at G10"];
    const battle = skirmish({ red, blue: ["Raptor at F15", "Strider at F2", "Bobcat at A10"], buildings: "F5" });
    expect(battle.choices("fire", "SEE1")).toEqual(["BOB2"]);
    expect(battle.choices("fire", "SUP1")).toContain("RAP2");
    expect(() => battle.play("fire", "SEE1", "RAP2")).toThrow("behind SEE1");
    expect(() => battle.play("fire", "SEE1", "STR2")).toThrow("can't see STR2");
  });
});

describe("the Effect table (MA-D1, MA-D2)", () => {
  it("stops a unit moving and firing on a 1", () => {
    const battle = effect("Strider at F5", 1).play("fire", "SEE1", "STR2").end();
    expect(() => battle.play("move", "STR2", "F6")).toThrow("Systems KO");
    expect(() => battle.play("fire", "STR2", "SEE1")).toThrow("Systems KO");
  });

  it("stops a unit moving, turning and assaulting on a 2 (MA-D7)", () => {
    const battle = effect("Strider at F12", 2).play("fire", "SEE1", "STR2").end();
    for (const form of ["move", "turn", "assault"]) expect(() => battle.play(form, "STR2")).toThrow("Transmission KO");
    expect(battle.choices("fire", "STR2")).toEqual(["SEE1"]);
  });

  it("takes the cheapest, last weapon on a 3, and the dearest on a 4 (MA-N1, MA-N3)", () => {
    expect(effect("Strider at F5", 3).play("fire", "SEE1", "STR2").unit("STR2").weapons).toEqual(["Class 2", "PDS"]);
    expect(effect("Strider at F5", 4).play("fire", "SEE1", "STR2").unit("STR2").weapons).toEqual(["PDS", "CM"]);
  });

  it.for([
    [3, "blue", "lose"],
    [4, "red", "destroy"],
  ] as const)("leaves the pick on a %i to %s", ([face, side, topic]) => {
    const battle = effect("Strider at F5", face).order(side, topic, "ask").play("fire", "SEE1", "STR2");
    expect(battle.awaited).toEqual([side]);
    expect(battle.play("answer", "PDS").unit("STR2").weapons).toEqual(["Class 2", "CM"]);
  });

  it("wrecks a unit on a 5, sparing infantry beside it (MA-D6)", () => {
    const battle = duel("Seeker", "Strider at F5", "Standard infantry at F4").nextDice([4, 1], misses(2), [5]);
    expect(battle.play("fire", "SEE1", "STR2").tags).toEqual(["SEE1", "STA2"]);
  });

  it("catches infantry within 4 inches in an explosion on a 6 (MA-D8)", () => {
    const battle = duel("Seeker", "Strider at F5", "Standard infantry at F3", "Support infantry at G3", "Bobcat at F4");
    battle.nextDice([4, 4], misses(2), [5], [4, 5, 1], [4, 1]).play("fire", "SEE1", "STR2");
    expect(battle.tags).toEqual(["SEE1", "SUP2", "BOB2"]);
  });

  it("never lands on what is already destroyed (MA-D3, MA-D4)", () => {
    // Faces 1, 3 and 4 are out, so the second legal face is the 5.
    const battle = effect("Hulk (size 2) at F5, Systems KO", 2).play("fire", "SEE1", "HUL2");
    expect(battle.news).toContain("Effect roll 5: Wrecked.");
  });

  it.for([
    ["Strider at F5, Systems KO", 1, "Effect roll 2: Transmission KO."],
    ["Strider at F5, Transmission KO", 2, "Effect roll 3: Weapon lost, owner's pick."],
    ["Hulk (size 2) at F5", 3, "Effect roll 5: Wrecked."],
  ] as const)("passes over what %s has lost, on legal face %i (MA-D3)", ([target, pick, result]) => {
    expect(effect(target, pick).play("fire").news).toContain(result);
  });

  it("removes an infantry base with any net hit over its 2 armour dice (MA-I4, MA-I5)", () => {
    const battle = duel("Seeker", "Standard infantry at F5").nextDice([4, 1], [4, 1]).play("fire", "SEE1", "STA2");
    expect(battle.tags).toContain("STA2");
    expect(battle.nextDice([4, 4], [4, 1]).play("fire", "SEE1", "STA2").tags).toEqual(["SEE1"]);
  });
});
