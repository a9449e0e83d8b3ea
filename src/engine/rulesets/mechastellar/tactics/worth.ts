import { expected, type Spread } from "../../../skirmish/attacks/chance.js";
import { sideOf } from "../../../skirmish/battle.js";
import { killChance } from "../attack/odds.js";
import type { Harm } from "../attack/rolls.js";
import { neededToSurvive } from "../combat/damage.js";
import { spendable } from "../combat/momentum.js";
import type { Position, Unit } from "../state.js";

/** Every worth in this folder is in Victory Points. */

/** What a unit will do in a whole game: so much for being there, and so much for each point of its cost. */
const PRESENCE = 0.8;
const STRENGTH_PER_POINT = 0.02;
/** The share of its worth that a unit has lost by its last HP, while there is time to finish it off. */
const WEAR = 0.55;
const MOMENTUM_POINT = 0.3;
/** The share of the game below which damage and Momentum begin to be too late to matter. */
const ENDGAME = 0.4;

/** The share of the game that is left, from 1 as it begins to 0 as it ends. */
export function shareLeft({ scenario: { mission }, round, units }: Position): number {
  const waiting = units.filter(({ hasActivated }) => !hasActivated).length / units.length;
  return (mission.lastRound - round + waiting) / mission.lastRound;
}

function timeToUse(position: Position): number {
  return Math.min(1, shareLeft(position) / ENDGAME);
}

export function momentumWorth(position: Position): number {
  return MOMENTUM_POINT * timeToUse(position);
}

/** What destroying the unit would be worth. */
export function unitWorth(position: Position, unit: Unit, hpLeft = unit.hpLeft): number {
  const whole = unit.frame + (PRESENCE + unit.points * STRENGTH_PER_POINT) * shareLeft(position);
  return whole * (1 - WEAR * timeToUse(position) * (1 - hpLeft / unit.hp));
}

/** What the victim's side can expect to lose, counting the Momentum that it would spend to Negate (MST-DEC-1). */
export function lossFrom(position: Position, spread: Spread, harm: Harm, victim: Unit): number {
  const available = spendable(sideOf(position, victim.seat));
  const momentum = momentumWorth(position);
  const worth = unitWorth(position, victim);
  const perHit = worth - unitWorth(position, victim, victim.hpLeft - harm.damage);
  return expected(spread, (hits) => {
    if (hits <= 0) return 0;
    const negated = neededToSurvive(victim, hits, harm, Math.min(hits, available));
    const kill = killChance(hits - negated, harm, victim);
    return negated * momentum + kill * (worth + momentum) + (1 - kill) * (hits - negated) * perHit;
  });
}
