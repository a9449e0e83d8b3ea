import { rm } from "node:fs/promises";
import { DAY } from "../../time/durations.js";
import { type AutomaticBackup, isSameDay, newestFirst } from "./names.js";

/** docs/privacy.md promises these limits. */

export const USUAL_DAILIES_KEPT = 7;
/**
 * How long to keep a backup from before an upgrade or a restore, or of a database that the bot used before this one.
 */
export const DAYS_OTHERS_KEPT = 30;

/**
 * Nothing expires until `dailiesKept` days each have a newer backup, so no gap or wrong clock can take the last ones.
 */
export function expiredAmong(
  backups: readonly AutomaticBackup[],
  databaseId: string,
  dailiesKept: number,
  now: Date,
): AutomaticBackup[] {
  const kept: AutomaticBackup[] = [];
  return newestFirst(backups, now).filter((backup) => {
    if (backup.purpose !== "daily" || backup.databaseId !== databaseId)
      return kept.length === dailiesKept && now.getTime() - backup.at.getTime() >= DAYS_OTHERS_KEPT * DAY;
    if (kept.length === dailiesKept || kept.some(({ at }) => isSameDay(at, backup.at))) return true;
    kept.push(backup);
    return false;
  });
}

export async function deleteBackups(backups: readonly AutomaticBackup[]): Promise<void> {
  for (const { path } of backups) await rm(path, { force: true });
}
