/** The numbers that the rules use. Those whose ids are rulings are ours, and can be corrected here. */

export const D10 = 10;

/** MST-ARMY-2, MST-ARMY-5, MST-ARMY-6, MST-ARMY-8, MST-UNIT-1. */
export const ARMY = {
  fewestUnits: 3,
  mostUnits: 30,
  baseUnits: 2,
  pointsPerUnit: 50,
  pilotLevelCost: 20,
  performanceCost: 10,
  roleChangeCost: 10,
  bestPerformance: 10,
};

/** MST-SET-4, in inches. */
export const DEPLOYMENT_GAP = 16;

/** MST-ACT-5, MST-MOV-4, MST-TRT-7. */
export const TIMED_EVADE = { "Full Throttle": 1, "Flight Mode": 1, "Gunner's Gambit": -1 };

/** MST-SHO-2, MST-SHO-4, MST-SHO-8, MST-MEL-12, MST-TRT-7. */
export const SHOOTING = {
  easiest: 2,
  hardest: 10,
  longShotRange: 2,
  coverBlocks: 1,
  overwatchShots: 4,
  gambitShots: 1,
};

/** MST-ADV-1. */
export const TACTICAL_ADVANTAGE = 2;

/** MST-MEL-1, MST-MEL-2, MST-MEL-9, MST-MEL-10. */
export const MELEE = { success: 5, damage: 500, breakAwayInches: 3, highSpeedDice: 2 };

/** MST-DMG-2, MST-DMG-4, MST-DMG-6. */
export const ARMOR_SAVE = { sides: 6, leastPen: 2, bestBonus: 1 };

/** MST-MOM-1, MST-MOM-5, MST-MOM-8. */
export const MOMENTUM = { base: 3, lowTide: 3, cap: 3 };

/** MST-CMD-2, MST-CMD-3. */
export const COMMANDS = ["All-Out Attack", "Tear Through the Ranks"] as const;
export type Command = (typeof COMMANDS)[number];
export const COMMAND_COST = 3;
export const TEAR_THROUGH = { repeats: 2, inches: 5 };
