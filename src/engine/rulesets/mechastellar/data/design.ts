import { z } from "zod";
import { SILHOUETTES } from "../../../core/scene.js";
import { ROLES, TRAITS } from "./traits.js";
import { bladeSchema, gunSchema } from "./weapons.js";

/** MST-UNIT-1. */
export const designSchema = z.object({
  name: z.string(),
  nickname: z.string().optional(),
  namedPilot: z.string().optional(),
  /** It is a player's own design (MST-DES-1). */
  isDesigned: z.literal(true).optional(),
  silhouette: z.enum(SILHOUETTES),
  role: z.enum(ROLES),
  pilot: z.int(),
  points: z.int(),
  frame: z.int(),
  performance: z.int(),
  hp: z.int(),
  move: z.int(),
  sensors: z.int(),
  shooting: z.int(),
  evade: z.int(),
  melee: z.int(),
  save: z.int(),
  guns: z.array(gunSchema),
  blade: bladeSchema,
  traits: z.array(z.enum(TRAITS)),
});
export type Design = z.infer<typeof designSchema>;
