import { mapped } from "../../../basics/lists.js";
import type { Reason } from "../../../basics/refusal.js";
import { ENEMY, type Seat } from "../../../basics/seat.js";
import { distance, isTouching, type Square } from "../../../board/square.js";
import { poolReasons, poolSize } from "../../../skirmish/attacks/pool.js";
import { placedAt, tagged } from "../../../skirmish/units.js";
import { blipName } from "../blips.js";
import { missionOf } from "../missions/all.js";
import { bestRoute, MOVE_COST } from "../movement/best-routes.js";
import { runAlong } from "../movement/jet-runs.js";
import type { Route } from "../movement/routes.js";
import { canSee, coverOf, formatSticks, isWading } from "../movement/terrain.js";
import type { Position, SeenBlip, Unit } from "../state.js";
import { areFriends } from "../teams.js";
import { isShieldDieBest } from "./odds.js";
import {
  type Contest,
  canFight,
  type Fighter,
  type MeleeConditions,
  meleeContest,
  meleePool,
  plainFighter,
  type ShotConditions,
  shotContest,
  shotPool,
} from "./pools.js";

/** Face-up Resources can be attacked, and defend with one die (ME-BLIP-6, ME-BLIP-11). */
interface Resources extends Fighter {
  readonly at: Square;
  readonly blip: number;
  readonly seat?: undefined;
}

export type Target = Unit | Resources;

export function isUnit(target: Target): target is Unit {
  return target.seat !== undefined;
}

function asResources(blip: SeenBlip): Resources {
  const fighter = plainFighter({ tag: blipName(blip), name: "Resources", ranged: 0, melee: 0, defence: 1 });
  return Object.assign(fighter, { at: blip.at, blip: blip.number });
}

/** Everything that anybody could attack. */
export function allTargets(position: Position): readonly Target[] {
  const resources = position.blips.filter((blip) => blip.isFaceUp && blip.kind === "Resources");
  return resources.length > 0 ? [...position.units, ...mapped(resources, asResources)] : position.units;
}

export function targetsFor(position: Position, seat: Seat): Target[] {
  return allTargets(position).filter((target) => !areFriends(position, seat, target.seat));
}

export function targetTagged(position: Position, tag: string): Target {
  return tagged(allTargets(position), tag);
}

export function shotConditions(position: Position, shooter: Unit, target: Target): ShotConditions {
  const cover = isUnit(target) ? coverOf(position, target, shooter) : undefined;
  return { distance: distance(shooter.at, target.at), cover };
}

export function shotAt(
  position: Position,
  shooter: Unit,
  target: Target,
  extra?: Pick<ShotConditions, "isAmbush" | "share">,
): Contest {
  const conditions = shotConditions(position, shooter, target);
  return shotContest(shooter, target, extra ? { ...conditions, ...extra } : conditions);
}

export function meleeConditions(position: Position, attacker: Unit, target: Target, isAmbush = false): MeleeConditions {
  return { isAttackerWading: isWading(position, attacker), isTargetWading: isWading(position, target), isAmbush };
}

/** The melee as it will be if the defender makes the best use of any Shield. */
export function likelyMelee(position: Position, attacker: Unit, target: Target, isAmbush = false): Contest {
  const conditions = meleeConditions(position, attacker, target, isAmbush);
  return meleeContest(attacker, target, conditions, isShieldDieBest(attacker, target, conditions));
}

/** Whether the target may be attacked at all, wherever it is (ME-TERM-4, ME-ESCAPE-3). */
export function whyNotTarget(
  position: Position,
  attacker: Unit,
  target: Target,
  style: "shot" | "melee" | "barrage",
): Reason | undefined {
  if (areFriends(position, attacker.seat, target.seat)) return () => `${target.tag} is on your own side.`;
  return isUnit(target) ? missionOf(position).whyNotAttack?.(attacker, target, style) : undefined;
}

/** A Turret is never told to move. */
function advice(unit: Unit, toMove: string): string {
  return unit.body === "turret" ? "" : ` ${toMove}`;
}

export function whyNotSeen(position: Position, viewer: Unit, target: Target): Reason | undefined {
  return canSee(position, viewer.at, target.at)
    ? undefined
    : () => `${viewer.tag} can't see ${target.tag}: terrain is in the way.${advice(viewer, "Move first.")}`;
}

/** ME-SHOOT-1, ME-DICE-4. */
export function whyNotShoot(position: Position, shooter: Unit, target: Target, isAmbush = false): Reason | undefined {
  const refusal = whyNotTarget(position, shooter, target, "shot") ?? whyNotSeen(position, shooter, target);
  if (refusal) return refusal;
  const range = distance(shooter.at, target.at);
  const attack = shotPool(shooter, target, { distance: range, isAmbush });
  if (poolSize(attack) >= 1) return undefined;
  if (!attack.some(({ reason }) => reason === "long range"))
    return () => `${shooter.tag} has no dice to shoot with (${poolReasons(attack)}).`;
  return () =>
    `${target.tag} is out of range: at ${formatSticks(range)}, ${shooter.tag} has no dice left (${poolReasons(attack)}).${advice(shooter, "Move closer.")}`;
}

/** ME-ACT-3, ME-MELEE-6, ME-DICE-4. */
export function whyNotMelee(position: Position, attacker: Unit, target: Target, isAmbush = false): Reason | undefined {
  const refusal = whyNotTarget(position, attacker, target, "melee");
  if (refusal) return refusal;
  if (!canFight(attacker)) return () => `${attacker.tag} has Melee 0, so it can't start a melee.`;
  if (!isTouching(attacker.at, target.at)) {
    return () =>
      `${attacker.tag} can't get next to ${target.tag} this turn: it is ${formatSticks(distance(attacker.at, target.at))} away.`;
  }
  const attack = meleePool(attacker, target, meleeConditions(position, attacker, target, isAmbush));
  return poolSize(attack) >= 1
    ? undefined
    : () => `${attacker.tag} has no dice to fight with (${poolReasons(attack)}).`;
}

export function routeToCharge(
  position: Position,
  unit: Unit,
  routes: readonly Route[],
  target: Target,
): Route | undefined {
  const inContact = routes.filter(
    ({ to }) => isTouching(to, target.at) && !whyNotMelee(position, placedAt(unit, to), target),
  );
  // A run adds a free shot, which is worth more than shelter. Co-op enemies make no runs (ME-COOP-12).
  const isRun = (route: Route): boolean => unit.seat !== ENEMY && runAlong(position, unit, route) !== undefined;
  return bestRoute(position, unit, inContact, (route) => MOVE_COST * route.moves.length - (isRun(route) ? 1 : 0));
}
