import type { Armour } from "./figures.js";

/**
 * What a suit of a player's own design costs (GS-B2, GS-B3). All of it is ours. The figures and weapons that have a
 * price here are the ones that a design may have.
 */

/** `blast` is the radius of the suit's explosion, in inches. */
export const BODIES: readonly { readonly armour: Armour; readonly points: number; readonly blast: number }[] = [
  { armour: "D", points: 50, blast: 3 },
  { armour: "C", points: 60, blast: 3 },
  { armour: "B", points: 90, blast: 4 },
  { armour: "A", points: 200, blast: 5 },
];

/** GS-B2. In a smaller game, few forces can bring a weapon that gets through armour A. */
export const LEAST_POINTS_FOR_ARMOUR_A = 350;

/** No step costs more than a Psychoframe, which would otherwise be the cheaper way to it. */
export const MOBILITIES: readonly { readonly mobility: number; readonly points: number }[] = [
  { mobility: 1, points: 0 },
  { mobility: 2, points: 10 },
  { mobility: 3, points: 40 },
];

/** How many weapons fit in each place. */
export const ROOM = { hand: 2, head: 1, torso: 1 } as const;

export interface WeaponOffer {
  /** The weapon's id in the armoury. */
  readonly id: string;
  readonly points: number;
  readonly place: keyof typeof ROOM;
  readonly aliases: readonly string[];
}

export const WEAPON_OFFERS: readonly WeaponOffer[] = [
  { id: "M68", points: 40, place: "hand", aliases: ["Machine gun", "Assault machine gun"] },
  { id: "linear", points: 25, place: "hand", aliases: [] },
  { id: "bazooka", points: 15, place: "hand", aliases: [] },
  { id: "rifle", points: 40, place: "hand", aliases: [] },
  { id: "high-yield", points: 55, place: "hand", aliases: ["High-yield rifle"] },
  { id: "launcher", points: 115, place: "hand", aliases: [] },
  { id: "saber", points: 10, place: "hand", aliases: ["Beam sabre", "Sabre"] },
  { id: "sword", points: 5, place: "hand", aliases: [] },
  { id: "lance", points: 5, place: "hand", aliases: [] },
  { id: "mace", points: 5, place: "hand", aliases: [] },
  { id: "vulcans", points: 5, place: "head", aliases: ["Vulcan", "Head vulcan"] },
  { id: "shotgun", points: 10, place: "torso", aliases: [] },
  { id: "cannon", points: 65, place: "torso", aliases: [] },
];
