import type { AppContext } from "../../games/app-context.js";
import type { Person } from "../../games/people/players.js";
import { findMembershipIdsInServer } from "../storage/members.js";
import { findChallengesAndReportsTo } from "../storage/open-matches.js";

const MOST_LISTED = 25;

/** A challenge to a person, or their opponent's report of a result. It is answered in the league's channel. */
export interface WaitingMatch {
  readonly isChallenge: boolean;
  readonly number: number;
  readonly league: string;
  readonly channelId: string;
}

export async function matchesWaitingFor(
  { db }: AppContext,
  guildId: string,
  { discordId }: Person,
): Promise<WaitingMatch[]> {
  const ids = await findMembershipIdsInServer(db, guildId, discordId);
  if (ids.length === 0) return [];
  const matches = await findChallengesAndReportsTo(db, ids, MOST_LISTED);
  return matches.map(({ status, number, league: { name, channelId } }) => ({
    isChallenge: status === "challenge",
    number,
    league: name,
    channelId,
  }));
}
