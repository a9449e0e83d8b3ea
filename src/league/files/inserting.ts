import { chunks, present } from "../../engine/basics/lists.js";
import { Prisma } from "../../generated/sqlite/client.js";
import type { Desk } from "../desk.js";
import { takeNumbers } from "../matches.js";
import type { StoredMeeting } from "./import-pages.js";
import { type Meeting, type PackedImport, ROWS_A_PAGE } from "./packed-import.js";
import type { PlayerKey } from "./players.js";

export type IdOf = (player: PlayerKey) => number;

/** Makes a member of each new name. */
export async function storeNewNames({ tx, league }: Desk, { newNames }: PackedImport): Promise<IdOf> {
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
  desk: Desk,
  { pages }: PackedImport,
  meetings: readonly Meeting[],
  idOf: IdOf,
): Promise<number> {
  const importNumber = await takeNumbers(desk, meetings.length);
  for (const [page, batch] of chunks(meetings, ROWS_A_PAGE).entries()) {
    const stored = batch.map(
      ({ first, second, result }): StoredMeeting => [idOf(first.player), idOf(second.player), result],
    );
    const data = {
      leagueId: desk.league.id,
      firstNumber: importNumber + page * ROWS_A_PAGE,
      importNumber,
      meetings: JSON.stringify(stored),
      details: present(pages[page], "a page"),
    };
    await desk.tx.importPage.create({ data, select: { firstNumber: true } });
  }
  return importNumber;
}
