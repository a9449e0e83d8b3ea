import type { Seat } from "../basics/seat.js";
import type { Facing } from "../board/facing.js";
import type { BoardMap, Ground } from "../board/map.js";
import type { Size, Square } from "../board/square.js";

/** What one viewer sees of a game, in shapes that belong to no ruleset. The renderers draw nothing else. */
export interface Scene {
  /** "Skirmish · Crossroads" */
  readonly title: string;
  /** "Round 2 of 6 · Red to play" */
  readonly headline: string;
  readonly size: Size;
  /** By row, then column. */
  readonly ground: readonly (readonly Ground[])[];
  /** What each kind of ground on this map does, in two or three words. */
  readonly legend: readonly { readonly ground: Ground; readonly effect: string }[];
  readonly sides: readonly SceneSide[];
  readonly tokens: readonly Token[];
  readonly markers: readonly Marker[];
  readonly areas?: readonly Area[];
  /** The moves and attacks of the latest turn, oldest first. */
  readonly trails: readonly Trail[];
  /** The units lost in the latest turn. */
  readonly losses?: readonly Loss[];
}

export interface Loss {
  readonly seat: Seat;
  /** Absent if version 0.1.0 stored the loss. */
  readonly tag?: string;
  readonly at: Square;
}

/** Squares that a mission is about, such as an exit. */
export interface Area {
  readonly label: string;
  /** What the area is for, in a few words. */
  readonly purpose: string;
  /** For those who cannot see the board: "row 24". */
  readonly where: string;
  readonly squares: readonly Square[];
}

export interface SceneSide {
  readonly seat: Seat;
  /** "2½ credits" */
  readonly score: string;
  /** Public facts about the side, such as "2 hand cards". */
  readonly notes: readonly string[];
  readonly awaited: boolean;
}

export const SILHOUETTES = [
  "suit",
  "melee-suit",
  "artillery-suit",
  "heavy-suit",
  "tank",
  "truck",
  "aircraft",
  "pod",
  "fortress",
  "turret",
  "infantry",
] as const;
export type Silhouette = (typeof SILHOUETTES)[number];

export interface Gauge {
  readonly left: number;
  readonly full: number;
}

export interface Token {
  /** Three to five letters and digits, unique in the game. */
  readonly tag: string;
  /** May be a player's own text. */
  readonly name: string;
  readonly seat: Seat;
  readonly at: Square;
  readonly silhouette: Silhouette;
  /** The figures that matter in a fight: "R4 M4 D4". */
  readonly profile: string;
  /** At most about 20 steps. `text` words it where they are not simply hits: "1200 of 2000 HP". */
  readonly health: Gauge & { readonly text?: string };
  readonly facing?: Facing;
  /** Present only while the unit's side is playing. At most 4 steps. */
  readonly actions?: Gauge;
  readonly badges: readonly Badge[];
  /** The unit's part in the mission, if it has one: "stolen unit". */
  readonly prize?: string;
}

/** A card that a unit carries, or a marker on it. */
export interface Badge {
  readonly kind: "card" | "marker";
  /** One character, explained by the legend. */
  readonly glyph: string;
  readonly label: string;
}

/** Something on the ground that is not a unit. It may share a square with a token or another marker. */
export interface Marker {
  readonly at: Square;
  /** `hidden` is face down, `scanned` is face down but known to this viewer, `open` is known to all. */
  readonly face: "hidden" | "scanned" | "open";
  /** What players type to name it, as the 3 of "blip 3". */
  readonly number?: number;
  /** One character for what it is, explained by the legend. Absent while hidden. */
  readonly glyph?: string;
  /** What kind of thing it is, the same for all of its kind: "Blip", "Intel". */
  readonly label: string;
  /** How far its effect reaches, in squares. */
  readonly radius?: number;
}

export interface Trail {
  readonly kind: "move" | "shot" | "melee";
  readonly seat: Seat;
  /** The squares of a move, or at least its corners, or the two ends of an attack. */
  readonly path: readonly Square[];
  /** The hits that an attack scored. */
  readonly hits?: number;
  /** The tags of the unit that acted and of the unit that it attacked. Absent if version 0.1.0 stored the trail. */
  readonly tag?: string;
  readonly target?: string;
}

/** A trail, or the one square on which a unit was lost. */
export type TrailOrLoss = Omit<Trail, "kind"> & { readonly kind: Trail["kind"] | "loss" };

/** What a player's chosen unit can do, drawn over their private board. */
export interface Highlights {
  readonly unit?: string;
  /** `cost` is 1 for one plain move, and more for further moves or an extra effort. */
  readonly squares: readonly { readonly at: Square; readonly cost: number }[];
  /** `chance` is that the attack succeeds, from 0 to 1. */
  readonly targets: readonly { readonly at: Square; readonly chance: number; readonly isMelee?: boolean }[];
  /** Squares that the picture must keep in view, most important first. */
  readonly focus?: readonly Square[];
}

export const NO_HIGHLIGHTS: Highlights = { squares: [], targets: [] };

/** The part of a scene that a ruleset supplies. The rest follows from its map and its progress. */
export interface RulesetScene extends Pick<Scene, "tokens" | "markers" | "areas"> {
  readonly trails: readonly TrailOrLoss[];
  readonly mission: string;
  readonly map: BoardMap;
  /** "1 stick = 3 squares" */
  readonly scale: string;
  /** What each kind of ground does, in two or three words. */
  readonly effects: Readonly<Partial<Record<Ground, string>>>;
  /** By seat. */
  readonly sides: readonly Pick<SceneSide, "score" | "notes">[];
  /** The side that the rules run in co-op. */
  readonly enemy?: Pick<SceneSide, "score" | "notes">;
}
