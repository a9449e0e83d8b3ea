import { z } from "zod";

export const missionSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** Who wins and when it ends, for players. */
  goal: z.string(),
  blips: z.int(),
  /** How many of the blips lie in water. A mission with any needs a river. */
  riverBlips: z.int(),
  lastRound: z.int(),
  endsWhenAllFlipped: z.boolean(),
  /** The defender is drawn. It deploys first, has a Turret and cannot field Marines. */
  hasDefender: z.boolean(),
});
export type Mission = z.infer<typeof missionSchema>;

/** Ours (ME-SKIRM-1). */
const SKIRMISH: Mission = {
  id: "skirmish",
  name: "Skirmish",
  goal: "Most credits after 5 rounds wins. Kills and some blips pay credits.",
  blips: 6,
  riverBlips: 0,
  lastRound: 5,
  endsWhenAllFlipped: false,
  hasDefender: false,
};

/** ME-RIVER-1 to ME-RIVER-4. The round limit is ours (ME-RIVER-5). */
const RIVER_PATROL: Mission = {
  id: "river-patrol",
  name: "River Patrol",
  goal: "Most credits wins once every blip has been flipped. Kills and some blips pay credits.",
  blips: 14,
  riverBlips: 7,
  lastRound: 20,
  endsWhenAllFlipped: true,
  hasDefender: true,
};

/** The first is the default. */
export const MISSIONS: readonly Mission[] = [SKIRMISH, RIVER_PATROL];

/** ME-SETUP-2. */
export const POINTS = { least: 2, usual: 4, most: 6 } as const;
