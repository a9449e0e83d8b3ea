import { z } from "zod";
import { mapSchema } from "../../board/map.js";
import type { Match } from "../match.js";
import type { GameOptions } from "../ruleset.js";

/** Every ruleset's scenario keeps the options that it takes under their own names. */
const chosenSchema = z.object({
  mission: z.object({ id: z.string() }),
  map: mapSchema,
  players: z.int().optional(),
  teams: z.int().optional(),
  points: z.int().optional(),
  measure: z.enum(["inches", "centimetres"]).optional(),
});

/** The options that would set up the same battle again. The map is the game's own copy, as a server's may have gone. */
export function gameOptionsOf({ state }: Match): GameOptions {
  const { mission, ...chosen } = chosenSchema.parse(state.scenario);
  return { ...chosen, mission: mission.id };
}
