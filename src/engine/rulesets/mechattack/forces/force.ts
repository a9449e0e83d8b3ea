import { sum } from "../../../basics/lists.js";
import { MAX_UNITS } from "../data/missions.js";
import { costOf, type Design, problemsWithDesign } from "./design.js";

export type Force = readonly Design[];

export function pointsSpent(force: Force): number {
  return sum(force.map(costOf));
}

export function problemsAtAnySize(force: Force): string[] {
  return [...new Set(force.flatMap(problemsWithDesign))];
}

/** MA-B10, MA-B11. */
export function problemsWith(force: Force, points: number): string[] {
  const spent = pointsSpent(force);
  const problems = problemsAtAnySize(force);
  if (spent > points) problems.push(`That force costs ${spent} points, and this game allows ${points}.`);
  if (force.length > MAX_UNITS) problems.push(`A force can have at most ${MAX_UNITS} units.`);
  return problems;
}
