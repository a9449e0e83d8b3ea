import { z } from "zod";
import { sum } from "../../../basics/lists.js";
import type { Roller } from "../../../core/table.js";
import type { Combatant, Sides } from "../../../skirmish/attacks/combatants.js";
import { applying, type Modifier, poolSize, when } from "../../../skirmish/attacks/pool.js";
import { facesSchema } from "../../../skirmish/battle.js";
import { CREW_MODIFIERS } from "../data/items.js";
import type { Fighter } from "../state.js";
import { has } from "../unit.js";
import { type CrewPool, crewPoolSchema } from "./pools.js";

/** MA-A2, from Size 1 up. */
const MECHA_DICE = [2, 3, 3, 2, 1];
const MELEE_WEAPON_DICE = 2;
const GROUP_BONUS = 2;

/** MA-A2, MA-I2, MA-I3. */
function ownDice({ body, size, figure }: Fighter & Combatant): Modifier {
  if (figure !== undefined) return { reason: "assault", dice: figure };
  switch (body) {
    case "mecha":
      return { reason: `Size ${size} mecha`, dice: MECHA_DICE[size - 1] ?? 1 };
    case "vehicle":
      return { reason: "vehicle", dice: 1 };
    case "standard":
      return { reason: "Standard base", dice: 3 };
    case "support":
      return { reason: "Support base", dice: 2 };
  }
}

/** Only infantry have companions (MA-I7). */
export function assaultPool(fighter: Fighter, companions: readonly Fighter[] = []): CrewPool {
  const group = [fighter, ...companions];
  const standards = companions.length > 0 ? group.filter(({ body }) => body === "standard").length : 0;
  const blade = when(has(fighter, "Melee weapon"), "melee weapon", MELEE_WEAPON_DICE);
  const together = { reason: "together", dice: GROUP_BONUS * standards };
  return { pool: applying(...group.map(ownDice), blade, together), crew: fighter.crew };
}

export interface AssaultConditions {
  /** The other infantry bases that go in with the attacker. */
  readonly companions: readonly Fighter[];
}

export function assaultPools(attacker: Fighter, target: Fighter, { companions }: AssaultConditions): Sides<CrewPool> {
  return { attacker: assaultPool(attacker, companions), target: assaultPool(target) };
}

/** MA-H4. */
export function crewBonus({ pool, crew }: CrewPool): number {
  return poolSize(pool) * CREW_MODIFIERS[crew];
}

const sumRollSchema = crewPoolSchema.extend({ faces: facesSchema, total: z.int() });
type SumRoll = z.infer<typeof sumRollSchema>;

/** `ties` counts the rolls that came before the deciding one. */
export const clashSchema = z.object({
  attack: sumRollSchema,
  defence: sumRollSchema,
  isWon: z.boolean(),
  ties: z.int(),
});
export type Clash = z.infer<typeof clashSchema>;

function rollSum(table: Roller, key: string, dice: CrewPool): SumRoll {
  const faces = table.roll(key, poolSize(dice.pool));
  return { ...dice, faces, total: sum(faces) + crewBonus(dice) };
}

/** MA-A3, MA-A4. */
export function rollClash(table: Roller, pools: Sides<CrewPool>, ties = 0): Clash {
  const attack = rollSum(table, "assault attack", pools.attacker);
  const defence = rollSum(table, "assault defence", pools.target);
  if (attack.total === defence.total) return rollClash(table, pools, ties + 1);
  return { attack, defence, isWon: attack.total > defence.total, ties };
}
