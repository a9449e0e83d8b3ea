import type { Roller } from "../../../core/table.js";
import { poolSize } from "../../../skirmish/attacks/pool.js";
import { ARMOR_SAVE, D10, MELEE } from "../data/figures.js";
import type { Blade } from "../data/weapons.js";
import { type Clash, numberToEvade, type Shot, type Stance } from "./pools.js";

/** What a weapon's Hits do. */
export interface Harm {
  readonly damage: number;
  readonly pen: number;
}

export interface ShotRoll {
  readonly shot: Shot;
  readonly dice: readonly number[];
  /** After Blocks. */
  readonly hits: number;
}

export interface ClashRoll {
  readonly clash: Clash;
  readonly stance: Stance;
  readonly attack: readonly number[];
  readonly defence: readonly number[];
  /** The attacker's lead in successes. */
  readonly margin: number;
  /** After Blocks. Negative Hits fall on the attacker. */
  readonly hits: number;
}

export interface SaveRoll {
  readonly face: number;
  readonly bonus: number;
  readonly pen: number;
  readonly isPassed: boolean;
}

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
