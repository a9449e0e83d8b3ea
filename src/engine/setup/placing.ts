import { allSquares, rowOf, type Size, type Square } from "../board/square.js";
import { choose, type Field, type Filling, type Form } from "../form.js";
import { type Named, squareField } from "../pieces.js";
import type { Seat } from "../seat.js";
import type { Table } from "../table.js";
import { homeSquare, type MusterEvent } from "./mustering.js";

type Placed = Named & { readonly at: Square };

export interface Place {
  readonly type: "place";
  readonly unit: string;
  readonly at: Square;
}

/** The squares of so many rows at a side's own edge. */
export function edgeRows(size: Size, seat: Seat, rows: number): Square[] {
  const edge = rowOf(homeSquare(size, seat));
  return allSquares(size).filter((at) => Math.abs(rowOf(at) - edge) < rows);
}

/** Where a unit starts. `elsewhere` explains any square outside its zone. */
export function* chooseStart(
  size: Size,
  units: readonly Placed[],
  unit: Placed,
  zone: readonly Square[],
  elsewhere: string,
): Filling<Place> {
  function note(at: Square): string | undefined {
    const occupant = units.find((other) => other.at === at);
    return occupant && (occupant.tag === unit.tag ? "where it is now" : `swaps with ${occupant.tag}`);
  }
  const at = yield* choose(squareField(size, zone, { prompt: `Where does ${unit.tag} start?`, elsewhere, note }));
  return { type: "place", unit: unit.tag, at };
}

export function placingForm<Unit, Action>(units: Field<Unit>, place: (unit: Unit) => Filling<Action>): Form<Action> {
  return {
    id: "place",
    label: "Place",
    verb: "deploy",
    summary: "Choose where a unit starts",
    *fill() {
      return yield* place(yield* choose(units));
    },
  };
}

/** Puts planned units on the board where they stand, for all to see. */
export function deploy<Unit extends Placed>(
  table: Pick<Table<{ readonly units: Unit[] }, MusterEvent>, "state" | "announce">,
  seat: Seat,
  units: readonly Unit[],
): void {
  table.state.units.push(...units);
  table.announce({ type: "deployed", seat, places: units.map(({ tag, at }) => ({ tag, place: at })) });
}
