import type { Person } from "../../games/people/players.js";
import type { LeagueMatch, Member, Prisma } from "../../generated/sqlite/client.js";
import type { League, LeagueContext } from "../league.js";
import { isGameRated } from "../matches/refereed-games.js";
import { matchesInvolving, settleMatch } from "../matches/results.js";
import { enqueueStandingsUpdate } from "../posts/outbox.js";
import { isBarredFrom } from "../season/drops.js";
import { pairAgain } from "../season/rounds.js";
import { runningSeason } from "../season/season-log.js";
import { changeLeague, type LeagueTransaction } from "../transactions/league-transaction.js";
import { findMember, findOrCreateMember, requireActiveMember } from "./members.js";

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
  const key = { seasonId: season.id, memberId };
  if (season.stage === "open" && season.round === season.rounds) {
    // Somebody who is coming back can still make the cut.
    await tx.entrant.updateMany({ where: key, data: { isDropped: false } });
    return false;
  }
  const last = await tx.entrant.findFirst({ where: { seasonId: season.id }, orderBy: { seed: "desc" } });
  await tx.entrant.upsert({
    where: { seasonId_memberId: key },
    create: { ...key, seed: 1 + (last?.seed ?? 0) },
    update: { isDropped: false },
  });
  await pairAgain(leagueTx, "field");
  return true;
}

export async function enrolMember(leagueTx: LeagueTransaction, person: Person): Promise<Enrolment> {
  const known = await findOrCreateMember(leagueTx, person);
  if (known.isActive) return { member: known, isNew: false, isEntered: false };
  const member = await leagueTx.tx.member.update({ where: { id: known.id }, data: { isActive: true } });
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

function unplayedInRound(memberId: number): Prisma.LeagueMatchWhereInput {
  return { ...matchesInvolving(memberId), status: "playing", round: { not: null } };
}

export async function hasMatchToForfeit(
  { app: { db } }: LeagueContext,
  league: League,
  person: Person,
): Promise<boolean> {
  const member = await findMember(db, league, person);
  return member !== null && (await db.leagueMatch.count({ where: unplayedInRound(member.id) })) > 0;
}

/** Takes a member out of the league and its season. Gives their match in this round, if it has yet to be played. */
export async function withdrawMember(
  leagueTx: LeagueTransaction,
  { id: memberId }: Member,
): Promise<LeagueMatch | null> {
  const { tx } = leagueTx;
  await tx.member.update({ where: { id: memberId }, data: { isActive: false } });
  await tx.leagueMatch.deleteMany({ where: { ...matchesInvolving(memberId), status: "challenge" } });
  const entry = { memberId, isDropped: false, season: { closedAt: null } };
  const { count } = await tx.entrant.updateMany({ where: entry, data: { isDropped: true } });
  if (count > 0) await pairAgain(leagueTx, "field");
  await enqueueStandingsUpdate(leagueTx);
  return tx.leagueMatch.findFirst({ where: unplayedInRound(memberId) });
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
