import { present } from "./lists.js";
import type { Seat } from "./seat.js";

/** The view of someone who has a seat. */
export type Seated<View extends { readonly own?: unknown }> = View & Required<Pick<View, "own">>;

export function isPlayerView<View extends { readonly own?: unknown }>(view: View): view is Seated<View> {
  return view.own !== undefined;
}

export function sideOf<Side>({ sides }: { readonly sides: readonly Side[] }, seat: Seat): Side {
  return present(sides[seat], `seat ${seat}`);
}

/** The seat with the highest score, or none if that is shared. */
export function soleLeader(scores: readonly number[]): Seat[] {
  const leaders = [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores));
  return leaders.length === 1 ? leaders : [];
}
