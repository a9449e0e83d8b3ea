import { sum } from "../engine/basics/lists.js";
import type { Games } from "../games/game.js";
import { markApplied } from "../games/storage/applied-interactions.js";
import type { Prisma } from "../generated/sqlite/client.js";
import type { Transaction } from "../store/database.js";
import { hasImportPages, moveImportPages } from "./files/import-pages.js";
import { type League, type Leagues, leagueFrom } from "./league.js";
import { refreshStaleRatings } from "./ratings/rerating.js";
import { inLeagueTurn } from "./turns.js";

/** One league inside one transaction, which nobody else can change meanwhile. */
export interface Desk {
  readonly tx: Transaction;
  readonly league: League;
  readonly now: Date;
  readonly games: Games;
}

/** Matches with a time limit of their own. */
export const EXPIRING: Prisma.LeagueMatchWhereInput = {
  status: { in: ["challenge", "reported", "disputed"] },
  expiresAt: { not: null },
};

/** Adds to every deadline the time that the bot has been down since the league was last looked at. */
async function creditOutages({ tx, league, now, games }: Desk): Promise<void> {
  const since = league.creditedUntil.getTime();
  const gaps = games.outages(league.guildId).map(({ from, until }) => Math.max(0, until - Math.max(from, since)));
  if (sum(gaps) === 0) return;
  const later = (moment: Date | null): Date | null => moment && new Date(moment.getTime() + sum(gaps));
  const leagueId = league.id;
  for (const { id, deadline } of await tx.season.findMany({ where: { leagueId, stage: { not: "closed" } } }))
    await tx.season.update({ where: { id }, data: { deadline: later(deadline) } });
  for (const { id, expiresAt } of await tx.leagueMatch.findMany({
    where: { leagueId, ...EXPIRING },
  }))
    await tx.leagueMatch.update({ where: { id }, data: { expiresAt: later(expiresAt) } });
  await tx.league.update({ where: { id: leagueId }, data: { creditedUntil: now } });
}

/**
 * Writing the league's row first makes every other transaction on it wait. It also asks for its chores to be done.
 * An interaction that has been applied before is refused.
 */
export async function openDesk(games: Games, tx: Transaction, id: number): Promise<Desk> {
  const now = games.now();
  const league = leagueFrom(await tx.league.update({ where: { id }, data: { dueAt: now } }));
  const desk = { tx, now, league, games };
  await markApplied(games, tx);
  await creditOutages(desk);
  return desk;
}

/** For a caller that has the league's turn. */
export function deskTransaction<T>(games: Games, id: number, work: (desk: Desk) => Promise<T>): Promise<T> {
  return games.db.$transaction(async (tx) => work(await openDesk(games, tx, id)));
}

async function finishImport(games: Games, id: number): Promise<void> {
  while (await hasImportPages(games.db, id)) await deskTransaction(games, id, moveImportPages);
}

/** Takes the league's turn, and first finishes any import that is partly in its log. */
export function withWholeLog<T>(games: Games, id: number, work: () => Promise<T>): Promise<T> {
  return inLeagueTurn(games, id, async () => {
    await finishImport(games, id);
    return work();
  });
}

export function atDeskQuietly<T>(games: Games, id: number, work: (desk: Desk) => Promise<T>): Promise<T> {
  return withWholeLog(games, id, () => deskTransaction(games, id, work));
}

async function hasLeftRatingsStale({ tx, league: { id, logVersion } }: Desk): Promise<boolean> {
  return (await tx.league.count({ where: { id, hasStaleRatings: true, logVersion: { gt: logVersion } } })) > 0;
}

/** Lets a function that calls `atDesk` run as part of this transaction. It must use the database only through that. */
export function within(desk: Desk): Leagues {
  return { games: desk.games, desk, onLeagueChanged: () => undefined };
}

/** The one way for a person to change a league. */
export async function atDesk<T>(
  leagues: Leagues,
  { id }: Pick<League, "id">,
  work: (desk: Desk) => Promise<T>,
): Promise<T> {
  if (leagues.desk) return work(leagues.desk);
  const { games } = leagues;
  const [result, isRerated] = await atDeskQuietly(games, id, async (desk) => {
    return [await work(desk), await hasLeftRatingsStale(desk)] as const;
  });
  try {
    // The reply says that the matches are in, and that the ratings have been worked out again.
    if (isRerated) {
      await inLeagueTurn(games, id, () => finishImport(games, id));
      await refreshStaleRatings(games, id);
    }
  } finally {
    leagues.onLeagueChanged(id);
  }
  return result;
}
