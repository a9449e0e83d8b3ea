import { range } from "../../../basics/lists.js";
import { type Harm, type Matchup, type Profile, SIGHT } from "../../../core/sketch.js";
import { convolve } from "../../../skirmish/attacks/chance.js";
import { poolSize } from "../../../skirmish/attacks/pool.js";
import { harmOf, hitChances, repeated, severity } from "../../../skirmish/sketching.js";
import { isShieldDieBest, spreadOf } from "../attack/odds.js";
import { canFight, type Fighter, meleeContest, shieldsOn, shotContest } from "../attack/pools.js";
import { moveLength, movesLeft } from "../movement/routes.js";
import { isWading, jumps, STICK } from "../movement/terrain.js";
import type { Position, Unit } from "../state.js";
import { ACTIONS_PER_TURN, hitsLeft } from "../unit.js";

export const IN_COVER = 2;

export interface UnitProfile extends Profile, Fighter {
  readonly actions: number;
  readonly isWading: boolean;
  /** Its Move has just ended, so it can charge for free (ME-ACT-4). */
  readonly canCharge: boolean;
}

export function profileNow(position: Position, unit: Unit, canCharge: boolean): UnitProfile {
  const { ranged, melee, defence, customisations, cards, damage, revengeMarkers, tragedies, inArmourForm } = unit;
  return {
    tag: "",
    name: "",
    ranged,
    melee: unit.body === "turret" ? 0 : melee,
    defence,
    customisations,
    cards,
    damage,
    revengeMarkers,
    tragedies,
    inArmourForm,
    actions: unit.actionsLeft,
    isWading: isWading(position, unit),
    canCharge,
    reach: range(0, movesLeft(position, unit)).map((moves) => moves * moveLength(unit)),
    gait: Number(!jumps(unit)),
  };
}

export function profileNextTurn(position: Position, unit: Unit): UnitProfile {
  return profileNow(position, { ...unit, actionsLeft: ACTIONS_PER_TURN, movesMade: 0, isBogged: false }, false);
}

/** A Shield counts as one more hit (ME-DMG-3). */
export function healthAfter(fighter: Fighter, hits: number): number {
  return (hitsLeft(fighter) + shieldsOn(fighter) - hits) / (fighter.defence + shieldsOn(fighter));
}

export function matchup(attacker: UnitProfile, target: UnitProfile): Matchup {
  const harmTo = (victim: Fighter, chances: readonly number[]): Harm =>
    harmOf(chances, (hits) => healthAfter(victim, hits));

  function shot(distance: number, sight: number): number[] {
    const contest = shotContest(attacker, target, { distance, cover: sight === IN_COVER ? "cover" : undefined });
    return sight === SIGHT.blocked || poolSize(contest.attack) < 1 ? [1] : hitChances(spreadOf(contest));
  }

  // Each stick after the first two at most costs a die (ME-SHOOT-2).
  const dice = poolSize(shotContest(attacker, target, { distance: 0 }).attack);
  return {
    bands: range(1, dice + 1).map((sticks) => sticks * STICK),
    shoot(distance, sight, moves) {
      const [chances, shots] = [shot(distance, sight), attacker.actions - moves];
      const { kill, wound } = harmTo(target, repeated(chances, shots));
      return { kill, wound, spent: 0, spare: shots > 1 ? harmTo(target, chances).kill / shots : 0 };
    },
    fight(moves, hasMoved) {
      const blows = attacker.actions - moves + Number(hasMoved || attacker.canCharge);
      if (blows < 1 || !canFight(attacker)) return undefined;
      const conditions = { isAttackerWading: attacker.isWading && !hasMoved, isTargetWading: target.isWading };
      const contest = meleeContest(attacker, target, conditions, isShieldDieBest(attacker, target, conditions));
      if (poolSize(contest.attack) < 1) return undefined;
      const [dealt, taken] = [hitChances(spreadOf(contest)), hitChances(spreadOf(contest), -1)];
      // After its first blow, a unit can as well shoot.
      const pointBlank = shot(1, SIGHT.clear);
      const fightsOn =
        severity(harmTo(target, dealt)) - severity(harmTo(attacker, taken)) > severity(harmTo(target, pointBlank));
      return {
        dealt: harmTo(target, convolve(dealt, repeated(fightsOn ? dealt : pointBlank, blows - 1))),
        taken: harmTo(attacker, repeated(taken, fightsOn ? blows : 1)),
        lunge: 0,
      };
    },
  };
}
