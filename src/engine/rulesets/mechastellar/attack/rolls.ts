import { z } from "zod";
import type { Roller } from "../../../core/table.js";
import { poolSize } from "../../../skirmish/attacks/pool.js";
import { facesSchema } from "../../../skirmish/battle.js";
import { ARMOR_SAVE, D10, MELEE } from "../data/figures.js";
import type { Blade } from "../data/weapons.js";
import { type Clash, clashSchema, numberToEvade, type Shot, STANCES, type Stance, shotSchema } from "./pools.js";

/** What a weapon's Hits do. */
export interface Harm {
  readonly damage: number;
  readonly pen: number;
}

/** `hits` are after Blocks. */
export const shotRollSchema = z.object({ shot: shotSchema, dice: facesSchema, hits: z.int() });
export type ShotRoll = z.infer<typeof shotRollSchema>;

export const clashRollSchema = z.object({
  clash: clashSchema,
  stance: z.enum(STANCES),
  attack: facesSchema,
  defence: facesSchema,
  /** The attacker's lead in successes. */
  margin: z.int(),
  /** After Blocks. Negative Hits fall on the attacker. */
  hits: z.int(),
});
export type ClashRoll = z.infer<typeof clashRollSchema>;

export const saveRollSchema = z.object({ face: z.int(), bonus: z.int(), pen: z.int(), isPassed: z.boolean() });
export type SaveRoll = z.infer<typeof saveRollSchema>;

export function meleeHarm({ pen }: Blade): Harm {
  return { damage: MELEE.damage, pen };
}

/** MST-SHO-6, MST-SHO-10. */
export function shotHits({ bonusHits, blocks }: Shot, failedDice: number): number {
  return Math.max(0, failedDice + poolSize(bonusHits) - poolSize(blocks));
}

/** MST-MEL-2 to MST-MEL-4, MST-MEL-6. */
export function clashHits({ blocks }: Clash, stance: Stance, margin: number): number {
  return stance === "Counterattack" ? margin : Math.max(0, margin - poolSize(blocks));
}

export function successesIn(dice: readonly number[]): number {
  return dice.filter((face) => face >= MELEE.success).length;
}

export function rollShot(table: Roller, target: string, shot: Shot): ShotRoll {
  const dice = table.roll(`evade ${target}`, poolSize(shot.shots), D10);
  return { shot, dice, hits: shotHits(shot, dice.filter((face) => face < numberToEvade(shot)).length) };
}

export function rollClash(table: Roller, clash: Clash, stance: Stance): ClashRoll {
  const attack = table.roll("melee attack", poolSize(clash.attack), D10);
  const defence = table.roll("melee defence", poolSize(clash.defence), D10);
  const margin = successesIn(attack) + poolSize(clash.bonusHits) - successesIn(defence);
  return { clash, stance, attack, defence, margin, hits: clashHits(clash, stance, margin) };
}

/** MST-DMG-2, MST-DMG-6. Nothing is rolled against a weapon that cannot penetrate. */
export function rollSave(table: Roller, victim: string, pen: number, bonus: number): SaveRoll | undefined {
  if (pen < ARMOR_SAVE.leastPen) return undefined;
  const [face = 1] = table.roll(`save ${victim}`, 1, ARMOR_SAVE.sides);
  return { face, bonus, pen, isPassed: face + bonus >= pen };
}
