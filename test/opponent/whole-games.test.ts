import seedrandom from "seedrandom";
import { describe, expect, it } from "vitest";
import { range } from "../../src/engine/basics/lists.js";
import { applyPlay, startMatch } from "../../src/engine/core/play.js";
import { canAsk } from "../../src/engine/core/standing-orders.js";
import { moveFor } from "../../src/opponent/moves.js";
import { computerOrders } from "../../src/opponent/orders.js";
import { candidatesFor } from "../../src/opponent/planning/candidates.js";
import { styleOf } from "../../src/opponent/planning/styles.js";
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

function candidatesIn(ruleset, { seat, view }, level) {
  const forms = ruleset.rules.forms(view);
  return candidatesFor({ ruleset, seat, view, forms, style: styleOf(ruleset, level), random: seedrandom("seed") });
}

describe.each(RULESETS_AND_EXAMPLE)("the computer in $name", (ruleset) => {
  const { rules, planning } = ruleset;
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
      expect(automatic).toContain(planning.orders?.[topic.id] ?? topic.usual);
    }
  });

  it("has a legal candidate in every position, and the forms seldom refuse its first", () => {
    const refused = [];
    const all = played().flat();
    for (const [index, position] of all.entries()) {
      const candidates = candidatesIn(ruleset, position, index % 2 ? "easy" : "hard");
      const forms = rules.forms(position.view);
      expect(
        candidates.filter(({ priority }) => Number.isNaN(priority)),
        position.place,
      ).toEqual([]);
      expect(
        candidates.some((candidate) => moveFor(forms, candidate)),
        position.place,
      ).toBe(true);
      if (!moveFor(forms, candidates[0])) refused.push(position.place);
    }
    expect(refused.length / all.length, refused.join("; ")).toBeLessThan(0.05);
  });

  it("advises alike whatever it has seen before, as it must after a restart", () => {
    for (const position of played().flatMap((game) => game.filter((_, index) => index % 11 === 0))) {
      // Tables are kept for each `planning`, so a copy of it starts with none.
      const restarted = { ...ruleset, planning: { ...planning } };
      const restored = { ...position, view: JSON.parse(JSON.stringify(position.view)) };
      expect(candidatesIn(restarted, restored, "hard"), position.place).toEqual(
        candidatesIn(ruleset, position, "hard"),
      );
    }
  });

  it("determinizes only valid games that fit the view", () => {
    for (const { view, seat, place } of played().flatMap((game) => game.filter((_, index) => index % 5 === 0))) {
      const world = rules.stateSchema.parse(planning.determinize(view, seedrandom(place)));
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
