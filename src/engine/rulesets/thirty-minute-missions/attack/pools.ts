import { z } from "zod";
import { count } from "../../../text/words.js";
import type { Weapon } from "../data/design.js";
import { GRENADES, HEAVY_INJURIES, SHARPSHOOTER_RANGE, SP_DIE } from "../data/figures.js";
import { chanceOfFaces, type Die } from "./rerolls.js";

/** One attack on one model. The roll, its wording and its odds all read this, in a game and in a quick roll. */
export const strikeSchema = z.object({
  die: z.int(),
  /** Why a 1 also hits (TMM-A4, TMM-X5). */
  onOnes: z.enum(["Finesse", "Sharpshooter"]).optional(),
  isHeavy: z.boolean(),
  isShielded: z.boolean(),
  isResisted: z.boolean(),
  /** The SP that another try would cost. A grenade's blast has no second try. */
  cost: z.int().optional(),
  /** A blast on the thrower's own side, where a miss is the good result. */
  isFriendly: z.boolean().optional(),
});
export type Strike = z.infer<typeof strikeSchema>;

export const AVERAGE_SP = (SP_DIE + 1) / 2;

/** TMM-A2. */
export function isHit({ die, onOnes }: Strike, face: number): boolean {
  return face === die || (face === 1 && onOnes !== undefined);
}

export function injuryDie(strike: Strike): Die {
  return {
    label: "injury die",
    sides: strike.die,
    worth: (face) => Number(strike.isFriendly ? !isHit(strike, face) : isHit(strike, face)),
    result: (face) => `${isHit(strike, face) ? "a hit" : "a miss"}${strike.isFriendly ? " on your own side" : ""}`,
  };
}

export function heavyInjuries(face: number): number {
  return HEAVY_INJURIES[face - 1] ?? 0;
}

/** TMM-A5. */
export const HEAVY_DIE: Die = {
  label: "Heavy die",
  sides: HEAVY_INJURIES.length,
  worth: heavyInjuries,
  result: (face) => (heavyInjuries(face) === 0 ? "a miss" : count(heavyInjuries(face), "injury", "injuries")),
};

export interface Circumstances {
  readonly isFlanking: boolean;
  /** The range in inches, if the attacker is a Sharpshooter. */
  readonly sharpshooterRange?: number;
  /** The target's resistance covers this weapon's type. */
  readonly isResistant: boolean;
  readonly isShielded: boolean;
  readonly cost?: number;
}

/** All of a weapon that bears on its dice. A bare die can have more sides than any weapon's. */
export type WeaponDice = Pick<Weapon, "isFinesse" | "isHeavy"> & { readonly die: number };

export const GRENADE: WeaponDice = { die: GRENADES.die, isFinesse: false, isHeavy: false };

/** TMM-A4, TMM-X5, TMM-W7. */
export function strikeWith(
  { die, isFinesse, isHeavy }: WeaponDice,
  { isFlanking, sharpshooterRange = 0, isResistant, isShielded, cost }: Circumstances,
): Strike {
  const strike = { die, isHeavy, isShielded, isResisted: isResistant && !isHeavy, cost };
  if (isFinesse && isFlanking) return { ...strike, onOnes: "Finesse" };
  return sharpshooterRange >= SHARPSHOOTER_RANGE ? { ...strike, onOnes: "Sharpshooter" } : strike;
}

/** TMM-Y3. */
export const THROWING_DIE: Die = {
  label: "throwing die",
  sides: 6,
  worth: (face) => Number(face >= GRENADES.thrownOn),
  result: (face) => (face >= GRENADES.thrownOn ? "a clean throw" : "it goes off in the hand"),
};

export const FUMBLE_CHANCE = chanceOfFaces(THROWING_DIE, (face) => face < GRENADES.thrownOn);
