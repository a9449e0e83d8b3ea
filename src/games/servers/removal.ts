import { setImmediate } from "node:timers/promises";
import { DAY } from "../../time/durations.js";
import type { AppContext } from "../app-context.js";
import { purgeStepsFor, serversRemovedBy, wasRemovedBy } from "../storage/tables/servers.js";

export const KEPT_AFTER_REMOVAL_DAYS = 30;

/** A server that removed the bot by this time is due to be purged. */
function purgeCutOff({ now }: AppContext): Date {
  return new Date(now().getTime() - KEPT_AFTER_REMOVAL_DAYS * DAY);
}

export function serversDueForPurge(app: AppContext): Promise<string[]> {
  return serversRemovedBy(app.db, purgeCutOff(app));
}

/**
 * Deletes a removed server's data one game or league at a time, so that nobody else is held up. It stops if the bot is
 * added again.
 */
export async function purgeIfDue(app: AppContext, guildId: string, isMember: () => boolean): Promise<void> {
  if (!(await wasRemovedBy(app.db, guildId, purgeCutOff(app)))) return;
  for (const step of await purgeStepsFor(app, guildId)) {
    await setImmediate();
    if (isMember()) return;
    await step();
  }
}
