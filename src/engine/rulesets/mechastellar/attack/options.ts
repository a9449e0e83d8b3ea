import { best } from "../../../basics/lists.js";
import { poolSize } from "../../../skirmish/attacks/pool.js";
import { count, dotted, percent } from "../../../text/words.js";
import { chanceOfCounter, chanceToDestroy, chanceToHit, clashSpread, shotSpread } from "../attack/odds.js";
import { numberToEvade, type Shot } from "../attack/pools.js";
import { meleeHarm } from "../attack/rolls.js";
import { stanceAgainst } from "../attack/stance.js";
import type { Blade, Gun } from "../data/weapons.js";
import type { Position, Unit } from "../state.js";
import type { Actor } from "../unit.js";
import { bladesOf } from "./charges.js";
import { clashWith, loadedGuns, overwatchGun, shotAt, targetsOf, whyNotShoot } from "./targets.js";

/** An attack that a unit could make, with the odds that a menu shows. They are before any Negate. */
export interface AttackOption<Weapon extends Blade = Blade> {
  readonly weapon: Weapon;
  readonly chance: number;
  readonly merit: number;
  readonly note: string;
}

interface ShotOdds extends Pick<AttackOption, "chance" | "merit"> {
  readonly target: Unit;
  readonly shot: Shot;
  readonly kill: number;
}

function shotOdds(position: Position, actor: Actor, target: Unit, gun: Gun): ShotOdds {
  const shot = shotAt(position, actor, target, gun);
  const spread = shotSpread(shot);
  const chance = chanceToHit(spread);
  const kill = chanceToDestroy(spread, gun, target);
  return { target, shot, chance, kill, merit: kill + chance / 2 };
}

export function shotOption(position: Position, actor: Actor, target: Unit, gun: Gun): AttackOption<Gun> {
  const { shot, chance, kill, merit } = shotOdds(position, actor, target, gun);
  const dice = `${count(poolSize(shot.shots), "Shot")}, evaded on ${numberToEvade(shot)}+`;
  return {
    weapon: gun,
    chance,
    merit,
    note: dotted(`${percent(chance)} to hit`, `${percent(kill)} to destroy`, dice),
  };
}

/** With the best weapon that may fire at the target. */
export function bestShot(position: Position, actor: Actor, target: Unit): AttackOption<Gun> | undefined {
  const guns = actor.guns.filter((gun) => !whyNotShoot(position, actor, target, gun));
  return best(
    guns.map((gun) => shotOption(position, actor, target, gun)),
    ({ merit }) => merit,
  );
}

/** The best with any weapon at any target. A move menu asks this of every square. */
export function bestShotOfAll(position: Position, actor: Actor): ShotOdds | undefined {
  const arms = loadedGuns(actor).map((gun) => ({ gun, targets: targetsOf(position, actor, gun) }));
  const shots: ShotOdds[] = [];
  for (const unit of position.units) {
    for (const { gun, targets } of arms) if (targets.includes(unit)) shots.push(shotOdds(position, actor, unit, gun));
  }
  return best(shots, ({ merit }) => merit);
}

export function meleeOption(position: Position, arrived: Actor, target: Unit, blade: Blade): AttackOption {
  const clash = clashWith(position, arrived, target, blade);
  const spread = clashSpread(clash, stanceAgainst(clash, arrived, blade, target));
  const chance = chanceToHit(spread);
  const counter = chanceOfCounter(spread);
  const kill = chanceToDestroy(spread, meleeHarm(blade), target);
  const note = dotted(
    `${percent(chance)} to hit`,
    `${percent(kill)} to destroy`,
    counter > 0 && `${percent(counter)} to be hit back`,
    overwatchGun(position, arrived, target) && "Overwatch first",
  );
  return { weapon: blade, chance, merit: kill + chance / 2 - counter, note };
}

export function bestMelee(position: Position, arrived: Actor, target: Unit): AttackOption | undefined {
  return best(
    bladesOf(arrived).map((blade) => meleeOption(position, arrived, target, blade)),
    ({ merit }) => merit,
  );
}
