import { chunks, present } from "../../engine/basics/lists.js";
import { Refusal } from "../../engine/basics/refusal.js";
import { count } from "../../engine/text/words.js";
import { DAY } from "../../games/clock/pace.js";
import type { LeagueMatch, Prisma } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import type { League } from "../league.js";
import { enqueuePost, enqueueStandingsUpdate } from "../posts/outbox.js";
import { INITIAL_RATING } from "../ratings/glicko.js";
import { bumpLogVersion, hasStaleRatings, parseRating, rateNewResult, rerate } from "../ratings/rerating.js";
import { REPEAT_DAYS } from "../rules.js";
import type { LeagueTransaction } from "../transactions/league-transaction.js";
import { loadMatchCards, type MatchCard } from "./match-cards.js";
import { formerResultsOf } from "./outcomes.js";

/** Paired, and with no result that stands. */
export const UNSETTLED = ["playing", "reported", "disputed"] as const;

/** Background work settles no more matches in one transaction, as on SQLite everybody else waits for it. */
export const MOST_SETTLED_PER_TRANSACTION = 20;

/** Prisma holds the thread for about 15 ms to plan a `createMany` of so many rows. */
export const ROWS_PER_INSERT = 50;

type NewMatch = Omit<Prisma.LeagueMatchCreateManyInput, "leagueId" | "number" | "playedAt"> & {
  readonly playedAt?: Date;
};

export function isUnsettled({ status }: Pick<LeagueMatch, "status">): boolean {
  return UNSETTLED.some((each) => each === status);
}

export function matchesBetween(a: number, b: number): Prisma.LeagueMatchWhereInput {
  return {
    OR: [
      { firstId: a, secondId: b },
      { firstId: b, secondId: a },
    ],
  };
}

export function matchesInvolving(memberId: number): Prisma.LeagueMatchWhereInput {
  return { OR: [{ firstId: memberId }, { secondId: memberId }] };
}

/** Where two players have a round's match and a challenge too, the round's comes first, as it has a deadline. */
export const ROUND_FIRST = { round: { sort: "desc", nulls: "last" } } as const;

export function openMatchBetween({ tx }: LeagueTransaction, a: number, b: number): Promise<LeagueMatch | null> {
  return tx.leagueMatch.findFirst({
    where: { ...matchesBetween(a, b), status: { in: [...UNSETTLED] } },
    orderBy: ROUND_FIRST,
  });
}

/** Those for which an organiser's change waits. */
export async function matchesBeingCorrected(db: Transaction, { id: leagueId }: League): Promise<LeagueMatch[]> {
  const pending = await db.pendingChange.findMany({ where: { leagueId }, select: { match: true } });
  return pending.flatMap(({ match }) => match ?? []);
}

/** Its game in Discord is still going, and is past set-up. */
export async function hasLiveBattle({ tx }: LeagueTransaction, { gameId }: LeagueMatch): Promise<boolean> {
  if (gameId === null) return false;
  return (await tx.game.count({ where: { id: gameId, status: "live", snapshots: { some: { turn: { gt: 0 } } } } })) > 0;
}

/** Sets aside the numbers for so many new matches, and gives the first. */
export async function reserveMatchNumbers({ tx, league }: LeagueTransaction, howMany: number): Promise<number> {
  const { matchCount } = await tx.league.update({
    where: { id: league.id },
    data: { matchCount: { increment: howMany } },
  });
  return matchCount - howMany + 1;
}

/** Gives the number of the first of them. */
export async function addMatches(leagueTx: LeagueTransaction, matches: readonly NewMatch[]): Promise<number> {
  const { tx, league, now } = leagueTx;
  const first = await reserveMatchNumbers(leagueTx, matches.length);
  const data = matches.map((match, index) => ({ playedAt: now, ...match, leagueId: league.id, number: first + index }));
  for (const batch of chunks(data, ROWS_PER_INSERT)) await tx.leagueMatch.createMany({ data: batch });
  return first;
}

export async function addMatch(leagueTx: LeagueTransaction, match: NewMatch): Promise<LeagueMatch> {
  return requireMatch(leagueTx, await addMatches(leagueTx, [match]));
}

export async function requireMatch({ tx, league }: LeagueTransaction, number: number): Promise<LeagueMatch> {
  const match = await tx.leagueMatch.findUnique({ where: { leagueId_number: { leagueId: league.id, number } } });
  if (!match) throw new Refusal(`${league.name} has no match #${number}. /ladder history lists them.`);
  return match;
}

export function updateMatch(
  { tx }: LeagueTransaction,
  { id }: LeagueMatch,
  data: Prisma.LeagueMatchUncheckedUpdateInput,
): Promise<LeagueMatch> {
  return tx.leagueMatch.update({ where: { id }, data });
}

