import { z } from "zod";
import { battleMissionSchema } from "../../../skirmish/battle.js";
import type { PointsRange } from "../../../skirmish/set-up/options.js";

export const GAME = "MechAttack";

export const missionSchema = battleMissionSchema.extend({
  /** How many rows in from its own edge a side may deploy. */
  deploymentRows: z.int(),
});
type Mission = z.infer<typeof missionSchema>;

/** Ours (MA-T1, MA-T8). */
export const MISSIONS: readonly Mission[] = [
  {
    id: "battle",
    name: "Battle",
    goal: "Put every enemy unit out of play. After round 8, the side that has put more points out of play wins.",
    lastRound: 8,
    deploymentRows: 3,
  },
];

/** Ours (MA-B10, MA-B11). */
export const POINTS: PointsRange = { least: 6, usual: 12, most: 30 };
export const MAX_UNITS = 12;

/** Ours (MA-B12). Each full `points` of the game allows two units, and one of the two may be infantry. */
export const PAIRS_OF_UNITS = { points: 5, unitsAlwaysAllowed: 4 } as const;
