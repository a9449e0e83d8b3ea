import type { Roller } from "../../../core/table.js";
import type { Sides } from "../../../skirmish/attacks/combatants.js";
import { named } from "../../../skirmish/pieces.js";
import { hitSpread } from "../attack/odds.js";
import { aimName, type Blow } from "../attack/pools.js";
import { rollBlow } from "../attack/rolls.js";
import type { AttackStyle, DamageTable, Event } from "../events.js";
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

/** Rolls a blow and applies it. Returns the number of damaging hits. */
export function resolveBlow(table: DamageTable, target: Unit, blow: Blow, hasHit = false): number {
  const { rolls, hits, hasLanded } = rollBlow(table, target.tag, blow, hasHit);
  table.announce({ type: "rolled", rolls, isLast: true, hits });
  applyHits(table, target, blow, hits);
  if (hasLanded && blow.isBludgeon) knockProne(table, target);
  return hits;
}

/** What happened to the copy of a target. */
export type Trial = readonly Event[];

/** Resolves a blow outside any game, on a copy of its target. Damage rolls dice of its own, so it has to be applied. */
export function tryBlow({ roll }: Roller, style: AttackStyle, sides: Sides<Unit>, weapon: string, blow: Blow): Trial {
  const events: Event[] = [];
  const target = structuredClone(sides.target);
  const table: DamageTable = {
    state: { units: [target], fallen: [], trails: [], turn: { number: 0, seat: 0 } },
    roll,
    announce: (event) => events.push(event),
  };
  declare(table, style, sides.attacker, target, weapon, blow);
  resolveBlow(table, target, blow);
  return events;
}
