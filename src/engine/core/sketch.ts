import type { BoardMap } from "../board/map.js";
import type { Square } from "../board/square.js";
import type { ActionKey } from "../forms/legal-actions.js";

/**
 * A sketch is a position as the computer's planner sees it, in terms that belong to no game. Worths are in the game's
 * own score, such as credits.
 */

/** What a unit's attacks are expected to do to one target. */
export interface Harm {
  /** The chance that they put it out. */
  readonly kill: number;
  /** The share of its present health that it loses and survives. */
  readonly wound: number;
  /** The reserves that they cost their side, such as ammunition, less any that they cost the other. It is a share of the target too. */
  readonly spent?: number;
  /** The share of the attacks that an early kill is expected to leave for another target. */
  readonly spare?: number;
  /** It also falls on any enemy within the attacker's `blastWidth` of the target. */
  readonly isBlast?: boolean;
}

export interface Melee {
  readonly dealt: Harm;
  readonly taken: Harm;
  /** How many squares the attack itself carries the unit to get into contact, less any `length` that it has gone. */
  readonly lunge: number;
  /** The unit can shoot first, and that is not counted in `dealt`. */
  readonly followsShot?: boolean;
}

/** A game can number further kinds of line, such as one into cover. */
export const SIGHT = { blocked: 0, clear: 1 } as const;

/** All that one unit could do to another in a turn, of which so many `moves` go on other things. */
export interface Matchup {
  /** The ranges in squares, from the shortest up, between which shots are alike. There is no shot beyond the last. */
  readonly bands: readonly number[];
  /** `range` is one of the bands. */
  shoot(range: number, sight: number, moves: number): Harm | undefined;
  /** Absent in a game with no melee. `hasMoved` says that at least one of the moves comes first. */
  fight?(moves: number, hasMoved: boolean): Melee | undefined;
}

/**
 * All of a unit that its matchups depend on, as plain JSON. A game extends it. Matchups are remembered by their two
 * profiles, so the less that one holds, such as a tag or a square, the more often they are used again.
 */
export interface Profile {
  /** How many squares the unit can go with no moves, with one, and so on. */
  readonly reach: readonly number[];
  /** The index of one of the game's `gaits`. */
  readonly gait: number;
  /** Its attack can catch two units that are nearer to each other than this. */
  readonly blastWidth?: number;
}

/** A unit on the board. */
export interface Figure<Fighter extends Profile = Profile> {
  readonly tag: string;
  readonly at: Square;
  /** It is on the viewer's team. */
  readonly isFriend: boolean;
  /** What its loss does to the lead. */
  readonly bounty: number;
  /** What it would cost to field. */
  readonly price: number;
  /** From 1 when it is unhurt, down to 0. */
  readonly health: number;
  /** It has yet to act in this round. */
  readonly isWaiting: boolean;
  /** The tag of a unit that it must attack if it can. */
  readonly rival?: string;
  /** The unit as a target, and as it will be when its next turn begins. */
  readonly profile: Fighter;
  /** The unit as a target while it touches an enemy, if that differs. */
  readonly engaged?: Fighter;
  /** What the viewer could do with it now: none if it can't act, and two if it may or may not be given something. */
  turns?(): readonly UnitTurn<Fighter>[];
}

/** A square that the rules let a unit move to now. */
export interface Stop {
  readonly to: Square;
  readonly moves: number;
  /** How much of the unit's reach it uses, in a game where the rest of a move is not lost. */
  readonly length?: number;
  /** The worth of the reserves that it uses up. */
  readonly cost?: number;
}

/** Something other than an attack that is worth going for. It is done from its square or any next to that. */
export interface Errand {
  /** Only one unit is sent on each. */
  readonly id: string;
  readonly at: Square;
  readonly worth: number;
  /** The friend whose health it raises, and to what. That is worth something besides. */
  readonly heals?: { readonly tag: string; readonly health: number };
  /** How many moves doing it takes the place of. */
  readonly moves: number;
  /** Absent if arriving is enough. */
  readonly action?: ActionKey;
}

/** Where the mission wants a unit, however far away that is. */
export interface Duty {
  readonly squares: readonly Square[];
  readonly worthPerSquare: number;
}

export type AttackStyle = "shoot" | "melee";

/** What is left of one unit's turn. */
export interface UnitTurn<Fighter extends Profile = Profile> {
  /** The unit as it is now. */
  readonly profile: Fighter;
  readonly stops: readonly Stop[];
  /** It may move after it has attacked. */
  readonly canFallBack: boolean;
  /** Names something of its side's that this turn uses up, so that no other unit can count on it. */
  readonly claim?: string;
  readonly errands?: readonly Errand[];
  readonly duty?: Duty;
  /** For limits that a matchup can't know of, such as a facing. */
  mayAttack?(from: Square, target: string, style: AttackStyle): boolean;
  /** The first action of a move. Without this, it is the form `move` with the unit and the square. */
  move?(stop: Stop): ActionKey;
  /**
   * The first action of an attack from where it stands. Without this, it is `shoot` or `melee` with the two tags. `moves`
   * is how many of its profile's moves the plan spends in the whole turn, which the attack must leave it enough for.
   */
  attack?(target: string, style: AttackStyle, moves: number): ActionKey | undefined;
}

export interface Sketch<Fighter extends Profile = Profile> {
  readonly map: BoardMap;
  readonly round: number;
  /** How many rounds follow this one, at most. */
  readonly roundsLeft: number;
  /** The tag of the unit that must finish its turn before another acts. */
  readonly active?: string;
  /** The tag of a unit that has moved in this turn, if nothing has moved or attacked since. */
  readonly justMoved?: string;
  /** The viewer's team's score, less that of the best of the others. */
  readonly lead: number;
  /** The worth of what the viewer's team has in hand, such as cards, less any of the others' that it can use up. */
  readonly reserves: number;
  readonly figures: readonly Figure<Fighter>[];
}

/** What the ground does, whatever stands on it. */
export interface TerrainRules {
  /** The kind of line from a shooter to its target. */
  sight(map: BoardMap, from: Square, to: Square): number;
  /** How many kinds of line there are, counting a blocked one. */
  readonly sights: number;
  /** For each way that units get about, whether it can cross a square. */
  readonly gaits: readonly ((map: BoardMap, at: Square) => boolean)[];
}
