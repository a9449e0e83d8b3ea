import { DAY, HOUR } from "../../time/durations.js";

export const PACES = ["relaxed", "standard", "brisk"] as const;
export type Pace = (typeof PACES)[number];

interface Allowance {
  /** The free time that a player gets at each hand-over. */
  readonly free: number;
  /** The starting bank, which is spent once the free time is gone. Unused free time is added to it, up to `cap`. */
  readonly bank: number;
  readonly cap: number;
  /** The time allowed for a question in the middle of an action. */
  readonly reaction: number;
}

export const ALLOWANCES: Readonly<Record<Pace, Allowance>> = {
  relaxed: { free: 72 * HOUR, bank: 168 * HOUR, cap: 336 * HOUR, reaction: 24 * HOUR },
  standard: { free: 24 * HOUR, bank: 72 * HOUR, cap: 120 * HOUR, reaction: 12 * HOUR },
  brisk: { free: 8 * HOUR, bank: 16 * HOUR, cap: 24 * HOUR, reaction: 2 * HOUR },
};

/** A pause ends by itself, so that nobody can hold a game hostage by refusing to resume it. */
export const LONGEST_PAUSE = 14 * DAY;

/** With or without a clock, a game in which nobody does anything is closed. */
export const IDLE = { limit: 60 * DAY, notice: 7 * DAY } as const;
