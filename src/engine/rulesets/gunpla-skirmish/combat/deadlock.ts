import { present } from "../../../basics/lists.js";
import { rollOne } from "../../../core/table.js";
import { named, tagged } from "../../../skirmish/pieces.js";
import type { Initiative } from "../attack/checks.js";
import { initiativeBonus } from "../attack/odds.js";
import { ROUNDS_TO_CUT } from "../data/figures.js";
import type { BattleTable } from "../events.js";
import type { Armament, Unit } from "../state.js";
import { isGun, weaponOf } from "../unit.js";
import { endLock, loseWeapon } from "./damage.js";
import { offerOpportunityAttack } from "./shooting.js";

/** A suit, and the weapon that it strikes or parries with. */
export interface Blade {
  readonly unit: Unit;
  readonly weapon: Armament;
}

/** GS-C3, GS-C4. */
export function rollInitiative(table: BattleTable, unit: Unit): Initiative {
  const face = rollOne(table, `initiative ${unit.tag}`);
  const { mobility, pilot } = unit;
  return { unit: named(unit), face, mobility, reaction: pilot.reaction, total: face + initiativeBonus(unit) };
}

function cut(table: BattleTable, { unit, weapon }: Blade): void {
  table.announce({ type: "weapon cut", unit: named(unit), weapon: weapon.name });
  loseWeapon(table, unit, weapon);
}

/** GS-C10 to GS-C12. */
export function deadlock(table: BattleTable, parrier: Blade, attacker: Blade): void {
  const guns = [parrier, attacker].filter(({ weapon }) => isGun(weapon));
  for (const gun of guns) cut(table, gun);
  if (guns.length > 0) return;
  parrier.unit.lock = { with: attacker.unit.tag, weapon: parrier.weapon.id, isParrier: true, rounds: 0 };
  attacker.unit.lock = { with: parrier.unit.tag, weapon: attacker.weapon.id, isParrier: false, rounds: 0 };
  table.announce({ type: "deadlocked", unit: named(parrier.unit), other: named(attacker.unit) });
  offerOpportunityAttack(table, parrier.unit, attacker.unit);
}

/** GS-C13. */
export function leaveLock(table: BattleTable, unit: Unit): void {
  const lock = present(unit.lock, "a deadlock");
  unit.activity.triedLock = true;
  if (!lock.isParrier) {
    const own = rollInitiative(table, unit);
    const other = rollInitiative(table, tagged(table.state.units, lock.with));
    table.announce({ type: "lock tested", own, other });
    if (own.total <= other.total) return;
  }
  endLock(table, unit);
}

/** At the end of a round (GS-C11, GS-C13, GS-K2a). */
export function wearLocks(table: BattleTable): void {
  const { units } = table.state;
  for (const unit of units) {
    if (!unit.lock) continue;
    const other = tagged(units, unit.lock.with);
    const weapon = weaponOf(unit, unit.lock.weapon);
    const opposing = weaponOf(other, present(other.lock, "both sides of a deadlock").weapon);
    const lasts = unit.equipment.includes("Anti-beam coating") ? ROUNDS_TO_CUT.coated : ROUNDS_TO_CUT.bare;
    const isBurning = opposing.trait === "beam blade" && weapon.trait !== "beam blade";
    unit.lock.rounds++;
    if (weapon.edge === "piercing") endLock(table, unit);
    else if (isBurning && unit.lock.rounds >= lasts) cut(table, { unit, weapon });
  }
}
