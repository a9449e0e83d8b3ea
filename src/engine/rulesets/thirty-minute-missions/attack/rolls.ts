import { RESISTS_ON } from "../data/figures.js";
import { HEAVY_DIE, heavyInjuries, injuryDie, isHit, type Strike } from "./pools.js";
import type { Roll, Roller } from "./rerolls.js";

export interface Struck {
  readonly strike: Strike;
  readonly injury: Roll;
  readonly heavy?: Roll;
  readonly resistance?: number;
  readonly result: "miss" | "glance" | "absorbed" | "resisted" | "hit";
  readonly injuries: number;
}

/** TMM-A10. The defender's resistance die is never rerolled, so it is rolled apart. */
export function rollStrike(strike: Strike, roll: Roller, rollResistance: () => number): Struck {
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
