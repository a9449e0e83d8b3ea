import { isInFront } from "../../../board/facing.js";
import { formatSquare } from "../../../board/square.js";
import { best } from "../../../lists.js";
import type { Idea } from "../../../tactics.js";
import { isInfantry } from "../forces/design.js";
import type { Route } from "../movement/routes.js";
import type { Unit } from "../state.js";
import type { MatchUp } from "./match-ups.js";
import type { Situation } from "./worth.js";

/** A move must be worth this much, so that no unit shuffles to no purpose. */
const BOTHER = 0.02;
/** Of two equally good squares, the nearer wins. */
const PER_SQUARE_MOVED = 0.001;

/** The gain of the best shot from the end of a route. The usual facing there brings the most enemies to bear (MA-G4). */
export function shotsFrom({ lore }: Situation, unit: Unit, matchUps: readonly MatchUp[]): (route: Route) => number {
  const marks = matchUps
    .toSorted((a, b) => b.shot - a.shot)
    .map(({ target: { at }, shot }) => ({ at, shot, sight: lore.sightFrom(at) }));
  return ({ to, ways }) => {
    const canFace = (at: Unit["at"]): boolean =>
      isInfantry(unit) || ways.some(({ facing }) => isInFront({ at: to, facing }, at));
    return marks.find(({ at, sight }) => sight.has(to) && canFace(at))?.shot ?? 0;
  };
}

/** The route that gains the most, if there is any route. */
export function bestMove(unit: Unit, routes: readonly Route[], gainOf: (route: Route) => number): Idea[] {
  const worthOf = (route: Route): number => gainOf(route) - BOTHER - PER_SQUARE_MOVED * (route.ways[0]?.length ?? 0);
  const route = best(routes, worthOf);
  return route ? [{ form: "move", values: [unit.tag, formatSquare(route.to)], worth: worthOf(route) }] : [];
}
