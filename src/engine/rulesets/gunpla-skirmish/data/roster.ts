import { z } from "zod";
import { SILHOUETTES } from "../../../core/scene.js";
import { ARMOURS } from "./figures.js";

export const MOUNTS = ["right arm", "left arm", "head", "torso"] as const;

export const suitSchema = z.object({
  name: z.string(),
  /** What its tag is made from, where its name would not tell it from another suit. */
  callSign: z.string().optional(),
  /** It is a player's own design (GS-B1). */
  isDesigned: z.literal(true).optional(),
  points: z.int(),
  mobility: z.int(),
  armour: z.enum(ARMOURS),
  /** The radius of its explosion, in inches. */
  blast: z.int(),
  isAssaulter: z.boolean(),
  silhouette: z.enum(SILHOUETTES),
  /** The id of the weapon on each mount. */
  mounts: z.partialRecord(z.enum(MOUNTS), z.string()),
});
export type Suit = z.infer<typeof suitSchema>;

/** GS-U1 to GS-U6. Only the prices of the GiNN and the Gelgoog are the author's. */
// biome-ignore format: a table reads best with each suit in the same two rows.
export const HANGAR: readonly Suit[] = [
  { name: "GiNN", points: 100, mobility: 2, armour: "C", blast: 3, isAssaulter: true,
    silhouette: "suit", mounts: { "right arm": "M68", "left arm": "sword" } },
  { name: "GiNN Insurgent", callSign: "Insurgent", points: 90, mobility: 2, armour: "D", blast: 3, isAssaulter: true,
    silhouette: "melee-suit", mounts: { "right arm": "M68", "left arm": "mace" } },
  { name: "Union Flag", callSign: "Flag", points: 110, mobility: 3, armour: "D", blast: 2, isAssaulter: true,
    silhouette: "melee-suit", mounts: { "right arm": "linear", "left arm": "lance" } },
  { name: "Gelgoog", points: 150, mobility: 2, armour: "B", blast: 4, isAssaulter: true,
    silhouette: "heavy-suit", mounts: { "right arm": "rifle", "left arm": "saber" } },
  { name: "Artillery suit", points: 160, mobility: 1, armour: "B", blast: 5, isAssaulter: false,
    silhouette: "artillery-suit", mounts: { "right arm": "bazooka", head: "vulcans", torso: "cannon" } },
  { name: "Prototype suit", points: 320, mobility: 3, armour: "A", blast: 5, isAssaulter: true,
    silhouette: "suit", mounts: { "right arm": "high-yield", "left arm": "saber", head: "vulcans", torso: "shotgun" } },
];

export const pilotSchema = z.object({
  name: z.string(),
  points: z.int(),
  accuracy: z.int(),
  reaction: z.int(),
  trait: z.enum(["Untrained", "Nerves of Steel"]).optional(),
});
export type Pilot = z.infer<typeof pilotSchema>;

/** GS-L1 to GS-L3. The first flies any suit whose pilot is not named. */
export const PILOTS: readonly Pilot[] = [
  { name: "Rookie", points: 10, accuracy: 0, reaction: 0, trait: "Untrained" },
  { name: "Veteran", points: 30, accuracy: 1, reaction: 1 },
  { name: "Ace", points: 50, accuracy: 1, reaction: 2, trait: "Nerves of Steel" },
];

export const equipmentSchema = z.object({
  name: z.enum(["Psychoframe", "Anti-beam coating", "Barrier", "Hyper mega launcher"]),
  aliases: z.array(z.string()),
  points: z.int(),
  effect: z.string(),
});
export type Equipment = z.infer<typeof equipmentSchema>;

/** GS-E1 to GS-E4. */
export const EQUIPMENT: readonly Equipment[] = [
  { name: "Psychoframe", aliases: [], points: 30, effect: "+1 Mobility" },
  {
    name: "Anti-beam coating",
    aliases: ["coating"],
    points: 10,
    effect: "its solid melee weapon lasts a round longer against a beam",
  },
  {
    name: "Barrier",
    aliases: ["I-field", "beam shield", "GN shielding"],
    points: 60,
    effect: "torso and cockpit are armour S against shots while the left arm lasts",
  },
  { name: "Hyper mega launcher", aliases: ["launcher"], points: 60, effect: "replaces the right-hand weapon" },
];
