import { chunks, present } from "../../engine/basics/lists.js";
import { Prisma } from "../../generated/sqlite/client.js";
import { reserveMatchNumbers } from "../matches/results.js";
import type { LeagueTransaction } from "../transactions/league-transaction.js";
import type { StoredImportedMatch } from "./import-pages.js";
import { type ImportedMatch, MATCHES_PER_IMPORT_PAGE, type PackedImport } from "./packed-import.js";
import type { PlayerKey } from "./players.js";

export type MemberIdResolver = (player: PlayerKey) => number;

/** Makes a member of each new name. */
export async function storeNewNames(
  { tx, league }: LeagueTransaction,
  { newNames }: PackedImport,
): Promise<MemberIdResolver> {
  const values = newNames.map(([, name]) => Prisma.sql`(${league.id}, ${name}, false)`);
  if (values.length > 0)
    await tx.$executeRaw`INSERT INTO "Member" ("leagueId", "name", "isActive") VALUES ${Prisma.join(values)}`;
  // In order, so that the new member outranks any older namesake.
  const members = await tx.member.findMany({
    where: { leagueId: league.id },
    select: { id: true, name: true },
    orderBy: { id: "asc" },
  });
  const ids = new Map(members.map(({ id, name }) => [name, id]));
  const created = new Map(newNames.map(([key, name]) => [key, ids.get(name)]));
  return (player) => (typeof player === "number" ? player : present(created.get(player), "a new member"));
}

/** Numbers the matches, and stores them as pages that wait to be moved into the log. Returns the first number. */
export async function storeImportPages(
  leagueTx: LeagueTransaction,
  { pages }: PackedImport,
  meetings: readonly ImportedMatch[],
  idOf: MemberIdResolver,
): Promise<number> {
  const importNumber = await reserveMatchNumbers(leagueTx, meetings.length);
  for (const [page, batch] of chunks(meetings, MATCHES_PER_IMPORT_PAGE).entries()) {
    const stored = batch.map(
      ({ first, second, result }): StoredImportedMatch => [idOf(first.player), idOf(second.player), result],
    );
    const data = {
      leagueId: leagueTx.league.id,
      firstNumber: importNumber + page * MATCHES_PER_IMPORT_PAGE,
      importNumber,
      meetings: JSON.stringify(stored),
      details: present(pages[page], "a page"),
    };
    await leagueTx.tx.importPage.create({ data, select: { firstNumber: true } });
  }
  return importNumber;
}
