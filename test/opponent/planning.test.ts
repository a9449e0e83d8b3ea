import { describe, expect, it } from "vitest";
import { range } from "../../src/engine/basics/lists.js";
import { seededRandom } from "../../src/engine/basics/seeded-random.js";
import { addScore } from "../../src/engine/skirmish/score.js";
import { candidatesFor } from "../../src/opponent/planning/candidates.js";
import { evenDice } from "../../src/opponent/planning/even-dice.js";
import { evolve } from "../../src/opponent/planning/evolution.js";
import { styleOf } from "../../src/opponent/planning/styles.js";
import { computerPlayer } from "../../src/opponent/player.js";
import { choice } from "../engine/computer-choice.js";
import { skirmish as gunpla } from "../engine/rulesets/gunpla-skirmish/skirmish.js";
import { skirmish as msEra } from "../engine/rulesets/ms-era/skirmish.js";

describe("evolving a turn", () => {
  // Each unit does best alone by playing safe, but three that all commit do better still.
  const evolution = {
    choices: range(1, 3).map(() => ["safe", "commit", "wander"]),
    seeds: [["wander", "wander", "wander"]],
    fitnessOf: (genes) =>
      genes.every((gene) => gene === "commit") ? 10 : genes.filter((gene) => gene === "safe").length,
  };

  it("finds a plan that no unit would change to by itself", () => {
    const plan = evolve({ ...evolution, generations: 200, random: seededRandom("plan") });
    expect(plan).toEqual(["commit", "commit", "commit"]);
  });

  it("keeps to each unit's own best without generations", () => {
    expect(evolve({ ...evolution, generations: 0, random: seededRandom("plan") })).toEqual(["safe", "safe", "safe"]);
  });
});

it("shows each face of a die equally often over a trial's tries", () => {
  const rolls = evenDice(12, seededRandom("dice")).map((dice) => dice({ counter: 0, key: "shot", count: 2, sides: 6 }));
  for (const die of [0, 1])
    expect(rolls.map((faces) => faces[die]).toSorted()).toEqual(range(1, 6).flatMap((face) => [face, face]));
});

describe("a rule that the computer has not been told of", () => {
  /** Gunpla Skirmish, where kneeling scores so many points. */
  function kneelsFor(amount) {
    const { match } = gunpla("GiNN at A16", "GiNN at L1");
    const { rules } = match.ruleset;
    function perform(table, seat, action) {
      rules.perform(table, seat, action);
      if (action.type === "kneel") addScore(table, seat, { kind: "mission", amount, reason: "a salute" });
    }
    const ruleset = { ...match.ruleset, rules: { ...rules, perform } };
    return computerPlayer({ ruleset, kind: "hard", seat: 0 })(rules.view(match.state, 0), "seed").form === "kneel";
  }

  it("is used if it scores, and not if it costs", () => {
    expect([kneelsFor(200), kneelsFor(-200)]).toEqual([true, false]);
  });
});

describe("the hard computer", () => {
  it("leaves cover to look for a fight when it is behind", () => {
    const battle = gunpla("GiNN at A16", "GiNN at L1", { buildings: ["A14", "B14", "C14"] });
    Object.assign(battle.state, { round: 3 });
    battle.state.sides[1].score.push({ kind: "kill", amount: 100, reason: "GIN4 GiNN" });
    const next = () => (battle.state.turn.seat === 0 ? choice(battle, "hard") : ["end"]);
    while (battle.state.round < 7 && ["move", "end"].includes(next()[0])) battle.play(...next());
    expect(next()[0]).toBeOneOf(["shoot", "snap"]);
  });

  it("comes to fight an enemy who sits still while the score is level", () => {
    const battle = gunpla("GiNN at A16", "GiNN at L1", { buildings: ["A14", "B14", "C14"] });
    const next = () => (battle.state.turn.seat === 0 ? choice(battle, "hard") : ["end"]);
    while (battle.state.round < 7 && ["move", "end"].includes(next()[0])) battle.play(...next());
    expect(next()[0]).toBeOneOf(["shoot", "snap"]);
  });

  it("goes for the kill that would win in its last turn, and not an easier one that would not", () => {
    const battle = msEra({ red: ["Guncannon at C3"], blue: ["Ball at C6", "Gelgoog at F3 with 2 damage"] });
    Object.assign(battle.state, { round: 5, first: 1 });
    battle.state.sides[1].score.push({ kind: "kill", amount: 2, reason: "GM3 GM" });
    expect(choice(battle, "hard").slice(0, 3)).toEqual(["shoot", "GUN1", "GEL2"]);
  });

  it("never takes an action that is sure to lose the game", () => {
    const battle = msEra({ red: ["Zaku at A1 with 1 damage"], blue: ["Gundam at A3", "Gundam at C1"] });
    expect(choice(battle, "hard")[0]).not.toBe("withdraw");
  });

  it("keeps a damaged unit on the board, as a side that takes too many off can't win (ME-WIN-4)", () => {
    const battle = msEra({
      red: ["Dom at A1 with 1 damage", "Dom at P1", "Dom at O1"],
      blue: ["Gundam at C4", "Gundam at E2"],
    });
    const { ruleset, state } = battle.match;
    const view = ruleset.rules.view(state, 0);
    const forms = ruleset.rules.forms(view);
    const decision = { ruleset, seat: 0, view, forms, style: styleOf(ruleset, "hard"), random: seededRandom("seed") };
    expect(candidatesFor(decision, "DOM1").map(({ form }) => form)).not.toContain("withdraw");
  });
});
