import { best, sum } from "../../../basics/lists.js";
import { memoised } from "../../../basics/memo.js";
import { INCHES_PER_SQUARE } from "../../../board/inches.js";
import { distance, type Square } from "../../../board/square.js";
import type { CandidateMove } from "../../../core/tactics.js";
import { enemiesOf } from "../../../skirmish/units.js";
import { bladesOf, chargeAt, whyNotFight } from "../attack/charges.js";
import { chanceOfCounter, chanceToDestroy } from "../attack/odds.js";
import { overwatchOf, RANGE_BANDS, rangeBand, shotOf } from "../attack/pools.js";
import { meleeHarm } from "../attack/rolls.js";
import { stanceAgainst } from "../attack/stance.js";
import { clashWith, isBlindside, isRepeat, overwatchGun, targetsOf, whyNotLoaded } from "../attack/targets.js";
import type { Blade, Gun } from "../data/weapons.js";
import { approachesOf, bonusInches } from "../movement/routes.js";
import type { Unit } from "../state.js";
import { type Actor, isFlying } from "../unit.js";
import { type Angle, kindOf } from "./map-cache.js";
import type { Situation } from "./situation.js";
import { lossFrom, momentumWorth, shareLeft } from "./worth.js";

/** What keeping a single-use weapon for a better chance is worth, as the game begins. */
const KEPT_MISSILE = 0.25;

export interface Attack extends CandidateMove {
  readonly from: Square;
  readonly target: Unit;
}

/** What one gun would do to one target. Many squares give the same shot, so each shot is weighed once. */
export function shotJudge(
  { view, mapCache }: Situation,
  actor: Actor,
  target: Unit,
  gun: Gun,
): (angle: Angle, isBlindside: boolean) => number {
  const { aim, focus, strike, hasGambitShot, focusesUsed } = actor.turn;
  return memoised(
    (angle: Angle, isBlindside: boolean) => {
      const hasHighGround = angle.hasHighGround && !isFlying(actor);
      const how = { aim, focus, strike, hasGambitShot, focusesUsed, ...angle, hasHighGround, isBlindside };
      return lossFrom(view, mapCache.shotSpread(shotOf(actor, target, gun, how)), gun, target);
    },
    (angle, isBlindside) =>
      16 * RANGE_BANDS.indexOf(rangeBand(gun, angle.inches)) + 8 * Number(isBlindside) + kindOf(angle),
  );
}

/** The best shot from any square, worth all the shooting that the unit could do there. */
export function volleyJudge(situation: Situation, actor: Actor): (from: Square) => Attack | undefined {
  const { view, mapCache } = situation;
  const { tag, turn } = actor;
  const sees = (from: Square, to: Square): boolean => !mapCache.angle(from, to).isIndirect;
  const guns = actor.guns
    .filter((gun) => !whyNotLoaded(actor, gun))
    .map((gun) => ({
      gun,
      price: gun.tag === "Single use" && !isRepeat(actor, gun.name) ? KEPT_MISSILE * shareLeft(view) : 0,
      judgeFor: memoised((target: Unit) => shotJudge(situation, actor, target, gun)),
    }));
  if (guns.length === 0) return () => undefined;
  const most = turn.commands.includes("All-Out Attack") ? guns.length : turn.actionsLeft + (turn.repeat ? 1 : 0);
  return (from) => {
    const placed = { ...actor, at: from };
    const shots: Attack[] = [];
    for (const { gun, price, judgeFor } of guns) {
      const worthOf = (target: Unit): number =>
        judgeFor(target)(mapCache.angle(from, target.at), isBlindside(placed, target)) - price;
      const target = best(targetsOf(view, placed, gun, sees), worthOf);
      const worth = target ? worthOf(target) : 0;
      if (target && worth > 0) shots.push({ form: "shoot", values: [tag, target.tag, gun.name], worth, from, target });
    }
    const fired = shots.sort((a, b) => b.worth - a.worth).slice(0, most);
    return fired[0] && { ...fired[0], worth: sum(fired.map(({ worth }) => worth)) };
  };
}

/** Returns the worth of a melee, less the expected losses to Overwatch and a Counterattack. */
function meleeWorth({ view, mapCache }: Situation, arrived: Actor, target: Unit, blade: Blade): number {
  const clash = clashWith(view, arrived, target, blade);
  const spread = mapCache.clashSpread(clash, stanceAgainst(clash, arrived, blade, target));
  const returned = new Map([...spread].map(([hits, chance]) => [-hits, chance]));
  const holds = 1 - chanceOfCounter(mapCache.clashSpread(clash, "Counterattack"));
  const gain = lossFrom(view, spread, meleeHarm(blade), target) + holds * momentumWorth(view);
  const fight = gain - lossFrom(view, returned, meleeHarm(target.blade), arrived);
  const gun = overwatchGun(view, arrived, target);
  if (!gun) return fight;
  const overwatch = mapCache.shotSpread(overwatchOf(target, arrived));
  return fight * (1 - chanceToDestroy(overwatch, gun, arrived)) - lossFrom(view, overwatch, gun, arrived);
}

/** Returns the best melee attack of a unit that has arrived in contact and may still fight. */
export function bestBlow(situation: Situation, arrived: Actor, target: Unit): Attack | undefined {
  const blows = bladesOf(arrived).map((blade) => ({
    form: "melee",
    values: [arrived.tag, target.tag, blade.name],
    worth: meleeWorth(situation, arrived, target, blade),
    from: arrived.at,
    target,
  }));
  return best(blows, ({ worth }) => worth);
}

/** Returns one attack for each enemy that the unit could charge, whatever the odds. */
export function chargesOf(situation: Situation, actor: Actor): Attack[] {
  const { view } = situation;
  const reach = (actor.turn.inchesLeft + bonusInches(actor)) / INCHES_PER_SQUARE + Math.SQRT2;
  const near = enemiesOf(view, actor.seat).filter(({ at }) => distance(actor.at, at) <= reach);
  if (near.length === 0 || whyNotFight(actor)) return [];
  const approaches = approachesOf(view, actor);
  return near.flatMap((target) => {
    const charge = chargeAt(view, actor, approaches, target);
    return typeof charge !== "object" ? [] : (bestBlow(situation, { ...actor, at: charge.to }, target) ?? []);
  });
}
