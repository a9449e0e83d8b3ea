import { distance, formatSquare, type Square } from "../../../board/square.js";
import { choose, type Description, type Field, type Filling, type Form } from "../../../form.js";
import { best, present } from "../../../lists.js";
import { memoised } from "../../../memo.js";
import { BY_TAG, readSquare } from "../../../pieces.js";
import { Refusal } from "../../../refusal.js";
import { dotted, percent } from "../../../words.js";
import type { Action, FlyBy } from "../actions.js";
import { chanceToHit } from "../combat/odds.js";
import { shotAt, type Target, targetsFor, whyNotShoot } from "../combat/targets.js";
import { has } from "../forces/design.js";
import { shelterAt } from "../movement/intents.js";
import { type JetRun, jetRunsOf } from "../movement/jet-runs.js";
import { movesLeft } from "../movement/routes.js";
import { STICK } from "../movement/terrain.js";
import type { Unit } from "../state.js";
import { blipName, type PlayerView, type SeenBlip } from "../view.js";
import { usualFlip } from "./destinations.js";
import { blipAliases, describeAttack, unitField, whyNotAct } from "./fields.js";
import { chooseFlip } from "./moving.js";
import { unscannedBlips } from "./support.js";

/** Something that a Jet could shoot or scan on a run (ME-CUST-15). */
interface Mark {
  readonly value: string;
  readonly aliases: readonly string[];
  /** The squares that it can be done from. */
  readonly points: ReadonlySet<Square>;
  /** Absent for a scan. */
  chanceFrom?(point: Square): number;
  describe(): Description;
  flyBy(from: Square): FlyBy;
}

function shotMark(view: PlayerView, jet: Unit, target: Target, reachable: readonly Square[]): Mark {
  const points = reachable.filter((at) => !whyNotShoot(view, { ...jet, at }, target));
  const contestFrom = (at: Square) => shotAt(view, { ...jet, at }, target);
  const chanceFrom = (at: Square): number => chanceToHit(contestFrom(at));
  return {
    value: target.tag,
    aliases: BY_TAG.aliases(target),
    points: new Set(points),
    chanceFrom,
    describe: () =>
      describeAttack(target, contestFrom(present(best(points, chanceFrom), "a point to shoot from")), "at best"),
    flyBy: (from) => ({ from, target: target.tag }),
  };
}

function scanMark(blip: SeenBlip, reachable: readonly Square[]): Mark {
  return {
    value: blipName(blip),
    aliases: blipAliases(blip),
    points: new Set(reachable.filter((at) => distance(at, blip.at) <= STICK)),
    describe: () => ({ label: `Scan ${blipName(blip)}`, note: formatSquare(blip.at) }),
    flyBy: () => ({ scan: blip.number }),
  };
}

function marksOf(view: PlayerView, jet: Unit, runs: readonly JetRun[]): Mark[] {
  const passed = new Set<Square>();
  for (const { points } of runs) for (const at of points) passed.add(at);
  const reachable = [...passed];
  return [
    ...targetsFor(view, jet.seat).map((target) => shotMark(view, jet, target, reachable)),
    ...(has(jet, "Recon") ? unscannedBlips(view).map((blip) => scanMark(blip, reachable)) : []),
  ];
}

function runField(view: PlayerView, jet: Unit, runs: readonly JetRun[], mark: Mark): Field<JetRun> {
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

function* fillJetRun(view: PlayerView, prospectsOf: (jet: Unit) => Prospects): Filling<Action> {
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

export function jetRunForm(view: PlayerView): Form<Action> {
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
