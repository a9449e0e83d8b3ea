import { sum } from "../../../basics/lists.js";
import { memoised } from "../../../basics/memo.js";
import { INCHES_PER_SQUARE } from "../../../board/inches.js";
import { groundAt } from "../../../board/map.js";
import type { Square } from "../../../board/square.js";
import { poolSize } from "../../../skirmish/attacks/pool.js";
import { enemiesOf, nearestFirst } from "../../../skirmish/units.js";
import { timedEvade } from "../attack/pools.js";
import type { Unit } from "../state.js";
import { type Actor, isFlying } from "../unit.js";
import type { Attack } from "./attacks.js";
import type { Situation } from "./situation.js";
import { type BySquare, dangerTo } from "./threats.js";
import { unitWorth } from "./worth.js";

/** What a square is worth to a unit that ends its turn there, perhaps after an attack. */
export type PlaceWorth = (at: Square, attack?: Attack) => number;

/** For each square that lies between a unit and a good shot. */
const CLOSING = 0.02;
const WOOD = 0.1;
const EVADE_POINT = 0.04;
/** Only the nearest enemies are weighed, so that a large army takes no longer. */
const MOST_ENEMIES = 5;

/** Returns how many squares each square is from where the unit's guns do best. */
function gapFrom({ mapCache }: Situation, { guns }: Actor, enemies: readonly Unit[]): BySquare {
  const standOff = Math.min(...guns.map(({ range }) => range)) / 2 / INCHES_PER_SQUARE;
  return (at) => {
    let gap = Number.POSITIVE_INFINITY;
    for (const enemy of enemies) {
      const allowance = mapCache.angle(at, enemy.at).isIndirect ? 0 : standOff;
      gap = Math.min(gap, mapCache.walk(enemy.at, at) - allowance);
    }
    return Math.max(0, gap);
  };
}

function shelterOf({ view }: Situation, actor: Actor): BySquare {
  const evasion = EVADE_POINT * poolSize(timedEvade(actor));
  return (at) => evasion + (groundAt(view.scenario.map, at) === "woods" && !isFlying(actor) ? WOOD : 0);
}

/** A plain outlook only closes and takes shelter. A wary one weighs each enemy's reply. */
export function placeWorthOf(situation: Situation, actor: Actor): PlaceWorth {
  const { view, outlook } = situation;
  const enemies = nearestFirst({ at: actor.turn.from }, enemiesOf(view, actor.seat)).slice(0, MOST_ENEMIES);
  const gap = gapFrom(situation, actor, enemies);
  const closing = view.round === view.scenario.mission.lastRound ? 0 : CLOSING;
  if (outlook === "plain") {
    const shelter = shelterOf(situation, actor);
    return memoised((at: Square) => shelter(at) - closing * gap(at));
  }
  const dangers = new Map(enemies.map((enemy) => [enemy, memoised(dangerTo(situation, actor, enemy))]));
  const worthOf = memoised((at: Square) => -closing * gap(at) - sum([...dangers.values()].map((danger) => danger(at))));
  return (at, attack) => {
    if (!attack) return worthOf(at);
    // The share of the target's worth that the attack takes stands in for the chance that it never replies.
    const silenced = Math.min(1, Math.max(0, attack.worth) / unitWorth(view, attack.target));
    return worthOf(at) + silenced * (dangers.get(attack.target)?.(at) ?? 0);
  };
}
