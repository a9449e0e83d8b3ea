import type { Combatant } from "../../../skirmish/attacks/combatants.js";
import type { Armament } from "../forces/design.js";
import type { Unit } from "../state.js";
import { type Blow, meleeName, type ShotConditions, shotBlow, strikeBlow } from "./pools.js";

/** A suit, or a stand-in for a bare figure. A bare attacker's `figure` is its AP. */
export interface QuickFighter extends Unit, Pick<Combatant, "figure"> {
  /** The suit before a player's modifiers changed it, which shows whether each of them has any effect. */
  readonly unmodified?: Unit;
}

export interface Conditions {
  readonly weapon: Armament;
  /** A part of the target, or the id of a weapon that it holds. */
  readonly aim: string;
  /** Absent for a strike in melee. */
  readonly shot?: ShotConditions;
}

export function blowBetween(attacker: Unit, target: Unit, { weapon, aim, shot }: Conditions): Blow {
  return shot ? shotBlow(attacker, target, weapon, aim, shot) : strikeBlow(attacker, target, weapon, aim);
}

export function weaponName({ weapon, shot }: Conditions): string {
  return shot ? weapon.name : meleeName(weapon);
}
