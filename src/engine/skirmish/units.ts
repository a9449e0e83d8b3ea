import { mapped, present, sortedBy } from "../basics/lists.js";
import type { Seat } from "../basics/seat.js";
import { distance, type Square } from "../board/square.js";
import type { Named } from "../text/piece-names.js";
import { nextTag } from "../text/tags.js";
import type { BattleSide } from "./battle.js";

/** For a tag that a form has already checked. */
export function tagged<T extends Named>(pieces: readonly T[], tag: string): T {
  return present(
    pieces.find((piece) => piece.tag === tag),
    "a piece with this tag",
    tag,
  );
}

/** A state or a view. */
export interface WithUnits {
  readonly units: readonly Named[];
}

export function unitTagged<Position extends WithUnits>({ units }: Position, tag: string): Position["units"][number] {
  return tagged(units, tag);
}

export function unitAt<Unit extends { readonly at: Square }>(
  { units }: { readonly units: readonly Unit[] },
  at: Square,
): Unit | undefined {
  return units.find((unit) => unit.at === at);
}

export function unitsOf<T extends { readonly seat: Seat }>(
  { units }: { readonly units: readonly T[] },
  seat: Seat,
): T[] {
  return units.filter((unit) => unit.seat === seat);
}

export function squaresOf(pieces: readonly { readonly at: Square }[]): Square[] {
  return mapped(pieces, ({ at }) => at);
}

/** The unit as it would be on another square. V8 gives each spread's copies a class of their own, so one serves all rules. */
export function placedAt<Unit extends { readonly at: Square }>(unit: Unit, at: Square): Unit {
  return { ...unit, at };
}

export function nearestFirst<T extends { readonly at: Square }>(
  from: { readonly at: Square },
  things: readonly T[],
): T[] {
  return sortedBy(things, ({ at }) => distance(from.at, at));
}

/** For a game without teams, in which every unit on the board is in play. */
export function enemiesOf<Unit extends { readonly seat: Seat }>(
  { units }: { readonly units: readonly Unit[] },
  seat: Seat,
): Unit[] {
  return units.filter((unit) => unit.seat !== seat);
}

/** For a game whose turn names the unit that has begun to act. */
export function activeUnit<Unit extends { readonly tag: string }>(position: {
  readonly units: readonly Unit[];
  readonly turn: { readonly active?: string };
}): Unit | undefined {
  return position.units.find(({ tag }) => tag === position.turn.active);
}

export function takeTag(sides: readonly Pick<BattleSide, "tags" | "tagStems">[], seat: Seat, name: string): string {
  const { tags, tagStems } = present(sides[seat], "a side in this seat", seat);
  const tag = nextTag(tagStems?.[tags.length] || name, seat, sides.length, tags);
  tags.push(tag);
  return tag;
}
