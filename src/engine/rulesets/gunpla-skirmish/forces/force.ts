import { sum } from "../../../basics/lists.js";
import type { Scenario } from "../state.js";
import { costOf, type Design, problemsWithDesign } from "./design.js";

export type Force = readonly Design[];

export function pointsSpent(force: Force): number {
  return sum(force.map(costOf));
}

export function problemsAtAnySize(force: Force, { armoury }: Scenario): string[] {
  return [...new Set(force.flatMap((design) => problemsWithDesign(design, armoury)))];
}

export function problemsWith(force: Force, scenario: Scenario): string[] {
  const { points } = scenario;
  const spent = pointsSpent(force);
  return [
    ...problemsAtAnySize(force, scenario),
    ...(spent > points ? [`That force costs ${spent} points, ${spent - points} over this game's ${points}.`] : []),
  ];
}
