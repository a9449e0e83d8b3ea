import { chunks } from "../../engine/basics/lists.js";
import { Refusal } from "../../engine/basics/refusal.js";
import { count } from "../../engine/text/words.js";
import type { Person } from "../../games/people/players.js";
import type { LeagueMatch, Member } from "../../generated/sqlite/client.js";
import { Prisma } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import type { ChangeOf, PreparedChange } from "../approval/changes.js";
import { describeRecords, effectsOf } from "../approval/match-effects.js";
import type { League, LeagueContext } from "../league.js";
import { formatThousands, MOST_LINKS } from "../limits.js";
import { discordIdsOf } from "../matches/match-cards.js";
import { matchesBetween } from "../matches/results.js";
import { aliasesOf, findOrCreateMember, MOST_MEMBERS, resolveImportedMember, withAliases } from "../members/members.js";
import {
  auditAndAnnounce,
  escapePlaceholders,
  memberPlaceholder,
  replacePlaceholdersInAudit,
} from "../organising/audit.js";
import { enqueueStandingsUpdate } from "../posts/outbox.js";
import { rerate } from "../ratings/rerating.js";
import { playedBy, readResultsOf } from "../storage/match-log.js";
import { changeLeague, type LeagueTransaction } from "../transactions/league-transaction.js";
import { matchesOfLink, withoutAliases } from "./aliases.js";

export type LinkRequest = Omit<ChangeOf<"link">, "kind">;

type LinkedMatch = Pick<LeagueMatch, "number" | "firstId" | "secondId" | "result">;
const NUMBERS_A_STATEMENT = 1000;

/** Only looks the two up, for the organiser to confirm. */
export function planLink(context: LeagueContext, league: League, name: string, person: Person): Promise<LinkRequest> {
  return changeLeague(context, league, async (leagueTx) => ({
    importedId: (await resolveImportedMember(leagueTx.tx, league, name)).id,
    memberId: (await findOrCreateMember(leagueTx, person)).id,
  }));
}

/** The links that can be undone, the latest first. */
export async function linksOf(
  db: Transaction,
  { id: leagueId }: League,
): Promise<{ id: number; name: string; player: Person }[]> {
  return db.nameLink.findMany({
    where: { member: { leagueId } },
    select: { id: true, name: true, player: { select: { discordId: true, name: true } } },
    orderBy: { id: "desc" },
  });
}

async function moveMatches(
  { tx, league }: LeagueTransaction,
  matches: readonly LinkedMatch[],
  from: number,
  to: number,
): Promise<void> {
  const moved = (column: string): Prisma.Sql =>
    Prisma.raw(`"${column}" = CASE "${column}" WHEN ${from} THEN ${to} ELSE "${column}" END`);
  for (const batch of chunks(matches, NUMBERS_A_STATEMENT)) {
    await tx.$executeRaw`
      UPDATE "LeagueMatch" SET ${moved("firstId")}, ${moved("secondId")}
      WHERE "leagueId" = ${league.id} AND "number" IN (${Prisma.raw(batch.map(({ number }) => number).join())})`;
  }
}

async function announce(
  leagueTx: LeagueTransaction,
  by: Person,
  memberId: number,
  act: string,
  reason?: string,
): Promise<void> {
  await rerate(leagueTx);
  await auditAndAnnounce(leagueTx, { by, act, reason }, await discordIdsOf(leagueTx.tx, [memberId]));
  await enqueueStandingsUpdate(leagueTx);
}

function asPlayedBy(member: Member, imported: Member, match: LinkedMatch): LinkedMatch {
  return match.firstId === imported.id ? { ...match, firstId: member.id } : { ...match, secondId: member.id };
}

