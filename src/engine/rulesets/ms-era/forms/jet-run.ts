import { best } from "../../../basics/lists.js";
import { memoised } from "../../../basics/memo.js";
import { Refusal } from "../../../basics/refusal.js";
import { formatSquare, type Square } from "../../../board/square.js";
import { choose, type Field, type Filling, type Form } from "../../../forms/form.js";
import { readSquare } from "../../../skirmish/pieces.js";
import { dotted, percent } from "../../../text/words.js";
import type { Action } from "../actions.js";
import { has } from "../forces/design.js";
import { shelterAt } from "../movement/intents.js";
import { type JetRun, jetRunsOf } from "../movement/jet-runs.js";
import { movesLeft } from "../movement/routes.js";
import type { Unit } from "../state.js";
import { blipName, type SeatView } from "../view.js";
import { usualFlip } from "./destinations.js";
import { unitField, whyNotAct } from "./fields.js";
import { type Mark, marksOf } from "./fly-by.js";
import { chooseFlip } from "./moving.js";

function runField(view: SeatView, jet: Unit, runs: readonly JetRun[], mark: Mark): Field<JetRun> {
  const usable = (run: JetRun): Square[] => run.points.filter((at) => mark.points.has(at));
  return {
    kind: "square",
    prompt: `Where does ${jet.tag}'s run end?`,
    candidates: runs,
    whyNot: (run) =>
      usable(run).length > 0
        ? undefined
        : `${mark.value} is out of reach all along the line to ${formatSquare(run.to)}.`,
    value: ({ to }) => formatSquare(to),
    describe(run) {
      const chance = mark.chanceFrom && Math.max(...usable(run).map(mark.chanceFrom));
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
    usual: best(points, chanceFrom),
    value: (at) => `from ${formatSquare(at)}`,
    aliases: (at) => [formatSquare(at)],
    describe: (at) => ({
      label: `From ${formatSquare(at)}`,
      note: `${percent(chanceFrom(at))} to hit`,
      merit: chanceFrom(at),
    }),
  };
}

interface Prospects {
  readonly runs: readonly JetRun[];
  readonly marks: readonly Mark[];
}

function* fillJetRun(view: SeatView, prospectsOf: (jet: Unit) => Prospects): Filling<Action> {
  const whyNot = (unit: Unit): string | undefined => {
    if (!has(unit, "Jet")) return `${unit.tag} is not a Jet.`;
    if (unit.aboard !== undefined) return whyNotAct(unit);
    if (movesLeft(view, unit) < 2) return `A Jet run takes two Moves, and ${unit.tag} doesn't have them.`;
    const hasMark = prospectsOf(unit).marks.some(({ points }) => points.size > 0);
    return hasMark ? undefined : `No straight run brings anything within ${unit.tag}'s reach.`;
  };
  const jet = yield* choose(
    unitField(view, { prompt: "Which Jet?", none: "You have no Jet that can make a run now.", whyNot }),
  );
  const { runs, marks } = prospectsOf(jet);
  const mark = yield* choose<Mark>({
    kind: "target",
    prompt: `What does ${jet.tag} go for on its run?`,
    candidates: marks,
    whyNot: ({ value, points }) => (points.size > 0 ? undefined : `No straight run brings ${value} within reach.`),
    value: ({ value }) => value,
    aliases: ({ aliases }) => aliases,
    describe: (each) => each.describe(),
  });
  const run = yield* choose(runField(view, jet, runs, mark));
  const points = run.points.filter((at) => mark.points.has(at));
  const from = mark.chanceFrom ? yield* choose(pointField(points, mark.chanceFrom)) : run.to;
  const flyBy = mark.flyBy(from);
  return { type: "move", unit: jet.tag, legs: run.legs, flyBy, flip: yield* chooseFlip(view, run.to) };
}

export function jetRunForm(view: SeatView): Form<Action> {
  const prospectsOf = memoised((jet: Unit): Prospects => {
    const runs = jetRunsOf(view, jet);
    return { runs, marks: marksOf(view, jet, runs) };
  });
  return {
    id: "jet",
    label: "Jet run",
    verb: "use",
    summary: "Two Moves in a straight line, with a free shot or scan on the way",
    fill: () => fillJetRun(view, prospectsOf),
  };
}
