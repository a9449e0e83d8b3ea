import { distance, type Square } from "./square.js";

/** The scale of the games that measure with a tape. */
export const INCHES_PER_SQUARE = 2;

export function inchesBetween(a: Square, b: Square): number {
  return distance(a, b) * INCHES_PER_SQUARE;
}

/** Rounds up to one decimal, so that a distance just over a limit never reads as the limit. */
export function roundedUp(length: number): number {
  return Math.ceil(length * 10 - 1e-6) / 10 + 0;
}

/** 12.7" */
export function formatInches(inches: number): string {
  return `${roundedUp(inches)}"`;
}
