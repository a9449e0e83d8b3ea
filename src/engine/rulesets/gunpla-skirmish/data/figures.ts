import { INCHES_PER_SQUARE } from "../../../board/inches.js";

/** The numbers that the rules turn on. Distances are in inches. */

/** The torso comes first, so that it wins a tie between equally good aims. */
export const PARTS = ["torso", "right arm", "left arm", "right leg", "left leg", "head", "cockpit"] as const;
export type Part = (typeof PARTS)[number];

/** GS-P1 to GS-P5. */
export const TO_HIT: Readonly<Record<Part, number>> = {
  torso: 3,
  "right arm": 4,
  "left arm": 4,
  "right leg": 4,
  "left leg": 4,
  head: 5,
  cockpit: 6,
};

/** GS-A4. */
export const TO_HIT_WEAPON = 5;

export const ARMOURS = ["S", "A", "B", "C", "D", "E"] as const;
export type Armour = (typeof ARMOURS)[number];

/** GS-A3. */
export const TO_PENETRATE: Readonly<Record<Armour, number>> = { S: 14, A: 12, B: 10, C: 8, D: 6, E: 4 };

/** GS-A2. */
export const TO_DODGE = 7;

/** The most that a Psychoframe can raise Mobility to (GS-E5). */
export const BEST_MOBILITY = 3;

/** GS-P10. */
export const TORSO_HITS = 2;

/** GS-S7, GS-P7, GS-P8, GS-P13, GS-W14. */
export const AP = { most: 10, explodesTorso: 9, mostForCockpit: 4, blast: 6, club: 3 } as const;

/** GS-M1 to GS-M3, GS-P12, GS-C1, GS-C8. */
export const MOVE = { basic: 6, burn: 12, afterMinorAction: 3, lostLeg: 3, charge: 6, thrusters: 12 } as const;

/** GS-M4. */
export const ROUNDS_BETWEEN_BURNS = 3;

/** GS-R2. */
export const PRESSURE_RANGE = 4;

/** GS-C11. */
export const ROUNDS_TO_CUT = { bare: 2, coated: 3 } as const;

/** GS-G4. */
export const DEPLOYMENT_DEPTH = 6;
export const DEPLOYMENT_ROWS = DEPLOYMENT_DEPTH / INCHES_PER_SQUARE;

/** The lowest face on which a hit to the cockpit kills the pilot (GS-P5). */
export const FATAL_FACE = 4;
