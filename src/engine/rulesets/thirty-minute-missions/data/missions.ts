import type { BattleMission } from "../../../skirmish/battle.js";

export const GAME = "30 Minute Missions";

function mission(id: string, name: string, lastRound: number): BattleMission {
  const goal = `Wreck every enemy mecha. After ${lastRound} rounds, more mechas wins, then fewer injuries.`;
  return { id, name, goal, lastRound };
}

/** Both ours: TMM-G3, TMM-G4. The first is the default. */
export const MISSIONS: readonly BattleMission[] = [mission("skirmish", "Skirmish", 12), mission("clash", "Clash", 6)];
