import { distance, formatSquare } from "../../../board/square.js";
import { shuffle } from "../../../core/table.js";
import { poolSize } from "../../../skirmish/attacks/pool.js";
import { fullName } from "../../../skirmish/pieces.js";
import { text } from "../../../text/lines.js";
import { canFight, meleeDice } from "../attack/pools.js";
import { melee, shoot } from "../combat/attacks.js";
import { whyNotMelee, whyNotShoot } from "../combat/targets.js";
import type { BattleTable } from "../events.js";
import { profileOf } from "../forces/design.js";
import { canSee, isWading } from "../movement/terrain.js";
import { report } from "../play/bookkeeping.js";
import type { Unit } from "../state.js";
import { enemiesOf, hitsLeft } from "../unit.js";
import type { Position } from "../view.js";

/** ME-COOP-8. */
export function pickTarget(table: BattleTable, unit: Unit): Unit | undefined {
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

/** Says whether it had a shot. */
export function shootIfAble(table: BattleTable, unit: Unit, target: Unit): boolean {
  if (whyNotShoot(table.state, unit, target)) return false;
  shoot(table, unit, target);
  return true;
}

/** In the way that it prefers, or else in the other (ME-COOP-12). Says whether it could attack at all. */
export function attackIfAble(table: BattleTable, unit: Unit, target: Unit): boolean {
  const canMelee = !whyNotMelee(table.state, unit, target);
  if (!(canMelee && prefersMelee(table.state, unit, target)) && shootIfAble(table, unit, target)) return true;
  if (canMelee) melee(table, unit, target, "melee");
  return canMelee;
}

/** ME-COOP-4, ME-COOP-10. */
export function springFromHiding(table: BattleTable, ambusher: Unit, flipper: Unit): void {
  report(
    table,
    text(`Ambush! ${fullName(ambusher)} (${profileOf(ambusher)}) appears at ${formatSquare(ambusher.at)}.`),
  );
  attackIfAble(table, ambusher, flipper);
}
