import type { Seat } from "../basics/seat.js";
import type { Named } from "../skirmish/pieces.js";
import type { Line } from "../text/lines.js";

/** The chance of each number of hits. Negative hits fall on the attacker. */
export type HitOdds = ReadonlyMap<number, number>;

/** An attack's dice beside its odds, before anybody spends something to cancel the hits. */
export interface AttackDeed {
  readonly type: "attack";
  /** Absent for a trap. */
  readonly by?: Named;
  readonly target: Named;
  readonly hits: number;
  readonly odds: HitOdds;
}

export type Loss = "destroyed" | "captured" | "shut down";

/** What a battle report is made of, in terms that belong to no ruleset. */
export type Deed =
  | AttackDeed
  | { readonly type: "damage"; readonly by?: Named; readonly target: Named; readonly amount: number }
  | { readonly type: "loss"; readonly by?: Named; readonly target: Named; readonly how: Loss };

/** What a ruleset says of a game that has ended. Nothing is secret by then, so it may read the state. */
export interface Chronicle<State, Event> {
  /** What damage is counted in: "injuries". */
  readonly damageIn: string;
  /** From the events of one whole action, in order. */
  deeds(events: readonly Event[]): Deed[];
  /** Every tag that each side has given to a unit. */
  tags(state: State): ReadonlyMap<Seat, readonly string[]>;
  /** The round that is being played, as the headline counts them. */
  round(state: State): number;
  /** Only ever compared, to see who was ahead. */
  score(state: State, seat: Seat): number;
  /** Secrets that belong to no seat. */
  unseen?(state: State): Line[];
}

/** From the chance of each number of hits, from none up. */
export function hitOdds(chances: readonly number[]): HitOdds {
  return new Map(chances.entries());
}

export function tagsBySeat({ sides }: { readonly sides: readonly { tags: string[] }[] }): Map<Seat, string[]> {
  return new Map(sides.map(({ tags }, seat) => [seat, tags]));
}
