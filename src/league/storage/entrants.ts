import { chunks } from "../../engine/basics/lists.js";
import type { Entrant, Member, Prisma, Season } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import type { MemberWithPlayer } from "../members/identity.js";
import { ROWS_PER_INSERT } from "./batch-size.js";

/** An entrant is a member's place in a season: their seed, and whether they have dropped out. */

/** Entrants who left before any round had them in it. They keep their seed until the next opens, in case they come back. */
function nonStarters(seasonId: number): Prisma.EntrantWhereInput {
  const none = { seasonId, status: { not: "preview" } } as const;
  return { seasonId, isDropped: true, member: { asFirst: { none }, asSecond: { none } } };
}

function starters({ id, stage }: Season): Prisma.EntrantWhereInput {
  return { seasonId: id, NOT: stage === "preview" ? nonStarters(id) : undefined };
}

/** Returns the entrants by seed. While a round is previewed, those who left before playing any round are left out. */
export function findEntrants(db: Transaction, season: Season): Promise<Entrant[]> {
  return db.entrant.findMany({ where: starters(season), orderBy: { seed: "asc" } });
}

/** Counts the entrants that `findEntrants` returns. */
export function countEntrants(db: Transaction, season: Season): Promise<number> {
  return db.entrant.count({ where: starters(season) });
}

export function countAllEntrants(db: Transaction, seasonId: number): Promise<number> {
  return db.entrant.count({ where: { seasonId } });
}

export function countRemainingEntrants(db: Transaction, seasonId: number): Promise<number> {
  return db.entrant.count({ where: { seasonId, isDropped: false } });
}

/** Returns the members who are entered in the season and have not dropped out. */
export async function findRemainingEntrants(db: Transaction, seasonId: number): Promise<MemberWithPlayer[]> {
  const where = { seasonId, isDropped: false };
  const entrants = await db.entrant.findMany({ where, include: { member: { include: { player: true } } } });
  return entrants.map(({ member }) => member);
}

export async function findDroppedMemberIds(db: Transaction, seasonId: number): Promise<number[]> {
  return (await db.entrant.findMany({ where: { seasonId, isDropped: true } })).map(({ memberId }) => memberId);
}

/** Seeds the members in the order given. */
export async function insertEntrants(db: Transaction, seasonId: number, members: readonly Member[]): Promise<void> {
  const entrants = members.map(({ id }, index) => ({ seasonId, memberId: id, seed: index + 1 }));
  for (const data of chunks(entrants, ROWS_PER_INSERT)) await db.entrant.createMany({ data });
}

/** Enters a member as the last seed. One who has dropped out comes back with the seed that they had. */
export async function addOrRestoreEntrant(db: Transaction, seasonId: number, memberId: number): Promise<void> {
  const key = { seasonId, memberId };
  const last = await db.entrant.findFirst({ where: { seasonId }, orderBy: { seed: "desc" } });
  await db.entrant.upsert({
    where: { seasonId_memberId: key },
    create: { ...key, seed: 1 + (last?.seed ?? 0) },
    update: { isDropped: false },
  });
}

/** Does nothing for a member who was never entered. */
export async function restoreEntrant(db: Transaction, seasonId: number, memberId: number): Promise<void> {
  await db.entrant.updateMany({ where: { seasonId, memberId }, data: { isDropped: false } });
}

/** Returns whether the member was still in a running season. */
export async function dropFromRunningSeason(db: Transaction, memberId: number): Promise<boolean> {
  const where = { memberId, isDropped: false, season: { closedAt: null } };
  return (await db.entrant.updateMany({ where, data: { isDropped: true } })).count > 0;
}

/** Marks the members as dropped. Any who is not an entrant, as in a ladder season, is added with the seed given. */
export async function markAsDropped(
  db: Transaction,
  seasonId: number,
  members: readonly Pick<Entrant, "memberId" | "seed">[],
): Promise<void> {
  const where = { seasonId, memberId: { in: members.map(({ memberId }) => memberId) } };
  const entered = await db.entrant.updateManyAndReturn({ where, data: { isDropped: true } });
  const others = members.filter(({ memberId }) => !entered.some((each) => each.memberId === memberId));
  await db.entrant.createMany({ data: others.map((member) => ({ seasonId, ...member, isDropped: true })) });
}

/** Seeds the members for the knock-out in the order given. */
export async function setCutSeeds(db: Transaction, seasonId: number, memberIds: readonly number[]): Promise<void> {
  for (const [index, memberId] of memberIds.entries())
    await db.entrant.updateMany({ where: { seasonId, memberId }, data: { cutSeed: index + 1 } });
}

export async function clearCutSeeds(db: Transaction, seasonId: number): Promise<void> {
  await db.entrant.updateMany({ where: { seasonId }, data: { cutSeed: null } });
}

export async function deleteNonStarters(db: Transaction, { id }: Season): Promise<void> {
  await db.entrant.deleteMany({ where: nonStarters(id) });
}
