import { describe, expect, it } from "vitest";
import { rulesetNamed } from "../../src/engine/rulesets/registry.js";
import { playSeries } from "../../src/opponent/simulation/series.js";
import { summarise } from "../../src/opponent/simulation/summary.js";

/** Plays Gunpla Skirmish, with each action reported as costing a unit to the seat that `victimOf` names. */
function earlyLosses(victimOf: (actor: number, hasActed: Set<number>) => number | undefined): number {
  const real = rulesetNamed("gunpla-skirmish");
  const hasActed = new Set<number>();
  let lost: string[] = [];
  const perform = (table, seat: number, action: unknown) => {
    const isPlaying = real.rules.progress(real.rules.view(table.state, undefined)).turn > 0;
    if (isPlaying) hasActed.add(seat);
    const victim = isPlaying ? victimOf(seat, hasActed) : undefined;
    lost = real.report.tags(table.state).get(victim)?.slice(0, 1) ?? [];
    real.rules.perform(table, seat, action);
  };
  const standardEvents = () => lost.map((tag) => ({ type: "destroyed", target: { tag }, how: "destroyed" }));
  const ruleset = { ...real, rules: { ...real.rules, perform, standardEvents } };
  const series = { ruleset, options: {}, players: ["easy", "easy"], forces: [], games: 1, seed: "1" };
  return summarise([...playSeries(series, () => 0)], 1).earlyLosses;
}

describe("a simulated game's early loss", () => {
  it("is counted once when units are lost before their owner has acted", () => {
    expect(earlyLosses((actor) => 1 - actor)).toBe(1);
  });

  it("is not a loss in the owner's own first turn", () => {
    expect(earlyLosses((actor) => actor)).toBe(0);
  });

  it("is not a loss after both players have acted", () => {
    expect(earlyLosses((actor, hasActed) => (hasActed.size === 2 ? 1 - actor : undefined))).toBe(0);
  });
});
