import { describe, expect, it } from "vitest";
import { perspectiveOf } from "../../../../src/engine/core/perspective.js";
import { previewQueue, whyNotPlay } from "../../../../src/engine/core/queue/preview.js";
import { mechAttack } from "../../../../src/engine/rulesets/mechattack/index.js";
import { misses, skirmish } from "./skirmish.js";

const miss = (battle) => battle.nextDice(misses(2)).play("fire", "SEE1", "SEE2");
const duel = (round = 1) => skirmish({ red: ["Seeker at C15"], blue: ["Seeker at C5"], round });

describe("an activation with nothing left to choose (MA-T11)", () => {
  it("passes after a last action that rolled dice", () => {
    expect(miss(duel()).awaited).toEqual(["red"]);
    expect(miss(miss(duel())).awaited).toEqual(["blue"]);
  });

  it("waits after a last action that can be undone", () => {
    expect(miss(duel()).play("move", "SEE1", "C14").awaited).toEqual(["red"]);
  });

  it("passes when the unit loses its own assault", () => {
    const battle = skirmish({ red: ["Seeker at C8", "Seeker at A20"], blue: ["Seeker at C5"] });
    expect(battle.caution("assault", "SEE1", "SEE2")).toBeUndefined();
    expect(battle.nextDice([1, 1], [6, 6]).play("assault", "SEE1", "SEE2").awaited).toEqual(["blue"]);
  });

  it("ends the game with the last kill, though an action is left", () => {
    const battle = duel().nextDice([4, 1], [1], [5]).play("fire", "SEE1", "SEE2");
    expect(battle.perspective.outcome?.winners).toEqual([0]);
  });

  it("ends a queued activation too, and an End that was queued after it gives up no other unit's", () => {
    const step = (form, values, opens?) => ({ form, label: form, values, opens, watched: {} });
    const shot = ["SEE1", "SEE2", "Guns"];
    const steps = [step("fire", shot, "SEE1"), step("fire", shot), step("end", [])];
    const perspective = perspectiveOf(duel().match, 0);
    expect(previewQueue(perspective, steps.slice(0, 2)).unfinished).toBeUndefined();
    expect(whyNotPlay(perspective, steps)).toBeUndefined();
    expect(whyNotPlay(perspective, steps.slice(2))).toContain("would no longer do what was queued");
  });
});

describe("the end of a battle (MA-T8)", () => {
  it("is asked about by a player who would not win, and says who led", () => {
    const battle = duel(8).given("SEE2", { actionsLeft: 0 });
    battle.state.sides[1].score.push({ kind: "kill", reason: "RAP1 Raptor", amount: 4 });
    expect(miss(battle).caution("end")).toContain("This ends the game, and you lose.");
    expect(miss(battle).perspective.outcome?.reason).toBe("Round 8 was the last, and Blue leads on points, 4 to 0.");
  });

  it("is asked about while missiles are still to land", () => {
    const battle = skirmish({ red: ["Bobcat at C15"], blue: ["Seeker at C5"], round: 8 }).given("SEE2", {
      actionsLeft: 0,
    });
    expect(battle.play("launch", "BOB1", "SEE2").caution("end")).toContain("you are not ahead");
  });

  it("is asked about before an assault by the last unit", () => {
    const battle = skirmish({ red: ["Seeker at C8"], blue: ["Seeker at C5"] });
    expect(battle.caution("assault", "SEE1", "SEE2")).toContain("lose the game");
  });

  it("is never led by a side with no units, whatever its points", () => {
    const { state } = duel();
    state.units.pop();
    state.sides[1].score.push({ kind: "kill", reason: "BIS1 Bison", amount: 8 });
    expect(mechAttack.rules.leaders(mechAttack.rules.view(state, undefined))).toEqual([0]);
  });
});

it("warns before a repair, or a defence against missiles in flight, is given up", () => {
  const crippled = skirmish({ red: ["Seeker at C15, Systems KO"], blue: ["Seeker at C5"] });
  expect(crippled.caution("end")).toBe("SEE1 can still try to repair.");
  const hunted = skirmish({ red: ["Bobcat at C15"], blue: ["Badger at C5 facing N"] });
  expect(hunted.play("launch", "BOB1", "BAD2").end().caution("end")).toContain("can still ready its swarms");
});
