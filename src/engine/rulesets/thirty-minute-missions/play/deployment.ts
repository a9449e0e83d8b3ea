import type { Seat } from "../../../basics/seat.js";
import { isBlocking } from "../../../board/blocking.js";
import type { Square } from "../../../board/square.js";
import { isTouching, neighbours } from "../../../board/square.js";
import { takeTag } from "../../../skirmish/set-up/force-selection.js";
import { edgeRows, homeSquare } from "../../../skirmish/set-up/placing.js";
import { firstMoveOver, preferring, shelteredStart } from "../../../skirmish/set-up/shelter.js";
import { sideOf } from "../../../skirmish/views.js";
import { DEPLOYMENT_ROWS } from "../data/figures.js";
import type { Design } from "../forces/design.js";
import type { State, Unit } from "../state.js";
import { newUnit } from "../unit.js";
import type { Position } from "../view.js";

/** Where a side may start, whoever stands there now (TMM-G2). */
export function startingSquares(position: Position, seat: Seat): Square[] {
  const { map } = position.scenario;
  return edgeRows(map, seat, DEPLOYMENT_ROWS).filter((at) => !isBlocking(map, at));
}

/** How far an enemy is expected to go in its first turn with SP left to attack, in squares: two moves at Speed 6". */
const FIRST_ADVANCE = 6;

/** A new unit for a plan, on the square that Sortie suggests. No grenade can catch two of them (TMM-Y3). */
export function enlist(state: State, design: Design, seat: Seat): Unit {
  const { map } = state.scenario;
  const friends = sideOf(state, seat).plan.map((friend) => friend.at);
  const isApart = (at: Square): boolean =>
    !neighbours(map, at).some((blast) => friends.some((friend) => isTouching(blast, friend)));
  const at = shelteredStart({
    zone: preferring(startingSquares(state, seat), isApart),
    friends,
    ideal: homeSquare(map, seat, DEPLOYMENT_ROWS - 1),
    enemy: firstMoveOver(map, startingSquares(state, 1 - seat), FIRST_ADVANCE),
  });
  return newUnit(design, { kind: "mecha", tag: takeTag(state.sides, seat, design.name), seat, at });
}
