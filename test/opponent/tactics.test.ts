import seedrandom from "seedrandom";
import { describe, expect, it } from "vitest";
import { range } from "../../src/engine/basics/lists.js";
import { applyPlay, startMatch } from "../../src/engine/core/play.js";
import { canAsk } from "../../src/engine/core/standing-orders.js";
import { moveFor } from "../../src/opponent/moves.js";
import { computerOrders } from "../../src/opponent/orders.js";
import { computerPlayer } from "../../src/opponent/player.js";
import { playSeries } from "../../src/opponent/simulation/series.js";
import { summarise } from "../../src/opponent/simulation/summary.js";
import { diceFor } from "../engine/suite/games.js";
import { RULESETS_AND_EXAMPLE } from "../support/rulesets.js";

const BATCHES = Number(process.env.SUITE_BATCHES ?? 1);

/** Every position in which `easy` is to move, in one game against the other kind of player. */
function positions(ruleset, mission, other, seed) {
  const { rules } = ruleset;
  let { match } = startMatch(ruleset, { mission }, { dice: diceFor(seed), orders: [] });
  const seats = range(0, rules.progress(rules.view(match.state, undefined)).seats - 1);
  const engineContext = { dice: diceFor(seed), orders: seats.flatMap((seat) => computerOrders(ruleset, seat)) };
  const kinds = ["easy", other];
  const players = seats.map((seat) => computerPlayer({ ruleset, kind: kinds[seat], seat }));
  const found = [];
  for (let step = 0; !rules.outcome(rules.view(match.state, undefined)); step++) {
    const { awaited, turn } = rules.progress(rules.view(match.state, undefined));
    const [seat] = awaited;
    const view = rules.view(match.state, seat);
    if (turn > 0 && kinds[seat] === "easy") found.push({ seat, view, place: `${seed}, step ${step}` });
    const { action } = players[seat](view, `${seed} ${step}`);
    ({ match } = applyPlay(match, seat, { type: "action", action }, engineContext));
    expect(match.pause).toBeUndefined();
    expect(step).toBeLessThan(5000);
  }
  return found;
}

describe.each(RULESETS_AND_EXAMPLE)("the tactics of $name", (ruleset) => {
  const { rules, tactics } = ruleset;
  let games: ReturnType<typeof positions>[] | undefined;
  function played() {
    games ??= ruleset.setUp.missions.flatMap(({ value }) =>
      range(1, BATCHES).flatMap((batch) =>
        ["easy", "random"].map((other) => positions(ruleset, value, other, `${value} ${other} ${batch}`)),
      ),
    );
    return games;
  }

  it("gives a real setting for every order that would otherwise wait", () => {
    for (const topic of ruleset.orders) {
      const automatic = topic.settings.map(({ id }) => id).filter((id) => !canAsk(topic, id));
      expect(automatic).toContain(tactics.orders[topic.id] ?? topic.usual);
    }
  });

  it("always has a candidate move, and only legal ones", () => {
    for (const game of played()) {
      const evaluator = tactics.evaluator(game[0].view);
      for (const [index, { view, place }] of game.entries()) {
        const candidates = evaluator.candidates(view, index % 2 ? "plain" : "wary");
        const forms = rules.forms(view);
        const faulty = candidates.filter(
          (candidate) => !Number.isFinite(candidate.worth) || !moveFor(forms, candidate),
        );
        expect(candidates, place).not.toEqual([]);
        expect(faulty, place).toEqual([]);
      }
    }
  });

  it("advises alike whatever it has seen before, as it must after a restart", () => {
    for (const game of played()) {
      const seasoned = tactics.evaluator(game[0].view);
      for (const { view, place } of game.filter((_, index) => index % 7 === 0)) {
        const restored = JSON.parse(JSON.stringify(view));
        const fresh = tactics.evaluator(restored);
        expect(fresh.candidates(restored, "wary"), place).toEqual(seasoned.candidates(view, "wary"));
        expect(fresh.score(restored), place).toBe(seasoned.score(view));
        expect(fresh.score(restored)).toSatisfy((score) => score >= 0 && score <= 1);
      }
    }
  });

  it("determinizes only valid games that fit the view", () => {
    for (const { view, seat, place } of played().flatMap((game) => game.filter((_, index) => index % 5 === 0))) {
      const world = rules.stateSchema.parse(tactics.determinize(view, seedrandom(place)));
      expect(rules.view(world, seat), place).toEqual(view);
    }
  });

  it("repeats a search from its seed", () => {
    const [game] = played();
    const { view, seat } = game[Math.floor(game.length / 3)];
    const think = () => computerPlayer({ ruleset, kind: "hard", seat })(view, "seed");
    expect(think()).toEqual(think());
  });

  it("beats random play", () => {
    const series = { ruleset, options: {}, players: ["easy", "random"], forces: [], games: 10, seed: "1" };
    const { wins, finished } = summarise([...playSeries(series, () => 0)], 1);
    expect(finished).toBe(10);
    expect(wins[0]).toBeGreaterThanOrEqual(8);
  });
});
