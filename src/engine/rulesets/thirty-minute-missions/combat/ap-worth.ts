import { range, sum } from "../../../basics/lists.js";
import { memoised } from "../../../basics/memo.js";
import { inchesBetween } from "../../../board/inches.js";
import type { Square } from "../../../board/square.js";
import { convolve } from "../../../skirmish/attacks/chance.js";
import { enemiesOf } from "../../../skirmish/units.js";
import { averageInjuries } from "../attack/odds.js";
import { FUMBLE_CHANCE, type Strike } from "../attack/pools.js";
import { blastAt, grenadeCost, isInSight, strikeAt, whyOutOfReach } from "../attack/targets.js";
import { GRENADES, SP_DIE } from "../data/figures.js";
import type { Position, Unit } from "../state.js";
import { fightersOf, hpLeft, unitsAround } from "../unit.js";

/** What 1 AP is expected to gain as a reroll or as extra SP, both counted in injuries to an enemy (TMM-N2). */

export const SHIELD_HP_WORTH = 0.5;
export const HUSK_WORTH = 1.5;
const ROY_ROY_WORTH = 0.3;
/** An injury that would wreck one of the player's own mechas. */
const OWN_WRECK_WORTH = 3;

/** What one injury to the victim gains for the attacker. An injury to a friend is a loss. */
function injuryWorth({ seat }: Unit, victim: Unit): number {
  const worth = victim.kind === "roy roy" ? ROY_ROY_WORTH : 1;
  if (victim.seat !== seat) return worth;
  return victim.kind === "mecha" && hpLeft(victim) === 1 ? -OWN_WRECK_WORTH : -worth;
}

export function strikeWorth(attacker: Unit, victim: Unit, strike: Strike): number {
  if (!strike.isShielded) return injuryWorth(attacker, victim) * averageInjuries(strike);
  return SHIELD_HP_WORTH * averageInjuries({ ...strike, isShielded: false, isResisted: false });
}

function blastWorth(position: Position, thrower: Unit, at: Square): number {
  return sum(unitsAround(position, at).map((each) => strikeWorth(thrower, each, blastAt(position, thrower, each))));
}

/** How much better a clean throw is than one that goes off in the hand (TMM-Y3). */
export function cleanThrowWorth(position: Position, thrower: Unit, at: Square): number {
  const fumble = sum(unitsAround(position, thrower.at).map((victim) => injuryWorth(thrower, victim)));
  return blastWorth(position, thrower, at) - fumble;
}

/** By total, the chance that so many AP buy that many SP. */
const spBoughtWith = memoised((ap: number): readonly number[] => {
  const die = [0, ...range(1, SP_DIE).map(() => 1 / SP_DIE)];
  return range(1, ap).reduce((spread) => convolve(spread, die), [1]);
});

/** How many more uses of something the last of the AP would buy, on average. Leftover SP count towards them. */
function extraUses(sp: number, ap: number, cost: number, most = Number.POSITIVE_INFINITY): number {
  function uses(dice: number): number {
    return sum(spBoughtWith(dice).map((chance, total) => chance * Math.min(most, Math.floor((sp + total) / cost))));
  }
  return uses(ap) - uses(ap - 1);
}

function purchaseWorth(position: Position, unit: Unit, enemy: Unit): number {
  const { ap } = position.turn;
  const attacks = unit.weapons
    .filter((weapon) => !whyOutOfReach(position, unit, weapon, enemy))
    .map((weapon) => strikeAt(position, unit, weapon, enemy))
    .map((strike) => strikeWorth(unit, enemy, strike) * extraUses(unit.sp, ap, strike.cost ?? 1));
  const canThrow =
    unit.grenades > 0 && inchesBetween(unit.at, enemy.at) <= GRENADES.range && isInSight(position, unit, enemy.at);
  if (!canThrow) return Math.max(0, ...attacks);
  const throwWorth = blastWorth(position, unit, enemy.at) - FUMBLE_CHANCE * cleanThrowWorth(position, unit, enemy.at);
  return Math.max(0, ...attacks, throwWorth * extraUses(unit.sp, ap, grenadeCost(unit), unit.grenades));
}

/** The most that 1 AP would gain as SP, for any unit that can still act and has an attack from where it stands. */
export function apWorth(position: Position): number {
  const { seat, finished } = position.turn;
  const able = fightersOf(position, seat).filter(({ tag }) => !finished.includes(tag));
  const enemies = enemiesOf(position, seat);
  return Math.max(0, ...able.flatMap((unit) => enemies.map((enemy) => purchaseWorth(position, unit, enemy))));
}
