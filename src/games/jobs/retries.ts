import { transientCauseOf } from "../../store/transient-errors.js";

export const FIRST_BACK_OFF_MS = 5000;
const RETRY_AFTER_FAULT_MS = 10 * 60_000;

/** When background work that has failed is next due. A fault of ours would only happen again, but the database's troubles pass. */
export function retryAfter(error: unknown, now: Date): Date {
  return new Date(now.getTime() + (transientCauseOf(error) ? FIRST_BACK_OFF_MS : RETRY_AFTER_FAULT_MS));
}
