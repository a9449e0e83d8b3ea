/** What a suit of a player's own design has and costs (MST-DES-1 to MST-DES-3). */

export interface Frame {
  readonly frame: number;
  readonly hp: number;
  /** Shooting, Evade and Melee are before the role's modifiers. */
  readonly shooting: number;
  readonly evade: number;
  readonly melee: number;
  readonly save: number;
  readonly mostGuns: number;
  readonly isLowCost: boolean;
}

/** MST-DES-2. All ours, and close to the roster's suits of each Frame. */
export const FRAMES: readonly Frame[] = [
  { frame: 1, hp: 600, shooting: 6, evade: 2, melee: 2, save: 0, mostGuns: 1, isLowCost: true },
  { frame: 2, hp: 800, shooting: 7, evade: 2, melee: 3, save: 0, mostGuns: 2, isLowCost: true },
  { frame: 3, hp: 1500, shooting: 7, evade: 2, melee: 3, save: 0, mostGuns: 2, isLowCost: false },
  { frame: 4, hp: 2000, shooting: 7, evade: 3, melee: 4, save: 1, mostGuns: 2, isLowCost: false },
];

/** MST-DES-1, MST-DES-2, MST-BLD-3. */
export const DESIGN = { leastPerformance: 2, performanceForShooting: 3, baseMove: 6, baseSensors: 5 };

/** MST-DES-3. `perFrameSquared` is from the designers' costs of 2019, and the rest are ours. */
export const DESIGN_COSTS = { perFrameSquared: 5, lowCost: -15, gunner: 10, secondGun: 10 };
