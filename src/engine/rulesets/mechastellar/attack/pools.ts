import { z } from "zod";
import {
  applying,
  type Modifier,
  type Pool,
  pool,
  poolSchema,
  poolSize,
  when,
} from "../../../skirmish/attacks/pool.js";
import { D10, MELEE, SHOOTING, TACTICAL_ADVANTAGE, TIMED_EVADE } from "../data/figures.js";
import type { Trait } from "../data/traits.js";
import { BLADES, type Blade, type Gun } from "../data/weapons.js";
import type { Activation, Unit } from "../state.js";
import { isFlying } from "../unit.js";

/** The figures of an attack, with their reasons. Games, quick rolls and odds all start here. */

export type Fighter = Pick<Unit, "shooting" | "evade" | "melee" | "pilot" | "traits" | "timed">;

export interface Circumstances extends Pick<Activation, "aim" | "focus" | "strike" | "hasGambitShot" | "focusesUsed"> {
  readonly isBlindside: boolean;
  readonly hasHighGround: boolean;
}

export interface ShotCircumstances extends Circumstances {
  readonly inches: number;
  readonly isInCover: boolean;
  readonly isIndirect: boolean;
}

export const shotSchema = z.object({
  shots: poolSchema,
  /** What each die needs to evade, before it is clamped. */
  needs: poolSchema,
  bonusHits: poolSchema,
  blocks: poolSchema,
});
export type Shot = z.infer<typeof shotSchema>;

export const clashSchema = z.object({
  attack: poolSchema,
  defence: poolSchema,
  bonusHits: poolSchema,
  /** They apply only on Guard. */
  blocks: poolSchema,
});
export type Clash = z.infer<typeof clashSchema>;

export const STANCES = ["Guard", "Counterattack"] as const;
export type Stance = (typeof STANCES)[number];

/** MST-TRT-1 to MST-TRT-3. */
export function freeFocuses({ traits }: Fighter, used: readonly Trait[], kind: "shot" | "melee"): Trait[] {
  const sources: Trait[] = [kind === "shot" ? "Gunnery Expert" : "Close Combat Expert", "Newtype"];
  return sources.filter((trait) => traits.includes(trait) && !used.includes(trait));
}

/** MST-ACT-3, MST-ADV-1, MST-ADV-5. */
function extraDice(attacker: Fighter, how: Circumstances, kind: "shot" | "melee"): Modifier[] {
  return [
    { reason: "Focus", dice: how.focus },
    ...freeFocuses(attacker, how.focusesUsed, kind).map((reason) => ({ reason, dice: 1 })),
    when(how.isBlindside || how.hasHighGround, how.isBlindside ? "Blindside" : "High Ground", TACTICAL_ADVANTAGE),
  ];
}

/** MST-PIL-1, MST-TRT-5, MST-TRT-6. */
function bonusHits({ traits }: Fighter, target: Fighter, { strike }: Circumstances): Pool {
  const hunter = target.pilot === 0 ? "Practiced Professional" : "Headhunter";
  return applying({ reason: "Decisive Strike", dice: strike }, when(traits.includes(hunter), hunter));
}

/** MST-SHO-7, MST-MEL-5, MST-MEL-6, MST-ADV-2. */
function shieldOf({ traits }: Fighter, isBlindside: boolean): Modifier {
  if (traits.includes("Super Shield")) return when(!isBlindside, "Super Shield", 2);
  return when(traits.includes("Shield") && !isBlindside, "Shield");
}

/** MST-MOV-5. */
function timedEvade(target: Fighter): Pool {
  const timed = target.timed.filter((reason) => reason !== "Full Throttle" || !isFlying(target));
  return timed.map((reason) => ({ reason, dice: TIMED_EVADE[reason] }));
}

/** MST-SHO-1. */
function needsOf(attacker: Fighter, target: Fighter, aim: number): Pool {
  return pool(
    { reason: "Shooting", dice: attacker.shooting },
    { reason: "Aim", dice: aim },
    { reason: "Evade", dice: -target.evade },
    ...timedEvade(target).map(({ reason, dice }) => ({ reason, dice: -dice })),
  );
}

/** MST-SHO-2. */
export function numberToEvade({ needs }: Shot): number {
  return Math.min(SHOOTING.hardest, Math.max(SHOOTING.easiest, poolSize(needs)));
}

export function chanceToFail(needed: number): number {
  return (needed - 1) / D10;
}

export function reachOf({ range }: Gun): number {
  return range * SHOOTING.longShotRange;
}

const RANGE_BANDS = ["Rapid Fire", "in Range", "Long Shot"] as const;

/** MST-SHO-3, MST-SHO-4. */
function rangeBand({ range }: Gun, inches: number): (typeof RANGE_BANDS)[number] {
  if (inches <= range / 2) return "Rapid Fire";
  return inches <= range ? "in Range" : "Long Shot";
}

/** MST-SHO-3 to MST-SHO-5, MST-SHO-10, MST-TGT-6. */
export function shotOf(attacker: Fighter, target: Fighter, gun: Gun, given: ShotCircumstances): Shot {
  const how = given.isIndirect ? { ...given, isBlindside: false, hasHighGround: false, isInCover: true } : given;
  const band = rangeBand(gun, how.inches);
  return {
    shots: pool(
      { reason: gun.name, dice: gun.shots },
      when(band === "Rapid Fire", "Rapid Fire", gun.rapidFire),
      when(band === "Long Shot", "Long Shot", -Math.floor(gun.shots / 2)),
      ...extraDice(attacker, how, "shot"),
      when(how.hasGambitShot, "Gunner's Gambit", SHOOTING.gambitShots),
      when(attacker.traits.includes("Furious Fusillade"), "Furious Fusillade"),
    ),
    needs: needsOf(attacker, target, how.aim),
    bonusHits: bonusHits(attacker, target, how),
    blocks: applying(
      shieldOf(target, how.isBlindside),
      when(how.isInCover && !isFlying(target), how.isIndirect ? "indirect fire" : "cover", SHOOTING.coverBlocks),
    ),
  };
}

/** MST-MEL-12. */
export function overwatchOf(defender: Fighter, charger: Fighter): Shot {
  return {
    shots: pool({ reason: "Overwatch", dice: SHOOTING.overwatchShots }),
    needs: needsOf(defender, charger, 0),
    bonusHits: [],
    blocks: applying(shieldOf(charger, false)),
  };
}

/** MST-MEL-1, MST-MEL-10, MST-MEL-13. */
export function clashOf(attacker: Fighter, target: Fighter, blade: Blade, how: Circumstances): Clash {
  const isHighSpeed = blade.name === BLADES.unarmed.name && attacker.timed.includes("Full Throttle");
  return {
    attack: pool(
      { reason: "Melee", dice: attacker.melee },
      ...extraDice(attacker, how, "melee"),
      when(isHighSpeed, "High Speed Attack", MELEE.highSpeedDice),
    ),
    defence: pool({ reason: "Melee", dice: target.melee }),
    bonusHits: bonusHits(attacker, target, how),
    blocks: applying(shieldOf(target, how.isBlindside)),
  };
}
