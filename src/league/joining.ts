import { Refusal } from "../engine/refusal.js";
import { count } from "../engine/words.js";
import type { Caller } from "../games/game.js";
import type { Person } from "../games/people/players.js";
import type { LeagueMatch, Member, Prisma } from "../generated/sqlite/client.js";
import { isGameRated } from "./bot-games.js";
import { atDesk, auditInPublic, type Desk, named, refreshStandings } from "./desk.js";
import type { League, Leagues } from "./league.js";
import { between, involving, settle } from "./matches.js";
import { aliasesOf, findMember, importedNamed, memberFor, requireActive, withAlias } from "./members.js";
import { rerate } from "./ratings/rerating.js";
import { runningSeason } from "./season/log.js";
import { pairAgain } from "./season/rounds.js";

export interface Enrolment {
  readonly member: Member;
  readonly isNew: boolean;
  /** They will be paired in the running season. */
  readonly isEntered: boolean;
}

/** A late entry has no points for the rounds that it missed. Nobody enters a knock-out, or with no round left. */
async function enter(desk: Desk, memberId: number): Promise<boolean> {
  const { tx } = desk;
  const season = await runningSeason(tx, desk.league);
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
  await pairAgain(desk);
  return true;
}

export async function enrol(desk: Desk, person: Person): Promise<Enrolment> {
  const known = await memberFor(desk, person);
  if (known.isActive) return { member: known, isNew: false, isEntered: false };
  const member = await desk.tx.member.update({ where: { id: known.id }, data: { isActive: true } });
  await refreshStandings(desk);
  return { member, isNew: true, isEntered: await enter(desk, member.id) };
}

export function joinLeague(leagues: Leagues, league: League, person: Person): Promise<Enrolment> {
  return atDesk(leagues, league, (desk) => enrol(desk, person));
}

function unplayedTable(memberId: number): Prisma.LeagueMatchWhereInput {
  return { ...involving(memberId), status: "playing", round: { not: null } };
}

export async function hasTableToForfeit({ games: { db } }: Leagues, league: League, person: Person): Promise<boolean> {
  const member = await findMember(db, league, person);
  return member !== null && (await db.leagueMatch.count({ where: unplayedTable(member.id) })) > 0;
}

/** Takes a member out of the league and its season. Gives their table in this round, if it has yet to be played. */
export async function withdraw(desk: Desk, { id: memberId }: Member): Promise<LeagueMatch | null> {
  const { tx } = desk;
  await tx.member.update({ where: { id: memberId }, data: { isActive: false } });
  await tx.leagueMatch.deleteMany({ where: { ...involving(memberId), status: "challenge" } });
  await tx.entrant.deleteMany({ where: { memberId, season: { round: 1, stage: "preview" } } });
  await tx.entrant.updateMany({ where: { memberId, season: { closedAt: null } }, data: { isDropped: true } });
  await pairAgain(desk);
  await refreshStandings(desk);
  return tx.leagueMatch.findFirst({ where: unplayedTable(memberId) });
}

/** Once its battle has begun, a forfeit is rated, or leaving would be a way out of a lost game. */
export async function forfeitOf(
  { tx }: Desk,
  table: LeagueMatch,
  { id }: Member,
): Promise<{ result: "first" | "second"; source: "forfeit"; isRated: boolean }> {
  const isFirst = table.firstId === id;
  return {
    result: isFirst ? "second" : "first",
    source: "forfeit",
    isRated: await isGameRated(tx, table, isFirst ? 1 : 0),
  };
}

/** Their record stays, and so does any game from a challenge. */
export function leaveLeague(leagues: Leagues, league: League, person: Person): Promise<void> {
  return atDesk(leagues, league, async (desk) => {
    const member = await requireActive(desk, person, true);
    const table = await withdraw(desk, member);
    if (table) await settle(desk, table, await forfeitOf(desk, table, member));
  });
}

export interface Link {
  readonly importedId: number;
  readonly memberId: number;
}

/** Only looks the two up, as a link can't be undone. */
export function planLink(leagues: Leagues, league: League, name: string, person: Person): Promise<Link> {
  return atDesk(leagues, league, async (desk) => ({
    importedId: (await importedNamed(desk.tx, league, name)).id,
    memberId: (await memberFor(desk, person)).id,
  }));
}

/** Gives an imported name's matches to a person. Returns how many there were. */
export function linkName(leagues: Leagues, league: League, caller: Caller, link: Link): Promise<number> {
  return atDesk(leagues, league, async (desk) => {
    const { tx } = desk;
    const imported = await tx.member.findFirst({
      where: { id: link.importedId, leagueId: league.id, name: { not: null } },
    });
    const member = await tx.member.findFirst({ where: { id: link.memberId, leagueId: league.id } });
    if (!imported || !member) throw new Refusal("That name has been linked already.");
    const met = await tx.leagueMatch.findFirst({ where: between(imported.id, member.id) });
    if (met) throw new Refusal(`Those two played each other in #${met.number}, so they can't be the same person.`);
    const asFirst = await tx.leagueMatch.updateMany({ where: { firstId: imported.id }, data: { firstId: member.id } });
    const asSecond = await tx.leagueMatch.updateMany({
      where: { secondId: imported.id },
      data: { secondId: member.id },
    });
    await tx.member.update({
      where: { id: member.id },
      data: withAlias(member, imported.name ?? "", ...aliasesOf(imported)),
    });
    for (const { id, act } of await tx.auditEntry.findMany({
      where: { leagueId: league.id, act: { contains: named(imported.id) } },
    }))
      await tx.auditEntry.update({
        where: { id },
        data: { act: act.replaceAll(named(imported.id), named(member.id)) },
      });
    await tx.member.delete({ where: { id: imported.id } });
    await rerate(desk);
    const matches = asFirst.count + asSecond.count;
    await auditInPublic(desk, {
      by: caller.person,
      act: `linked an imported name, with ${count(matches, "match", "matches")}, to ${named(member.id)}`,
      reason: `The file had them as ${imported.name}.`,
    });
    await refreshStandings(desk);
    return matches;
  });
}
