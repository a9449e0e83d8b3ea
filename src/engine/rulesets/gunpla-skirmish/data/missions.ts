import type { BattleMission } from "../../../skirmish/battle.js";
import type { PointsRange } from "../../../skirmish/set-up/options.js";

export const GAME = "Gunpla Skirmish";

/** GS-G7. */
export const MISSIONS: readonly BattleMission[] = [
  {
    id: "battle",
    name: "Battle",
    goal: "Put every enemy suit out of action. After round 8, the side that has put more points out of action wins.",
    lastRound: 8,
  },
];

/** GS-G3. */
export const POINTS: PointsRange = { least: 250, usual: 500, most: 1000 };
