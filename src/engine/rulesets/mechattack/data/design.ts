import { z } from "zod";
import { CREWS, ITEMS } from "./items.js";

export const designSchema = z.object({
  name: z.string(),
  body: z.enum(["mecha", "vehicle", "standard", "support"]),
  size: z.int(),
  crew: z.enum(CREWS),
  items: z.array(z.enum(ITEMS)),
});
export type Design = z.infer<typeof designSchema>;
export type Force = readonly Design[];
