import type { Combatant } from "../../../skirmish/attacks/combatants.js";
import type { Line } from "../../../text/lines.js";
import type { Design, Part } from "../data/design.js";
import type { Measure } from "../data/distances.js";
import type { Unit } from "../state.js";
import type { Circumstances, WeaponDice } from "./pools.js";

/** A bare die or a grenade, whose `figure` is its sides, or a target that was left out. */
interface StandIn extends Combatant {
  readonly figure: number;
  readonly isGrenade?: true;
}

export type QuickFighter = Unit | Design | StandIn;

export function isStandIn(fighter: QuickFighter): fighter is StandIn {
  return "figure" in fighter;
}

export interface Conditions extends Circumstances {
  readonly weapon: WeaponDice;
  /** A grenade has to leave the hand before it strikes (TMM-Y3). */
  readonly isThrown?: boolean;
  /** The AP that may be spent on rerolling failures. */
  readonly rerolls: number;
  readonly part?: Part;
  readonly measure: Measure;
  /** The heading, and any notes on the weapon that was chosen. */
  readonly opening: readonly Line[];
}
