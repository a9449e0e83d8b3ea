import { Refusal } from "../../engine/basics/refusal.js";
import { count } from "../../engine/text/words.js";
import type { LeagueMatch } from "../../generated/sqlite/client.js";
import { DAY } from "../../time/durations.js";
import { enqueuePost, enqueueStandingsUpdate } from "../posts/outbox.js";
import { INITIAL_RATING } from "../ratings/glicko.js";
import { parseRating, rateNewResult, rerate } from "../ratings/rerating.js";
import { REPEAT_DAYS } from "../rules.js";
import { bumpLogVersion, hasStaleRatings } from "../storage/leagues.js";
import { countArrangedMatchesSince, findMatch, insertMatches, type NewMatch, updateMatch } from "../storage/matches.js";
import { findActiveMembersAmong, findMembersById } from "../storage/members.js";
import { deletePendingChange } from "../storage/pending-changes.js";
import type { LeagueTransaction } from "../transactions/league-transaction.js";
import { loadMatchCard } from "./match-cards.js";
import { formerResultsOf } from "./outcomes.js";

/**
 * A scheduled job settles at most this many matches in one transaction, because on SQLite every other query waits for
 * it.
 */
export const MOST_SETTLED_PER_TRANSACTION = 20;

export async function addMatch(leagueTx: LeagueTransaction, match: NewMatch): Promise<LeagueMatch> {
  const { tx, league, now } = leagueTx;
  return requireMatch(leagueTx, await insertMatches(tx, league.id, [match], now));
}

export async function requireMatch({ tx, league }: LeagueTransaction, number: number): Promise<LeagueMatch> {
  const match = await findMatch(tx, league.id, number);
  if (!match) throw new Refusal(`${league.name} has no match #${number}. /ladder history lists them.`);
  return match;
}

/** Refuses two members who have played too often lately. A season's pairings are not counted, as nobody chose them. */
export async function checkRepeatLimit({ tx, league, now }: LeagueTransaction, a: number, b: number): Promise<void> {
  const { repeatLimit } = league.rules;
  const recent = await countArrangedMatchesSince(tx, a, b, new Date(now.getTime() - REPEAT_DAYS * DAY));
  if (recent >= repeatLimit)
    throw new Refusal(
      `You two have had ${count(recent, "match", "matches")} in ${REPEAT_DAYS} days, which is this league's limit. Play somebody else, or a friendly with /game new.`,
    );
}

type ResultToRecord = Pick<LeagueMatch, "result" | "source" | "isRated"> & { readonly lineUps?: string };

/**
 * Stores a match's result, or voids the match if the result is null, and updates the ratings. A match that had a result
 * keeps its place in the log. Any pending change to the match is deleted.
 */
export async function recordResult(
  leagueTx: LeagueTransaction,
  match: LeagueMatch,
  toRecord: ResultToRecord,
): Promise<LeagueMatch> {
  const { tx, league, now } = leagueTx;
  const hadResult = match.source !== null;
  if (match.correction !== null) await deletePendingChange(tx, match.correction);
  const replaced = match.status === "done" && match.result ? [match.result] : [];
  const after = await updateMatch(tx, match, {
    ...toRecord,
    formerResults: JSON.stringify([...new Set([...formerResultsOf(match), ...replaced])]),
    status: toRecord.result === null ? "void" : "done",
    playedAt: hadResult ? match.playedAt : now,
    needsGame: false,
    expiresAt: null,
  });
  await bumpLogVersion(tx, league.id);
  if (match.status === "done" && match.isRated) await rerate(leagueTx);
  else if (after.isRated) await rateNewResult(leagueTx, after);
  await enqueueStandingsUpdate(leagueTx);
  return after;
}

export const VOID_RESULT: ResultToRecord = { result: null, source: null, isRated: false };

async function ratingsOf({ tx }: LeagueTransaction, { firstId, secondId }: LeagueMatch): Promise<number[]> {
  const ids = [firstId, secondId ?? firstId];
  const members = await findMembersById(tx, ids);
  return ids.map(
    (id) => (parseRating(members.find((member) => member.id === id)?.rating ?? null) ?? INITIAL_RATING).rating,
  );
}

/** Records a result and posts it, with the changes in rating unless the ratings are stale. */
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

/** Settles a match that nobody played. Returns false if the league's rules leave it to an organiser. */
export async function settleNoShow(leagueTx: LeagueTransaction, match: LeagueMatch): Promise<boolean> {
  const forfeit = { source: "forfeit", isRated: false } as const;
  const [stayer, another] = await findActiveMembersAmong(leagueTx.tx, [match.firstId, match.secondId ?? 0]);
  const { noShow } = leagueTx.league.rules;
  if (stayer && !another)
    await settleMatch(leagueTx, match, { ...forfeit, result: stayer.id === match.firstId ? "first" : "second" });
  else if (noShow === "organiser") return false;
  else await settleMatch(leagueTx, match, { ...forfeit, result: noShow === "loss" ? "neither" : "draw" });
  return true;
}
