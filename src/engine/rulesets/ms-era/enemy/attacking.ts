import { distance, formatSquare } from "../../../board/square.js";
import { shuffle } from "../../../core/table.js";
import { poolSize } from "../../../skirmish/attacks/pool.js";
import { text } from "../../../text/lines.js";
import { fullName } from "../../../text/piece-names.js";
import { canFight, meleeDice } from "../attack/pools.js";
import { whyNotMelee, whyNotShoot } from "../attack/targets.js";
import { resolveMelee, resolveShot } from "../combat/attacks.js";
import { profileOf } from "../data/design.js";
import { announceNews } from "../missions/news.js";
import { legsOf, type Route } from "../movement/routes.js";
import { canSee, isWading } from "../movement/terrain.js";
import { travel } from "../movement/travel.js";
import type { GameTable, Position, Unit } from "../state.js";
import { enemiesOf, hitsLeft } from "../unit.js";

/** ME-COOP-8. */
export function pickTarget(table: GameTable, unit: Unit): Unit | undefined {
  const { state } = table;
  const all = enemiesOf(state, unit.seat);
  const visible = all.filter(({ at }) => canSee(state, unit.at, at));
  const compare = (a: Unit, b: Unit): number =>
    distance(unit.at, a.at) - distance(unit.at, b.at) ||
    b.revengeMarkers - a.revengeMarkers ||
    hitsLeft(a) - hitsLeft(b);
  const [first, ...others] = (visible.length > 0 ? visible : all).sort(compare);
  if (!first) return undefined;
  const level = others.filter((other) => compare(first, other) === 0);
  return level.length === 0 ? first : shuffle(table, `target of ${unit.tag}`, [first, ...level])[0];
}

/** ME-COOP-5, ME-COOP-9. */
export function prefersMelee(position: Position, unit: Unit, target: Unit): boolean {
  const dice = (fighter: Unit): number => poolSize(meleeDice(fighter, isWading(position, fighter)));
  return canFight(unit) && (hitsLeft(unit) === 1 || dice(unit) > dice(target));
}

/** Returns whether it had a shot. */
export function shootIfAble(table: GameTable, unit: Unit, target: Unit): boolean {
  if (whyNotShoot(table.state, unit, target)) return false;
  resolveShot(table, unit, target);
  return true;
}

/**
 * Attacks by melee or by shot, trying first the one that the unit prefers (ME-COOP-12). Returns whether it could
 * attack at all.
 */
export function attackIfAble(table: GameTable, unit: Unit, target: Unit): boolean {
  const canMelee = !whyNotMelee(table.state, unit, target);
  if (!(canMelee && prefersMelee(table.state, unit, target)) && shootIfAble(table, unit, target)) return true;
  if (canMelee) resolveMelee(table, unit, target, "melee");
  return canMelee;
}

/** ME-COOP-4, ME-COOP-10. */
export function springFromHiding(table: GameTable, ambusher: Unit, flipper: Unit): void {
  announceNews(
    table,
    text(`Ambush! ${fullName(ambusher)} (${profileOf(ambusher)}) appears at ${formatSquare(ambusher.at)}.`),
  );
  attackIfAble(table, ambusher, flipper);
}

/** Moves an enemy, which then charges if it has a unit to charge. */
export function follow(table: GameTable, unit: Unit, route: Route, charged?: Unit): void {
  travel(table, unit, legsOf(route));
  if (charged) resolveMelee(table, unit, charged, "charge");
}
