import type { Named } from "../../../skirmish/pieces.js";
import { signed } from "../../../text/words.js";

export const SIDES = 6;

/** One d6 that must show `needs` or more. The roll, its wording and its odds all read this. */
export interface Check {
  readonly name: "Hit" | "Dodge" | "Penetrate";
  /** Above 6 if it cannot be made. */
  readonly needs: number;
  readonly reasons: string;
}

/** Added to the face of the die. */
export interface Bonus {
  readonly reason: string;
  readonly amount: number;
}

export interface Rolled {
  readonly check: Check;
  readonly faces: readonly number[];
}

/** One suit's roll for who strikes first, or to parry. */
export interface Initiative {
  readonly unit: Named;
  readonly face: number;
  readonly mobility: number;
  readonly reaction: number;
  readonly total: number;
}

/** A natural 1 always fails, and a natural 6 always hits (GS-A1 to GS-A3). */
export function checkOf(name: Check["name"], against: string, number: number, bonuses: readonly Bonus[]): Check {
  const applied = bonuses.filter(({ amount }) => amount !== 0);
  const needs = Math.max(2, number - applied.reduce((total, { amount }) => total + amount, 0));
  return {
    name,
    needs: name === "Hit" ? Math.min(SIDES, needs) : needs,
    reasons: [`${against} ${number}`, ...applied.map(({ reason, amount }) => `${reason} ${signed(amount)}`)].join(", "),
  };
}

/** A check that is not rolled, because it cannot be made. */
export function hopeless(name: Check["name"], reasons: string): Check {
  return { name, needs: SIDES + 1, reasons };
}

export function chanceOfFace(needs: number): number {
  return Math.min(SIDES, Math.max(0, SIDES + 1 - needs)) / SIDES;
}

export function passesOf({ check, faces }: Rolled): number {
  return faces.filter((face) => face >= check.needs).length;
}
