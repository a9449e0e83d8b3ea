import { Refusal } from "../../engine/basics/refusal.js";
import { rulesetNamed } from "../../engine/rulesets/registry.js";
import { listOf } from "../../engine/text/words.js";
import type { Person } from "../../games/people/players.js";
import type { LeagueMatch, Member } from "../../generated/sqlite/client.js";
import { DAY } from "../../time/durations.js";
import type { League, LeagueContext } from "../league.js";
import { enrolMember } from "../members/joining.js";
import { requireActiveMember } from "../members/members.js";
import { withSides } from "../pairing/matching.js";
import { enqueuePost } from "../posts/outbox.js";
import { missionLabel, resolveMissionId } from "../rules.js";
import { findFirstPlayersOfLatestGames } from "../storage/match-games.js";
import { deleteMatch, updateMatch } from "../storage/matches.js";
import { findMember, loadMember } from "../storage/members.js";
import {
  findCandidateMatches,
  findChallenge,
  findUnsettledMatchBetween,
  type MatchScope,
} from "../storage/open-matches.js";
import { changeLeague, type LeagueTransaction } from "../transactions/league-transaction.js";
import { checkOwnOpenMatches, checkRoomForOpenMatch } from "./capacity.js";
import { loadMatchCard, type MatchCard } from "./match-cards.js";
import { addMatch, checkRepeatLimit } from "./results.js";

const CHALLENGE_DAYS = 7;
const SIDES_REMEMBERED = 20;

/** A button names a match by its number. A command names the opponent, or nobody if only one match can be meant. */
export type MatchSelector = { readonly number: number } | { readonly opponent?: Person };

/** Returns the typed mission, which must be one of the league's, or else the next in rotation. */
export function chooseMission({ rules, matchCount, name }: League, typed: string | undefined): string | undefined {
  if (typed === undefined) return rules.missions[matchCount % rules.missions.length];
  const mission = resolveMissionId(rulesetNamed(rules.system), typed);
  if (rules.missions.includes(mission)) return mission;
  const labels = rules.missions.map((each) => missionLabel(rules, each));
  throw new Refusal(`${name} plays ${listOf(labels, "or")}.`);
}

async function checkCanPlayEachOther(leagueTx: LeagueTransaction, a: Member, b: Member): Promise<void> {
  if (a.id === b.id) throw new Refusal("You can't play yourself. Name somebody else, or leave the challenge open.");
  const open = await findUnsettledMatchBetween(leagueTx.tx, a.id, b.id);
  if (open) throw new Refusal(`You two already have a match to finish, #${open.number}. Play or report that first.`);
  await checkRepeatLimit(leagueTx, a.id, b.id);
}

/** With no opponent, anybody may accept. */
export function issueChallenge(
  context: LeagueContext,
  league: League,
  person: Person,
  opponent?: Person,
  mission?: string,
): Promise<MatchCard> {
  return changeLeague(context, league, async (leagueTx) => {
    const own = await requireActiveMember(leagueTx, person, true);
    const other = opponent && (await requireActiveMember(leagueTx, opponent, false));
    if (other) await checkCanPlayEachOther(leagueTx, own, other);
    const players = { firstId: own.id, secondId: other?.id ?? null };
    const waiting = await findChallenge(leagueTx.tx, own.id, other?.id);
    if (waiting)
      throw new Refusal(
        `Challenge #${waiting.number} is still waiting for an answer: /ladder accept or /ladder decline.`,
      );
    await checkRoomForOpenMatch(leagueTx, own.id);
    const expiresAt = new Date(leagueTx.now.getTime() + CHALLENGE_DAYS * DAY);
    const match = await addMatch(leagueTx, {
      ...players,
      status: "challenge",
      mission: chooseMission(leagueTx.league, mission),
      expiresAt,
    });
    const card = await loadMatchCard(leagueTx, match);
    await enqueuePost(leagueTx, { kind: "challenge", card });
    return card;
  });
}

/** Returns the one match in `scope` that the selector fits. If there is none, it refuses with the text of `refusal`. */
export async function resolveMatch(
  { tx, league }: LeagueTransaction,
  selector: MatchSelector,
  scope: MatchScope,
  refusal: string,
): Promise<LeagueMatch> {
  const opponent = "opponent" in selector ? selector.opponent : undefined;
  const opponentId = opponent && ((await findMember(tx, league, opponent))?.id ?? 0);
  const number = "number" in selector ? selector.number : undefined;
  const [match, another] = await findCandidateMatches(tx, league.id, scope, { number, opponentId });
  if (!match) throw new Refusal(refusal);
  if (another && !opponent) throw new Refusal("Several are waiting. Say which, with the opponent option.");
  return match;
}

async function recentSidesOf({ tx }: LeagueTransaction, id: number): Promise<{ id: number; sides: number[] }> {
  const firstIds = await findFirstPlayersOfLatestGames(tx, id, SIDES_REMEMBERED);
  return { id, sides: firstIds.map((firstId) => (firstId === id ? 1 : -1)).reverse() };
}

/** Accepting an open challenge joins the league. */
export function acceptChallenge(
  context: LeagueContext,
  league: League,
  person: Person,
  selector: MatchSelector,
): Promise<MatchCard> {
  return changeLeague(context, league, async (leagueTx) => {
    const { member: own } = await enrolMember(leagueTx, person);
    const match = await resolveMatch(
      leagueTx,
      selector,
      { kind: "challenges to accept", memberId: own.id },
      "No such challenge is waiting for you. It may have been taken or withdrawn.",
    );
    await checkCanPlayEachOther(leagueTx, own, await loadMember(leagueTx.tx, match.firstId));
    await checkOwnOpenMatches(leagueTx, own.id);
    const sides = withSides(await recentSidesOf(leagueTx, match.firstId), await recentSidesOf(leagueTx, own.id), true);
    const { isReportOnly } = leagueTx.league.rules;
    const paired = {
      ...sides,
      status: "playing",
      needsGame: !isReportOnly,
      expiresAt: null,
      playedAt: leagueTx.now,
    } as const;
    const card = await loadMatchCard(leagueTx, await updateMatch(leagueTx.tx, match, paired));
    if (isReportOnly) await enqueuePost(leagueTx, { kind: "accepted", card });
    return card;
  });
}

/** Declines a challenge, or withdraws it if the person is the challenger. */
export function declineChallenge(
  context: LeagueContext,
  league: League,
  person: Person,
  selector: MatchSelector,
): Promise<"declined" | "withdrawn"> {
  return changeLeague(context, league, async (leagueTx) => {
    const own = await requireActiveMember(leagueTx, person, true);
    const match = await resolveMatch(
      leagueTx,
      selector,
      { kind: "own challenges", memberId: own.id },
      "You have no such challenge to turn down.",
    );
    await deleteMatch(leagueTx.tx, match.id);
    if (match.firstId === own.id) return "withdrawn";
    await enqueuePost(leagueTx, { kind: "declined", card: await loadMatchCard(leagueTx, match) });
    return "declined";
  });
}
