import { FORCE_SIZE } from "../data/figures.js";
import type { Measure } from "../distances.js";
import { type Design, problemsWithDesign } from "./design.js";

export type Force = readonly Design[];

export function problemsAtAnySize(force: Force, measure: Measure): string[] {
  return [...new Set(force.flatMap((design) => problemsWithDesign(design, measure)))];
}

/** TMM-G2. */
export function problemsWith(force: Force, measure: Measure): string[] {
  return [
    ...(force.length > FORCE_SIZE ? [`A force is ${FORCE_SIZE} mechas, and this has ${force.length}.`] : []),
    ...problemsAtAnySize(force, measure),
  ];
}
