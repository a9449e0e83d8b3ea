import { describe, expect, it } from "vitest";
import { applyCorrection, correctionsFor } from "../../src/engine/core/apply-correction.js";
import { narratePublic } from "../../src/engine/core/narration.js";
import { perspectiveOf } from "../../src/engine/core/perspective.js";
import { applyPlay } from "../../src/engine/core/play.js";
import { ASK_ME } from "../../src/engine/core/standing-orders.js";
import { fill } from "../../src/engine/forms/filling.js";
import { ENEMY_WEAPON } from "../../src/engine/rulesets/mechattack/data/orders.js";
import { loadMatch, saveMatch, saveScenario } from "../../src/engine/saves/saved-match.js";
import { plainLines } from "../support/report.js";
import { skirmish as mechaStellar } from "./rulesets/mechastellar/skirmish.js";
import { skirmish as mechAttack, RED_FIRST } from "./rulesets/mechattack/skirmish.js";

function scripted(rolls: number[][], orders = []) {
  return { dice: () => rolls.shift(), orders };
}

function correct(match, kind, values: string[], engineContext = scripted([])) {
  return applyCorrection(
    match,
    fill(correctionsFor(match)[kind], { values, typed: true }).result,
    "Why not",
    engineContext,
  );
}

function seen({ match }) {
  return perspectiveOf(match, undefined);
}

describe("a correction in MechAttack", () => {
  const forces = { red: ["Raptor at F15", "Seeker at H15"], blue: ["Strider at F5"] };

  it("settles a special action as the first of a unit's two (MA-T4, MA-T6, MA-N4)", () => {
    const battle = mechAttack(forces);
    battle.match = correct(battle.match, "special", ["RAP1", "1", "3"]).match;
    expect(battle.choices("move")).toEqual(["RAP1"]);
    expect(() => correct(battle.match, "special", ["RAP1", "2", "0"])).toThrow("from 0 to 1");
    const { ruleset, view } = seen(battle);
    expect(plainLines(ruleset.story.score(view))).toEqual([
      expect.stringContaining("Red: 3 points"),
      "Referee (+3)",
      expect.stringContaining("Blue: 0 points"),
    ]);
  });

  it("hands over when the active unit is removed", () => {
    const battle = mechAttack(forces).play("launch", "RAP1", "STR2");
    expect(seen(correct(battle.match, "remove", ["RAP1"])).awaited).toEqual([1]);
  });

  it("is neither lost nor repeated when the round that it ends stops at a question", () => {
    const { match } = mechAttack({ ...forces, red: ["Raptor at F15"] })
      .play("launch", "RAP1", "STR2")
      .end();
    const orders = [{ seat: 0, topic: ENEMY_WEAPON.id, setting: ASK_ME }];
    const landing = [[4, 4, 5, 1], [4, 1, 1, 1], [4, 5], [4, 1], [1]];
    const paused = correct(match, "unit", ["STR2", "actions left", "0"], scripted(landing, orders)).match;
    expect(() => correctionsFor(paused)).toThrow("Red has yet to answer");

    const restored = loadMatch(paused.ruleset, saveScenario(paused), saveMatch(paused));
    const [{ value }] = restored.pause.question.choices;
    const answered = applyPlay(restored, 0, { type: "answer", value }, scripted([RED_FIRST], orders));
    expect(seen(answered).headline).toContain("Round 2");
    expect(plainLines(narratePublic(match.ruleset, answered.gameEvents)).join()).not.toMatch(/Referee|Correction/);
  });

  it("lets the orders of a removed unit lapse once", () => {
    const battle = mechAttack(forces).play("launch", "RAP1", "STR2");
    const order = { seat: 0, topic: "any", unit: "RAP1", setting: ASK_ME };
    expect(correct(battle.match, "remove", ["RAP1"], scripted([], [order])).lapsed).toEqual([order]);
  });
});

describe("a correction in MechaStellar", () => {
  const forces = { red: ["Zaku at E3", "Zaku at G3"], blue: ["Zaku at E20"] };

  it("frees a side from Return Fire by a unit that has been removed (MST-RND-4)", () => {
    const { match } = mechaStellar(forces);
    match.state.returnFire = { units: ["ZAK1"], attacker: "ZAK2" };
    const after = correct(match, "remove", ["ZAK1"]).match;
    const end = perspectiveOf(after, 0).forms.find(({ id }) => id === "end");
    expect(fill(end, { values: [], typed: true }).values).toEqual(["ZAK3"]);
  });

  it("begins the next round, with new dice, when nobody is left to act (MST-RND-1)", () => {
    let { match } = mechaStellar(forces);
    for (const tag of ["ZAK1", "ZAK3"]) match = correct(match, "unit", [tag, "has had its turn", "yes"]).match;
    expect(seen({ match }).headline).toMatch(/Round 1 .* Blue to play/);
    const last = correct(match, "unit", ["ZAK2", "has had its turn", "yes"], scripted([[9, 2]]));
    expect(seen(last).headline).toMatch(/Round 2 .* Red to play/);
    expect(last.match.counter).toBe(match.counter + 1);
  });
});
