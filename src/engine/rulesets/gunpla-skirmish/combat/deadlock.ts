import { z } from "zod";
import { present } from "../../../basics/lists.js";
import { rollOne } from "../../../core/table.js";
import { namedSchema } from "../../../skirmish/battle.js";
import { defineEvent } from "../../../skirmish/events.js";
import { tagged } from "../../../skirmish/units.js";
import { note, text } from "../../../text/lines.js";
import { named } from "../../../text/piece-names.js";
import type { Initiative } from "../attack/checks.js";
import { initiativeBonus } from "../attack/odds.js";
import { ROUNDS_TO_CUT } from "../data/figures.js";
import type { Armament } from "../forces/design.js";
import type { GameTable, Unit } from "../state.js";
import { isGun, weaponOf } from "../unit.js";
import { endLock, loseWeapon } from "./damage.js";
import { offerOpportunityAttack } from "./shooting.js";

/** A suit, and the weapon that it strikes or parries with. */
export interface Blade {
  readonly unit: Unit;
  readonly weapon: Armament;
}

/** GS-C3, GS-C4. */
export function rollInitiative(table: GameTable, unit: Unit): Initiative {
  const face = rollOne(table, `initiative ${unit.tag}`);
  const { mobility, pilot } = unit;
  return { unit: named(unit), face, mobility, reaction: pilot.reaction, total: face + initiativeBonus(unit) };
}

const weaponCut = defineEvent("weapon cut", {
  fields: { unit: namedSchema, weapon: z.string() },
  tell: ({ unit, weapon }) => `${unit.tag}'s ${weapon} is cut apart in the deadlock.`,
});

function cut(table: GameTable, { unit, weapon }: Blade): void {
  table.announce(weaponCut({ unit, weapon: weapon.name }));
  loseWeapon(table, unit, weapon);
}

const deadlocked = defineEvent("deadlocked", {
  fields: { unit: namedSchema, other: namedSchema },
  tell: ({ unit, other }) => [
    text(`${unit.tag} and ${other.tag} are deadlocked.`),
    note("Neither can move, dodge or use its hands."),
  ],
});

/** GS-C10 to GS-C12. */
export function deadlock(table: GameTable, parrier: Blade, attacker: Blade): void {
  const guns = [parrier, attacker].filter(({ weapon }) => isGun(weapon));
  for (const gun of guns) cut(table, gun);
  if (guns.length > 0) return;
  parrier.unit.lock = { with: attacker.unit.tag, weapon: parrier.weapon.id, isParrier: true, rounds: 0 };
  attacker.unit.lock = { with: parrier.unit.tag, weapon: attacker.weapon.id, isParrier: false, rounds: 0 };
  table.announce(deadlocked({ unit: parrier.unit, other: attacker.unit }));
  offerOpportunityAttack(table, parrier.unit, attacker.unit);
}

/** Wears down the weapons of every deadlock, at the end of a round (GS-C11, GS-C13, GS-K2a). */
export function wearLocks(table: GameTable): void {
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

export const DEADLOCK_EVENTS = [weaponCut, deadlocked];
