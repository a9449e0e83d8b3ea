import { describe, expect, it } from "vitest";
import { fillInAnyOrder } from "../../src/engine/forms/any-order.js";
import { skirmish as gunpla } from "./rulesets/gunpla-skirmish/skirmish.js";
import { skirmish as mechAttack } from "./rulesets/mechattack/skirmish.js";

function attack(battle, target?: string, ...values: string[]) {
  const form = battle.formFor(battle.match.ruleset.id === "mechattack" ? "fire" : "shoot").form;
  return () => fillInAnyOrder(form, { named: { unit: undefined, target }, values, typed: true });
}

const WALL = "A5 B5 C5 D5 E5 F5 G5 H5";
const behindWall = (...red: string[]) => mechAttack({ red, blue: ["Raptor at C3", "Bobcat at E1"], buildings: WALL });

describe("/attack with no attacker, when no unit has a shot", () => {
  it("says what is in the way of one of them", () => {
    expect(attack(behindWall("Raptor at C7", "Bobcat at E7"))).toThrow(
      /^None of your units has a shot now\. RAP1 can't see RAP2/,
    );
    expect(attack(gunpla("Gelgoog at C7", "GiNN at C3", { buildings: WALL.split(" ") }))).toThrow(
      /GEL1 can't see GIN2/,
    );
  });

  it("says so when every suit has already shot", () => {
    const battle = gunpla("Gelgoog at C7", "GiNN at C3");
    Object.assign(battle.state.units[0].activity, { step: "assault", shot: "aimed" });
    expect(attack(battle)).toThrow("Each of your suits has already shot or fought this turn.");
  });

  it.each([[[]], [["guns"]]])("speaks of the target that was named, and not the nearest, with %j", (values) => {
    const battle = behindWall("Raptor at C7");
    expect(attack(battle, "BOB2", ...values)).toThrow(/^RAP1 can't see BOB2/);
    expect(attack(battle, "BOB8", ...values)).toThrow(
      /^There is no BOB8 on the board now\. RAP1 has no shot\. RAP1 can't see BOB2/,
    );
  });

  it("gives the reason for the nearest enemy when the target is like no name", () => {
    expect(attack(behindWall("Raptor at C7"), "qqq")).toThrow(
      /^I don't know “qqq” here\. RAP1 has no shot\. RAP1 can't see RAP2/,
    );
  });
});
