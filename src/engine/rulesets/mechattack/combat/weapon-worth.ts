import { best, present, sum } from "../../../basics/lists.js";
import { memoised } from "../../../basics/memo.js";
import { enemiesOf } from "../../../skirmish/units.js";
import { assaultPool } from "../attack/assault.js";
import { assaultChance, effectSpread, WRECKED } from "../attack/odds.js";
import { type Attack, ballistic, DICE_PER_PACK, guidedDice, missileDefence, missiles } from "../attack/pools.js";
import type { Fighter, State, Unit, Weapon } from "../state.js";
import { ACTIONS, copiesOf, gunsOf, has, packsOf } from "../unit.js";
import { repairChance } from "./repair.js";

/** Which weapon a unit can best spare, and which it would miss most, in the battle as it stands (MA-N1, MA-N3). */

type Battle = Pick<State, "units" | "strikes">;

/** The share of a unit that an Effect takes, short of putting it out of play. */
const LESSER_EFFECT = 0.25;
/** An assault has to reach its target first, so it counts for this share of its edge. */
const ASSAULT_SHARE = 0.5;
/** A second-best attack still counts for this share, as the best is not always possible. */
const FALLBACK_SHARE = 0.1;
/** A strike this large is all but certain to kill, and the odds of a larger one are slow to work out. */
const MOST_DICE = 24;

/** The share of the target that one attack is expected to take. */
function harmOf(attack: Attack, target: Fighter): number {
  const effects = effectSpread(attack, target);
  const lasting = has(target, "AutoRepair") ? 1 - repairChance(target) : 1;
  const lesser = lasting * sum(effects.slice(1, 3)) + sum(effects.slice(3, WRECKED));
  return sum(effects.slice(WRECKED)) + LESSER_EFFECT * lesser;
}

function strikeOn(target: Fighter, { crew }: Pick<Fighter, "crew">, kind: "guided" | "swarm", dice: number): Attack[] {
  return dice > 0 ? [missiles(crew, { kind, dice: Math.min(dice, MOST_DICE) }, missileDefence(target))] : [];
}

/** The unit's worth with each weapon gone: the harm that it can do, for the harm that it stands to take. */
function worthWithout({ units, strikes }: Battle, unit: Unit): (weapon: Weapon) => number {
  const enemies = enemiesOf({ units }, unit.seat);
  const harm = memoised(harmOf, (attack, target) =>
    JSON.stringify([attack, target.tag, has(target, "AutoRepair"), target.weapons.length > 0]),
  );
  const together = (attacks: readonly Attack[], target: Fighter): number =>
    1 - attacks.reduce((spared, attack) => spared * (1 - harm(attack, target)), 1);

  function threat(attacker: Fighter, target: Fighter): number {
    const guns = gunsOf(attacker).map((gun) => ballistic(attacker.crew, gun));
    const launch = [
      ...strikeOn(target, attacker, "guided", guidedDice(attacker, copiesOf(attacker, "GMS"))),
      ...strikeOn(target, attacker, "swarm", DICE_PER_PACK * Math.ceil(packsOf(attacker) / ACTIONS)),
    ];
    const edge = attacker.body === "vehicle" ? 0 : 2 * assaultChance(assaultPool(attacker), assaultPool(target)) - 1;
    const harms = [together(guns, target), together(launch, target), ASSAULT_SHARE * Math.max(0, edge)];
    return Math.max(...harms) + FALLBACK_SHARE * sum(harms);
  }

  return (weapon) => {
    const left = { ...unit, weapons: unit.weapons.filter((each) => each !== weapon) };
    const average = (figure: (enemy: Unit) => number): number => sum(enemies.map(figure)) / Math.max(1, enemies.length);
    const incoming = strikes
      .filter(({ target }) => target === unit.tag)
      .flatMap(({ firer, kind, dice }) => strikeOn(left, firer, kind, dice));
    // Neither figure may be 0, or a unit that can do nothing would be indifferent to its defences.
    const dealt = FALLBACK_SHARE ** 2 + average((enemy) => threat(left, enemy));
    const taken = FALLBACK_SHARE + average((enemy) => threat(enemy, left));
    return ((1 - together(incoming, left)) * dealt) / taken;
  };
}

export function leastUseful(battle: Battle, unit: Unit): Weapon {
  return present(best(unit.weapons.toReversed(), worthWithout(battle, unit)), "a weapon");
}

export function mostUseful(battle: Battle, unit: Unit): Weapon {
  const worth = worthWithout(battle, unit);
  return present(
    best(unit.weapons, (weapon) => -worth(weapon)),
    "a weapon",
  );
}
