import { chunks } from "../../engine/lists.js";
import { Prisma } from "../../generated/sqlite/client.js";
import type { Desk } from "../desk.js";
import { takeNumbers } from "../matches.js";
import type { LineUps } from "../outcomes.js";
import type { ImportedRow } from "./packed-import.js";
import type { PlayerKey } from "./players.js";

/**
 * On SQLite everybody waits while an import is stored. So its values are written into the SQL, which takes half as long as
 * binding them, and a tenth as long as `createMany`.
 */

const ROWS_A_STATEMENT = 500;
/** A setting of PostgreSQL's decides what a backslash in a literal means, and a NUL would end the statement. */
const MUST_BE_BOUND = /[\\\0]/;

export type IdOf = (player: PlayerKey) => number;

function lineUpsOf({ firstForce, secondForce }: ImportedRow): string | undefined {
  if (!firstForce && !secondForce) return undefined;
  const lineUps: LineUps = [firstForce, secondForce].map((force) => ({ force, units: [] }));
  return JSON.stringify(lineUps);
}

/** As Prisma stores a time in SQLite, where times compare as text. */
function timeLiteral(at: number): string {
  return `'${new Date(at).toISOString().slice(0, -1)}+00:00'`;
}

function valuesOf(rows: readonly ImportedRow[], ownColumns: (row: ImportedRow) => string): Prisma.Sql {
  const [parts, bound]: [string[], string[]] = [[], []];
  let sql = "";
  for (const [index, row] of rows.entries()) {
    sql += `${index > 0 ? "," : ""}(${ownColumns(row)}`;
    for (const text of [row.mission, lineUpsOf(row)]) {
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

/** Returns the first number. */
export async function storePastMatches(desk: Desk, rows: readonly ImportedRow[], idOf: IdOf): Promise<number> {
  const importNumber = await takeNumbers(desk, rows.length);
  const shared = `${desk.league.id},'done','import',${importNumber}`;
  let number = importNumber;
  const ownColumns = ({ first, second, result, isRated, at }: ImportedRow): string =>
    `${shared},${number++},${idOf(first.player)},${idOf(second.player)},'${result}',${isRated},${timeLiteral(at)}`;
  for (const batch of chunks(rows, ROWS_A_STATEMENT)) {
    await desk.tx.$executeRaw`
      INSERT INTO "LeagueMatch" (
        "leagueId", "status", "source", "importNumber", "number", "firstId", "secondId",
        "result", "isRated", "playedAt", "mission", "lineUps")
      VALUES ${valuesOf(batch, ownColumns)}`;
  }
  return importNumber;
}
