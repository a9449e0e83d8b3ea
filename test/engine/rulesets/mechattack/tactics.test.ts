import { describe, expect, it } from "vitest";
import { best } from "../../../../src/engine/basics/lists.js";
import { targetsOf } from "../../../../src/engine/rulesets/mechattack/attack/targets.js";
import { viewOf } from "../../../../src/engine/rulesets/mechattack/state.js";
import { tactics } from "../../../../src/engine/rulesets/mechattack/tactics/index.js";
import { misses, skirmish } from "./skirmish.js";

/** The best candidate move of the side to play, as its form and then its values. */
function choice({ state }, outlook = "plain") {
  const view = viewOf(state, state.turn.seat);
  const { form, values } = best(tactics.evaluator(view).candidates(view, outlook), ({ worth }) => worth);
  return [form, ...values];
}

function seenBy({ state }, tag) {
  const unit = state.units.find((each) => each.tag === tag);
  return targetsOf(state, unit).map((target) => target.tag);
}

describe.each(["plain", "wary"])("the computer, with a %s outlook", (outlook) => {
  it("shoots the target that it can hurt", () => {
    const blue = ["Wall (size 2) with 4x Armour at C2", "Raptor at H2"];
    const battle = skirmish({ red: ["Strider at F19"], blue });
    expect(choice(battle, outlook)).toEqual(["fire", "STR1", "RAP2"]);
  });

  it("launches at a target with no defence against missiles (MA-L3)", () => {
    const battle = skirmish({ red: ["Raptor at F19"], blue: ["Strider at C2", "Badger at H2"] });
    expect(choice(battle, outlook)).toEqual(["launch", "RAP1", "BAD2", "GMS"]);
  });

  it("follows a miss by assaulting a tank, which defends with one die (MA-A2)", () => {
    const battle = skirmish({ red: ["Strider at F10"], blue: ["Bison at F6"] });
    battle.nextDice(misses(2)).play("fire", "STR1", "BIS2");
    expect(choice(battle, outlook)).toEqual(["assault", "STR1", "BIS2"]);
  });

  it("brings a second base to an assault that one would lose (MA-I7)", () => {
    const battle = skirmish({ red: ["Standard at E10", "Standard at G10"], blue: ["Strider (Elite) at F6"] });
    battle.nextDice(misses(1)).play("fire", "STA1", "STR2");
    expect(choice(battle, outlook)).toEqual(["assault", "STA1", "STR2", "STA3"]);
  });

  it("moves to where it has a shot", () => {
    const battle = skirmish({ red: ["Raptor at F16"], blue: ["Seeker at F2, Systems KO"], buildings: "E14 F14 G14" });
    battle.play(...choice(battle, outlook));
    expect([seenBy(battle, "RAP1"), battle.unit("RAP1").actionsLeft]).toEqual([["SEE2"], 1]);
  });

  it("repairs a Systems KO (MA-D7)", () => {
    const battle = skirmish({ red: ["Raptor at F19, Systems KO"], blue: ["Seeker at F2"] });
    expect(choice(battle, outlook)).toEqual(["repair", "RAP1"]);
  });

  it("readies its swarms against missiles in flight (MA-L7)", () => {
    const battle = skirmish({ red: ["Bobcat (Elite) at F19"], blue: ["Badger at F2 facing N, Transmission KO"] });
    battle.play("launch", "BOB1", "BAD2").play("launch", "BOB1", "BAD2").end();
    expect(choice(battle, outlook)).toEqual(["swarms", "BAD2"]);
  });
});

describe("the wary computer", () => {
  it("ducks out of a better gunner's sight after its shot", () => {
    const battle = skirmish({
      red: ["Seeker at F19"],
      blue: ["Strider (Elite) at F2"],
      buildings: "A17 B17 C17 D17 E17",
    });
    battle.nextDice(misses(2)).play("fire", "SEE1", "STR2");
    battle.play(...choice(battle, "wary"));
    expect(seenBy(battle, "STR2")).toEqual([]);
  });
});

describe("the score", () => {
  it("favours the side with more points on the board", () => {
    const { state } = skirmish({ red: ["Raptor at F19", "Seeker at G19"], blue: ["Raptor at F2"] });
    const [red, blue] = [0, 1].map((seat) => viewOf(state, seat)).map((view) => tactics.evaluator(view).score(view));
    expect(red).toBeGreaterThan(0.5);
    expect(red + blue).toBeCloseTo(1);
  });
});
