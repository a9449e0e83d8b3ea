import { applying, type Modifier, type Pool, pool, poolSize, when } from "../../../skirmish/attacks/pool.js";
import { ARMORED_SHIELD } from "../data/cards.js";
import { has } from "../data/design.js";
import { type Cover, STICK } from "../movement/terrain.js";
import type { Unit } from "../state.js";
import { copiesOn, hasShield, hitsLeft } from "../unit.js";

/** All of a unit that bears on its dice. Quick rolls and Resources make one without a unit. */
export type Fighter = Pick<
  Unit,
  | "tag"
  | "name"
  | "ranged"
  | "melee"
  | "defence"
  | "customisations"
  | "cards"
  | "damage"
  | "revengeMarkers"
  | "tragedies"
  | "inArmourForm"
>;

export function plainFighter(
  figures: Pick<Fighter, "tag" | "name" | "ranged" | "melee" | "defence"> & Partial<Fighter>,
): Fighter {
  return { customisations: [], cards: [], damage: 0, revengeMarkers: 0, tragedies: 0, inArmourForm: false, ...figures };
}

export const ATTACK_STYLES = ["shot", "melee", "charge", "funnels", "barrage", "boobytrap", "resistance"] as const;
export type AttackStyle = (typeof ATTACK_STYLES)[number];

/** Two pools about to be compared, with all that the roll and its odds depend on. */
export interface Contest {
  readonly attack: Pool;
  readonly defence: Pool;
  readonly attackerHasAce: boolean;
  readonly defenderHasAce: boolean;
  /** Whether a winning defender hurts the attacker. */
  readonly counters: boolean;
  /** How many hits destroy the target, and how many counter-hits the attacker. Infinite where nothing would. */
  readonly lethalHits: number;
  readonly lethalCounterHits: number;
}

const FUNNELS_DICE = 2;
const BARRAGE_DICE = 5;
const BLIP_ATTACK_DICE = { boobytrap: 2, resistance: 1 } as const;

function modifier(reason: string, dice: number): Modifier {
  return { reason, dice };
}

function revenge(target: Fighter): Modifier {
  return modifier("Revenge", target.revengeMarkers);
}

function damage(fighter: Fighter): Modifier {
  return modifier("damage", 0 - fighter.damage);
}

export function shieldsOn(fighter: Fighter): number {
  return copiesOn(fighter, "Shield") + copiesOn(fighter, ARMORED_SHIELD);
}

/** ME-DMG-3. */
function hitsToDestroy(fighter: Fighter): number {
  return hitsLeft(fighter) + shieldsOn(fighter);
}

/** The contest for any attack that the target defends against as it would a shot (ME-SHOOT-3). */
function fireAt(target: Fighter, attack: Pool, shooter?: Fighter, cover?: Cover): Contest {
  return {
    attack,
    defence: pool(
      modifier("defence", target.defence),
      when(hasShield(target), "Shield"),
      when(cover !== undefined, cover ?? "cover"),
      damage(target),
    ),
    attackerHasAce: shooter?.cards.includes("Ace") ?? false,
    defenderHasAce: target.cards.includes("Ace"),
    counters: false,
    lethalHits: hitsToDestroy(target),
    lethalCounterHits: Number.POSITIVE_INFINITY,
  };
}

/** A shooter's own dice, which are what a Fortress divides (ME-CUST-18). */
export function firepower(shooter: Fighter): Pool {
  return pool(modifier("ranged", shooter.ranged), modifier("Arsenal", copiesOn(shooter, "Arsenal")), damage(shooter));
}

export interface ShotConditions {
  /** In squares. */
  readonly distance: number;
  readonly cover?: Cover;
  readonly isAmbush?: boolean;
  /** A Fortress's dice for this target. */
  readonly share?: number;
}

/** The shooter's dice (ME-SHOOT-2, ME-SHOOT-6). */
export function shotPool(shooter: Fighter, target: Fighter, { distance, isAmbush, share }: ShotConditions): Pool {
  const freeSticks = has(shooter, "Artillery") ? 2 : 1;
  return [
    ...(share === undefined ? firepower(shooter) : [modifier("share", share)]),
    ...applying(
      modifier("Tragedy", shooter.tragedies),
      revenge(target),
      when(isAmbush, "Ambush"),
      modifier("long range", Math.min(0, freeSticks - Math.ceil(distance / STICK))),
    ),
  ];
}

export function shotContest(shooter: Fighter, target: Fighter, conditions: ShotConditions): Contest {
  return fireAt(target, shotPool(shooter, target, conditions), shooter, conditions.cover);
}

/** ME-EQ-11. */
export function funnelsContest(shooter: Fighter, target: Fighter): Contest {
  return fireAt(
    target,
    pool(modifier("Funnels", FUNNELS_DICE), modifier("Tragedy", shooter.tragedies), revenge(target)),
    shooter,
  );
}

/** ME-EQ-14, ME-EQ-15. */
export function barrageContest(target: Fighter): Contest {
  return fireAt(target, pool(modifier("Barrage", BARRAGE_DICE), revenge(target)));
}

/** ME-EQ-13, ME-BLIP-14, ME-REV-3. */
export function blipContest(style: keyof typeof BLIP_ATTACK_DICE, target: Fighter): Contest {
  const base = modifier(style === "boobytrap" ? "Boobytrap" : "Resistance", BLIP_ATTACK_DICE[style]);
  return fireAt(target, pool(base, revenge(target)));
}

export interface MeleeConditions {
  readonly isAttackerWading?: boolean;
  readonly isTargetWading?: boolean;
  readonly isAmbush?: boolean;
  /** A player states this for a bare figure, whose hits are not known. */
  readonly isDesperate?: boolean;
}

/** ME-MELEE-6. */
export function canFight(fighter: Fighter): boolean {
  return fighter.melee + copiesOn(fighter, "Assault") > 0;
}

export function meleeDice(fighter: Fighter, isWading: boolean | undefined, ...bonuses: readonly Modifier[]): Pool {
  return pool(
    modifier("melee", fighter.melee),
    modifier("Assault", copiesOn(fighter, "Assault")),
    ...bonuses,
    damage(fighter),
    when(fighter.inArmourForm, "MA form", -1),
    when(isWading, "water", -1),
  );
}

/** The attacker's dice (ME-MELEE-1, ME-DESP-1). */
export function meleePool(attacker: Fighter, target: Fighter, conditions: MeleeConditions): Pool {
  const isDesperate = conditions.isDesperate || (attacker.damage > 0 && hitsLeft(attacker) === 1);
  return meleeDice(
    attacker,
    conditions.isAttackerWading,
    modifier("Tragedy", attacker.tragedies),
    revenge(target),
    when(isDesperate, "Desperation"),
    when(conditions.isAmbush, "Ambush"),
  );
}

/** ME-MELEE-2, ME-MELEE-4 to ME-MELEE-6. */
export function meleeContest(
  attacker: Fighter,
  target: Fighter,
  conditions: MeleeConditions,
  takesShieldDie: boolean,
): Contest {
  const ownDefence = meleeDice(target, conditions.isTargetWading);
  const evades = poolSize(ownDefence) < 1;
  return {
    attack: meleePool(attacker, target, conditions),
    defence: [...(evades ? [modifier("Evade", 1)] : ownDefence), ...(takesShieldDie ? [modifier("Shield", 1)] : [])],
    attackerHasAce: attacker.cards.includes("Ace"),
    defenderHasAce: target.cards.includes("Ace"),
    counters: !evades && !takesShieldDie,
    lethalHits: hitsToDestroy(target),
    lethalCounterHits: hitsToDestroy(attacker),
  };
}
