import { existsSync, statfsSync } from "node:fs";
import { dirname } from "node:path";

/** With less, `doctor` reports a problem, and a daily backup gives way to the database. */
export const LEAST_FREE_MB = 200;

export function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}

/** On the disk that the path is on, or would be. */
export function freeMegabytes(path: string): number {
  const { bavail, bsize } = statfsSync(nearestExisting(path));
  return Math.floor((bavail * bsize) / 2 ** 20);
}
