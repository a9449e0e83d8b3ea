import { z } from "zod";
import { facesSchema, namedSchema } from "../../../skirmish/battle.js";
import { signed } from "../../../text/words.js";

export const SIDES = 6;

/** One d6 that must show `needs` or more. The roll, its wording and its odds all read this. */
const checkSchema = z.object({
  name: z.enum(["Hit", "Dodge", "Penetrate"]),
  /** Above 6 if it cannot be made. */
  needs: z.int(),
  reasons: z.string(),
});
export type Check = z.infer<typeof checkSchema>;

/** Added to the face of the die. */
export interface Bonus {
  readonly reason: string;
  readonly amount: number;
}

export const checkResultSchema = z.object({ check: checkSchema, faces: facesSchema });
export type CheckResult = z.infer<typeof checkResultSchema>;

/** One suit's roll for who strikes first, or to parry. */
export const initiativeSchema = z.object({
  unit: namedSchema,
  face: z.int(),
  mobility: z.int(),
  reaction: z.int(),
  total: z.int(),
});
export type Initiative = z.infer<typeof initiativeSchema>;

/** A natural 1 always fails, and a natural 6 always hits (GS-A1 to GS-A3). */
export function checkOf(name: Check["name"], against: string, number: number, bonuses: readonly Bonus[]): Check {
  let toRoll = number;
  let reasons = `${against} ${number}`;
  for (const { reason, amount } of bonuses) {
    toRoll -= amount;
    if (amount !== 0) reasons += `, ${reason} ${signed(amount)}`;
  }
  const needs = Math.max(2, toRoll);
  return { name, needs: name === "Hit" ? Math.min(SIDES, needs) : needs, reasons };
}

/** A check that is not rolled, because it cannot be made. */
export function hopeless(name: Check["name"], reasons: string): Check {
  return { name, needs: SIDES + 1, reasons };
}

export function chanceOfFace(needs: number): number {
  return Math.min(SIDES, Math.max(0, SIDES + 1 - needs)) / SIDES;
}

export function passesOf({ check, faces }: CheckResult): number {
  return faces.filter((face) => face >= check.needs).length;
}
