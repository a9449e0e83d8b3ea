import { present } from "../basics/lists.js";
import type { Seat } from "../basics/seat.js";

/** The view of someone who has a seat. */
export type Seated<View extends { readonly own?: unknown }> = View & { readonly own: NonNullable<View["own"]> };

export function isPlayerView<View extends { readonly own?: unknown }>(view: View): view is Seated<View> {
  return view.own !== undefined;
}

export function sideOf<Side>({ sides }: { readonly sides: readonly Side[] }, seat: Seat): Side {
  return present(sides[seat], `seat ${seat}`);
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

/** The seat with the highest score, or none if that is shared. */
export function soleLeader(scores: readonly number[]): Seat[] {
  const leaders = [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores));
  return leaders.length === 1 ? leaders : [];
}

/** In a game for two. */
export function opponentOf(seat: Seat): Seat {
  return 1 - seat;
}
