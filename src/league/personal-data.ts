import { deletePlayer, dropRequests, leaveLiveGames } from "../games/people/personal-data.js";
import { type Person, playerIdOf } from "../games/people/players.js";
import { Conflict, retrying } from "../games/storage/conflicts.js";
import type { Transaction } from "../store/database.js";
import { named, withNames } from "./audit.js";
import { cardsOf } from "./cards.js";
import { atDesk } from "./desk.js";
import { forfeitOf, withdraw } from "./joining.js";
import { type Leagues, leagueFrom } from "./league.js";
import { involving, settle } from "./matches.js";
import { aliasesOf } from "./members.js";
import { loadRating } from "./ratings/rerating.js";

/** Each league that a person has played in or organised, in every server. Unopened pairings are for organisers alone. */
export async function leagueRecord(
  { games: { db } }: Leagues,
  { discordId }: Person,
): Promise<Record<string, unknown>[]> {
  const where = { player: { discordId } };
  const rows = await db.league.findMany({
    where: { OR: [{ members: { some: where } }, { audit: { some: where } }] },
    include: { members: { where }, audit: { where, orderBy: { id: "asc" } } },
  });
  const records: Record<string, unknown>[] = [];
  for (const { members, audit, ...league } of rows) {
    const [member] = members;
    const log = member
      ? await db.leagueMatch.findMany({
          where: { ...involving(member.id), status: { not: "preview" } },
          orderBy: { number: "asc" },
        })
      : [];
    const acts = await withNames(
      db,
      league.id,
      audit.map(({ act }) => act),
    );
    records.push({
      name: league.name,
      guildId: league.guildId,
      isPlaying: member?.isActive ?? false,
      importedAs: member ? aliasesOf(member) : [],
      rating: loadRating(member?.rating ?? null),
      matches: (await cardsOf(db, leagueFrom(league), log)).map(({ first, second, playedAt, ...card }) => ({
        number: card.number,
        first: first.name,
        second: second?.name,
        status: card.status,
        result: card.result,
        playedAt: new Date(playedAt),
      })),
      actsAsOrganiser: audit.map(({ reason, at }, index) => ({ act: acts[index], reason, at })),
    });
  }
  return records;
}

export function countLeaguesPlayed({ games: { db } }: Leagues, { discordId }: Person): Promise<number> {
  return db.member.count({ where: { player: { discordId }, isActive: true } });
}

/** Nobody could report a result against somebody who is gone, so every unplayed match is forfeited. */
async function leaveLeagues(leagues: Leagues, { discordId }: Person): Promise<void> {
  for (const member of await leagues.games.db.member.findMany({ where: { player: { discordId } } })) {
    await atDesk(leagues, { id: member.leagueId }, async (desk) => {
      if (member.isActive) await withdraw(desk, member);
      for (const match of await desk.tx.leagueMatch.findMany({ where: { ...involving(member.id), status: "playing" } }))
        await settle(desk, match, await forfeitOf(desk, match, member));
    });
  }
}

/** An organiser's reason for something done to a member is likely to name them, as that of a link always does. */
async function forgetNames(transaction: Transaction, { discordId }: Person): Promise<void> {
  for (const { id, leagueId, isActive } of await transaction.member.findMany({ where: { player: { discordId } } })) {
    if (isActive) throw new Conflict();
    await transaction.member.update({ where: { id }, data: { name: null, aliases: "[]" } });
    await transaction.auditEntry.updateMany({
      where: { leagueId, act: { contains: named(id) } },
      data: { reason: null },
    });
  }
}

/** Their games and matches stay without their name, so that opponents' records and ratings are as they were. */
export function erasePerson(leagues: Leagues, person: Person): Promise<void> {
  return retrying(async () => {
    await leaveLiveGames(leagues.games, person);
    await dropRequests(leagues.games, person);
    await leaveLeagues(leagues, person);
    await leagues.games.db.$transaction(async (transaction) => {
      // Writing their row keeps them from taking a seat or joining a league until this is over.
      await playerIdOf(transaction, person);
      await forgetNames(transaction, person);
      await deletePlayer(transaction, person);
    });
  });
}