export async function loadMatchCard({ tx, league }: LeagueTransaction, match: LeagueMatch): Promise<MatchCard> {
  return present((await loadMatchCards(tx, league, [match]))[0], "a card");
}

/** A season's pairings are nobody's choice, so they are not counted. */
export async function checkRepeatLimit({ tx, league, now }: LeagueTransaction, a: number, b: number): Promise<void> {
  const { repeatLimit } = league.rules;
  const playedAt = { gt: new Date(now.getTime() - REPEAT_DAYS * DAY) };
  const recent = await tx.leagueMatch.count({
    where: { ...matchesBetween(a, b), round: null, status: { in: [...UNSETTLED, "done"] }, playedAt },
  });
  if (recent >= repeatLimit)
    throw new Refusal(
      `You two have had ${count(recent, "match", "matches")} in ${REPEAT_DAYS} days, which is this league's limit. Play somebody else, or a friendly with /game new.`,
    );
}

type ResultToRecord = Pick<LeagueMatch, "result" | "source" | "isRated"> & { readonly lineUps?: string };

/**
 * Gives a match its result, or with none, voids it. One that had a result keeps its place in the log.
 * An organiser's change to it that was waiting is dropped.
 */
export async function recordResult(
  leagueTx: LeagueTransaction,
  match: LeagueMatch,
  toRecord: ResultToRecord,
): Promise<LeagueMatch> {
  const hadResult = match.source !== null;
  if (match.correction !== null) await leagueTx.tx.pendingChange.deleteMany({ where: { id: match.correction } });
  const replaced = match.status === "done" && match.result ? [match.result] : [];
  const after = await updateMatch(leagueTx, match, {
    ...toRecord,
    formerResults: JSON.stringify([...new Set([...formerResultsOf(match), ...replaced])]),
    status: toRecord.result === null ? "void" : "done",
    playedAt: hadResult ? match.playedAt : leagueTx.now,
    needsGame: false,
    expiresAt: null,
  });
  await bumpLogVersion(leagueTx);
  if (match.status === "done" && match.isRated) await rerate(leagueTx);
  else if (after.isRated) await rateNewResult(leagueTx, after);
  await enqueueStandingsUpdate(leagueTx);
  return after;
}

export const VOID_RESULT: ResultToRecord = { result: null, source: null, isRated: false };

/** As `record` with `VOID`, for all of a season's open matches at once. */
export async function voidUnsettled({ tx, now }: LeagueTransaction, seasonId: number): Promise<void> {
  const where = { seasonId, status: { in: [...UNSETTLED] } };
  await tx.pendingChange.deleteMany({ where: { match: where } });
  await tx.leagueMatch.updateMany({
    where,
    data: { ...VOID_RESULT, status: "void", playedAt: now, needsGame: false, expiresAt: null },
  });
}

async function ratingsOf({ tx }: LeagueTransaction, { firstId, secondId }: LeagueMatch): Promise<number[]> {
  const ids = [firstId, secondId ?? firstId];
  const members = await tx.member.findMany({ where: { id: { in: ids } } });
  return ids.map(
    (id) => (parseRating(members.find((member) => member.id === id)?.rating ?? null) ?? INITIAL_RATING).rating,
  );
}

/** Records a result, and tells the channel with what it did to the ratings, unless they have yet to be worked out. */
export async function settleMatch(
  leagueTx: LeagueTransaction,
  match: LeagueMatch,
  toRecord: ResultToRecord,
): Promise<LeagueMatch> {
  const before = await ratingsOf(leagueTx, match);
  const after = await recordResult(leagueTx, match, toRecord);
  const hasFigures = after.isRated && !(await hasStaleRatings(leagueTx.tx, leagueTx.league.id));
  const ratings = (hasFigures ? await ratingsOf(leagueTx, match) : []).map((rating, index): [number, number] => [
    Math.round(rating),
    Math.round(rating) - Math.round(before[index] ?? rating),
  ]);
  await enqueuePost(leagueTx, { kind: "results", results: [{ card: await loadMatchCard(leagueTx, after), ratings }] });
  return after;
}

/** Says whether the league's rules settle it, rather than leave it to an organiser. */
export async function settleNoShow(leagueTx: LeagueTransaction, match: LeagueMatch): Promise<boolean> {
  const forfeit = { source: "forfeit", isRated: false } as const;
  const [stayer, another] = await leagueTx.tx.member.findMany({
    where: { id: { in: [match.firstId, match.secondId ?? 0] }, isActive: true },
  });
  const { noShow } = leagueTx.league.rules;
  if (stayer && !another)
    await settleMatch(leagueTx, match, { ...forfeit, result: stayer.id === match.firstId ? "first" : "second" });
  else if (noShow === "organiser") return false;
  else await settleMatch(leagueTx, match, { ...forfeit, result: noShow === "loss" ? "neither" : "draw" });
  return true;
}
