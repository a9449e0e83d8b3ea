import { best } from "../../../basics/lists.js";
import { memoised, memoisedForLatest } from "../../../basics/memo.js";
import { Refusal, reasonIf } from "../../../basics/refusal.js";
import { formatSquare, readSquare, type Square } from "../../../board/square.js";
import { choose, type Field } from "../../../forms/form.js";
import { dotted, percent } from "../../../text/words.js";
import { blipName } from "../blips.js";
import { has } from "../data/design.js";
import { shelterAt } from "../movement/best-routes.js";
import { type JetRun, jetRunsOf } from "../movement/jet-runs.js";
import { movesLeft } from "../movement/routes.js";
import type { SeatView, Unit } from "../state.js";
import { whyNotAct } from "./acting.js";
import { chooseFlip, usualFlip } from "./flip.js";
import { type FlyByOption, flyByOptions } from "./fly-by.js";
import { move } from "./move.js";

function runField(view: SeatView, jet: Unit, runs: readonly JetRun[], option: FlyByOption): Field<JetRun> {
  const usable = (run: JetRun): Square[] => run.points.filter((at) => option.points.includes(at));
  return {
    kind: "square",
    prompt: `Where does ${jet.tag}'s run end?`,
    candidates: runs,
    whyNot: (run) =>
      usable(run).length > 0
        ? undefined
        : () => `${option.value} is out of reach all along the line to ${formatSquare(run.to)}.`,
    value: ({ to }) => formatSquare(to),
    describe(run) {
      const chance = option.chanceFrom && Math.max(...usable(run).map(option.chanceFrom));
      const shelter = shelterAt(view, jet, run.to);
      const flips = usualFlip(view, run.to);
      const note = dotted(
        chance !== undefined && `${percent(chance)} to hit`,
        shelter,
        flips && `flips ${blipName(flips)}`,
      );
      return { label: formatSquare(run.to), note, merit: (chance ?? 0) + (shelter ? 0.01 : 0), at: run.to, cost: 2 };
    },
    read(text) {
      const at = readSquare(view.scenario.map, text);
      if (at === undefined) return undefined;
      throw new Refusal(`${jet.tag} has no clear straight line of two Moves to ${formatSquare(at)}.`);
    },
  };
}

function pointField(points: readonly Square[], chanceFrom: (point: Square) => number): Field<Square> {
  return {
    kind: "choice",
    prompt: "Shoot from which point of the line?",
    candidates: points,
    // The odds from every point take long to work out, and a random player never asks.
    get usual() {
      return best(points, chanceFrom);
    },
    value: (at) => `from ${formatSquare(at)}`,
    aliases: (at) => [formatSquare(at)],
    describe: (at) => ({
      label: `From ${formatSquare(at)}`,
      note: `${percent(chanceFrom(at))} to hit`,
      merit: chanceFrom(at),
    }),
  };
}

/** A Jet's runs, and what it could go for on them. A form asks for them many times, and they take a search. */
const prospectsIn = memoisedForLatest((view: SeatView) =>
  memoised((jet: Unit) => {
    const runs = jetRunsOf(view, jet);
    return { runs, options: flyByOptions(view, jet, runs) };
  }),
);

/** ME-CUST-6, ME-CUST-15. */
export const jetRun = move.variant({
  id: "jet",
  label: "Jet run",
  verb: "use",
  summary: "Two Moves in a straight line, with a free shot or scan on the way",
  prompt: "Which Jet?",
  none: "You have no Jet that can make a run now.",
  whyNot(view, unit) {
    if (!has(unit, "Jet")) return () => `${unit.tag} is not a Jet.`;
    if (unit.aboard !== undefined) return whyNotAct(unit);
    if (movesLeft(view, unit) < 2) return () => `A Jet run takes two Moves, and ${unit.tag} doesn't have them.`;
    const hasOption = prospectsIn(view)(unit).options.some(({ points }) => points.length > 0);
    return reasonIf(!hasOption, () => `No straight run brings anything within ${unit.tag}'s reach.`);
  },
  next: (view, jet): Field<FlyByOption> => ({
    kind: "target",
    prompt: `What does ${jet.tag} go for on its run?`,
    candidates: prospectsIn(view)(jet).options,
    whyNot: ({ value, points }) => reasonIf(points.length === 0, () => `No straight run brings ${value} within reach.`),
    value: ({ value }) => value,
    aliases: ({ aliases }) => aliases,
    describe: (option) => option.describe(),
  }),
  *fill(view, jet, option) {
    const run = yield* choose(runField(view, jet, prospectsIn(view)(jet).runs, option));
    const points = run.points.filter((at) => option.points.includes(at));
    const from = option.chanceFrom ? yield* choose(pointField(points, option.chanceFrom)) : run.to;
    return { legs: run.legs, flyBy: option.flyBy(from), flip: yield* chooseFlip(view, run.to) };
  },
});
