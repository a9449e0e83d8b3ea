import { isLineClear, straightLine } from "../../../board/lines.js";
import { ROUNDING } from "../../../board/paths.js";
import { allSquares, distance, type Square } from "../../../board/square.js";
import type { Legs } from "../actions.js";
import type { Unit } from "../state.js";
import type { Position } from "../view.js";
import { moveLength, stepsOf } from "./routes.js";
import { isFreeFor, isWading, unitAt } from "./terrain.js";

/** Two Moves in one straight line (ME-CUST-6). */
export interface JetRun {
  readonly to: Square;
  readonly legs: Legs;
  /** The squares of the line that its free act can come from, both ends included. */
  readonly points: readonly Square[];
}

/** The line is measured as a tape would, and needs a dry place for the first Move to end (ME-GRID-6). */
export function jetRunsOf(position: Position, jet: Unit): JetRun[] {
  const step = stepsOf(position, jet);
  const isOneMove = (from: Square, to: Square): boolean => distance(from, to) <= moveLength(jet) + ROUNDING;
  const reach = 2 * moveLength(jet) + ROUNDING;
  const ends = allSquares(position.scenario.map).filter(
    (to) => distance(jet.at, to) <= reach && isFreeFor(position, jet, to),
  );
  return ends.flatMap((to): JetRun[] => {
    if (step(jet.at, to) === "blocked" || !isLineClear(jet.at, to, (at) => step(jet.at, at) === "blocked")) return [];
    const line = [jet.at, ...straightLine(jet.at, to).squares, to];
    const turn = line.findIndex(
      (at) =>
        at !== to &&
        isFreeFor(position, jet, at) &&
        !isWading(position, { ...jet, at }) &&
        isOneMove(jet.at, at) &&
        isOneMove(at, to),
    );
    if (turn < 0) return [];
    const points = line.filter((at) => at === jet.at || !unitAt(position, at));
    return [{ to, legs: [line.slice(0, turn + 1), line.slice(turn)], points }];
  });
}
