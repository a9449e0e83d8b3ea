import { best, present } from "../../../basics/lists.js";
import { ENEMY } from "../../../basics/seat.js";
import type { Square } from "../../../board/square.js";
import type { Design } from "../data/design.js";
import type { EnemyData } from "../data/missions.js";
import { nearestFreeSquare } from "../movement/terrain.js";
import type { Enemy, Scenario, State, Unit } from "../state.js";
import { enlist } from "../unit.js";

export function enemyOf({ enemy }: Pick<State, "enemy">): Enemy {
  return present(enemy, "a co-op enemy");
}

export function enemyDataOf({ mission }: Scenario): EnemyData {
  return present(mission.enemy, "a co-op mission");
}

/** The type that has been used least, of those at a cost that fits (ME-COOP-3). */
export function nextType(state: State, fits: (cost: number) => boolean): Design {
  const { fielded } = enemyOf(state);
  const types = enemyDataOf(state.scenario).types.filter(({ cost }) => fits(cost));
  const type = present(
    best(types, ({ name }) => -fielded.filter((each) => each === name).length),
    "an enemy type at that cost",
  );
  fielded.push(type.name);
  return structuredClone(type);
}

/** Puts a new enemy on the square, or on the nearest that is free. It has no actions until the enemy's turn. */
export function fieldEnemy(state: State, type: Design, near: Square): Unit {
  const unit = { ...enlist(state, type, ENEMY, nearestFreeSquare(state, type, near)), actionsLeft: 0 };
  state.units.push(unit);
  return unit;
}
