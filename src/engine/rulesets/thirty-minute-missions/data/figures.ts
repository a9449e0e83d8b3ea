import { INCHES_PER_SQUARE } from "../../../board/inches.js";

/** The game's figures, by rule. Distances are in inches, and costs in SP. */

/** TMM-G2. */
export const FORCE_SIZE = 3;
export const DEPLOYMENT_DEPTH = 6;
export const DEPLOYMENT_ROWS = DEPLOYMENT_DEPTH / INCHES_PER_SQUARE;

/** TMM-T1. */
export const AP_DIE = 6;
export const SP_DIE = 4;

/** TMM-T6. */
export const REPAIR_COST = 3;

/** TMM-M2. */
export const BUILD = { points: 4, leastOnSpeed: 2, speedPerPoint: 2, weapons: 2 } as const;

/** TMM-M5. */
export const MOST_BOMBARDIERS = 1;

/** TMM-M3. */
export const RESISTS_ON = 4;

/** TMM-W1 to TMM-W7. */
export const WEAPON_COSTS = {
  blank: 2,
  least: 1,
  die: { 4: 0, 6: -0.5, 8: -1 },
  reach: { ranged: 0, short: -0.5, melee: -1 },
  finesse: { ranged: 1, short: 1, melee: 0.5 },
  heavy: 0,
} as const;
export const SHORT_RANGE = 12;

/** TMM-A5: the injuries for each face of the Heavy die. */
export const HEAVY_INJURIES: readonly number[] = [0, 0, 1, 2];

/** TMM-D1 to TMM-D4. */
export const DEBUFFS = { armSurcharge: 1, legsSpeed: 0.5, headRange: 12 } as const;

/** TMM-X1. */
export const CLOSE_QUARTERS = { from: 2, to: 1 } as const;

/** TMM-X2, TMM-X2a. */
export const BRAWLER = { bonus: 1, standingCost: 1 } as const;

/** TMM-X3, TMM-X3a. */
export const PHALANX = { cost: 1, mostHp: 2, radius: 3 } as const;

/** TMM-X5. */
export const SHARPSHOOTER_RANGE = 20;

/** TMM-X6, TMM-Y2. */
export const HUSKS = { raisedOn: 5, limit: 3, limitWithoutRoyRoy: 1, speed: 4 } as const;

/** TMM-X7, TMM-Y3. */
export const GRENADES = { carried: 6, cost: 1, range: 8, thrownOn: 2, die: 2 } as const;

/** TMM-Y1. */
export const ROY_ROY_COST = 1;
