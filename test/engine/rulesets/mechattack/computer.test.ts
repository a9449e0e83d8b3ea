import { describe, expect, it } from "vitest";
import { targetsOf } from "../../../../src/engine/rulesets/mechattack/attack/targets.js";
import { choice, takeTurn } from "../../computer-choice.js";
import { misses, skirmish } from "./skirmish.js";

function seenBy({ state }, tag) {
  const unit = state.units.find((each) => each.tag === tag);
  return targetsOf(state, unit).map((target) => target.tag);
}

describe.each(["easy", "hard"])("the computer, at %s", (kind) => {
  it("shoots the target that it can hurt", () => {
    const blue = ["Wall (size 2) with 4x Armour at C2", "Raptor at H2"];
    const battle = skirmish({ red: ["Strider at F19"], blue });
    expect(choice(battle, kind)).toEqual(["fire", "STR1", "RAP2", "Guns"]);
  });

  it("launches at a target with no defence against missiles (MA-L3)", () => {
    const battle = skirmish({ red: ["Raptor at F19"], blue: ["Strider at C2", "Badger at H2"] });
    expect(choice(battle, kind)).toEqual(["launch", "RAP1", "BAD2", "GMS"]);
  });

  it("follows a miss by assaulting a tank, which defends with one die (MA-A2)", () => {
    const battle = skirmish({ red: ["Strider at F10"], blue: ["Bison at F6"] });
    battle.nextDice(misses(2)).play("fire", "STR1", "BIS2");
    expect(choice(battle, kind)).toEqual(["assault", "STR1", "BIS2"]);
  });

  it("brings a second base to an assault that one would lose (MA-I7)", () => {
    const battle = skirmish({ red: ["Standard at E10", "Standard at G10"], blue: ["Strider (Elite) at F6"] });
    battle.nextDice(misses(1)).play("fire", "STA1", "STR2");
    expect(choice(battle, kind)).toEqual(["assault", "STA1", "STR2", "STA3"]);
  });

  it("moves to where it has a shot", () => {
    const battle = skirmish({ red: ["Raptor at F16"], blue: ["Seeker at F2, Systems KO"], buildings: "E14 F14 G14" });
    battle.play(...choice(battle, kind));
    expect([seenBy(battle, "RAP1"), battle.unit("RAP1").actionsLeft]).toEqual([["SEE2"], 1]);
  });

  it("repairs a Systems KO (MA-D7)", () => {
    const battle = skirmish({ red: ["Raptor at F19, Systems KO"], blue: ["Seeker at F2"] });
    expect(choice(battle, kind)).toEqual(["repair", "RAP1", "RAP1"]);
  });

  it("readies its swarms against missiles in flight (MA-L7)", () => {
    const battle = skirmish({ red: ["Bobcat (Elite) at F19"], blue: ["Badger at F2 facing N, Transmission KO"] });
    battle.play("launch", "BOB1", "BAD2").play("launch", "BOB1", "BAD2").end();
    // At hard, its two actions can come in either order.
    if (kind === "hard" && choice(battle, kind)[0] === "repair")
      battle.nextDice([1, 1, 1]).play(...choice(battle, kind));
    expect(choice(battle, kind)).toEqual(["swarms", "BAD2"]);
  });
});

describe("the hard computer", () => {
  it("splits two big guns to finish both enemies with its last action (MA-F2)", () => {
    const battle = skirmish({
      red: ["Gunner (size 3, Elite) with 2x Class 4 at F19"],
      blue: ["Raptor at C2", "Raptor at H2"],
    });
    battle.play("move", "GUN1", "F18", "N");
    expect(choice(battle, "hard").toSorted()).toEqual(["GUN1", "RAP2", "RAP4", "split"]);
  });

  it("ducks out of a better gunner's sight after its shot", () => {
    const battle = skirmish({
      red: ["Seeker at F19"],
      blue: ["Strider (Elite) at F2"],
      buildings: "A17 B17 C17 D17 E17",
    });
    battle.nextDice(misses(2)).play("fire", "SEE1", "STR2");
    takeTurn(battle, "hard");
    expect(seenBy(battle, "STR2")).toEqual([]);
  });
});
