import type { Random } from "../forms/random-play.js";
import type { Matchup, Profile, Sketch, TerrainRules } from "./sketch.js";

/** What the computer player needs to know about a game. It is given views alone. */
export interface Planning<State, View, Fighter extends Profile = Profile> {
  /** The computer's standing orders, by topic, where they differ from the usual ones. None may be left at "ask me". */
  readonly orders?: Readonly<Record<string, string>>;
  readonly terrain: TerrainRules;
  /** How much `easy` minds the enemy's reply, in a game where it would be helpless without. `hard` minds it about 1. */
  readonly easyFear?: number;
  /**
   * Plans cover moves, attacks and errands. The computer weighs any other form by trying it under the rules. `easy`
   * tries only these forms, and those that are urgent.
   */
  readonly routine?: readonly string[];
  /** The forms that only improve an attack. Both levels try them, and only just before one. */
  readonly boosts?: readonly string[];
  /** The forms that are never tried, because plans cover them whatever their verbs. */
  readonly planned?: readonly string[];
  /** The forms that even `hard` tries only while they are urgent, as a trial can't see what they cost otherwise. */
  readonly whenUrgent?: readonly string[];
  /** Returns a state of a battle in progress that would give this view. Whatever the view hides is sampled at random. */
  determinize(view: View, random: Random): State;
  /** The view is that of a seat. */
  sketch(view: View): Sketch<Fighter>;
  matchup(attacker: Fighter, target: Fighter): Matchup;
}
