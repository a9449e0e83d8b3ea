import { z } from "zod";
import type { DeepReadonly } from "../../../basics/json.js";
import { present } from "../../../basics/lists.js";
import { memoised } from "../../../basics/memo.js";
import { isBlocking } from "../../../board/blocking.js";
import { degreesBetween, FACINGS, type Facing, facingSchema, stepOf } from "../../../board/facing.js";
import { INCHES_PER_SQUARE } from "../../../board/inches.js";
import { perMap } from "../../../board/map-tables.js";
import { arrivalsWithin, pathTo, ROUNDING } from "../../../board/paths.js";
import {
  columnOf,
  distance,
  rowOf,
  type Size,
  type Square,
  square,
  squareSchema,
  squaresWithin,
  tableOfSquares,
} from "../../../board/square.js";
import { isInfantry } from "../forces/design.js";
import type { Fighter, Position, Unit } from "../state.js";

/** One way to end up on a square with a facing. */
export const waySchema = z.object({
  to: squareSchema,
  facing: facingSchema,
  /** From its start, with straight lines in between. */
  path: z.array(squareSchema),
  /** In squares. */
  length: z.number(),
  actions: z.int(),
});
export type Way = DeepReadonly<z.infer<typeof waySchema>>;

interface Gait {
  readonly inches: number;
  /** The one turn that a Move allows, in degrees. Absent for a unit that turns freely. */
  readonly turn?: number;
}

export const FASTEST_INCHES = 18;

/** MA-M1, MA-I1. */
export function gaitOf({ size }: Fighter): Gait {
  if (size === 1) return { inches: FASTEST_INCHES };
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
    path: start.path.concat(path),
    length: start.length + length,
    actions: start.actions + 1,
  };
}

/** What one more action's move has to work with. */
interface Leeway {
  readonly starts: readonly Way[];
  /** In squares. */
  readonly limit: number;
  /** Ways to any other square are never put together, which is most of the work. */
  isWanted(to: Square): boolean;
}

/** Whether a unit can pass over each square, indexed by square. */
type FreeSquares = readonly boolean[];

/** MA-I6. */
function jumps(size: Size, free: FreeSquares, { starts, limit, isWanted }: Leeway): Way[] {
  const [first] = starts;
  if (!first) return [];
  // Nothing beyond this distance from the first start is in reach of any.
  const farthest = Math.max(...starts.map(({ to }) => distance(first.to, to))) + limit + 2 * ROUNDING;
  const ways: Way[] = [];
  for (const to of squaresWithin(size, first.to, farthest)) {
    if (!free[to] || !isWanted(to)) continue;
    let start = first;
    for (const other of starts) if (distance(other.to, to) < distance(start.to, to)) start = other;
    if (distance(start.to, to) <= limit + ROUNDING)
      ways.push(extended(start, to === start.to ? [] : [to], distance(start.to, to)));
  }
  return ways;
}

function walks(size: Size, free: FreeSquares, { starts, limit, isWanted }: Leeway): Way[] {
  const from = new Map<Square, Way>();
  for (const start of starts) from.set(start.to, start);
  const ways: Way[] = [];
  for (const arrival of arrivalsWithin(size, [...from.keys()], limit, (_, to) => (free[to] ? "free" : "blocked"))) {
    if (!isWanted(arrival.at)) continue;
    const steps = pathTo(arrival);
    const origin = steps.shift() ?? arrival.at;
    const { to, path, length, actions } = extended(present(from.get(origin), "a start"), steps, arrival.length);
    for (const facing of FACINGS) ways.push({ to, facing, path, length, actions });
  }
  return ways;
}

/** A facing, with what the inner loops of `drives` would otherwise work out many thousands of times. */
const HEADINGS = FACINGS.map((facing, index) => ({ facing, index, ...stepOf(facing) }));
type Heading = (typeof HEADINGS)[number];

/** By heading, the headings that a turn of so many degrees can give. */
const turnsWithin = memoised((degrees: number) =>
  HEADINGS.map((from) => HEADINGS.filter((to) => degreesBetween(from.facing, to.facing) <= degrees)),
);

function keyOf(at: Square, { index }: Heading): number {
  return at * HEADINGS.length + index;
}

/** The next square straight ahead, unless there is an obstacle, or a diagonal would squeeze between two. */
function squareAhead(free: FreeSquares, from: Square, { across, down }: Heading): Square | undefined {
  const x = columnOf(from);
  const y = rowOf(from);
  const next = square(x + across, y + down);
  if (next < 0 || !free[next]) return undefined;
  return free[square(x + across, y)] || free[square(x, y + down)] ? next : undefined;
}

interface Drive {
  readonly start: Way;
  readonly corner: Square;
  readonly to: Square;
  readonly facing: Facing;
  readonly length: number;
}

function driven({ start, corner, to, facing, length }: Drive): Way {
  const path = corner === start.to ? [] : [corner];
  return extended(start, to === corner ? path : [...path, to], length, facing);
}

/** Forwards, one turn, and forwards again. Either leg may be empty (MA-M1, MA-M4, MA-G3). */
function drives(size: Size, free: FreeSquares, { starts, limit, isWanted }: Leeway, turn: number): Way[] {
  const shortest = new Array<Drive | undefined>(square(0, size.rows) * HEADINGS.length);
  const reached: number[] = [];
  function turnAt(start: Way, corner: Square, firstLeg: number, heading: Heading): void {
    for (let to: Square | undefined = corner; to !== undefined; to = squareAhead(free, to, heading)) {
      const length = firstLeg + distance(corner, to);
      if (length > limit + ROUNDING) return;
      const known = shortest[keyOf(to, heading)];
      if (known && known.start.length + known.length <= start.length + length + ROUNDING) continue;
      if (!known && isWanted(to)) reached.push(keyOf(to, heading));
      shortest[keyOf(to, heading)] = { start, corner, to, facing: heading.facing, length };
    }
  }

  const turns = turnsWithin(turn);
  for (const start of starts) {
    const forwards = present(HEADINGS[FACINGS.indexOf(start.facing)], "a heading");
    for (
      let corner: Square | undefined = start.to;
      corner !== undefined;
      corner = squareAhead(free, corner, forwards)
    ) {
      const firstLeg = distance(start.to, corner);
      if (firstLeg > limit + ROUNDING) break;
      for (const heading of turns[forwards.index] ?? []) turnAt(start, corner, firstLeg, heading);
    }
  }
  return reached.map((key) => driven(present(shortest[key], "a drive")));
}

const openGroundOn = perMap((map) => tableOfSquares(map, false, (at) => !isBlocking(map, at)));

/** Where one more action's move can take the unit. Contact with enemies is allowed. */
export function waysOnward(position: Position, unit: Unit, leeway: Leeway): Way[] {
  const { map } = position.scenario;
  const free = openGroundOn(map).slice();
  for (const other of position.units) if (other.tag !== unit.tag) free[other.at] = false;
  if (isInfantry(unit)) return jumps(map, free, leeway);
  const { turn } = gaitOf(unit);
  return turn === undefined ? walks(map, free, leeway) : drives(map, free, leeway, turn);
}
