import { describe, expect, it } from "vitest";
import { range } from "../../src/engine/basics/lists.js";
import { applyPlay, startMatch } from "../../src/engine/core/play.js";
import { RULESETS, rulesetNamed } from "../../src/engine/rulesets/registry.js";
import { computerOrders } from "../../src/opponent/orders.js";
import { computerPlayer } from "../../src/opponent/player.js";
import { diceFor } from "../engine/suite/games.js";

/** The forms that two computers of this level use before the battle begins. */
function setUpBy(ruleset, kind, options, seed) {
  const { rules } = ruleset;
  const context = {
    dice: diceFor(seed),
    orders: range(0, options.players - 1).flatMap((seat) => computerOrders(ruleset, seat)),
  };
  let { match } = startMatch(ruleset, options, context);
  const forms = [];
  for (;;) {
    const { turn, awaited } = rules.progress(rules.view(match.state, undefined));
    if (turn > 0) return forms;
    const [seat] = awaited;
    const move = computerPlayer({ ruleset, kind, seat })(rules.view(match.state, seat), `${seed} ${forms.length}`);
    expect(forms.push(move.form)).toBeLessThan(20 * options.players);
    ({ match } = applyPlay(match, seat, { type: "action", action: move.action }, context));
  }
}

describe.each(RULESETS)("deploying in $name", (ruleset) => {
  const formsOf = (kind) =>
    ruleset.setUp.missions.flatMap(({ value }) =>
      range(1, 4).flatMap((seed) => setUpBy(ruleset, kind, { mission: value, players: 2 }, `d${seed}`)),
    );

  it("is left to Sortie at easy", () => {
    expect(new Set(formsOf("easy"))).toEqual(new Set(["ready"]));
  });

  it("is done by hand at hard, and comes to an end in every mission", () => {
    expect(new Set(formsOf("hard"))).toEqual(new Set(["ready", "place", "done"]));
  });
});

it("comes to an end with more enemies on the board than the planner weighs at a time", () => {
  for (const seed of range(0, 9))
    expect(setUpBy(rulesetNamed("ms-era"), "hard", { players: 4, points: 6 }, `s${seed}`)).toContain("done");
});
