import { sum } from "../../../basics/lists.js";
import { type Modifier, poolSize } from "../../../skirmish/attacks/pool.js";
import { CREW_MODIFIERS } from "../data/items.js";
import type { Roller } from "../events.js";
import type { Fighter } from "../state.js";
import { has } from "../unit.js";
import type { CrewPool } from "./pools.js";

/** MA-A2, from Size 1 up. */
const MECHA_DICE = [2, 3, 3, 2, 1];
export const MELEE_WEAPON: Modifier = { reason: "melee weapon", dice: 2 };
const GROUP_BONUS = 2;

/** MA-A2, MA-I2, MA-I3. */
function ownDice({ body, size }: Fighter): Modifier {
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
  const pool = [
    ...group.map(ownDice),
    ...(has(fighter, "Melee weapon") ? [MELEE_WEAPON] : []),
    ...(standards > 0 ? [{ reason: "together", dice: GROUP_BONUS * standards }] : []),
  ];
  return { pool, crew: fighter.crew };
}

/** MA-H4. */
export function crewBonus({ pool, crew }: CrewPool): number {
  return poolSize(pool) * CREW_MODIFIERS[crew];
}

interface SumRoll extends CrewPool {
  readonly faces: readonly number[];
  readonly total: number;
}

export interface Clash {
  readonly attack: SumRoll;
  readonly defence: SumRoll;
  readonly isWon: boolean;
  /** How many ties came first. */
  readonly ties: number;
}

function rollSum(table: Roller, key: string, dice: CrewPool): SumRoll {
  const faces = table.roll(key, poolSize(dice.pool));
  return { ...dice, faces, total: sum(faces) + crewBonus(dice) };
}

/** MA-A3, MA-A4. */
export function rollClash(table: Roller, attacking: CrewPool, defending: CrewPool, ties = 0): Clash {
  const attack = rollSum(table, "assault attack", attacking);
  const defence = rollSum(table, "assault defence", defending);
  if (attack.total === defence.total) return rollClash(table, attacking, defending, ties + 1);
  return { attack, defence, isWon: attack.total > defence.total, ties };
}
