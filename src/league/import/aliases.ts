import { z } from "zod";
import type { NameLink } from "../../generated/sqlite/client.js";
import { aliasesOf, personKey, withAliases, withoutAliases } from "../members/names.js";
import {
  clearUnusedImportedNames,
  deleteImportAliases,
  findMembersWithImportAliases,
  findNameLinks,
  insertImportAliases,
  setMatchesOfLink,
} from "../storage/imported-names.js";
import { findMembersInLeague, setForMembers } from "../storage/members.js";
import type { LeagueTransaction } from "../transactions/league-transaction.js";

/** A member keeps the name that an imported file used for them as an alias, so that a later file finds them by it. */

/** For each member, the numbers of their imported matches under each name that the file has for them. */
export type MatchNumbersByAlias = ReadonlyMap<number, ReadonlyMap<string, readonly number[]>>;

export function matchesOfLink({ matches }: Pick<NameLink, "matches">): number[] {
  return z.array(z.int()).parse(JSON.parse(matches));
}

/** A match that reached a member by way of a linked name goes back to that name if the link is undone. */
async function extendLinks({ tx, league }: LeagueTransaction, used: MatchNumbersByAlias): Promise<void> {
  for (const link of await findNameLinks(tx, league.id)) {
    const added = [...(used.get(link.memberId) ?? [])].flatMap(([name, numbers]) =>
      aliasesOf(link).some((alias) => personKey(alias) === personKey(name)) ? numbers : [],
    );
    if (added.length === 0) continue;
    await setMatchesOfLink(tx, link.id, [...matchesOfLink(link), ...added]);
  }
}

export async function addImportAliases(
  leagueTx: LeagueTransaction,
  importNumber: number,
  used: MatchNumbersByAlias,
): Promise<void> {
  const { tx, league } = leagueTx;
  const changes = (await findMembersInLeague(tx, league.id)).flatMap((member) => {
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
    added.map((alias) => ({ memberId: id, playerId, importNumber, alias })),
  );
  await insertImportAliases(tx, given);
  await extendLinks(leagueTx, used);
}

/** Removes the aliases that an undone import added, so that a wrong answer to "who is Sam?" does not outlive it. */
export async function removeImportAliases(
  { tx, league }: LeagueTransaction,
  importNumber: number,
  memberIds: number[],
): Promise<void> {
  await clearUnusedImportedNames(tx, memberIds);
  const members = await findMembersWithImportAliases(tx, memberIds, importNumber);
  const changes = members.flatMap((member) => {
    const gone = member.importAliases.map(({ alias }) => alias);
    return gone.length > 0 ? [[member.id, withoutAliases(member, gone).aliases] as const] : [];
  });
  await setForMembers(tx, "aliases", changes);
  await deleteImportAliases(tx, league.id, importNumber);
}
