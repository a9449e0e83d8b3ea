import type { Random } from "../forms/random-play.js";
import type { Matchup, Profile, Sketch, TerrainRules } from "./sketch.js";

/** When either level of the computer tries a form. */
export type WhenTried = "always" | "before an attack" | "when urgent" | "never";

/** What the computer player needs to know about a game. It is given views alone. */
export interface Planning<State, View, Fighter extends Profile = Profile> {
  /** The computer's standing orders, by topic, where they differ from the usual ones. None may be left at "ask me". */
  readonly orders?: Readonly<Record<string, string>>;
  readonly terrain: TerrainRules;
  /** How much `easy` minds the enemy's reply, in a game where it would be helpless without. `hard` minds it about 1. */
  readonly easyFear?: number;
  /**
   * Plans cover moves, attacks and errands. The computer weighs any other form by trying it under the rules: `hard` tries
   * them all, and `easy` only the urgent ones. This gives the exceptions, by form id.
   */
  readonly tried?: Readonly<Record<string, WhenTried>>;
  /** How many decisions `hard` may imagine before an action, in a game whose turns have time for more than the usual. */
  readonly lookAhead?: number;
  /** A turn has so many actions that `hard` has time to imagine only the rest of its own. */
  readonly hasLongTurns?: boolean;
  /** Returns a state of a battle in progress that would give this view. Whatever the view hides is sampled at random. */
  determinize(view: View, random: Random): State;
  /** The view is that of a seat. */
  sketch(view: View): Sketch<Fighter>;
  matchup(attacker: Fighter, target: Fighter): Matchup;
}
