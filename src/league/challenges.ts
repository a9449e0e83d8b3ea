import { Refusal } from "../engine/basics/refusal.js";
import { rulesetNamed } from "../engine/rulesets/registry.js";
import { listOf } from "../engine/text/words.js";
import { DAY } from "../games/clock/pace.js";
import type { Person } from "../games/people/players.js";
import type { LeagueMatch, Member, Prisma } from "../generated/sqlite/client.js";
import { checkOwnOpenMatches, checkRoomForOpenMatch } from "./capacity.js";
import type { Card } from "./cards.js";
import { atDesk, type Desk } from "./desk.js";
import { enrol } from "./joining.js";
import type { League, Leagues } from "./league.js";
import {
  addMatch,
  between,
  cardFor,
  checkRepeats,
  involving,
  openMatchBetween,
  ROUND_FIRST,
  updateMatch,
} from "./matches.js";
import { findMember, requireActive } from "./members.js";
import { post } from "./outbox.js";
import { withSides } from "./pairing/matching.js";
import { missionLabel, missionNamed } from "./rules.js";

const CHALLENGE_DAYS = 7;
const SIDES_REMEMBERED = 20;

/** A button names a match. A command names the other player, or leaves that to be worked out. */
export type WhichMatch = { readonly number: number } | { readonly opponent?: Person };

/** One from the pool, by name, or else the next in rotation. */
export function missionFrom({ rules, matchCount, name }: League, typed: string | undefined): string | undefined {
  if (typed === undefined) return rules.missions[matchCount % rules.missions.length];
  const mission = missionNamed(rulesetNamed(rules.system), typed);
  if (rules.missions.includes(mission)) return mission;
  const labels = rules.missions.map((each) => missionLabel(rules, each));
  throw new Refusal(`${name} plays ${listOf(labels, "or")}.`);
}

async function checkFree(desk: Desk, a: Member, b: Member): Promise<void> {
  if (a.id === b.id) throw new Refusal("You can't play yourself. Name somebody else, or leave the challenge open.");
  const open = await openMatchBetween(desk, a.id, b.id);
  if (open) throw new Refusal(`You two already have a match to finish, #${open.number}. Play or report that first.`);
  await checkRepeats(desk, a.id, b.id);
}

/** With no opponent, anybody may accept. */
export function issueChallenge(
  leagues: Leagues,
  league: League,
  person: Person,
  opponent?: Person,
  mission?: string,
): Promise<Card> {
  return atDesk(leagues, league, async (desk) => {
    const own = await requireActive(desk, person, true);
    const other = opponent && (await requireActive(desk, opponent, false));
    if (other) await checkFree(desk, own, other);
    const players = { firstId: own.id, secondId: other?.id ?? null };
    const waiting = await desk.tx.leagueMatch.findFirst({
      where: { ...(other ? between(own.id, other.id) : players), status: "challenge" },
    });
    if (waiting)
      throw new Refusal(
        `Challenge #${waiting.number} is still waiting for an answer: /ladder accept or /ladder decline.`,
      );
    await checkRoomForOpenMatch(desk, own.id);
    const expiresAt = new Date(desk.now.getTime() + CHALLENGE_DAYS * DAY);
    const match = await addMatch(desk, {
      ...players,
      status: "challenge",
      mission: missionFrom(desk.league, mission),
      expiresAt,
    });
    const card = await cardFor(desk, match);
    await post(desk, { kind: "challenge", card });
    return card;
  });
}

/** The one match that fits, among those that `mine` allows. */
export async function matchMeant(
  { tx, league }: Desk,
  which: WhichMatch,
  mine: Prisma.LeagueMatchWhereInput,
  refusal: string,
): Promise<LeagueMatch> {
  const opponent = "opponent" in which ? which.opponent : undefined;
  const against = opponent ? involving((await findMember(tx, league, opponent))?.id ?? 0) : {};
  const named = "number" in which ? { number: which.number } : against;
  const [match, another] = await tx.leagueMatch.findMany({
    where: { leagueId: league.id, AND: [mine, named] },
    orderBy: ROUND_FIRST,
    take: 2,
  });
  if (!match) throw new Refusal(refusal);
  if (another && !opponent) throw new Refusal("Several are waiting. Say which, with the opponent option.");
  return match;
}

async function sidesOf({ tx }: Desk, id: number): Promise<{ id: number; sides: number[] }> {
  const where = { ...involving(id), gameId: { not: null } };
  const latest = await tx.leagueMatch.findMany({
    where,
    orderBy: { id: "desc" },
    take: SIDES_REMEMBERED,
    select: { firstId: true },
  });
  return { id, sides: latest.map(({ firstId }) => (firstId === id ? 1 : -1)).reverse() };
}

/** Accepting an open challenge joins the league. */
export function acceptChallenge(leagues: Leagues, league: League, person: Person, which: WhichMatch): Promise<Card> {
  return atDesk(leagues, league, async (desk) => {
    const { member: own } = await enrol(desk, person);
    const mine = {
      status: "challenge" as const,
      firstId: { not: own.id },
      OR: [{ secondId: own.id }, { secondId: null }],
    };
    const match = await matchMeant(
      desk,
      which,
      mine,
      "No such challenge is waiting for you. It may have been taken or withdrawn.",
    );
    await checkFree(desk, own, await desk.tx.member.findUniqueOrThrow({ where: { id: match.firstId } }));
    await checkOwnOpenMatches(desk, own.id);
    const sides = withSides(await sidesOf(desk, match.firstId), await sidesOf(desk, own.id), true);
    const { isReportOnly } = desk.league.rules;
    const paired = {
      ...sides,
      status: "playing",
      needsGame: !isReportOnly,
      expiresAt: null,
      playedAt: desk.now,
    } as const;
    const card = await cardFor(desk, await updateMatch(desk, match, paired));
    if (isReportOnly) await post(desk, { kind: "accepted", card });
    return card;
  });
}

/** The challenger withdraws it. */
export function declineChallenge(
  leagues: Leagues,
  league: League,
  person: Person,
  which: WhichMatch,
): Promise<"declined" | "withdrawn"> {
  return atDesk(leagues, league, async (desk) => {
    const own = await requireActive(desk, person, true);
    const match = await matchMeant(
      desk,
      which,
      { status: "challenge", ...involving(own.id) },
      "You have no such challenge to turn down.",
    );
    await desk.tx.leagueMatch.delete({ where: { id: match.id } });
    if (match.firstId === own.id) return "withdrawn";
    await post(desk, { kind: "declined", card: await cardFor(desk, match) });
    return "declined";
  });
}
