import { Refusal } from "../../engine/basics/refusal.js";
import type { AppContext } from "../../games/app-context.js";
import type { Person } from "../../games/people/players.js";
import type { League } from "../league.js";
import { loadMemberLookup } from "../matches/match-cards.js";
import { emptyWinDrawLoss, type WinDrawLoss } from "../matches/outcomes.js";
import type { MemberIdentity } from "../members/identity.js";
import { decayedRating, INITIAL_RATING, type Rating } from "../ratings/glicko.js";
import type { RatingHistoryPoint } from "../ratings/recompute.js";
import { recomputeRatingsInPool } from "../ratings/rerating.js";
import { VERDICTS } from "../rules.js";
import { readRatedLog } from "../storage/match-log.js";
import { totalsByOpponent } from "../storage/match-totals.js";
import { findMember } from "../storage/members.js";
import { inReadQueue } from "../transactions/change-queue.js";
import { ladderStandings } from "./standings.js";

export interface MemberProfile {
  readonly who: MemberIdentity;
  readonly rating: Rating;
  /** The member's place on the ladder. It is absent until they have a rating, and while they are not in the league. */
  readonly place?: number;
  /** Counts every result, rated or not, apart from byes. */
  readonly record: WinDrawLoss;
  /** The record against each opponent, the most frequent first. */
  readonly rivals: readonly { readonly who: MemberIdentity; readonly record: WinDrawLoss }[];
  readonly history: readonly RatingHistoryPoint[];
}

export async function memberIdOf({ db }: AppContext, league: League, person: Person): Promise<number> {
  const member = await findMember(db, league, person);
  if (!member)
    throw new Refusal(`${person.name} has never played in ${league.name}. Anybody can join with /ladder join.`);
  return member.id;
}

async function ratingHistoryOf(
  app: AppContext,
  league: League,
  followedId: number,
  ownerId: string,
): Promise<readonly RatingHistoryPoint[]> {
  const { history } = await inReadQueue(app, ownerId, async () =>
    recomputeRatingsInPool(
      { log: await readRatedLog(app.db, league.id, { from: league.ratingsFrom }), followedId },
      ownerId,
    ),
  );
  return history;
}

export async function memberProfileOf(
  app: AppContext,
  league: League,
  id: number,
  ownerId: string,
): Promise<MemberProfile> {
  const { db, now } = app;
  const rivals = await totalsByOpponent(db, id);
  const record = emptyWinDrawLoss();
  for (const against of rivals.values()) for (const verdict of VERDICTS) record[verdict] += against[verdict];
  const lookUpMember = await loadMemberLookup(db, league.id);
  const played = ({ win, draw, loss }: WinDrawLoss): number => win + draw + loss;
  const history = await ratingHistoryOf(app, league, id, ownerId);
  const place =
    (await ladderStandings(db, league, now())).rows.findIndex(({ who, isOut }) => who.id === id && !isOut) + 1;
  return {
    who: lookUpMember(id),
    rating: decayedRating(history.at(-1) ?? INITIAL_RATING, now().getTime()),
    place: place > 0 && history.length > 0 ? place : undefined,
    record,
    rivals: [...rivals]
      .map(([rival, tally]) => ({ who: lookUpMember(rival), record: tally }))
      .sort((a, b) => played(b.record) - played(a.record)),
    history,
  };
}
