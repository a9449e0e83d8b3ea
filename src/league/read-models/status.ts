import type { AppContext } from "../../games/app-context.js";
import { type LeagueGameProgress, leagueGameProgress } from "../../games/lobby/league-games.js";
import type { LeagueMatch, Season } from "../../generated/sqlite/client.js";
import type { League } from "../league.js";
import { loadMemberLookup, type MatchCard, type MemberLookup, toMatchCard } from "../matches/match-cards.js";
import { isUnsettled } from "../matches/outcomes.js";
import type { MemberIdentity } from "../members/identity.js";
import { isKnockOutUndecided } from "../season/deadlines.js";
import { previewVersion } from "../season/preview-version.js";
import { roundTitle } from "../season/season-log.js";
import { findSeatHolders } from "../storage/match-games.js";
import { countMatches } from "../storage/matches.js";
import { findUnsettledMatches } from "../storage/open-matches.js";
import { hasStuckPosts } from "../storage/outbox.js";
import { findMatchesBeingCorrected } from "../storage/pending-changes.js";
import { findRoundMatches, isRepeatInSeason } from "../storage/season-matches.js";
import { findRunningSeason } from "../storage/seasons.js";
import { type ListPage, paginate } from "./pagination.js";

export interface MatchProgress {
  readonly card: MatchCard;
  /**
   * The players whom the match waits for. A substitute has their own name and Discord id, with the paired member's
   * `id`.
   */
  readonly awaited: readonly MemberIdentity[];
  /** The player who would lose for delay if the deadline came now. */
  readonly delaying?: MemberIdentity;
  readonly needsOrganiser: boolean;
  readonly isBeingCorrected: boolean;
  /** The match's game, while that is live. */
  readonly game?: Pick<LeagueGameProgress, "channelId" | "headline">;
  /** True in a previewed round if the two players have met this season, or if this is a player's second bye. */
  readonly isRepeat: boolean;
}

export interface LeagueStatus extends ListPage<MatchProgress> {
  readonly season: Season | null;
  /** The title of the current round. Without a round, the items are the open matches from challenges and reports. */
  readonly title?: string;
  readonly open: number;
  readonly total: number;
  /** Present only for a round that has yet to open. */
  readonly previewVersion?: number;
  readonly hasStuckPosts: boolean;
  /** How many matches the league holds. */
  readonly stored: number;
}

const MATCHES_PER_PAGE = 8;

export async function matchProgressOf(
  app: AppContext,
  lookUpMember: MemberLookup,
  match: LeagueMatch,
  options?: { readonly findDelaying: boolean },
): Promise<Pick<MatchProgress, "awaited" | "delaying" | "game">> {
  const players = [match.firstId, match.secondId ?? match.firstId];
  if (match.status === "reported")
    return { awaited: players.filter((id) => id !== match.reporterId).map(lookUpMember) };
  if (match.status !== "playing") return { awaited: [] };
  const game = match.gameId === null ? undefined : await leagueGameProgress(app, match.gameId, options);
  const substitutes = await findSeatHolders(app.db, match);
  const holders = players.map((id, seat) => ({ ...lookUpMember(id), ...substitutes[seat] }));
  return {
    game,
    awaited: holders.filter((_, seat) => game?.awaited.includes(seat) ?? true),
    delaying: holders.find((_, seat) => seat === game?.delaying),
  };
}

/** Lists the round's matches and any other open ones. Those that need an organiser come first, and then the unsettled. */
export async function leagueStatusOf(app: AppContext, league: League, wanted: number): Promise<LeagueStatus> {
  const { db } = app;
  const season = await findRunningSeason(db, league);
  const round = season?.format === "ladder" ? null : season;
  const paired = round ? await findRoundMatches(db, round) : [];
  const leagueId = league.id;
  // These are two queries so that each can be answered from an index.
  const open = await findUnsettledMatches(db, leagueId);
  const corrected = await findMatchesBeingCorrected(db, leagueId);
  const byId = new Map([...open, ...corrected].map((match) => [match.id, match]));
  for (const { id } of paired) byId.delete(id);
  const others = [...byId.values()].sort((a, b) => a.number - b.number);
  const needsOrganiser = (match: LeagueMatch): boolean =>
    match.status === "disputed" ||
    match.correction !== null ||
    (round?.stage === "open" && isKnockOutUndecided({ league }, round, match));
  const urgency = (match: LeagueMatch): number =>
    2 * Number(needsOrganiser(match)) + Number(match.status !== "done" && match.status !== "void");
  const all = [...paired, ...others].sort((a, b) => urgency(b) - urgency(a));
  const { skip, take, ...position } = paginate(all.length, wanted, MATCHES_PER_PAGE);
  const lookUpMember = await loadMemberLookup(db, league.id);
  const canRepeat = round?.stage === "preview" && round.firstKnockOutRound === null;
  const items: MatchProgress[] = [];
  for (const match of all.slice(skip, skip + take)) {
    const isRepeat = canRepeat && match.status === "preview" && (await isRepeatInSeason(db, match));
    items.push({
      card: toMatchCard(league, lookUpMember, match),
      needsOrganiser: needsOrganiser(match),
      isBeingCorrected: match.correction !== null,
      isRepeat,
      ...(await matchProgressOf(app, lookUpMember, match, { findDelaying: match.seasonId !== null })),
    });
  }
  return {
    ...position,
    items,
    season,
    title: round ? await roundTitle(db, round) : undefined,
    open: paired.filter(isUnsettled).length,
    total: paired.length,
    previewVersion: round?.stage === "preview" ? await previewVersion(db, round) : undefined,
    hasStuckPosts: await hasStuckPosts(db, leagueId),
    stored: await countMatches(db, league),
  };
}
