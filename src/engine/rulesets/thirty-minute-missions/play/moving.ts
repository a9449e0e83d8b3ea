import { present, range, sum } from "../../../basics/lists.js";
import { INCHES_PER_SQUARE } from "../../../board/inches.js";
import type { Square } from "../../../board/square.js";
import { leaveTrail } from "../../../board/trails.js";
import { pathLength } from "../../../board/walking.js";
import { rollOne } from "../../../core/table.js";
import { named } from "../../../skirmish/pieces.js";
import { chanceOf, type Die } from "../attack/rerolls.js";
import { SHIELD_HP_WORTH } from "../combat/ap-worth.js";
import { rollerFor } from "../combat/reroll-order.js";
import { BRAWLER } from "../data/figures.js";
import type { BattleTable } from "../events.js";
import { advanceOf, blockersOf, moveCost, movesFor } from "../movement/routes.js";
import type { Unit } from "../state.js";
import { fightersOf } from "../unit.js";
import { measured, type Position } from "../view.js";
import { dropShield, isFinished, spend } from "./unit-turns.js";

/** TMM-X2. */
function floors(brawlerFace: number, against: number): boolean {
  return brawlerFace + BRAWLER.bonus >= against;
}

export const FLOORING_CHANCE =
  sum(range(1, 6).map((against) => chanceOf({ sides: 6 }, (face) => floors(face, against)))) / 6;

/** TMM-X2a. */
export function canBeFloored({ turn }: Position, enemy: Unit): boolean {
  return !turn.barged.includes(enemy.tag);
}

function barge(table: BattleTable, unit: Unit, target: Unit): void {
  table.state.turn.barged.push(target.tag);
  const against = rollOne(table, `footing ${target.tag}`, 6);
  const die: Die = {
    label: "brawling die",
    sides: 6,
    worth: (face) => Number(floors(face, against)),
    result: (face) => `${target.tag} ${floors(face, against) ? "falls" : "stays up"} with a ${against}`,
  };
  // Standing up costs too little to be worth an AP, but a fall also drops a shield.
  const gain = chanceOf(die, (face) => floors(face, against)) * SHIELD_HP_WORTH * (target.shield?.hp ?? 0);
  const roll = rollerFor(table, unit, () => gain)(die);
  target.isFloored = floors(roll.face, against);
  const { isFloored } = target;
  table.announce({ type: "barged", unit: named(unit), target: named(target), roll, against, isFloored });
  if (isFloored) dropShield(table, target);
}

/** TMM-T5. Only a Heavy Brawler's path can have enemies on it. */
export function move(table: BattleTable, unit: Unit, path: readonly Square[]): void {
  const { state } = table;
  const from = unit.at;
  const squares = pathLength(path);
  const cost = moveCost(unit, squares);
  spend(table, unit, cost);
  unit.freeMoves -= movesFor(unit, squares) - cost;
  unit.at = present(path.at(-1), "a destination");
  leaveTrail(state, { kind: "move", seat: unit.seat, tag: unit.tag, path });
  const length = measured(state, squares * INCHES_PER_SQUARE);
  table.announce({ type: "moved", unit: named(unit), from, to: unit.at, length, cost });
  for (const at of path) {
    const enemy = blockersOf(state, unit).find((each) => each.at === at);
    if (enemy && canBeFloored(state, enemy)) barge(table, unit, enemy);
  }
}

/** Those that Advance all moves. A mecha in its shield stays there. */
export function idleUnits(position: Position): Unit[] {
  const { seat, active } = position.turn;
  return fightersOf(position, seat).filter(
    (unit) => unit.tag !== active && !isFinished(position, unit) && unit.sp > 0 && !unit.shield,
  );
}

export function advanceAll(table: BattleTable, isFlatOut: boolean): void {
  for (const unit of idleUnits(table.state)) {
    const walk = advanceOf(table.state, unit, isFlatOut ? unit.sp : 1);
    if (walk) move(table, unit, walk.path);
    else table.announce({ type: "held", unit: named(unit) });
  }
}
