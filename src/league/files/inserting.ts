import { chunks, present } from "../../engine/lists.js";
import { Prisma } from "../../generated/sqlite/client.js";
import type { Desk } from "../desk.js";
import { takeNumbers } from "../matches.js";
import { type Details, detailsOnPage, type Meeting, type PackedImport, ROWS_A_PAGE } from "./packed-import.js";
import type { PlayerKey } from "./players.js";

/**
 * On SQLite everybody waits while an import is stored. So its matches' values are written into the SQL, which is quicker
 * than binding them, and many times quicker than `createMany`.
 */

/** A setting of PostgreSQL's decides what a backslash in a literal means, and a NUL would end the statement. */
const MUST_BE_BOUND = /[\\\0]/;

export type IdOf = (player: PlayerKey) => number;

/** `otherColumns` gives the SQL of a row's other values, which come first. */
function valuesOf(rows: readonly Details[], otherColumns: (index: number) => string): Prisma.Sql {
  const [parts, bound]: [string[], string[]] = [[], []];
  let sql = "";
  for (const [index, { isRated, playedAt, mission, lineUps }] of rows.entries()) {
    sql += `${index > 0 ? "," : ""}(${otherColumns(index)},${isRated}`;
    // SQLite compares times as text, so this one must end as Prisma's do.
    for (const text of [playedAt.replace("Z", "+00:00"), mission, lineUps]) {
      if (!text) sql += ",NULL";
      else if (!MUST_BE_BOUND.test(text)) sql += `,'${text.replaceAll("'", "''")}'`;
      else {
        parts.push(`${sql},`);
        bound.push(text);
        sql = "";
      }
    }
    sql += ")";
  }
  return new Prisma.Sql([...parts, sql], bound);
}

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

/** Returns the first number. */
export async function storePastMatches(
  desk: Desk,
  packed: PackedImport,
  meetings: readonly Meeting[],
  idOf: IdOf,
): Promise<number> {
  const importNumber = await takeNumbers(desk, meetings.length);
  const shared = `${desk.league.id},'done','import',${importNumber}`;
  for (const [page, batch] of chunks(meetings, ROWS_A_PAGE).entries()) {
    const values = valuesOf(detailsOnPage(packed, page), (index) => {
      const { first, second, result } = present(batch[index], "a match");
      return `${shared},${importNumber + page * ROWS_A_PAGE + index},${idOf(first.player)},${idOf(second.player)},'${result}'`;
    });
    await desk.tx.$executeRaw`
      INSERT INTO "LeagueMatch" (
        "leagueId", "status", "source", "importNumber", "number", "firstId", "secondId", "result",
        "isRated", "playedAt", "mission", "lineUps")
      VALUES ${values}`;
  }
  return importNumber;
}
