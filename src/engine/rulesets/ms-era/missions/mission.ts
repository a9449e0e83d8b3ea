import type { Reason } from "../../../basics/refusal.js";
import type { Seat } from "../../../basics/seat.js";
import type { BoardMap } from "../../../board/map.js";
import type { Square } from "../../../board/square.js";
import type { Area } from "../../../core/scene.js";
import type { BlipKind } from "../data/blips.js";
import type { Design } from "../data/design.js";
import type { MissionData } from "../data/missions.js";
import type { Blip, GameTable, Position, Scenario, State, Unit, View } from "../state.js";

/**
 * One mission's rules, as hooks that the rest of the game calls. Its figures are read from `scenario.mission`, the
 * game's own copy of `data`.
 */
export interface Mission {
  readonly data: MissionData;

  /** What a map lacks for this mission, to follow "it needs". */
  lackOf?(map: BoardMap): string | undefined;
  /** Where so many blips go, keeping `margin` squares from the edges where units start. */
  blipAreas(scenario: Scenario, blips: number, margin: number): BlipArea[];
  /** Changes the kinds that were drawn. */
  blipKinds?(drawn: readonly BlipKind[], scenario: Scenario): BlipKind[];
  /** Where a unit starts, and where Backup arrives. */
  zone(position: Position, unit: StartingUnit): Zone;
  /** Whether the seat may field no unit that is fast or costs ½. */
  barsQuickExits?(position: Position, seat: Seat): boolean;
  /** Prepares whatever comes before forces are chosen. */
  open?(state: State): void;

  /** What a side is after, in a sentence, where that depends on its role. */
  goalOf?(position: Position, seat: Seat): string | undefined;
  /** What the unit should go for, apart from ordinary kills and blips. A co-op enemy's exit also picks its script. */
  objectives?(position: Position, unit: Unit): Objective[];
  /** What the board marks for everyone. */
  areas?(position: Position): Area[];
  /** How the mission stands, in a few words for the headline. */
  status?(view: View): string | undefined;

  whyNotAttack?(attacker: Unit, target: Unit, style: "shot" | "melee" | "barrage"): Reason | undefined;
  /** `hits` have landed on a prize, not counting any beyond those that it had left. */
  onPrizeHit?(table: GameTable, prize: Unit, hits: number, source: HitSource): void;
  /** Whether a prize that loses its last hit in this way is captured, in place of being destroyed. */
  isCapture?(source: HitSource): boolean;
  /** Called once a prize has been destroyed or captured. */
  onPrizeLost?(table: GameTable, prize: Unit, source: HitSource): void;
  /** Called once a unit has left by the squares of its `leave` objective, or been carried off by one that did. */
  onExit?(table: GameTable, unit: Unit): void;
  /** Returns an enemy that lay in ambush at the blip. A blip that this removes has no other effect. */
  onFlip?(table: GameTable, flipper: Unit, blip: Blip): Unit | undefined;
  sitsOut?(state: State, seat: Seat): boolean;
  /** Called once every player has had a turn. In co-op, that is as the enemy's turn begins. */
  afterRound?(table: GameTable): void;

  /**
   * Why the mission is over, on its own terms. It is asked after every action, and again as each turn ends. Any mission
   * also ends at its round limit, and when only one side is left in it (ME-WIN-2).
   */
  ending?(state: State, isTurnOver: boolean): string | undefined;
  /** Whether the active player will get no further turn, though the round limit has not been reached. */
  isLastTurn?(view: View): boolean;
  /** Whether it pays through `awardGetaway`, which the briefing then explains (ME-WIN-5). */
  readonly hasGetaway?: true;
  /** Why no unit may leave the board yet. */
  whyNotLeave?(view: View): string | undefined;
  /** Why the players of a co-op mission lose, if it ends now. */
  whyFailed?(view: View): string | undefined;
}

/** So many blips, each somewhere among these squares. */
export interface BlipArea {
  readonly squares: readonly Square[];
  readonly blips: number;
}

export type StartingUnit = Design & Pick<Unit, "seat" | "prize">;

export interface Zone {
  readonly squares: readonly Square[];
  /** Where Sortie gathers the units that it deploys, taking each post in turn. */
  readonly posts: readonly Square[];
  /** To follow "starts": "on your own edge, which is row 16". */
  readonly rule: string;
  /** How far a unit must start from every other, in squares. */
  readonly spacing?: number;
  /** Where an enemy that plays first may start. Sortie deploys out of its sight where it can (ME-SETUP-8). */
  readonly enemyStarts?: readonly Square[];
}

/** `worth` is in credits: what the unit's team gains by it or denies the other, beyond any kill reward. */
export type Objective = PlaceObjective | UnitObjective;

export interface PlaceObjective {
  /** `leave` the board by these squares, `reach` any of them, or `hold` them against an enemy who wants them. */
  readonly aim: "leave" | "reach" | "hold";
  /** Where the board marks the place, this is the label of that area. */
  readonly name: string;
  readonly squares: readonly Square[];
  readonly worth: number;
}

export interface UnitObjective {
  /** To `capture` a unit is to deal its last hit in melee. */
  readonly aim: "attack" | "capture" | "protect";
  readonly tag: string;
  readonly worth: number;
}

/** Who is paid for a kill, and who takes the Revenge marker. A Boobytrap has no unit, and Resistance has neither. */
export interface HitSource {
  readonly seat?: Seat;
  readonly unit?: Unit;
  /** The point of its run that a Jet shoots from. The Jet itself already holds the square where the run ends. */
  readonly from?: Square;
  readonly isMelee?: boolean;
}
