import { z } from "zod";
import { type Roller, rollOne } from "../../../core/table.js";
import { GRENADES, RESISTS_ON } from "../data/figures.js";
import type { Conditions } from "./conditions.js";
import { HEAVY_DIE, heavyInjuries, injuryDie, isHit, type Strike, strikeSchema, THROWING_DIE } from "./pools.js";
import { type DieResult, type DieRoller, dieResultSchema, rollerWithAp } from "./rerolls.js";

export const strikeResultSchema = z.object({
  strike: strikeSchema,
  injury: dieResultSchema,
  heavy: dieResultSchema.optional(),
  resistance: z.int().optional(),
  result: z.enum(["miss", "glance", "absorbed", "resisted", "hit"]),
  injuries: z.int(),
});
export type StrikeResult = z.infer<typeof strikeResultSchema>;

/** TMM-A10. The defender's resistance die is never rerolled, so it is rolled apart. */
export function rollStrike(strike: Strike, roll: DieRoller, rollResistance: () => number): StrikeResult {
  const injury = roll(injuryDie(strike));
  if (!isHit(strike, injury.face)) return { strike, injury, result: "miss", injuries: 0 };
  const heavy = strike.isHeavy ? roll(HEAVY_DIE) : undefined;
  const injuries = heavy ? heavyInjuries(heavy.face) : 1;
  const rolls = { strike, injury, heavy };
  if (injuries === 0) return { ...rolls, result: "glance", injuries };
  if (strike.isShielded) return { ...rolls, result: "absorbed", injuries: 0 };
  const resistance = strike.isResisted ? rollResistance() : undefined;
  if (resistance !== undefined && resistance >= RESISTS_ON)
    return { ...rolls, resistance, result: "resisted", injuries: 0 };
  return { ...rolls, resistance, result: "hit", injuries };
}

/** A quick roll's dice. A grenade's blast is rolled only after a clean throw (TMM-X7, TMM-Y3). */
export interface QuickResult {
  readonly thrown?: DieResult;
  readonly struck?: StrikeResult;
}

export function rollQuickly(table: Roller, strike: Strike, { rerolls, isThrown }: Conditions): QuickResult {
  const roll = rollerWithAp(table, "attacker", rerolls);
  const thrown = isThrown ? roll(THROWING_DIE) : undefined;
  if (thrown && thrown.face < GRENADES.thrownOn) return { thrown };
  return { thrown, struck: rollStrike(strike, roll, () => rollOne(table, "resistance", 6)) };
}
