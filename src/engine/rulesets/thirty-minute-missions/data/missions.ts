import { z } from "zod";

export const GAME = "30 Minute Missions";

export const missionSchema = z.object({ id: z.string(), name: z.string(), goal: z.string(), lastRound: z.int() });
type Mission = z.infer<typeof missionSchema>;

function mission(id: string, name: string, lastRound: number): Mission {
  const goal = `Wreck every enemy mecha. After ${lastRound} rounds, more mechas wins, then fewer injuries.`;
  return { id, name, goal, lastRound };
}

/** Both ours: TMM-G3, TMM-G4. The first is the default. */
export const MISSIONS: readonly Mission[] = [mission("skirmish", "Skirmish", 12), mission("clash", "Clash", 6)];
