import { best, present, remove } from "../../../basics/lists.js";
import { allSquares, distance, type Square } from "../../../board/square.js";
import { named } from "../../../skirmish/pieces.js";
import { takeTag } from "../../../skirmish/set-up/force-selection.js";
import { chanceOf, type Die } from "../attack/rerolls.js";
import { HUSK_WORTH } from "../combat/ap-worth.js";
import { rollerFor } from "../combat/reroll-order.js";
import { HUSKS, PHALANX, REPAIR_COST, ROY_ROY_COST } from "../data/figures.js";
import type { BattleTable } from "../events.js";
import { type Design, everyPart, type Part } from "../forces/design.js";
import { whyNotStand } from "../movement/terrain.js";
import type { State, Unit, Wreck } from "../state.js";
import { isBroken, newUnit } from "../unit.js";
import { activate, finish, spend } from "./unit-turns.js";

export const SALVAGE_DIE: Die = {
  label: "salvage die",
  sides: 6,
  worth: (face) => Number(face >= HUSKS.raisedOn),
  result: (face) => (face >= HUSKS.raisedOn ? "a husk" : "no husk"),
};

/** TMM-T6, TMM-T9. */
export function repair(table: BattleTable, unit: Unit, target: Unit, part: Part): void {
  spend(table, unit, REPAIR_COST);
  const wasBroken = isBroken(target, part);
  target.injuries[part] -= 1;
  table.state.turn.hasRepaired = true;
  table.announce({ type: "repaired", unit: named(unit), target: named(target), part, wasBroken });
}

/** TMM-X3. */
export function payForShield(table: BattleTable, unit: Unit): void {
  activate(table, unit);
  unit.sp -= PHALANX.cost;
  unit.shield = { hp: Math.min(PHALANX.mostHp, (unit.shield?.hp ?? 0) + 1), isPaid: true };
  table.announce({ type: "shield raised", unit: named(unit), hp: unit.shield.hp });
}

function addDependant(
  state: State,
  { tag: owner, seat }: Unit,
  kind: Unit["kind"],
  design: Pick<Design, "name" | "speed" | "weapons">,
  at: Square,
): Unit {
  const tag = takeTag(state.sides, seat, design.name);
  const unit = newUnit({ ...design, hp: everyPart(0) }, { kind, tag, seat, at, owner });
  state.units.push(unit);
  return unit;
}

/** TMM-Y1. */
export function placeRoyRoy(table: BattleTable, unit: Unit, at: Square): void {
  spend(table, unit, ROY_ROY_COST);
  unit.royRoy = "placed";
  const { tag } = addDependant(table.state, unit, "roy roy", { name: "Roy roy", speed: 0, weapons: [] }, at);
  table.announce({ type: "roy roy placed", unit: named(unit), tag, at });
}

/** Somebody may be standing on the wreck (TMM-GRID-6). */
function raiseHusk(state: State, mechanic: Unit, wreck: Wreck): Pick<Unit, "tag" | "at"> {
  const free = allSquares(state.scenario.map).filter((at) => !whyNotStand(state, at));
  const at = present(
    best(free, (each) => -distance(each, wreck.at)),
    "a free square",
  );
  const design = { name: "Husk", speed: HUSKS.speed, weapons: wreck.weapons };
  const { tag } = addDependant(state, mechanic, "husk", design, at);
  remove(state.wrecks, wreck);
  state.turn.finished.push(tag);
  return { tag, at };
}

/** TMM-X6, TMM-X6a, TMM-Y2. */
export function salvage(table: BattleTable, unit: Unit, wreck: Wreck): void {
  spend(table, unit, unit.sp);
  finish(table, unit);
  const gain = chanceOf(SALVAGE_DIE, (face) => face >= HUSKS.raisedOn) * HUSK_WORTH;
  const roll = rollerFor(table, unit, () => gain)(SALVAGE_DIE);
  const husk = roll.face >= HUSKS.raisedOn ? raiseHusk(table.state, unit, wreck) : undefined;
  table.announce({ type: "salvaged", unit: named(unit), wreck: named(wreck), roll, husk });
}
