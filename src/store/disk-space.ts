import { existsSync, statfsSync } from "node:fs";
import { dirname } from "node:path";

/**
 * With less free space than this, `doctor` reports a problem and the daily backup stops, to leave room for the
 * database.
 */
export const LEAST_FREE_MB = 200;

export function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}

/** Returns the free space on the disk that the path is on, or would be on. */
export function freeMegabytes(path: string): number {
  const { bavail, bsize } = statfsSync(nearestExisting(path));
  return Math.floor((bavail * bsize) / 2 ** 20);
}
