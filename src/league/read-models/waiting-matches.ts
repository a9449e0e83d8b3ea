import type { AppContext } from "../../games/game.js";
import type { Person } from "../../games/people/players.js";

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
  const members = await db.member.findMany({
    where: { player: { discordId }, league: { guildId } },
    select: { id: true },
  });
  const ids = members.map(({ id }) => id);
  if (ids.length === 0) return [];
  const matches = await db.leagueMatch.findMany({
    where: {
      OR: [
        { secondId: { in: ids }, status: "challenge" },
        { secondId: { in: ids }, status: "reported", reporterId: { notIn: ids } },
        { firstId: { in: ids }, status: "reported", reporterId: { notIn: ids } },
      ],
    },
    orderBy: { id: "asc" },
    take: MOST_LISTED,
    select: { status: true, number: true, league: { select: { name: true, channelId: true } } },
  });
  return matches.map(({ status, number, league: { name, channelId } }) => ({
    isChallenge: status === "challenge",
    number,
    league: name,
    channelId,
  }));
}
