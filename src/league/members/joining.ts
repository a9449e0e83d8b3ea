import type { Person } from "../../games/people/players.js";
import type { LeagueMatch, Member } from "../../generated/sqlite/client.js";
import type { League, LeagueContext } from "../league.js";
import { isGameRated } from "../matches/refereed-games.js";
import { settleMatch } from "../matches/results.js";
import { enqueueStandingsUpdate } from "../posts/outbox.js";
import { isBarredFrom } from "../season/drops.js";
import { pairAgain } from "../season/rounds.js";
import { addOrRestoreEntrant, dropFromRunningSeason, restoreEntrant } from "../storage/entrants.js";
import { findMember, updateMember } from "../storage/members.js";
import { deleteChallengesOf } from "../storage/open-matches.js";
import { findUnplayedRoundMatch } from "../storage/season-matches.js";
import { findRunningSeason } from "../storage/seasons.js";
import { changeLeague, type LeagueTransaction } from "../transactions/league-transaction.js";
import { findOrCreateMember, requireActiveMember } from "./members.js";

interface Enrolment {
  readonly member: Member;
  readonly isNew: boolean;
  /** True if the member will be paired in the running season. */
  readonly isEntered: boolean;
}

/**
 * Returns whether the member will be paired. A late entrant has no points for missed rounds, and nobody can enter
 * during a knock-out or the last round.
 */
async function enterRunningSeason(leagueTx: LeagueTransaction, memberId: number): Promise<boolean> {
  const { tx } = leagueTx;
  const season = await findRunningSeason(tx, leagueTx.league);
  if (!season || season.format === "ladder" || season.firstKnockOutRound !== null) return false;
  if (season.stage === "open" && season.round === season.rounds) {
    // Somebody who is coming back can still make the cut.
    await restoreEntrant(tx, season.id, memberId);
    return false;
  }
  await addOrRestoreEntrant(tx, season.id, memberId);
  await pairAgain(leagueTx, "field");
  return true;
}

export async function enrolMember(leagueTx: LeagueTransaction, person: Person): Promise<Enrolment> {
  const known = await findOrCreateMember(leagueTx, person);
  if (known.isActive) return { member: known, isNew: false, isEntered: false };
  const member = await updateMember(leagueTx.tx, known.id, { isActive: true });
  await enqueueStandingsUpdate(leagueTx);
  return { member, isNew: true, isEntered: await enterRunningSeason(leagueTx, member.id) };
}

/** `isBarred` is true if the member can win nothing in the running season. */
export function joinLeague(
  context: LeagueContext,
  league: League,
  person: Person,
): Promise<Enrolment & { isBarred: boolean }> {
  return changeLeague(context, league, async (leagueTx) => {
    const enrolment = await enrolMember(leagueTx, person);
    const season = await findRunningSeason(leagueTx.tx, league);
    return { ...enrolment, isBarred: season !== null && isBarredFrom(enrolment.member, season) };
  });
}

export async function hasMatchToForfeit(
  { app: { db } }: LeagueContext,
  league: League,
  person: Person,
): Promise<boolean> {
  const member = await findMember(db, league, person);
  return member !== null && (await findUnplayedRoundMatch(db, member.id)) !== null;
}

/** Takes a member out of the league and its season. Returns their match in this round, if it has yet to be played. */
export async function withdrawMember(
  leagueTx: LeagueTransaction,
  { id: memberId }: Member,
): Promise<LeagueMatch | null> {
  const { tx } = leagueTx;
  await updateMember(tx, memberId, { isActive: false });
  await deleteChallengesOf(tx, memberId);
  if (await dropFromRunningSeason(tx, memberId)) await pairAgain(leagueTx, "field");
  await enqueueStandingsUpdate(leagueTx);
  return findUnplayedRoundMatch(tx, memberId);
}

/**
 * Returns the result if this member forfeits. It is rated once the battle has begun, so that leaving is no way out of a
 * lost game.
 */
export async function forfeitOf(
  { tx }: LeagueTransaction,
  match: LeagueMatch,
  { id }: Member,
): Promise<{ result: "first" | "second"; source: "forfeit"; isRated: boolean }> {
  const isFirst = match.firstId === id;
  return {
    result: isFirst ? "second" : "first",
    source: "forfeit",
    isRated: await isGameRated(tx, match, isFirst ? 1 : 0),
  };
}

/** The member keeps their record, and any game from a challenge goes on. They forfeit an unplayed match in a round. */
export function leaveLeague(context: LeagueContext, league: League, person: Person): Promise<void> {
  return changeLeague(context, league, async (leagueTx) => {
    const member = await requireActiveMember(leagueTx, person, true);
    const match = await withdrawMember(leagueTx, member);
    if (match) await settleMatch(leagueTx, match, await forfeitOf(leagueTx, match, member));
  });
}
