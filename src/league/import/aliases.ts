import { z } from "zod";
import { chunks } from "../../engine/basics/lists.js";
import type { NameLink } from "../../generated/sqlite/client.js";
import { Prisma } from "../../generated/sqlite/client.js";
import { aliasesOf, personKey, withAliases } from "../members/members.js";
import { setForMembers } from "../storage/members.js";
import type { LeagueTransaction } from "../transactions/league-transaction.js";

/** Each member keeps the name that a file has for them, so that it means them next time, whatever they are then called. */

/** For each member, the numbers of their imported matches under each name that the file has for them. */
export type MatchNumbersByAlias = ReadonlyMap<number, ReadonlyMap<string, readonly number[]>>;

const ALIASES_A_STATEMENT = 500;

export function matchesOfLink({ matches }: Pick<NameLink, "matches">): number[] {
  return z.array(z.int()).parse(JSON.parse(matches));
}

export function withoutAliases(member: { aliases: string }, gone: readonly string[]): { aliases: string } {
  return { aliases: JSON.stringify(aliasesOf(member).filter((alias) => !gone.includes(alias))) };
}

/** A match that reached a member by way of a linked name goes back to that name if the link is undone. */
async function extendLinks({ tx, league }: LeagueTransaction, used: MatchNumbersByAlias): Promise<void> {
  for (const link of await tx.nameLink.findMany({ where: { member: { leagueId: league.id } } })) {
    const added = [...(used.get(link.memberId) ?? [])].flatMap(([name, numbers]) =>
      aliasesOf(link).some((alias) => personKey(alias) === personKey(name)) ? numbers : [],
    );
    if (added.length === 0) continue;
    const matches = JSON.stringify([...matchesOfLink(link), ...added]);
    await tx.nameLink.updateMany({ where: { id: link.id }, data: { matches } });
  }
}

export async function addImportAliases(
  leagueTx: LeagueTransaction,
  importNumber: number,
  used: MatchNumbersByAlias,
): Promise<void> {
  const { tx, league } = leagueTx;
  const changes = (await tx.member.findMany({ where: { leagueId: league.id } })).flatMap((member) => {
    const after = withAliases(member, ...(used.get(member.id)?.keys() ?? []));
    const added = aliasesOf(withoutAliases(after, aliasesOf(member)));
    return added.length > 0 ? [{ ...member, ...after, added }] : [];
  });
  await setForMembers(
    tx,
    "aliases",
    changes.map(({ id, aliases }) => [id, aliases]),
  );
  const given = changes.flatMap(({ id, playerId, added }) =>
    added.map((alias) => Prisma.sql`(${id}, ${playerId}, ${importNumber}, ${alias})`),
  );
  for (const values of chunks(given, ALIASES_A_STATEMENT))
    await tx.$executeRaw`INSERT INTO "ImportAlias" ("memberId", "playerId", "importNumber", "alias") VALUES ${Prisma.join(values)}`;
  await extendLinks(leagueTx, used);
}

/** For an import whose matches have been taken out. A wrong answer to "who is Sam?" must not outlive it. */
export async function removeImportAliases(
  { tx, league }: LeagueTransaction,
  importNumber: number,
  memberIds: number[],
): Promise<void> {
  const noneImported = { none: { importNumber: { not: null } } };
  const bare = { id: { in: memberIds }, asFirst: noneImported, asSecond: noneImported };
  await tx.member.updateMany({ where: bare, data: { aliases: "[]" } });
  await tx.nameLink.deleteMany({ where: { member: bare } });

  const importAliases = { where: { importNumber } };
  const members = await tx.member.findMany({ where: { id: { in: memberIds } }, include: { importAliases } });
  const changes = members.flatMap((member) => {
    const gone = member.importAliases.map(({ alias }) => alias);
    return gone.length > 0 ? [[member.id, withoutAliases(member, gone).aliases] as const] : [];
  });
  await setForMembers(tx, "aliases", changes);
  await tx.importAlias.deleteMany({ where: { importNumber, member: { leagueId: league.id } } });
}
