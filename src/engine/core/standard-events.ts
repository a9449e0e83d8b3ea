import type { Seat } from "../basics/seat.js";
import type { Square } from "../board/square.js";
import type { Named } from "../text/piece-names.js";

/** The chance of each number of hits. Negative hits fall on the attacker. */
export type HitOdds = ReadonlyMap<number, number>;

interface Harm {
  /** Absent for a trap, and for a loss that nobody caused. */
  readonly by?: Named;
  readonly target: Named;
}

/** An attack's hits as they were rolled, before anybody spends something to cancel them. */
export interface Attacked extends Harm {
  readonly type: "attacked";
  readonly hits: number;
  /** The odds can take milliseconds, so they are worked out only for a battle report. */
  odds(): HitOdds;
}

export interface Damaged extends Harm {
  readonly type: "damaged";
  readonly amount: number;
}

export interface Destroyed extends Harm {
  readonly type: "destroyed";
  readonly how: "destroyed" | "captured" | "shut down";
}

export type CombatEvent = Attacked | Damaged | Destroyed;

/** What happened, in terms that belong to no ruleset. Code outside a ruleset reads these, and never a game's own events. */
export type StandardEvent =
  | CombatEvent
  | { readonly type: "moved"; readonly unit: Named; readonly to: Square }
  | { readonly type: "left"; readonly unit: Named }
  | { readonly type: "scored"; readonly seat: Seat; readonly amount: number };

export function isCombat(event: StandardEvent): event is CombatEvent {
  return "target" in event;
}

/** Makes odds from a list in which `chances[n]` is the chance of n hits. */
export function hitOdds(chances: readonly number[]): HitOdds {
  return new Map(chances.entries());
}
