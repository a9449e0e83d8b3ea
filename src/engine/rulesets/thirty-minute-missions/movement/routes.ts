import { best, present } from "../../../basics/lists.js";
import { Refusal } from "../../../basics/refusal.js";
import { stepsRound } from "../../../board/blocking.js";
import { INCHES_PER_SQUARE } from "../../../board/inches.js";
import { explore, type Passability, pathTo, ROUNDING } from "../../../board/paths.js";
import { formatSquare, type Square } from "../../../board/square.js";
import {
  distanceTo,
  stopsOf,
  type Walk,
  type WalkingRules,
  walking,
  walkTo,
  walkToward,
} from "../../../skirmish/movement/walking.js";
import { enemiesOf } from "../../../skirmish/units.js";
import { distanceIn } from "../data/distances.js";
import type { Position, Unit } from "../state.js";
import { speedOf } from "../unit.js";
import { shieldAgainst, whyNotStand } from "./terrain.js";

type Moves = ReturnType<typeof walking>;

/** How far one move goes, in squares. */
export function strideOf(unit: Unit): number {
  return speedOf(unit) / INCHES_PER_SQUARE;
}

export function movesLeft({ sp, freeMoves }: Unit): number {
  return sp + freeMoves;
}

/** TMM-T5, TMM-GRID-2. */
export function movesFor(unit: Unit, length: number): number {
  return Math.ceil(length / strideOf(unit) - ROUNDING);
}

/** Free moves are used first (TMM-X4). */
export function moveCost(unit: Unit, length: number): number {
  return Math.max(0, movesFor(unit, length) - unit.freeMoves);
}

/** The enemies that stand in a unit's way. A roy roy blocks nothing (TMM-Y1). */
export function blockersOf(position: Position, unit: Unit): Unit[] {
  return enemiesOf(position, unit.seat).filter(({ kind }) => kind !== "roy roy");
}

/** TMM-T8, TMM-X3a. */
export function walkingRules(position: Position, unit: Unit, moves: number): WalkingRules {
  const roundUnits = stepsRound(
    position.scenario.map,
    blockersOf(position, unit).map(({ at }) => at),
  );
  const hasShields = position.units.some(({ shield }) => shield);
  const roundShields = (from: Square, to: Square): Passability =>
    shieldAgainst(position, { seat: unit.seat, at: from }, to) ? "blocked" : roundUnits(from, to);
  return {
    size: position.scenario.map,
    unit,
    limit: moves * strideOf(unit),
    step: hasShields ? roundShields : roundUnits,
    whyNotStop: (at) => whyNotStand(position, at),
    formatLength: (squares) => distanceIn(position, squares * INCHES_PER_SQUARE),
  };
}

/** TMM-X2, TMM-X2a. */
function bargingRules(position: Position, unit: Unit): WalkingRules {
  const rules = walkingRules(position, unit, movesLeft(unit));
  return { ...rules, step: stepsRound(position.scenario.map, []) };
}

/** A move is full if it leaves less than a step of the unit's Speed unspent (TMM-GRID-5). */
function isFull(unit: Unit, { length }: Walk): boolean {
  return length > strideOf(unit) - 1 + ROUNDING;
}

function shortestFirst(walks: readonly Walk[]): Walk[] {
  return walks.toSorted((a, b) => a.length - b.length);
}

/** A Heavy Brawler goes through whatever it must, or whatever saves it distance, if the move is a full one. */
function brawlerMoves(position: Position, unit: Unit, ordinary: Moves): Moves {
  const rules = bargingRules(position, unit);
  const barging = walking(rules);
  const all = shortestFirst([...ordinary.routes, ...barging.routes.filter((walk) => isFull(unit, walk))]);
  const shortest = new Map<Square, Walk>();
  for (const walk of all) if (!shortest.has(walk.to)) shortest.set(walk.to, walk);
  const routes = [...shortest.values()];
  return {
    routes,
    toward: (goal) => walkToward(rules, routes, goal),
    through(waypoints) {
      const walk = barging.through(waypoints);
      return isFull(unit, walk) ? walk : ordinary.through(waypoints);
    },
  };
}

export function movesOf(position: Position, unit: Unit): Moves {
  const rules = walkingRules(position, unit, movesLeft(unit));
  const moves = walking(rules);
  const ordinary: Moves = {
    routes: moves.routes,
    toward: moves.toward,
    through(waypoints) {
      const goal = present(waypoints.at(-1), "a destination");
      const bearer = shieldAgainst(position, unit, goal);
      if (bearer) throw new Refusal(`${formatSquare(goal)} is inside ${bearer.tag}'s shield. Stop outside it.`);
      return moves.through(waypoints);
    },
  };
  return unit.ability === "Heavy Brawler" ? brawlerMoves(position, unit, ordinary) : ordinary;
}

/** Every full move that goes into the enemy's square by one side and out by another (TMM-X2). */
export function bargesThrough(position: Position, unit: Unit, enemy: Unit): Walk[] {
  const rules = bargingRules(position, unit);
  const approach = explore(rules.size, [unit.at], rules.limit, rules.step).get(enemy.at);
  if (!approach) return [];
  const wayIn = pathTo(approach).slice(0, -1);
  const onward = explore(rules.size, [enemy.at], rules.limit - approach.length, (from, to) =>
    wayIn.includes(to) ? "blocked" : rules.step(from, to),
  );
  const walks = [...onward.values()].map(
    (exit): Walk => ({ to: exit.at, path: [...wayIn, ...pathTo(exit)], length: approach.length + exit.length }),
  );
  return shortestFirst(walks.filter((walk) => isFull(unit, walk) && !rules.whyNotStop(walk.to)));
}

/** The way that gets nearest to an enemy in so many moves, unless the unit can get no nearer than it is. */
export function advanceOf(position: Position, unit: Unit, moves: number): Walk | undefined {
  const rules = walkingRules(position, unit, moves);
  const enemies = blockersOf(position, unit).map(({ at }) => at);
  const remaining = distanceTo(rules, enemies, unit.at);
  const gap = (at: Square): number => Math.max(Math.SQRT2, remaining(at));
  const stop = best(stopsOf(rules), ({ at }) => -gap(at));
  return stop && gap(stop.at) < gap(unit.at) ? walkTo(stop) : undefined;
}
