import { best } from "../../../basics/lists.js";
import type { Reason } from "../../../basics/refusal.js";
import { refuse } from "../../../basics/refusal.js";
import { isTouching } from "../../../board/square.js";
import type { Walk } from "../../../board/walking.js";
import { poolSize } from "../../../skirmish/attacks/pool.js";
import { whyNotHostile } from "../../../skirmish/pieces.js";
import { count, dotted, percent } from "../../../text/words.js";
import { chanceOfCounter, chanceToDestroy, chanceToHit, clashSpread, shotSpread } from "../attack/odds.js";
import { numberToEvade, type Shot } from "../attack/pools.js";
import { meleeHarm } from "../attack/rolls.js";
import { stanceAgainst } from "../attack/stance.js";
import { BLADES, type Blade, type Gun } from "../data/weapons.js";
import { whyPinned } from "../movement/routes.js";
import type { Position, Unit } from "../state.js";
import type { Actor } from "../unit.js";
import {
  clashWith,
  isRepeat,
  overwatchGun,
  shotAt,
  targetsOf,
  whyNotLoaded,
  whyNotShoot,
  whyNotStrike,
} from "./targets.js";

/** An attack that a unit could make, weighed for a menu. The odds are before any Negate. */
export interface Prospect<Weapon extends Blade = Blade> {
  readonly weapon: Weapon;
  readonly chance: number;
  readonly merit: number;
  readonly note: string;
}

interface ShotOdds extends Pick<Prospect, "chance" | "merit"> {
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

export function shotProspect(position: Position, actor: Actor, target: Unit, gun: Gun): Prospect<Gun> {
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
export function bestShot(position: Position, actor: Actor, target: Unit): Prospect<Gun> | undefined {
  const guns = actor.guns.filter((gun) => !whyNotShoot(position, actor, target, gun));
  return best(
    guns.map((gun) => shotProspect(position, actor, target, gun)),
    ({ merit }) => merit,
  );
}

/** The best with any weapon at any target. A move menu asks this of every square. */
export function bestShotOfAll(position: Position, actor: Actor): ShotOdds | undefined {
  const loaded = actor.guns.filter((gun) => !whyNotLoaded(actor, gun));
  const arms = loaded.map((gun) => ({ gun, targets: targetsOf(position, actor, gun) }));
  const shots: ShotOdds[] = [];
  for (const unit of position.units) {
    for (const { gun, targets } of arms) if (targets.includes(unit)) shots.push(shotOdds(position, actor, unit, gun));
  }
  return best(shots, ({ merit }) => merit);
}

/** Its own weapon, and its fists when they could be the better choice (MST-MEL-14). */
export function bladesOf(actor: Actor): Blade[] {
  const { blade, timed, turn } = actor;
  const hasChoice = timed.includes("Full Throttle") && blade.name !== BLADES.unarmed.name;
  const blades = hasChoice ? [blade, BLADES.unarmed] : [blade];
  return blades.filter(({ name }) => !turn.hasFought || isRepeat(actor, name));
}

export function meleeProspect(position: Position, arrived: Actor, target: Unit, blade: Blade): Prospect {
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

export function bestMelee(position: Position, arrived: Actor, target: Unit): Prospect | undefined {
  return best(
    bladesOf(arrived).map((blade) => meleeProspect(position, arrived, target, blade)),
    ({ merit }) => merit,
  );
}

export function whyNotFight(actor: Actor): Reason | undefined {
  return refuse(bladesOf(actor).length === 0, () => `${actor.tag} has made its melee attack for this turn.`);
}

/** The shortest of the approaches that give the most dice, or the reason why there is none. */
export function chargeAt(position: Position, actor: Actor, approaches: readonly Walk[], target: Unit): Walk | Reason {
  const refusal = whyNotHostile(actor.seat, target) ?? whyNotFight(actor);
  if (refusal) return refusal;
  const arrived = ({ to }: Walk): Actor => ({ ...actor, at: to });
  const inContact = approaches.filter(({ to }) => isTouching(to, target.at));
  const allowed = inContact.filter((walk) => !whyNotStrike(position, arrived(walk), target));
  const charge = best(allowed, (walk) => poolSize(clashWith(position, arrived(walk), target, actor.blade).attack));
  if (charge) return charge;
  const [barred] = inContact;
  const reason = barred ? whyNotStrike(position, arrived(barred), target) : whyPinned(position, actor);
  return reason ?? (() => `${actor.tag} can't get next to ${target.tag} with the Move that it has left.`);
}
