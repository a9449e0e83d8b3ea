import { describe, expect, it } from "vitest";
import { range } from "../../src/engine/basics/lists.js";
import { seededRandom } from "../../src/engine/basics/seeded-random.js";
import { formatSquare } from "../../src/engine/board/square.js";
import { addScore } from "../../src/engine/skirmish/score.js";
import { moveFor } from "../../src/opponent/moves.js";
import { bestBySamples } from "../../src/opponent/planning/comparison.js";
import { plannedMoves, rivalMoves } from "../../src/opponent/planning/planned-moves.js";
import { rolloutsFrom } from "../../src/opponent/planning/rollouts.js";
import { styleOf } from "../../src/opponent/planning/styles.js";
import { computerPlayer } from "../../src/opponent/player.js";
import { skirmish } from "../engine/rulesets/ms-era/skirmish.js";

/** The ruleset, with something more that happens before each action. */
function withRule(ruleset, rule) {
  const { rules } = ruleset;
  function perform(table, seat, action) {
    rule(table, seat);
    rules.perform(table, seat, action);
  }
  return { ...ruleset, rules: { ...rules, perform } };
}

function decisionIn(battle, ruleset = battle.match.ruleset) {
  const view = battle.viewOf("red");
  const forms = ruleset.rules.forms(view);
  return { ruleset, seat: 0, view, forms, style: styleOf(ruleset, "hard"), random: seededRandom("seed") };
}

function hardMove({ ruleset, view, style }, changes = {}) {
  return computerPlayer({ ruleset, kind: { ...style, ...changes }, seat: 0 })(view, "seed");
}

describe("looking ahead", () => {
  it("avoids a square that the rules punish in the enemy's turn, which a plan alone can't see", () => {
    const battle = skirmish({ red: ["Zaku at A1"], blue: ["GM at P12"], blips: ["Intel at D2", "Intel at B5"] });
    const [, planned] = hardMove(decisionIn(battle), { lookAhead: 0 }).values;
    const mined = withRule(battle.match.ruleset, (table, seat) => {
      if (seat === 1 && formatSquare(table.state.units[0].at) === planned)
        addScore(table, 1, { kind: "mission", amount: 3, reason: "a mine" });
    });
    expect(hardMove(decisionIn(battle, mined), { lookAhead: 0 }).values[1]).toBe(planned);
    expect(hardMove(decisionIn(battle, mined))).toMatchObject({
      form: "move",
      values: expect.not.arrayContaining([planned]),
    });
  });

  it("weighs no other square for a unit that has just moved, so that it can't go out and back", () => {
    function rivalVerbs(battle) {
      const decision = decisionIn(battle);
      const sketch = decision.ruleset.planning.sketch(decision.view);
      return rivalMoves(decision, sketch, plannedMoves(decision, 3)).map(({ verb }) => verb);
    }
    const blue = ["Dom at C10", "Zaku at F10"];
    expect(rivalVerbs(skirmish({ red: ["GM at C4"], blue }))).toContain("move");
    expect(rivalVerbs(skirmish({ red: ["GM at C2"], blue }).move("GM", "C4"))).not.toContain("move");
  });

  it("leaves the position as it was", () => {
    const battle = skirmish({ red: ["Gundam at C3", "GM at E3"], blue: ["Dom at C8"], blips: ["Intel at D5"] });
    const before = JSON.stringify(battle.state);
    hardMove(decisionIn(battle));
    expect(JSON.stringify(battle.state)).toBe(before);
  });

  it("gives one move the same chance whenever it meets the same sample, and another chance in others", () => {
    const decision = decisionIn(skirmish({ red: ["Gundam at C3"], blue: ["Dom at C8", "Zaku at F8"] }));
    const [move] = plannedMoves(decision, 1);
    const rollouts = rolloutsFrom(decision, 1000);
    const chances = () => range(0, 5).map((sample) => rollouts.chanceAfter(move, sample));
    const first = chances();
    expect(chances()).toEqual(first);
    expect(new Set(first).size).toBeGreaterThan(2);
  });

  it("gives up a rollout when its work has run out", () => {
    const decision = decisionIn(skirmish({ red: ["Gundam at C3"], blue: ["Dom at C8", "Zaku at F8"] }));
    const [move] = plannedMoves(decision, 1);
    expect(rolloutsFrom(decision, 1).chanceAfter(move, 0)).toBeUndefined();
  });

  it("gives up a rollout that goes round in a circle", () => {
    const battle = skirmish({ red: ["Zaku at A1"], blue: ["GM at P12"], blips: ["Intel at D2", "Intel at N10"] });
    const { ruleset } = battle.match;
    const perform = (table, seat, action) => seat === 0 && ruleset.rules.perform(table, seat, action);
    const decision = decisionIn(battle, { ...ruleset, rules: { ...ruleset.rules, perform } });
    expect(rolloutsFrom(decision, 1000).chanceAfter(plannedMoves(decision, 1)[0], 0)).toBeUndefined();
  });

  it("calls a move a detour if the unit would at once move again", () => {
    const battle = skirmish({ red: ["Zaku at D4"], blue: ["GM at P12"], blips: ["open Intel at G4"] });
    const decision = decisionIn(battle);
    const moveTo = (square) => ({
      ...moveFor(decision.forms, { form: "move", values: ["ZAK1", square] }),
      verb: "move",
      unit: "ZAK1",
    });
    const { isDetour } = rolloutsFrom(decision, 1000);
    expect([isDetour(moveTo("C4")), isDetour(moveTo("F4"))]).toEqual([true, false]);
  });

  it("imagines no enemy action in a game of more than sixteen units", () => {
    function enemyActionsWith(pairs) {
      const row = (name, number) => [..."ABCDEFGHI"].slice(0, pairs).map((column) => `${name} at ${column}${number}`);
      const battle = skirmish({ red: row("Ball", 1), blue: row("Ball", 12) });
      let actions = 0;
      const counting = withRule(battle.match.ruleset, (_, seat) => {
        actions += seat;
      });
      hardMove(decisionIn(battle, counting));
      return actions;
    }
    expect(enemyActionsWith(8)).toBeGreaterThan(0);
    expect(enemyActionsWith(9)).toBe(0);
  });
});

describe("comparing options by samples", () => {
  /** `gains` gives each rival's gain over the favourite by sample, and nothing once the samples have run out. */
  function compare(gains) {
    let samples = 0;
    function chanceOf(option, sample) {
      samples = sample + 1;
      const gain = option === "favourite" ? 0 : gains[option](sample);
      return gain === undefined ? undefined : 0.5 + gain;
    }
    const winner = bestBySamples({
      favourite: "favourite",
      rivals: Object.keys(gains),
      samplesPerRound: 2,
      mostSamples: 32,
      chanceOf,
    });
    return { winner, samples };
  }

  it("takes a rival that is clearly better, and stops early", () => {
    const { winner, samples } = compare({ worse: () => -0.1, better: () => 0.1 });
    expect(winner).toBe("better");
    expect(samples).toBeLessThan(10);
  });

  it("keeps the favourite against one that gains only against one kind of opponent", () => {
    expect(compare({ gamble: (sample) => (sample % 2 === 0 ? 0.3 : -0.3) }).winner).toBe("favourite");
  });

  it("keeps the favourite against a rival that has had one lucky sample", () => {
    expect(compare({ lucky: (sample) => (sample === 0 ? 0.4 : undefined) }).winner).toBe("favourite");
  });
});
