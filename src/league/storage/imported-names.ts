import { chunks } from "../../engine/basics/lists.js";
import type { Person } from "../../games/people/players.js";
import { type ImportAlias, type Member, type NameLink, Prisma } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import type { League } from "../league.js";

/**
 * Queries on the names that imported files have for members. A `NameLink` records that an organiser merged an imported
 * name into a member, and an `ImportAlias` records which import gave a member an alias. Each allows that to be undone.
 */

const ALIASES_PER_STATEMENT = 500;

/** Returns the links that can be undone, the latest first. */
export function findUndoableLinks(
  db: Transaction,
  { id: leagueId }: League,
): Promise<{ id: number; name: string; player: Person }[]> {
  return db.nameLink.findMany({
    where: { member: { leagueId } },
    select: { id: true, name: true, player: { select: { discordId: true, name: true } } },
    orderBy: { id: "desc" },
  });
}

export function findNameLinks(db: Transaction, leagueId: number): Promise<NameLink[]> {
  return db.nameLink.findMany({ where: { member: { leagueId } } });
}

export function findNameLink(
  db: Transaction,
  leagueId: number,
  id: number,
): Promise<(NameLink & { member: Member }) | null> {
  return db.nameLink.findFirst({ where: { id, member: { leagueId } }, include: { member: true } });
}

export function countNameLinks(db: Transaction, leagueId: number): Promise<number> {
  return db.nameLink.count({ where: { member: { leagueId } } });
}

export async function insertNameLink(db: Transaction, link: Omit<NameLink, "id">): Promise<void> {
  await db.nameLink.create({ data: link });
}

export async function setMatchesOfLink(db: Transaction, id: number, numbers: readonly number[]): Promise<void> {
  await db.nameLink.updateMany({ where: { id }, data: { matches: JSON.stringify(numbers) } });
}

export async function deleteNameLink(db: Transaction, id: number): Promise<void> {
  await db.nameLink.delete({ where: { id } });
}

export async function insertImportAliases(db: Transaction, aliases: readonly ImportAlias[]): Promise<void> {
  const rows = aliases.map(
    ({ memberId, playerId, importNumber, alias }) => Prisma.sql`(${memberId}, ${playerId}, ${importNumber}, ${alias})`,
  );
  for (const values of chunks(rows, ALIASES_PER_STATEMENT))
    await db.$executeRaw`INSERT INTO "ImportAlias" ("memberId", "playerId", "importNumber", "alias") VALUES ${Prisma.join(values)}`;
}

/** Returns the members, each with the aliases that this import gave them. */
export function findMembersWithImportAliases(
  db: Transaction,
  memberIds: number[],
  importNumber: number,
): Promise<(Member & { importAliases: ImportAlias[] })[]> {
  const importAliases = { where: { importNumber } };
  return db.member.findMany({ where: { id: { in: memberIds } }, include: { importAliases } });
}

export async function deleteImportAliases(db: Transaction, leagueId: number, importNumber: number): Promise<void> {
  await db.importAlias.deleteMany({ where: { importNumber, member: { leagueId } } });
}

/** Removes all aliases and links from each of these members who has no imported match left. */
export async function clearUnusedImportedNames(db: Transaction, memberIds: number[]): Promise<void> {
  const noneImported = { none: { importNumber: { not: null } } };
  const where = { id: { in: memberIds }, asFirst: noneImported, asSecond: noneImported };
  await db.member.updateMany({ where, data: { aliases: "[]" } });
  await db.nameLink.deleteMany({ where: { member: where } });
}
