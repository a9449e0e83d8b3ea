import { best } from "../../../basics/lists.js";
import { isInFront } from "../../../board/facing.js";
import { distance, formatSquare, type Square } from "../../../board/square.js";
import type { CandidateMove } from "../../../core/tactics.js";
import { isInfantry } from "../forces/design.js";
import type { Route } from "../movement/routes.js";
import type { Unit } from "../state.js";
import type { Matchup } from "./matchups.js";
import type { Shot } from "./shots.js";
import type { Situation } from "./situation.js";

/** A move must be worth this much, so that no unit shuffles to no purpose. */
const MOVE_EFFORT = 0.02;
/** Of two equally good squares, the nearer wins. */
const PER_SQUARE_MOVED = 0.001;
/** In squares: how far apart two destinations must be to count as different candidates. */
const APART = 3;

/** The best shot from the end of a route. The usual facing there brings the most enemies to bear (MA-G4). */
export function shotsFrom(
  { mapCache }: Situation,
  unit: Unit,
  matchups: readonly Matchup[],
): (route: Route) => Shot | undefined {
  const marks = matchups
    .flatMap(({ shots }) => shots.filter(({ gain }) => gain > 0))
    .sort((a, b) => b.gain - a.gain)
    .map((shot) => ({ shot, sight: mapCache.sightFrom(shot.target.at) }));
  return ({ to, ways }) => {
    const canFace = (at: Square): boolean =>
      isInfantry(unit) || ways.some(({ facing }) => isInFront({ at: to, facing }, at));
    return marks.find(({ shot, sight }) => sight.has(to) && canFace(shot.target.at))?.shot;
  };
}

/** The route that gains the most, and the best one to somewhere else. */
export function moveCandidates(
  unit: Unit,
  routes: readonly Route[],
  gainOf: (route: Route) => number,
): CandidateMove[] {
  const weighed = routes.map((route) => ({
    to: route.to,
    worth: gainOf(route) - MOVE_EFFORT - PER_SQUARE_MOVED * (route.ways[0]?.length ?? 0),
  }));
  const first = best(weighed, ({ worth }) => worth);
  if (!first) return [];
  const elsewhere = weighed.filter(({ to }) => distance(to, first.to) >= APART);
  const second = best(elsewhere, ({ worth }) => worth);
  return (second ? [first, second] : [first]).map(({ to, worth }) => ({
    form: "move",
    values: [unit.tag, formatSquare(to)],
    worth,
  }));
}
