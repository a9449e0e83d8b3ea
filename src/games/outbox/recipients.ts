import { DAY } from "../../time/durations.js";
import type { AppContext } from "../app-context.js";
import { isQuiet } from "../clock/quiet-hours.js";
import { preferencesOf } from "../people/players.js";
import { playersWithDiscordIds } from "../storage/tables/people.js";

/** How to notify a person at this moment. It is all that delivery learns of their preferences. */
export interface Recipient {
  readonly discordId: string;
  readonly isQuiet: boolean;
  readonly takesDirects: boolean;
  readonly directChannelId?: string;
}

/** Closed direct messages are seldom retried, because each refusal counts towards a ban from Discord. */
const CLOSED_DIRECTS_RETRY_MS = 7 * DAY;

export async function recipientsOf(app: AppContext, discordIds: readonly string[]): Promise<Recipient[]> {
  if (discordIds.length === 0) return [];
  const now = app.now().getTime();
  const players = await playersWithDiscordIds(app.db, discordIds);
  return [...new Set(discordIds)].map((discordId) => {
    const player = players.find((each) => each.discordId === discordId);
    if (!player) return { discordId, isQuiet: false, takesDirects: false };
    const { quietHours, wantsDirectMessages } = preferencesOf(player);
    const isClosed = player.directsClosedAt && now - player.directsClosedAt.getTime() < CLOSED_DIRECTS_RETRY_MS;
    return {
      discordId,
      isQuiet: isQuiet(quietHours, now),
      takesDirects: wantsDirectMessages && !isClosed,
      directChannelId: player.directChannelId ?? undefined,
    };
  });
}
