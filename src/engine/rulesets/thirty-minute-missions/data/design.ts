import { z } from "zod";
import { ABILITIES } from "./abilities.js";

export const PARTS = ["arm", "legs", "torso", "head"] as const;
export type Part = (typeof PARTS)[number];
export const partsSchema = z.record(z.enum(PARTS), z.int());

export const DAMAGE_TYPES = ["Kinetic", "Energy"] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export const REACHES = ["ranged", "short", "melee"] as const;
export const INJURY_DICE = [4, 6, 8] as const;

export const weaponSchema = z.object({
  name: z.string(),
  reach: z.enum(REACHES),
  type: z.enum(DAMAGE_TYPES),
  die: z.literal(INJURY_DICE),
  isFinesse: z.boolean(),
  isHeavy: z.boolean(),
});
export type Weapon = z.infer<typeof weaponSchema>;

export const designSchema = z.object({
  name: z.string(),
  /** In inches. */
  speed: z.number(),
  hp: partsSchema,
  /** Every mecha has one. Husks and roy roys don't. */
  resists: z.enum(DAMAGE_TYPES).optional(),
  ability: z.enum(ABILITIES).optional(),
  weapons: z.array(weaponSchema),
});
export type Design = z.infer<typeof designSchema>;