/** The name goes only in the reason, which is erased with the member. The member may confirm that the name is theirs. */
export async function prepareLink(
  leagueTx: LeagueTransaction,
  { importedId, memberId }: LinkRequest,
): Promise<PreparedChange> {
  const { tx, league } = leagueTx;
  const imported = await tx.member.findFirst({ where: { id: importedId, leagueId: league.id } });
  const member = await tx.member.findFirst({ where: { id: memberId, leagueId: league.id } });
  if (!imported?.name) throw new Refusal("That name has been linked already, or its import has been undone.");
  if (!member?.playerId) throw new Refusal("That player is no longer in the league.");
  if ((await tx.nameLink.count({ where: { member: { leagueId: league.id } } })) >= MOST_LINKS)
    throw new Refusal(
      `A league can have ${formatThousands(MOST_LINKS)} links. Give players their names in the league before you import a file.`,
    );
  const [name, playerId] = [imported.name, member.playerId];
  const met = await tx.leagueMatch.findFirst({ where: matchesBetween(importedId, memberId) });
  if (met) throw new Refusal(`Those two played each other in #${met.number}, so they can't be the same person.`);
  const matches = await readResultsOf(tx, league.id, playedBy(importedId));
  const effects = effectsOf(
    matches.map((match) => asPlayedBy(member, imported, match)),
    "added",
  );
  return {
    request: `link an imported name (${describeRecords(effects).get(memberId) ?? "no match"}) to ${memberPlaceholder(memberId)}`,
    reason: `The file had them as ${name}.`,
    effects,
    affected: [memberId],
    gaining: [],
    isNeverRefused: true,
    async apply({ person }, reason) {
      const { aliases } = withAliases(imported, name);
      const numbers = JSON.stringify(matches.map(({ number }) => number));
      await tx.nameLink.create({ data: { memberId, playerId, name, aliases, matches: numbers } });
      await moveMatches(leagueTx, matches, importedId, memberId);
      await tx.member.update({ where: { id: memberId }, data: withAliases(member, name, ...aliasesOf(imported)) });
      await replacePlaceholdersInAudit(leagueTx, new Map([[importedId, memberPlaceholder(memberId)]]));
      await tx.member.delete({ where: { id: importedId } });
      const act = `linked an imported name, with ${count(matches.length, "match", "matches")}, to ${memberPlaceholder(memberId)}`;
      await announce(leagueTx, person, memberId, act, reason);
    },
  };
}

/** The name comes back as a member of its own, with its matches as they now stand. */
export async function prepareUndoLink(
  leagueTx: LeagueTransaction,
  { linkId }: ChangeOf<"undo link">,
): Promise<PreparedChange> {
  const { tx, league } = leagueTx;
  const leagueId = league.id;
  const link = await tx.nameLink.findFirst({ where: { id: linkId, member: { leagueId } }, include: { member: true } });
  if (!link) throw new Refusal("That link has been undone already.");
  if ((await tx.member.count({ where: { leagueId } })) >= MOST_MEMBERS)
    throw new Refusal(`A league can have ${MOST_MEMBERS} players, and this one has no room for the name.`);
  const { member, memberId, name, aliases } = link;
  const numbers = new Set(matchesOfLink(link));
  const played = await readResultsOf(tx, league.id, playedBy(memberId));
  const matches = played.filter(({ number }) => numbers.has(number));
  const effects = effectsOf(matches, "removed");
  const subject = `an imported name (${describeRecords(effects).get(memberId) ?? "no match"}) from ${memberPlaceholder(memberId)}`;
  return {
    request: `unlink ${subject}`,
    details: [`The file had them as ${escapePlaceholders(name)}.`],
    effects,
    affected: [memberId],
    gaining: [],
    isNeverRefused: true,
    async apply({ person }, reason) {
      await tx.nameLink.delete({ where: { id: linkId } });
      await tx.member.update({ where: { id: memberId }, data: withoutAliases(member, aliasesOf(link)) });
      if (matches.length > 0) {
        const { id } = await tx.member.create({ data: { leagueId, name, aliases, isActive: false } });
        await moveMatches(leagueTx, matches, memberId, id);
      }
      await announce(leagueTx, person, memberId, `unlinked ${subject}`, reason);
    },
  };
}
