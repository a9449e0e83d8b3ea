import type { Seat } from "../basics/seat.js";
import type { Line } from "../text/lines.js";

/** What a battle report needs besides the standard events. The game has ended by then, so it may read the whole state. */
export interface ReportRules<State> {
  /** What damage is counted in: "injuries". */
  readonly damageIn: string;
  /** Every tag that each side has given to a unit. */
  tags(state: State): ReadonlyMap<Seat, readonly string[]>;
  /** The round that is being played, as the headline counts them. */
  round(state: State): number;
  /** A seat's score, which is used only to see who was ahead. */
  score(state: State, seat: Seat): number;
  /** Returns lines that reveal the secrets that no seat knew, such as face-down markers. */
  unseen?(state: State): Line[];
}

export function tagsBySeat({ sides }: { readonly sides: readonly { tags: string[] }[] }): Map<Seat, string[]> {
  return new Map(sides.map(({ tags }, seat) => [seat, tags]));
}
