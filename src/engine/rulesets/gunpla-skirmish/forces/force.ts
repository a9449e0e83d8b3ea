import { sum } from "../../../lists.js";
import type { Scenario } from "../state.js";
import { costOf, type Design, problemsWithDesign } from "./design.js";

export type Force = readonly Design[];

export function pointsSpent(force: Force): number {
  return sum(force.map(costOf));
}

export function problemsWith(force: Force, { points, armoury }: Scenario): string[] {
  const spent = pointsSpent(force);
  return [
    ...new Set(force.flatMap((design) => problemsWithDesign(design, armoury))),
    ...(spent > points ? [`That force costs ${spent} points, ${spent - points} over this game's ${points}.`] : []),
  ];
}
