import { remove } from "../../../basics/lists.js";
import type { Seat } from "../../../basics/seat.js";
import { FACINGS, type Facing, formatFacing } from "../../../board/facing.js";
import { INCHES_PER_SQUARE, inchesBetween } from "../../../board/inches.js";
import { groundAt } from "../../../board/map.js";
import { allSquares, isTouching, type Square } from "../../../board/square.js";
import { fullName, unitsOf } from "../../../skirmish/pieces.js";
import { seatsFrom, takeTag } from "../../../skirmish/set-up/force-selection.js";
import { deploy, edgeRows, forward, homeSquare } from "../../../skirmish/set-up/placing.js";
import { rememberedSight, shelteredStart } from "../../../skirmish/set-up/shelter.js";
import { enemiesOf, sideOf } from "../../../skirmish/views.js";
import { DEPLOYMENT_GAP } from "../data/figures.js";
import { FINAL_FACING } from "../data/orders.js";
import type { BattleTable } from "../events.js";
import type { Design } from "../forces/design.js";
import { canSee, whyNotStand } from "../movement/terrain.js";
import type { State, Unit } from "../state.js";
import { safestFacing } from "../unit.js";
import { opponentOf, type Position } from "../view.js";

type Arriving = Pick<Unit, "seat" | "sensors">;

const sightOn = rememberedSight(canSee);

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
  const isInSight = sightOn(map);
  const isClearOf = (enemy: Square, at: Square): boolean =>
    !isTouching(enemy, at) && (inchesBetween(enemy, at) > DEPLOYMENT_GAP || !isInSight(enemy, at));
  const free = allSquares(map).filter((at) => whyNotStand(position, at) === undefined);
  const clear = free.filter((at) => enemies.every((enemy) => isClearOf(enemy.at, at)));
  return clear.length > 0 ? clear : free;
}

/** No roster suit gets farther up the board than this one would, with an Action left to shoot. */
const FORWARD_ENEMY = { sensors: 9, move: 13 };

/** Out of sight of the enemy's first move, and then as far forward as its Sensors allow, near the middle. */
function suggestedSquare(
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
    enemy: {
      size: map,
      starts: [...enemyEnd, ...enemiesOf(position, unit.seat).map(({ at }) => at)],
      reach: FORWARD_ENEMY.move / INCHES_PER_SQUARE,
      isOpen: (at) => groundAt(map, at) !== "building",
      isInSight: sightOn(map),
    },
  });
}

/** A new unit for a plan, on the square that Sortie suggests. */
export function enlist(state: State, design: Design, seat: Seat): Unit {
  const arriving = { ...design, seat };
  return {
    ...arriving,
    tag: takeTag(state.sides, seat, design.name),
    at: suggestedSquare(state, arriving, startingSquares(state, arriving), sideOf(state, seat).plan),
    facing: forward(seat),
    hpLeft: design.hp,
    hasActivated: false,
    emptied: [],
    timed: [],
  };
}

/** MST-SET-3. */
export function deploymentOrder({ firstToDeploy, sides }: Position): Seat[] {
  return seatsFrom(firstToDeploy, sides.length);
}

/** Puts down one unit, and passes the turn to place if the opponent has any left (MST-SET-4). */
export function scatter(table: BattleTable, unit: Unit, at: Square): void {
  const { state } = table;
  const side = sideOf(state, unit.seat);
  remove(side.plan, unit);
  deploy(table, unit.seat, [{ ...unit, at }]);
  if (side.plan.length === 0) side.stage = "deployed";
  if (sideOf(state, opponentOf(unit.seat)).plan.length > 0) state.turn.seat = opponentOf(unit.seat);
}

/** Places for each side that leaves it to Sortie, until a player is needed. Says whether all are now down. */
export function scatterInTurn(table: BattleTable): boolean {
  const { state } = table;
  const { seat } = state.turn;
  const { stage, plan } = sideOf(state, seat);
  const [unit] = plan;
  if (!unit || stage === "placing") return !unit;
  scatter(table, unit, suggestedSquare(state, unit, scatterZone(state, seat), unitsOf(state, seat)));
  return scatterInTurn(table);
}

/** MST-SET-3, MST-DEC-6. */
export function settleFacings(table: BattleTable): void {
  const { state } = table;
  for (const unit of deploymentOrder(state).flatMap((seat) => unitsOf(state, seat))) {
    const answer = table.ask({
      seat: unit.seat,
      topic: FINAL_FACING,
      subject: unit.tag,
      prompt: `Both forces are down. Which way does ${fullName(unit)} face? Attacks from behind get 2 more dice.`,
      choices: FACINGS.map((facing) => ({ value: facing, label: formatFacing(facing) })),
      byOrders(settingFor) {
        const answers: Record<string, Facing> = { enemy: safestFacing(state, unit), edge: forward(unit.seat) };
        return answers[settingFor(unit.tag)];
      },
    });
    unit.facing = FACINGS.find((facing) => facing === answer) ?? unit.facing;
  }
}
