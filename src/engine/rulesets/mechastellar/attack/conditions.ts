import type { Combatant } from "../../../skirmish/attacks/combatants.js";
import type { Blade, Gun } from "../data/weapons.js";
import type { Unit } from "../state.js";
import { type Circumstances, type Fighter, type Shot, type ShotCircumstances, type Stance, shotOf } from "./pools.js";

/** A unit or a bare figure. A bare figure has no guns, and infinite HP unless the player gives it some. */
export interface QuickFighter
  extends Fighter,
    Combatant,
    Pick<Unit, "tag" | "hpLeft" | "save" | "frame" | "guns" | "blade"> {
  /** The most Momentum that it spends on Negate, if the player has said. */
  readonly negates?: number;
}

export interface ShotConditions extends ShotCircumstances {
  readonly gun: Gun;
}

export interface MeleeConditions extends Circumstances {
  readonly blade: Blade;
  readonly stance: Stance;
  /** The attacker is a bare figure, and the player named no weapon for it. */
  readonly isBladeUnknown?: boolean;
}

/** A bare target's figure is the number that it needs to evade, in place of the attacker's Shooting. */
export function shotPools(attacker: QuickFighter, target: QuickFighter, conditions: ShotConditions): Shot {
  const shot = shotOf(attacker, target, conditions.gun, conditions);
  if (target.figure === undefined) return shot;
  return { ...shot, needs: shot.needs.with(0, { reason: "given", dice: target.figure }) };
}
