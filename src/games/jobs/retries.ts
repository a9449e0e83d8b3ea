import { transientCauseOf } from "../../store/transient-errors.js";

export const FIRST_BACK_OFF_MS = 5000;
const RETRY_AFTER_FAULT_MS = 10 * 60_000;

/**
 * Returns when to retry a failed job: soon after a transient database error, and much later after a bug, which would
 * only recur.
 */
export function retryAfter(error: unknown, now: Date): Date {
  return new Date(now.getTime() + (transientCauseOf(error) ? FIRST_BACK_OFF_MS : RETRY_AFTER_FAULT_MS));
}
