import { present } from "../../../basics/lists.js";
import type { Square } from "../../../board/square.js";
import { leaveTrail } from "../../../board/trails.js";
import type { Trail } from "../../../core/scene.js";
import { rollOne } from "../../../core/table.js";
import { named, tagged } from "../../../skirmish/pieces.js";
import type { Attack } from "../actions.js";
import { HEAVY_DIE, type Strike, THROWING_DIE } from "../attack/pools.js";
import { chanceOf, type Die } from "../attack/rerolls.js";
import { rollStrike } from "../attack/rolls.js";
import { GRENADES } from "../data/figures.js";
import type { BattleTable } from "../events.js";
import type { Part } from "../forces/design.js";
import { shieldAgainst } from "../movement/terrain.js";
import { spend } from "../play/unit-turns.js";
import type { State, Unit } from "../state.js";
import { unitsAround } from "../unit.js";
import { cleanThrowWorth, strikeWorth } from "./ap-worth.js";
import { injure } from "./damage.js";
import { rollerFor } from "./reroll-order.js";
import { attackCost, blastAt, grenadeCost, strikeAt, whyNotAttack } from "./targets.js";

/** Gives the number of injuries (TMM-A10). */
function land(table: BattleTable, unit: Unit, target: Unit, strike: Strike, part?: Part): number {
  // A Heavy die is rolled for an attack that has hit. On a friend, a reroll averts as much harm as it risks (TMM-Y3).
  const gainOf = (die: Die): number =>
    Math.abs(strikeWorth(unit, target, die === HEAVY_DIE ? { ...strike, die: 1 } : strike));
  const struck = rollStrike(strike, rollerFor(table, unit, gainOf), () =>
    rollOne(table, `resistance ${target.tag}`, 6),
  );
  table.announce({ type: "struck", struck });
  const bearer = shieldAgainst(table.state, unit, target.at);
  if (struck.result === "absorbed" && bearer?.shield) {
    bearer.shield.hp -= 1;
    table.announce({ type: "shield hit", unit: named(bearer), hp: bearer.shield.hp });
  }
  for (let dealt = 0; dealt < struck.injuries; dealt++) injure(table, unit, target, part);
  return struck.injuries;
}

/** Attacks along the same line share one arrow, which counts all their injuries. */
function markAttack(state: State, kind: Trail["kind"], unit: Unit, at: Square, hits: number, target?: string): void {
  const { number } = state.turn;
  const same = state.trails.find(
    (trail) => trail.turn === number && trail.kind === kind && trail.path[0] === unit.at && trail.path[1] === at,
  );
  if (same) same.hits = (same.hits ?? 0) + hits;
  else leaveTrail(state, { kind, seat: unit.seat, tag: unit.tag, path: [unit.at, at], target, hits });
}

/** TMM-A8, TMM-X4. */
export function attack(table: BattleTable, unit: Unit, action: Attack): void {
  const { state } = table;
  const target = tagged(state.units, action.target);
  const weapon = present(
    unit.weapons.find(({ name }) => name === action.weapon),
    "the chosen weapon",
  );
  const isMelee = weapon.reach === "melee";
  do {
    const cost = attackCost(state, unit, weapon);
    spend(table, unit, cost);
    table.announce({ type: "attacked", unit: named(unit), target: named(target), weapon: weapon.name, isMelee, cost });
    const injuries = land(table, unit, target, strikeAt(state, unit, weapon, target), action.part);
    markAttack(state, isMelee ? "melee" : "shot", unit, target.at, injuries, target.tag);
    if (isMelee && unit.ability === "Mobile") unit.freeMoves += 1;
  } while (action.isAllOut && state.units.includes(target) && !whyNotAttack(state, unit, weapon, target));
}

/** TMM-X7, TMM-Y3. */
export function throwGrenade(table: BattleTable, unit: Unit, at: Square): void {
  const { state } = table;
  spend(table, unit, grenadeCost(unit));
  unit.grenades -= 1;
  const isClean = chanceOf(THROWING_DIE, (face) => face >= GRENADES.thrownOn);
  const roll = rollerFor(table, unit, () => isClean * cleanThrowWorth(state, unit, at))(THROWING_DIE);
  const isFumbled = roll.face < GRENADES.thrownOn;
  table.announce({ type: "threw", unit: named(unit), at, roll, isFumbled, left: unit.grenades });
  if (isFumbled) {
    for (const victim of unitsAround(state, unit.at)) injure(table, unit, victim);
    return;
  }
  let injuries = 0;
  for (const victim of unitsAround(state, at)) {
    // A husk or roy roy may have gone with its owner, earlier in the same blast.
    if (!state.units.includes(victim)) continue;
    table.announce({ type: "caught in blast", unit: named(victim) });
    injuries += land(table, unit, victim, blastAt(state, unit, victim));
  }
  if (at !== unit.at) markAttack(state, "shot", unit, at, injuries);
}
