import { z } from "zod";
import { battleMissionSchema } from "../../../skirmish/battle.js";
import type { PointsRange } from "../../../skirmish/set-up/options.js";

export const GAME = "MechaStellar";

export const missionSchema = battleMissionSchema.extend({
  /** Units are placed one at a time, anywhere (MST-SET-4). */
  isScattered: z.boolean(),
});
type Mission = z.infer<typeof missionSchema>;

/** MST-ARMY-5. */
export const POINTS: PointsRange = { least: 50, usual: 100, most: 1500 };

/** MST-MIS-1, MST-MIS-2. */
export const MISSIONS: readonly Mission[] = [
  {
    id: "battle",
    name: "Pitched Battle",
    goal: "Most VP after 5 rounds wins: a kill scores its Frame. Deploy at your own end.",
    lastRound: 5,
    isScattered: false,
  },
  {
    id: "encounter",
    name: "Chance Encounter",
    goal: "Most VP after 5 rounds wins: a kill scores its Frame. Place units in turn, anywhere.",
    lastRound: 5,
    isScattered: true,
  },
];
