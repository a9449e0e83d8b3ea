import { z } from "zod";
import type { DeepReadonly } from "../../../basics/json.js";
import { best, present } from "../../../basics/lists.js";
import { memoised } from "../../../basics/memo.js";
import { openSquares } from "../../../board/blocking.js";
import { degreesBetween, FACINGS, type Facing, facingSchema, stepOf } from "../../../board/facing.js";
import { INCHES_PER_SQUARE } from "../../../board/inches.js";
import { explore, pathTo, ROUNDING } from "../../../board/paths.js";
import { columnOf, distance, rowOf, type Size, type Square, square, squareSchema } from "../../../board/square.js";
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

/** MA-I6. */
function jumps(free: ReadonlySet<Square>, { starts, limit, isWanted }: Leeway): Way[] {
  const ways: Way[] = [];
  for (const to of free) {
    const start = isWanted(to) && best(starts, (each) => -distance(each.to, to));
    if (start && distance(start.to, to) <= limit + ROUNDING)
      ways.push(extended(start, to === start.to ? [] : [to], distance(start.to, to)));
  }
  return ways;
}

function walks(size: Size, free: ReadonlySet<Square>, { starts, limit, isWanted }: Leeway): Way[] {
  const from = new Map<Square, Way>();
  for (const start of starts) from.set(start.to, start);
  const ways: Way[] = [];
  for (const arrival of explore(size, [...from.keys()], limit, (_, to) =>
    free.has(to) ? "free" : "blocked",
  ).values()) {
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

/** Each square straight ahead, from the unit's own, as far as the first obstacle. */
function squaresAhead(free: ReadonlySet<Square>, from: Square, { across, down }: Heading): Square[] {
  const squares = [from];
  for (let x = columnOf(from), y = rowOf(from); free.has(square(x + across, y + down)); x += across, y += down) {
    const isSqueeze = !free.has(square(x + across, y)) && !free.has(square(x, y + down));
    if (isSqueeze) break;
    squares.push(square(x + across, y + down));
  }
  return squares;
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
function drives(size: Size, free: ReadonlySet<Square>, { starts, limit, isWanted }: Leeway, turn: number): Way[] {
  const keys = square(0, size.rows) * HEADINGS.length;
  const lines = new Array<Square[] | undefined>(keys);
  function ahead(from: Square, heading: Heading): Square[] {
    const line = lines[keyOf(from, heading)] ?? squaresAhead(free, from, heading);
    lines[keyOf(from, heading)] = line;
    return line;
  }

  const shortest = new Array<Drive | undefined>(keys);
  const reached: number[] = [];
  function turnAt(start: Way, corner: Square, firstLeg: number, heading: Heading): void {
    for (const to of ahead(corner, heading)) {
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
    for (const corner of ahead(start.to, forwards)) {
      const firstLeg = distance(start.to, corner);
      if (firstLeg > limit + ROUNDING) break;
      for (const heading of turns[forwards.index] ?? []) turnAt(start, corner, firstLeg, heading);
    }
  }
  return reached.map((key) => driven(present(shortest[key], "a drive")));
}

/** Where one more action's move can take the unit. Contact with enemies is allowed. */
export function waysOnward(position: Position, unit: Unit, leeway: Leeway): Way[] {
  const { map } = position.scenario;
  const free = new Set(openSquares(map));
  for (const other of position.units) if (other.tag !== unit.tag) free.delete(other.at);
  if (isInfantry(unit)) return jumps(free, leeway);
  const { turn } = gaitOf(unit);
  return turn === undefined ? walks(map, free, leeway) : drives(map, free, leeway, turn);
}
