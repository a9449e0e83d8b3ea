import { troubleBehind } from "../../store/troubles.js";

/** When background work is next due. Games and leagues keep time alike. */

const LEASE_MS = 30_000;
const FIRST_BACK_OFF_MS = 5000;
const RETRY_AFTER_FAULT_MS = 10 * 60_000;

/** For a post that waits until somebody wakes it. */
export const NEVER = new Date("9999-01-01");

export function leaseEnd(now: Date): Date {
  return new Date(now.getTime() + LEASE_MS);
}

export function backOffEnd(now: Date, attempts: number, longestMs: number): Date {
  return new Date(now.getTime() + Math.min(longestMs, FIRST_BACK_OFF_MS * 2 ** (attempts - 1)));
}

/** A fault of ours would only happen again, but the database's troubles pass. */
export function retryAfter(error: unknown, now: Date): Date {
  return new Date(now.getTime() + (troubleBehind(error) ? FIRST_BACK_OFF_MS : RETRY_AFTER_FAULT_MS));
}
