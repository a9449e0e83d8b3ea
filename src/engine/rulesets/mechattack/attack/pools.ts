import { z } from "zod";
import { range } from "../../../basics/lists.js";
import { applying, type Pool, pool, poolSchema, poolSize, when } from "../../../skirmish/attacks/pool.js";
import { count } from "../../../text/words.js";
import { CREW_MODIFIERS, CREWS, type Crew } from "../data/items.js";
import type { Fighter, Strike } from "../state.js";
import { has, isShutDown } from "../unit.js";

/** MA-L2, MA-L3. */
export const DICE_PER_PACK = 4;
/** MA-D1. */
const GUIDED_BONUS = 3;

/** Dice, and the crew whose modifier each of them takes. */
export const crewPoolSchema = z.object({ pool: poolSchema, crew: z.enum(CREWS) });
export type CrewPool = z.infer<typeof crewPoolSchema>;

/** One weapon or strike. A game's roll, a quick roll and their odds all start from this. */
export const attackSchema = crewPoolSchema.extend({
  kind: z.enum(["ballistic", "blast", "guided", "swarm"]),
  /** Present for missiles alone, and empty if the target has nothing to stop them with. */
  defence: poolSchema.optional(),
});
export type Attack = z.infer<typeof attackSchema>;
export type AttackType = Attack["kind"];

/** MA-D8, MA-H4. */
export const BLAST: Attack = { kind: "blast", crew: "Trained", pool: pool({ reason: "explosion", dice: 3 }) };

export function ballistic(crew: Crew, gun: number): Attack {
  return { kind: "ballistic", crew, pool: pool({ reason: "Class", dice: gun }) };
}

/** MA-L2. */
export function guidedDice({ size }: Fighter, launchers: number): number {
  return 2 * size * launchers;
}

/** MA-L3, MA-L6, MA-D7. */
export function missileDefence(target: Fighter, packs = 0): Pool {
  return applying(
    when(has(target, "PDS") && !isShutDown(target), "PDS", target.size),
    when(has(target, "CM"), "CM", target.size),
    { reason: count(packs, "swarm pack"), dice: packs * DICE_PER_PACK },
  );
}

export function missiles(crew: Crew, { kind, dice }: Pick<Strike, "kind" | "dice">, defence: Pool): Attack {
  return { kind, crew, pool: pool({ reason: kind, dice }), defence };
}

export interface ShotConditions {
  readonly kind: Exclude<AttackType, "blast">;
  /** A gun's Class, or the dice of the missiles. */
  readonly dice: number;
  /** The swarm packs that the target fires in defence. */
  readonly defensivePacks?: number;
  /** Dice against missiles that a player gives as a bare number. */
  readonly extraDefence?: number;
}

export function shotPools({ crew }: Fighter, target: Fighter, conditions: ShotConditions): Attack {
  const { kind, dice, defensivePacks, extraDefence = 0 } = conditions;
  if (kind === "ballistic") return ballistic(crew, dice);
  const defence = applying(...missileDefence(target, defensivePacks), { reason: "defence", dice: extraDefence });
  return missiles(crew, { kind, dice }, defence);
}

export function armourPool({ armour, crew }: Fighter): CrewPool {
  return { crew, pool: pool({ reason: "armour", dice: armour }) };
}

/** MA-D1, MA-H4. */
export function effectBonuses({ kind, crew }: Attack, netHits: number): Pool {
  const overkill = { reason: "overkill", dice: netHits - 1 };
  const skill = { reason: crew, dice: CREW_MODIFIERS[crew] };
  return applying(overkill, when(kind === "guided", "guided", GUIDED_BONUS), skill);
}

/** The row of the Effect table, from 1 to 6 (MA-D2, MA-D4). */
export function effectOf(face: number, bonuses: Pool): number {
  return Math.min(6, Math.max(1, face + poolSize(bonuses)));
}

/** The faces whose Effect would not land on something already destroyed. A 6 never does (MA-D3, MA-D4). */
export function effectFaces(target: Fighter, bonuses: Pool): number[] {
  return range(1, 6).filter((face) => {
    const effect = effectOf(face, bonuses);
    if (effect === 1) return !isShutDown(target);
    if (effect === 2) return !target.knockouts.includes("Transmission KO");
    return effect > 4 || target.weapons.length > 0;
  });
}
