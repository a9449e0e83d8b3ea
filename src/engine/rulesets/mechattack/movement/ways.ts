import { degreesBetween, FACINGS, type Facing, stepOf } from "../../../board/facing.js";
import { INCHES_PER_SQUARE } from "../../../board/inches.js";
import { explore, pathTo, ROUNDING } from "../../../board/paths.js";
import { allSquares, columnOf, distance, rowOf, type Square, square } from "../../../board/square.js";
import { best, present } from "../../../lists.js";
import { isInfantry } from "../forces/design.js";
import type { Fighter, Unit } from "../state.js";
import type { Position } from "../view.js";
import { isBlocking } from "./terrain.js";

/** One way to end up on a square with a facing. */
export interface Way {
  readonly to: Square;
  readonly facing: Facing;
  /** From its start, with straight lines in between. */
  readonly path: readonly Square[];
  /** In squares. */
  readonly length: number;
  readonly actions: number;
}

export interface Gait {
  readonly inches: number;
  /** The one turn that a Move allows, in degrees. Absent for a unit that turns freely. */
  readonly turn?: number;
}

/** MA-M1, MA-I1. */
export function gaitOf({ size }: Fighter): Gait {
  if (size === 1) return { inches: 18 };
  return size <= 3 ? { inches: 12, turn: 180 } : { inches: 6, turn: 90 };
}

/** In squares. */
export function rateOf(fighter: Fighter): number {
  return gaitOf(fighter).inches / INCHES_PER_SQUARE;
}

export function standing({ at, facing }: Unit): Way {
  return { to: at, facing, path: [at], length: 0, actions: 0 };
}

function extended(start: Way, path: readonly Square[], length: number, facing = start.facing): Way {
  return {
    to: path.at(-1) ?? start.to,
    facing,
    path: [...start.path, ...path],
    length: start.length + length,
    actions: start.actions + 1,
  };
}

/** MA-I6. */
function jumps(free: ReadonlySet<Square>, starts: readonly Way[], limit: number): Way[] {
  return [...free].flatMap((to) => {
    const start = best(starts, (each) => -distance(each.to, to));
    if (!start || distance(start.to, to) > limit + ROUNDING) return [];
    return [extended(start, to === start.to ? [] : [to], distance(start.to, to))];
  });
}

function walks(position: Position, free: ReadonlySet<Square>, starts: readonly Way[], limit: number): Way[] {
  const from = new Map(starts.map((start) => [start.to, start]));
  const arrivals = explore(position.scenario.map, [...from.keys()], limit, (_, to) =>
    free.has(to) ? "free" : "blocked",
  );
  return [...arrivals.values()].map((arrival) => {
    const [origin = arrival.at, ...path] = pathTo(arrival);
    return extended(present(from.get(origin), "a start"), path, arrival.length);
  });
}

/** Each square straight ahead, from the unit's own, as far as the first obstacle. */
function squaresAhead(free: ReadonlySet<Square>, from: Square, facing: Facing): Square[] {
  const { across, down } = stepOf(facing);
  const squares = [from];
  for (let [x, y] = [columnOf(from), rowOf(from)]; free.has(square(x + across, y + down)); x += across, y += down) {
    const isSqueeze = !free.has(square(x + across, y)) && !free.has(square(x, y + down));
    if (isSqueeze) break;
    squares.push(square(x + across, y + down));
  }
  return squares;
}

/** Forwards, one turn, and forwards again. Either leg may be empty (MA-M1, MA-M4, MA-G3). */
function drives(free: ReadonlySet<Square>, starts: readonly Way[], limit: number, turn: number): Way[] {
  const keyOf = (at: Square, facing: Facing): number => at * FACINGS.length + FACINGS.indexOf(facing);
  const lines = new Map<number, Square[]>();
  function ahead(from: Square, facing: Facing, reach: number): Square[] {
    const line = lines.get(keyOf(from, facing)) ?? squaresAhead(free, from, facing);
    lines.set(keyOf(from, facing), line);
    return line.filter((at) => distance(from, at) <= reach + ROUNDING);
  }

  const shortest = new Map<number, Way>();
  function turnAt(start: Way, corner: Square, facing: Facing): void {
    const firstLeg = distance(start.to, corner);
    for (const to of ahead(corner, facing, limit - firstLeg)) {
      const length = firstLeg + distance(corner, to);
      const known = shortest.get(keyOf(to, facing));
      if (known && known.length <= start.length + length + ROUNDING) continue;
      const path = [...new Set([start.to, corner])].slice(1).concat(to === corner ? [] : [to]);
      shortest.set(keyOf(to, facing), extended(start, path, length, facing));
    }
  }

  for (const start of starts) {
    const facings = FACINGS.filter((facing) => degreesBetween(start.facing, facing) <= turn);
    for (const corner of ahead(start.to, start.facing, limit)) {
      for (const facing of facings) turnAt(start, corner, facing);
    }
  }
  return [...shortest.values()];
}

/** Where one more action's move, of at most `limit` squares, can take the unit. Contact with enemies is allowed. */
export function waysOnward(position: Position, unit: Unit, starts: readonly Way[], limit: number): Way[] {
  const { map } = position.scenario;
  const taken = position.units.filter(({ tag }) => tag !== unit.tag).map(({ at }) => at);
  const free = new Set(allSquares(map).filter((at) => !isBlocking(map, at) && !taken.includes(at)));
  if (isInfantry(unit)) return jumps(free, starts, limit);
  const { turn } = gaitOf(unit);
  if (turn !== undefined) return drives(free, starts, limit, turn);
  return walks(position, free, starts, limit).flatMap((way) => FACINGS.map((facing) => ({ ...way, facing })));
}
