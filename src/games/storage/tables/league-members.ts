import type { Prisma } from "../../../generated/sqlite/client.js";
import type { AppContext } from "../../app-context.js";
import type { Game } from "../../game.js";
import type { Person } from "../../people/players.js";

const COUNTING = { some: { status: { not: "void" } } } as const;

/**
 * Matches those who play in a league. That includes somebody who has left but has a record there, as they can come
 * back.
 */
export const playingMember: Prisma.MemberWhereInput = {
  OR: [{ isActive: true }, { asFirst: COUNTING }, { asSecond: COUNTING }],
};

/** Whether the game is a match of a league that the person plays in. An organiser is then not neutral in it. */
export async function playsInLeagueOf({ db }: AppContext, game: Game, { discordId }: Person): Promise<boolean> {
  if (game.fixture === undefined) return false;
  const league = { matches: { some: { gameId: game.id } } };
  return (await db.member.count({ where: { league, player: { discordId }, ...playingMember } })) > 0;
}
