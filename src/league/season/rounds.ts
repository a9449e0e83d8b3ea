import { isDeepStrictEqual } from "node:util";
import type { LeagueMatch, PairingCause, Season } from "../../generated/sqlite/client.js";
import { DAY, HOUR } from "../../time/durations.js";
import { loadMatchCards } from "../matches/match-cards.js";
import { identityOf } from "../members/identity.js";
import { cutFor, pairKnockOut } from "../pairing/knock-out.js";
import type { Pairing } from "../pairing/matching.js";
import { hasPairsLeft, pairField, type RoundToPair } from "../pairing/round.js";
import { enqueuePost, enqueueStandingsUpdate } from "../posts/outbox.js";
import {
  clearCutSeeds,
  countAllEntrants,
  countRemainingEntrants,
  deleteNonStarters,
  findRemainingEntrants,
  setCutSeeds,
} from "../storage/entrants.js";
import { insertMatches, type NewMatch } from "../storage/matches.js";
import { findRoundMatches, openPreviewedMatches } from "../storage/season-matches.js";
import { findRunningSeason, reloadSeason, updateSeason } from "../storage/seasons.js";
import type { LeagueTransaction } from "../transactions/league-transaction.js";
import { closeSeason } from "./closing.js";
import { ineligibleIn } from "./drops.js";
import { knockOutStages, type Placing, placingsOf } from "./placings.js";
import { reuseMatches } from "./re-pairing.js";
import { roundTitle, seasonLogOf, swissRounds } from "./season-log.js";

export const USUAL_ROUND_DAYS = 14;

/**
 * A field of up to this many is paired inside a transaction, in a few milliseconds. A larger one is paired when it is
 * needed.
 */
export const MOST_PAIRED_AT_ONCE = 40;

/** Pairings that were computed in the worker pool, with the input that they were computed from. */
export interface PairedRound {
  readonly input: RoundToPair;
  readonly pairings: Pairing[];
}

export function roundToPair(
  season: Season,
  placings: readonly Placing[],
  previewed: readonly LeagueMatch[],
): RoundToPair {
  return {
    format: season.format,
    round: season.round,
    roundsLeft: swissRounds(season, placings.length) - season.round + 1,
    entrants: placings.map(({ id, points, met, byes, sides, seed, isDropped }) => ({
      id,
      points,
      met,
      byes,
      sides,
      seed,
      isDropped,
    })),
    before: {
      matches: previewed.map(({ firstId, secondId, source }) => ({ firstId, secondId, source })),
      cause: season.needsPairing ?? "results",
    },
  };
}

async function makeCut(
  { tx }: LeagueTransaction,
  season: Season,
  placings: readonly Placing[],
): Promise<Season | undefined> {
  const out = await ineligibleIn(tx, season);
  const field = placings.filter(({ id }) => !out.has(id));
  const cut = cutFor(season.cut ?? 0, field.length);
  if (cut === undefined) return undefined;
  const qualifiers = field.slice(0, cut).map(({ id }) => id);
  await setCutSeeds(tx, season.id, qualifiers);
  return updateSeason(tx, season, { cut, firstKnockOutRound: season.round });
}

/** Returns no pairings if the season is over, and "later" if the field is too large to pair in a transaction. */
async function pairingsFor(
  leagueTx: LeagueTransaction,
  season: Season,
  previewed: readonly LeagueMatch[],
  ready?: PairedRound,
): Promise<Pairing[] | "later"> {
  const log = await seasonLogOf(leagueTx.tx, season);
  if (season.firstKnockOutRound !== null) {
    const places = knockOutStages(log).at(-1) ?? [];
    return places.length > 1 ? pairKnockOut(places.map((placing) => (placing?.isDropped ? undefined : placing))) : [];
  }
  const placings = placingsOf(log);
  const field = placings.filter(({ isDropped }) => !isDropped);
  if (field.length < 2) return [];
  const input = roundToPair(season, placings, previewed);
  if (hasPairsLeft(input)) {
    if (ready && isDeepStrictEqual(ready.input, input)) return ready.pairings;
    return field.length <= MOST_PAIRED_AT_ONCE ? pairField(input) : "later";
  }
  const knockOut = await makeCut(leagueTx, season, field);
  return knockOut ? pairingsFor(leagueTx, knockOut, previewed) : [];
}

