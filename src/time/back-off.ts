import { setTimeout as sleep } from "node:timers/promises";

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 60_000;

/** Returns the wait before the next try, after that many failures in a row. It doubles each time, up to `longestMs`. */
export function backOffMs(failures: number, firstMs = FIRST_WAIT_MS, longestMs = LONGEST_WAIT_MS): number {
  return Math.min(longestMs, firstMs * 2 ** (failures - 1));
}

/** Resolves early if the bot is stopping. */
export function sleepUnlessAborted(ms: number, stopping: AbortSignal): Promise<void> {
  return sleep(ms, undefined, { signal: stopping }).catch(() => undefined);
}
