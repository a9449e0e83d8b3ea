import { best } from "../../../basics/lists.js";
import { type Reason, reasonIf } from "../../../basics/refusal.js";
import { isInFront } from "../../../board/facing.js";
import { formatInches, inchesBetween } from "../../../board/inches.js";
import { distance, type Square } from "../../../board/square.js";
import { whyNotHostile } from "../../../skirmish/actions/fields.js";
import { enemiesOf, unitsOf } from "../../../skirmish/units.js";
import {
  type Circumstances,
  type Clash,
  clashOf,
  reachOf,
  type Shot,
  type ShotCircumstances,
  shotOf,
} from "../attack/pools.js";
import type { Blade, Gun } from "../data/weapons.js";
import { canSee, hasHighGround, isInCover } from "../movement/terrain.js";
import type { Position, Unit } from "../state.js";
import { type Actor, isEngaged } from "../unit.js";

type Sight = (from: Square, to: Square) => boolean;

function sightOn({ scenario }: Position): Sight {
  return (from, to) => canSee(scenario.map, from, to);
}

/** MST-ADV-3. */
function isBlindside(actor: Actor, target: Unit): boolean {
  return !isInFront(target, actor.turn.from) && !isInFront(target, actor.at);
}

export function circumstancesOf({ scenario }: Position, actor: Actor, target: Unit): Circumstances {
  return {
    isBlindside: isBlindside(actor, target),
    hasHighGround: hasHighGround(scenario.map, actor, target),
    ...actor.turn,
  };
}

export function shotCircumstances(position: Position, actor: Actor, target: Unit): ShotCircumstances {
  const { map } = position.scenario;
  return {
    inches: inchesBetween(actor.at, target.at),
    isInCover: isInCover(map, actor.at, target.at),
    isIndirect: !canSee(map, actor.at, target.at),
    ...circumstancesOf(position, actor, target),
  };
}

export function shotAt(position: Position, actor: Actor, target: Unit, gun: Gun): Shot {
  return shotOf(actor, target, gun, shotCircumstances(position, actor, target));
}

export function clashWith(position: Position, actor: Actor, target: Unit, blade: Blade): Clash {
  return clashOf(actor, target, blade, circumstancesOf(position, actor, target));
}

/** The weapon that a target would fire at a charging unit, judged before the charge moves it (MST-MEL-12). */
export function overwatchGun(position: Position, arrived: Actor, target: Unit): Gun | undefined {
  if (isEngaged(position, target) || isBlindside(arrived, target)) return undefined;
  return target.guns.find(({ tag }) => tag === "Overwatch");
}

export function isRepeat({ turn }: Actor, weapon: string): boolean {
  return turn.repeat?.weapon === weapon;
}

/** Why the weapon is not ready, whatever its target (MST-ACT-2, MST-ACT-6, MST-CMD-2, MST-CMD-4). */
function whyNotLoaded(actor: Actor, { name }: Gun): Reason | undefined {
  const { tag, turn } = actor;
  if (isRepeat(actor, name)) return undefined;
  if (actor.emptied.includes(name)) return () => `${tag} has used up its ${name}.`;
  if (turn.actionsLeft === 0 && !turn.commands.includes("All-Out Attack")) return () => `${tag} has no Action left.`;
  return reasonIf(turn.fired.includes(name), () => `${tag} has already fired its ${name} this turn.`);
}

export function loadedGuns(actor: Actor): Gun[] {
  return actor.guns.filter((gun) => !whyNotLoaded(actor, gun));
}

/** MST-TGT-4 to MST-TGT-6, MST-MEL-8. */
export function whyNotInSights(
  position: Position,
  actor: Actor,
  target: Unit,
  gun: Gun,
  sees: Sight = sightOn(position),
): Reason | undefined {
  const hostility = whyNotHostile(actor.seat, target);
  if (hostility) return hostility;
  if (isEngaged(position, actor)) return () => `${actor.tag} is engaged, so it can't shoot. Use /melee.`;
  if (isEngaged(position, target)) return () => `${target.tag} is engaged in melee, so it can't be shot.`;
  const inches = inchesBetween(actor.at, target.at);
  if (inches > reachOf(gun))
    return () =>
      `${target.tag} is ${formatInches(inches)} away, and the ${gun.name} reaches ${reachOf(gun)}". Move closer.`;
  if (sees(actor.at, target.at)) return undefined;
  const spotters = gun.tag === "Indirect" ? unitsOf(position, actor.seat) : [];
  if (spotters.some(({ tag, at }) => tag !== actor.tag && sees(at, target.at))) return undefined;
  return () => `${actor.tag} can't see ${target.tag}: a building or a hill is in the way.`;
}

function enemiesInSights(position: Position, actor: Actor, gun: Gun, sees: Sight): Unit[] {
  // Range is the cheapest check, and rules out most enemies.
  const inRange = enemiesOf(position, actor.seat).filter(({ at }) => inchesBetween(actor.at, at) <= reachOf(gun));
  return inRange.filter((enemy) => !whyNotInSights(position, actor, enemy, gun, sees));
}

/** MST-TGT-1 to MST-TGT-3, for an attack whose legal targets are these. */
export function whyOtherTargetForced(
  position: Position,
  actor: Actor,
  target: Unit,
  legal: readonly Unit[],
): Reason | undefined {
  const { challenge, returnFire } = position;
  const rival = challenge?.includes(actor.tag) ? legal.find(({ tag }) => challenge.includes(tag)) : undefined;
  if (rival)
    return reasonIf(
      rival.tag !== target.tag,
      () => `${actor.tag} must attack ${rival.tag}, its rival in the Challenge.`,
    );
  if (actor.pilot > 0) return undefined;
  const attacker = returnFire?.units.includes(actor.tag) && legal.find(({ tag }) => tag === returnFire.attacker);
  if (attacker)
    return reasonIf(
      attacker.tag !== target.tag,
      () => `${actor.tag} has a basic pilot, who must return fire at ${attacker.tag}.`,
    );
  const nearest = best(legal, ({ at }) => -distance(actor.at, at)) ?? target;
  // Every enemy in contact is as near as any other.
  if (distance(actor.at, target.at) <= Math.max(Math.SQRT2, distance(actor.at, nearest.at))) return undefined;
  return () => `${actor.tag} has a basic pilot, who must attack the nearest enemy: ${nearest.tag}.`;
}

export function whyNotShoot(position: Position, actor: Actor, target: Unit, gun: Gun): Reason | undefined {
  return (
    whyNotLoaded(actor, gun) ??
    whyNotInSights(position, actor, target, gun) ??
    whyOtherTargetForced(position, actor, target, enemiesInSights(position, actor, gun, sightOn(position)))
  );
}

/** Every enemy that a loaded gun may fire at. */
export function targetsOf(position: Position, actor: Actor, gun: Gun, sees: Sight = sightOn(position)): Unit[] {
  const legal = enemiesInSights(position, actor, gun, sees);
  return legal.filter((target) => !whyOtherTargetForced(position, actor, target, legal));
}
