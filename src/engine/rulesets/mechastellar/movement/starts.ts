import type { Seat } from "../../../basics/seat.js";
import { INCHES_PER_SQUARE, inchesBetween } from "../../../board/inches.js";
import { groundAt } from "../../../board/map.js";
import { allSquares, isTouching, type Square } from "../../../board/square.js";
import { opponentOf } from "../../../skirmish/battle.js";
import { edgeRows, homeSquare } from "../../../skirmish/set-up/edges.js";
import { rememberedFirstMove, shelteredStart } from "../../../skirmish/set-up/shelter.js";
import { enemiesOf } from "../../../skirmish/units.js";
import { DEPLOYMENT_GAP } from "../data/figures.js";
import type { Position, Unit } from "../state.js";
import { canSee, whyNotStand } from "./terrain.js";

/** Where units may be deployed. */

type Arriving = Pick<Unit, "seat" | "sensors">;

/** The rows whose centres are within Sensors of the home edge, and in the unit's own half (MST-SET-2). */
export function rowsOpenTo({ scenario: { map } }: Position, { sensors }: Arriving): number {
  return Math.min(Math.floor(map.rows / 2), Math.floor(sensors / INCHES_PER_SQUARE + 0.5));
}

/** Where a unit may start, whichever friend stands there now. */
export function startingSquares(position: Position, unit: Arriving): Square[] {
  const { map } = position.scenario;
  return edgeRows(map, unit.seat, rowsOpenTo(position, unit)).filter((at) => groundAt(map, at) !== "building");
}

/** MST-SET-4, MST-SET-5. On a board too crowded for the gap, any free square will do. */
export function scatterZone(position: Position, seat: Seat): Square[] {
  const { map } = position.scenario;
  const enemies = enemiesOf(position, seat);
  const isClearOf = (enemy: Square, at: Square): boolean =>
    !isTouching(enemy, at) && (inchesBetween(enemy, at) > DEPLOYMENT_GAP || !canSee(map, enemy, at));
  const free = allSquares(map).filter((at) => whyNotStand(position, at) === undefined);
  const clear = free.filter((at) => enemies.every((enemy) => isClearOf(enemy.at, at)));
  return clear.length > 0 ? clear : free;
}

/** No roster suit gets farther up the board than this one would, with an Action left to shoot. */
const FORWARD_ENEMY = { sensors: 9, move: 13 };

const firstMoveOn = rememberedFirstMove((map, starts, reach) => ({
  size: map,
  starts,
  reach,
  isOpen: (at) => groundAt(map, at) !== "building",
  isInSight: (at, enemyAt) => canSee(map, at, enemyAt),
}));

/** Out of sight of the enemy's first move, and then as far forward as its Sensors allow, near the middle. */
export function suggestedSquare(
  position: Position,
  unit: Arriving,
  zone: readonly Square[],
  friends: readonly Unit[],
): Square {
  const { map } = position.scenario;
  const enemyEnd = startingSquares(position, { seat: opponentOf(unit.seat), sensors: FORWARD_ENEMY.sensors });
  return shelteredStart({
    zone,
    friends: friends.map(({ at }) => at),
    ideal: homeSquare(map, unit.seat, rowsOpenTo(position, unit) - 1),
    enemy: firstMoveOn(
      map,
      [...enemyEnd, ...enemiesOf(position, unit.seat).map(({ at }) => at)],
      FORWARD_ENEMY.move / INCHES_PER_SQUARE,
    ),
  });
}
