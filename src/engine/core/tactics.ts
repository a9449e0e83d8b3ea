import type { Random } from "../forms/random-play.js";

/** Something that the computer might do, given as a player would type it. */
export interface CandidateMove {
  /** The id of one of the seat's forms. */
  readonly form: string;
  /**
   * The values of the form's fields, in order. As in a typed command, any that are left out take their usual or only
   * option.
   */
  readonly values: readonly string[];
  /** What the move is expected to achieve, on any scale that ranks one position's candidates. */
  readonly worth: number;
}

export const END_TURN: CandidateMove = { form: "end", values: [], worth: 0 };

/** `plain` weighs what an action does. `wary` also weighs what the enemy could do about it. */
export type Outlook = "plain" | "wary";

/** Judges the positions of one game, for any seat. It may remember what follows from the scenario alone. */
export interface Evaluator<View> {
  /**
   * Returns a few good and different moves for the viewer, in any order. It is called only once the battle has begun,
   * while the game waits for the viewer. Every candidate is legal, and taking the best each time must end the turn.
   */
  candidates(view: View, outlook: Outlook): readonly CandidateMove[];
  /** Roughly the viewer's chance of winning an unfinished game, from 0 to 1. */
  score(view: View): number;
}

/** What the computer player needs to know about a game. It is given views alone. */
export interface Tactics<State, View> {
  /** The computer's standing orders, by topic, where they differ from the usual ones. None may be left at "ask me". */
  readonly orders: Readonly<Record<string, string>>;
  readonly search: SearchLimits;
  /**
   * Returns a state of a battle in progress that would give this view. Whatever the view hides is sampled at random.
   */
  determinize(view: View, random: Random): State;
  evaluator(view: View): Evaluator<View>;
}

export interface SearchLimits {
  /** How many of the best candidate moves are searched. */
  readonly breadth: number;
  /** How many hand-overs each play-out lasts: 1 stops as the turn ends, and 2 after the reply. */
  readonly depth: number;
  /** How many actions one decision may simulate in all. */
  readonly work: number;
}

/** Turns a lead into a chance of winning. A lead of one `swing` wins about three games in four. */
export function chanceFromLead(lead: number, swing: number): number {
  return 1 / (1 + Math.exp(-lead / swing));
}
