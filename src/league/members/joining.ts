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
import { runningSeason } from "../storage/seasons.js";
import { changeLeague, type LeagueTransaction } from "../transactions/league-transaction.js";
import { findOrCreateMember, requireActiveMember } from "./members.js";

interface Enrolment {
  readonly member: Member;
  readonly isNew: boolean;
  /** They will be paired in the running season. */
  readonly isEntered: boolean;
}

/** A late entry has no points for the rounds that it missed. Nobody enters a knock-out, or with no round left. */
async function enterRunningSeason(leagueTx: LeagueTransaction, memberId: number): Promise<boolean> {
  const { tx } = leagueTx;
  const season = await runningSeason(tx, leagueTx.league);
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

/** `isBarred` says that they can win nothing in the running season. */
export function joinLeague(
  context: LeagueContext,
  league: League,
  person: Person,
): Promise<Enrolment & { isBarred: boolean }> {
  return changeLeague(context, league, async (leagueTx) => {
    const enrolment = await enrolMember(leagueTx, person);
    const season = await runningSeason(leagueTx.tx, league);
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

/** Takes a member out of the league and its season. Gives their match in this round, if it has yet to be played. */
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

/** Once its battle has begun, a forfeit is rated, or leaving would be a way out of a lost game. */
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

/** Their record stays, and so does any game from a challenge. */
export function leaveLeague(context: LeagueContext, league: League, person: Person): Promise<void> {
  return changeLeague(context, league, async (leagueTx) => {
    const member = await requireActiveMember(leagueTx, person, true);
    const match = await withdrawMember(leagueTx, member);
    if (match) await settleMatch(leagueTx, match, await forfeitOf(leagueTx, match, member));
  });
}