/** Pairs the current round as a preview, or marks it as needing pairing. Returns whether there is anybody to pair. */
export async function pairRound(leagueTx: LeagueTransaction, season: Season, ready?: PairedRound): Promise<boolean> {
  const { missions } = leagueTx.league.rules;
  const round = { seasonId: season.id, round: season.round, mission: missions[(season.round - 1) % missions.length] };
  const previewed = await findRoundMatches(leagueTx.tx, season);
  const pairings = await pairingsFor(leagueTx, season, previewed, ready);
  const needsPairing = pairings === "later" ? (season.needsPairing ?? "results") : null;
  await updateSeason(leagueTx.tx, season, { needsPairing });
  if (pairings === "later") return true;
  const added = await reuseMatches(leagueTx, season, previewed, pairings);
  const matches = added.map((pairing): NewMatch => ({ ...pairing, ...round, status: "preview" }));
  await insertMatches(leagueTx.tx, leagueTx.league.id, matches, leagueTx.now);
  return pairings.length > 0;
}

/** Pairs a previewed round that has `needsPairing` set. If nobody is left to pair, the season closes. */
export async function pairPreviewed(leagueTx: LeagueTransaction, season: Season, ready?: PairedRound): Promise<void> {
  if (!(await pairRound(leagueTx, season, ready)) && season.round > 1) await closeSeason(leagueTx, season);
}

/** Pairs a previewed round again, after its players or the standings have changed. */
export async function pairAgain(leagueTx: LeagueTransaction, cause: PairingCause = "results"): Promise<void> {
  const { tx, league } = leagueTx;
  const season = await findRunningSeason(tx, league);
  if (season?.stage !== "preview") return;
  const isCutUnplayed = season.firstKnockOutRound === season.round;
  if (isCutUnplayed) await clearCutSeeds(tx, season.id);
  const fresh = await updateSeason(tx, season, {
    firstKnockOutRound: isCutUnplayed ? null : undefined,
    needsPairing: season.needsPairing === "results" ? "results" : cause,
  });
  const field = await countRemainingEntrants(tx, season.id);
  if (season.firstKnockOutRound !== null || field <= MOST_PAIRED_AT_ONCE) await pairPreviewed(leagueTx, fresh);
}

/** Scheduled jobs open the round's games afterwards, one at a time, so that a crash neither repeats nor loses any. */
export async function openRound(leagueTx: LeagueTransaction, previewed: Season): Promise<void> {
  const { tx, league, now } = leagueTx;
  const deadline = new Date(now.getTime() + (previewed.days ?? USUAL_ROUND_DAYS) * DAY);
  await openPreviewedMatches(tx, previewed.id, !league.rules.isReportOnly, now);
  await deleteNonStarters(tx, previewed);
  // The number of rounds is fixed here, so that a late entry can't lengthen the season.
  const entrants = await countAllEntrants(tx, previewed.id);
  const rounds = previewed.format === "swiss" ? swissRounds(previewed, entrants) : null;
  const season = await updateSeason(tx, previewed, {
    stage: "open",
    rounds,
    deadline,
    isReminded: false,
    isHeld: false,
  });
  const cards = await loadMatchCards(tx, league, await findRoundMatches(tx, season));
  const seated = new Set(cards.flatMap(({ first, second }) => [first.id, second?.id]));
  const due = season.firstKnockOutRound === null ? await findRemainingEntrants(tx, season.id) : [];
  const sittingOut = due.filter(({ id }) => !seated.has(id)).map(identityOf);
  await enqueuePost(leagueTx, {
    kind: "round",
    title: await roundTitle(tx, season),
    cards,
    sittingOut,
    deadline: deadline.getTime(),
  });
  await enqueueStandingsUpdate(leagueTx);
}

/** Pairs the next round, or if there is none, closes the season. */
export async function finishRound(leagueTx: LeagueTransaction, finished: Season): Promise<void> {
  const { tx, league, now } = leagueTx;
  const { previewHours } = league.rules;
  const opensAt = new Date(now.getTime() + previewHours * HOUR);
  const next = await updateSeason(tx, finished, { round: finished.round + 1, stage: "preview", deadline: opensAt });
  if (!(await pairRound(leagueTx, next)))
    return closeSeason(leagueTx, await updateSeason(tx, finished, { round: finished.round }));
  const paired = await reloadSeason(tx, finished);
  // A round that has yet to be paired is already due, so a scheduled job pairs and opens it.
  if (previewHours === 0) return paired.needsPairing ? undefined : openRound(leagueTx, paired);
  await enqueuePost(leagueTx, { kind: "previewed", title: await roundTitle(tx, paired), opensAt: opensAt.getTime() });
  await enqueueStandingsUpdate(leagueTx);
}
