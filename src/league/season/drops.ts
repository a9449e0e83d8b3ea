import type { Person } from "../../games/people/players.js";
import type { Member, Season } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import { findOrCreateMember } from "../members/members.js";
import { findDroppedMemberIds } from "../storage/entrants.js";
import { findLeftOrBarredMemberIds, updateMember } from "../storage/members.js";
import { hasUnclosedSeason } from "../storage/seasons.js";
import type { LeagueTransaction } from "../transactions/league-transaction.js";

export function isBarredFrom({ barredAt }: Member, { startedAt }: Season): boolean {
  return barredAt !== null && barredAt >= startedAt;
}

/** Bars an organiser who has changed a season without approval, as a non-player can, from then joining and winning it. */
export async function barFromSeason(leagueTx: LeagueTransaction, organiser: Person): Promise<void> {
  const { tx, league, now } = leagueTx;
  if (!(await hasUnclosedSeason(tx, league.id))) return;
  const { id } = await findOrCreateMember(leagueTx, organiser);
  await updateMember(tx, id, { barredAt: now });
}

/**
 * Returns the members who can win nothing in the season: those who have left the league, and those barred since it
 * began, even if they have joined again. The set is fixed when the season closes.
 */
export async function ineligibleIn(db: Transaction, season: Season): Promise<Set<number>> {
  const recorded = await findDroppedMemberIds(db, season.id);
  if (season.stage === "closed") return new Set(recorded);
  return new Set([...recorded, ...(await findLeftOrBarredMemberIds(db, season.leagueId, season.startedAt))]);
}
