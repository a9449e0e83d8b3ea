import { rollOne } from "../../../core/table.js";
import { named } from "../../../skirmish/pieces.js";
import { type Check, SIDES } from "../attack/checks.js";
import { hitSpread } from "../attack/odds.js";
import { aimName, type Blow } from "../attack/pools.js";
import type { AttackStyle, DamageTable } from "../events.js";
import type { Unit } from "../state.js";
import { applyHits, knockProne } from "./damage.js";

/** `parries` is the target's chance to parry, where it may. */
export function declare(
  table: DamageTable,
  style: AttackStyle,
  unit: Unit,
  target: Unit,
  weapon: string,
  blow: Blow,
  parries = 0,
): void {
  table.announce({
    type: "attack",
    style,
    unit: named(unit),
    target: named(target),
    weapon,
    aim: aimName(target, blow.aim),
    odds: hitSpread(blow, parries),
  });
}

/**
 * Rolls a blow's shots one by one until its part is destroyed, and applies them (GS-A1 to GS-A3, GS-R4).
 * `hasHit` is for a strike that was rolled to hit before its target chose a defence. Gives the damaging hits.
 */
export function resolveBlow(table: DamageTable, target: Unit, blow: Blow, hasHit = false): number {
  const rolled = new Map<Check, number[]>();
  function passes(check: Check): boolean {
    const faces = check.needs > SIDES ? [] : [rollOne(table, `${check.name.toLowerCase()} ${target.tag}`)];
    rolled.set(check, [...(rolled.get(check) ?? []), ...faces]);
    return faces.some((face) => face >= check.needs);
  }

  let hits = 0;
  let hasLanded = false;
  for (let shot = 0; shot < blow.shots && hits < blow.toDestroy; shot++) {
    if (!(hasHit || passes(blow.hit)) || passes(blow.dodge)) continue;
    hasLanded = true;
    if (!blow.penetrate || passes(blow.penetrate)) hits++;
  }
  table.announce({
    type: "rolled",
    rolls: [...rolled].map(([check, faces]) => ({ check, faces })),
    isLast: true,
    hits,
  });
  applyHits(table, target, blow, hits);
  if (hasLanded && blow.isBludgeon) knockProne(table, target);
  return hits;
}
