/** When a post is next due. Games' and leagues' outboxes keep time alike. */

const LEASE_MS = 30_000;
const FIRST_BACK_OFF_MS = 5000;

/** For a post that waits until somebody wakes it. */
export const NEVER = new Date("9999-01-01");

export function leaseEnd(now: Date): Date {
  return new Date(now.getTime() + LEASE_MS);
}

export function backOffEnd(now: Date, attempts: number, longestMs: number): Date {
  return new Date(now.getTime() + Math.min(longestMs, FIRST_BACK_OFF_MS * 2 ** (attempts - 1)));
}
