import { z } from "zod";
import { present, sum } from "../../../basics/lists.js";
import type { Roller } from "../../../core/table.js";
import { pool, poolSchema, poolSize } from "../../../skirmish/attacks/pool.js";
import { facesSchema } from "../../../skirmish/battle.js";
import { CREW_MODIFIERS, type Crew } from "../data/items.js";
import { isInfantry } from "../forces/design.js";
import type { Fighter } from "../state.js";
import {
  type Attack,
  armourPool,
  type CrewPool,
  crewPoolSchema,
  effectBonuses,
  effectFaces,
  effectOf,
} from "./pools.js";

/** Bonus dice come after the pool's own. */
const hitRollSchema = crewPoolSchema.extend({ faces: facesSchema, hits: z.int() });
export type HitRoll = z.infer<typeof hitRollSchema>;

/** MA-H1, MA-H3. */
export function hitsOn(face: number, crew: Crew): number {
  const modified = face + CREW_MODIFIERS[crew];
  if (modified >= 6) return 2;
  return modified >= 4 ? 1 : 0;
}

/** MA-H2. */
function rollHits(table: Roller, key: string, { pool, crew }: CrewPool): HitRoll {
  const faces: number[] = [];
  let dice = poolSize(pool);
  while (dice > 0) {
    const rolled = table.roll(key, dice);
    faces.push(...rolled);
    dice = rolled.filter((face) => face === 6).length;
  }
  return { pool, crew, faces, hits: sum(faces.map((face) => hitsOn(face, crew))) };
}

const exchangeSchema = z.object({ attack: hitRollSchema, defence: hitRollSchema, net: z.int() });
export type Exchange = z.infer<typeof exchangeSchema>;

const effectRollSchema = z.object({ face: z.int(), bonuses: poolSchema, effect: z.int() });
export type EffectRoll = z.infer<typeof effectRollSchema>;

export const resolutionSchema = z.object({
  /** Missiles against the defences. */
  interception: exchangeSchema.optional(),
  /** Against armour. Absent if no missile got through. */
  impact: exchangeSchema.optional(),
  /** Absent without a net hit, and for infantry (MA-I5). */
  effect: effectRollSchema.optional(),
});
export type Resolution = z.infer<typeof resolutionSchema>;

function rollExchange(table: Roller, key: string, attacking: CrewPool, defending: CrewPool): Exchange {
  const attack = rollHits(table, `${key} attack`, attacking);
  // With no hits to stop, the defender's dice would only lengthen the report.
  const defence = rollHits(table, `${key} defence`, attack.hits > 0 ? defending : { ...defending, pool: [] });
  return { attack, defence, net: Math.max(0, attack.hits - defence.hits) };
}

function rollEffect(table: Roller, attack: Attack, target: Fighter, netHits: number): EffectRoll {
  const bonuses = effectBonuses(attack, netHits);
  const faces = effectFaces(target, bonuses);
  const [pick = 1] = table.roll(`effect ${target.tag}`, 1, faces.length);
  const face = present(faces[pick - 1], "a face of the Effect die");
  return { face, bonuses, effect: effectOf(face, bonuses) };
}

/** Rolls the whole attack, and leaves the target unchanged (MA-F1, MA-L4). */
export function rollAttack(table: Roller, attack: Attack, target: Fighter): Resolution {
  const interception =
    attack.defence &&
    rollExchange(table, `missiles ${target.tag}`, attack, { pool: attack.defence, crew: target.crew });
  if (interception?.net === 0) return { interception };
  const striking = interception ? pool({ reason: "missiles through", dice: interception.net }) : attack.pool;
  const impact = rollExchange(table, `impact ${target.tag}`, { ...attack, pool: striking }, armourPool(target));
  if (impact.net === 0 || isInfantry(target)) return { interception, impact };
  return { interception, impact, effect: rollEffect(table, attack, target, impact.net) };
}
