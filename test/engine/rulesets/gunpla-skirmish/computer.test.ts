import { describe, expect, it } from "vitest";
import { canSee } from "../../../../src/engine/board/blocking.js";
import { parseSquare } from "../../../../src/engine/board/square.js";
import { choice } from "../../computer-choice.js";
import { skirmish } from "./skirmish.js";

function emptied(battle, tag) {
  const { weapons } = battle.state.units.find((unit) => unit.tag === tag);
  return battle.given(tag, { weapons: weapons.map((each) => (each.energy ? { ...each, charges: 0 } : each)) });
}

describe("the computer's tactics in Gunpla Skirmish", () => {
  it("finishes off the suit whose torso is already hit (GS-P10)", () => {
    const battle = skirmish("Gelgoog at H14", "GiNN at G4; GiNN at I4").given("GIN4", { torsoHits: 1 });
    expect(choice(battle)).toEqual(["shoot", "GEL1", "GIN4", "rifle", "torso"]);
  });

  it("aims round a Barrier that it cannot pierce (GS-E3)", () => {
    const [form, , , , aim] = choice(skirmish("Gelgoog at H14", "Gelgoog with Barrier at H4"));
    expect(form).toBe("shoot");
    expect(aim).toBeOneOf(["left arm", "right arm", "rifle"]);
  });

  it("moves out from behind a building to get a shot", () => {
    const battle = skirmish("Gelgoog at H12", "GiNN at H4", { buildings: ["H11"] });
    battle.play(...choice(battle));
    expect(choice(battle).slice(0, 3)).toEqual(["shoot", "GEL1", "GIN2"]);
  });

  it("gives up aiming to shoot and then charge with an Assault weapon (GS-R5, GS-R6)", () => {
    const battle = skirmish("GiNN at H8", "GiNN Insurgent at H5");
    expect(choice(battle).slice(0, 3)).toEqual(["snap", "GIN1", "INS2"]);
  });

  it("reloads an empty rifle (GS-S6)", () => {
    expect(choice(emptied(skirmish("Gelgoog at H14", "GiNN at H4"), "GEL1"))).toEqual(["reload", "GEL1", "rifle"]);
  });

  it("stands a prone suit up (GS-K4)", () => {
    const battle = skirmish("GiNN at H14", "GiNN at H4").given("GIN1", { posture: "prone" });
    expect(choice(battle)).toEqual(["stand", "GIN1"]);
  });

  it("at hard, hides a suit that has lost its weapons", () => {
    const buildings = ["D13", "E13", "F13", "G13"];
    const battle = skirmish("GiNN at I14", "Artillery suit at I3", { buildings });
    battle.given("GIN1", { weapons: [], burnsFrom: 4 });
    const [form, , to] = choice(battle, "hard");
    expect(form).toBe("move");
    expect(canSee(battle.state.scenario.map, parseSquare("I3"), parseSquare(to))).toBe(false);
  });
});
