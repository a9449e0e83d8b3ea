import type { Person } from "../../games/people/players.js";
import type { Member, Season } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import { findOrCreateMember } from "../members/members.js";
import type { LeagueTransaction } from "../transactions/league-transaction.js";

export function isBarredFrom({ barredAt }: Member, { startedAt }: Season): boolean {
  return barredAt !== null && barredAt >= startedAt;
}

/** An organiser who changes a season unchecked, as one who does not play, cannot then join and win it. */
export async function barFromSeason(leagueTx: LeagueTransaction, organiser: Person): Promise<void> {
  const { tx, league, now } = leagueTx;
  if ((await tx.season.count({ where: { leagueId: league.id, stage: { not: "closed" } } })) === 0) return;
  const { id } = await findOrCreateMember(leagueTx, organiser);
  await tx.member.update({ where: { id }, data: { barredAt: now } });
}

/**
 * Those who can win nothing in the season: they are not in the league, or have been barred since it began,
 * even if they have joined again. It is fixed at closing.
 */
export async function ineligibleIn(db: Transaction, season: Season): Promise<Set<number>> {
  const entrants = await db.entrant.findMany({ where: { seasonId: season.id, isDropped: true } });
  const recorded = entrants.map(({ memberId }) => memberId);
  if (season.stage === "closed") return new Set(recorded);
  // An imported name that nobody has claimed can't join, so it is not counted as having left.
  const hasLeft = { isActive: false, name: null };
  const out = await db.member.findMany({
    where: { leagueId: season.leagueId, OR: [hasLeft, { barredAt: { gte: season.startedAt } }] },
    select: { id: true },
  });
  return new Set([...recorded, ...out.map(({ id }) => id)]);
}
