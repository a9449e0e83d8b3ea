import { sum } from "../../../engine/basics/lists.js";
import { type Seat, sideName } from "../../../engine/basics/seat.js";
import type { SpokenLine as Columns } from "../../../generated/sqlite/client.js";
import type { Database, Transaction } from "../../../store/database.js";
import type { Person } from "../../people/players.js";
import type { StoredLine } from "../../story/lines.js";

/** The `SpokenLine` table of what players have had their sides and units say. Packing a game leaves it as it is. */

export type NewLine = StoredLine & { readonly author: Person };

function storedLineOf({ seatIndex, tag, unitName, text, revision, turn, isWithAction }: Columns): StoredLine {
  const speaker = tag === null ? undefined : { tag, unitName: unitName ?? undefined };
  return { seat: seatIndex, speaker, text, revision, turn, isWithAction };
}

/** Returns the new line's id. */
export async function insertLine(transaction: Transaction, gameId: string, line: NewLine): Promise<number> {
  const { author, seat, speaker, ...columns } = line;
  const owners = { game: { connect: { id: gameId } }, player: { connect: { discordId: author.discordId } } };
  const data = { ...columns, ...speaker, ...owners, seatIndex: seat };
  return (await transaction.spokenLine.create({ data, select: { id: true } })).id;
}

export async function countLines(
  db: Database,
  gameId: string,
  seatIndex: Seat,
  turn: number,
): Promise<{ inTurn: number; inGame: number }> {
  const turns = await db.spokenLine.groupBy({ by: "turn", where: { gameId, seatIndex }, _count: true });
  return {
    inTurn: turns.find((each) => each.turn === turn)?._count ?? 0,
    inGame: sum(turns.map(({ _count }) => _count)),
  };
}

/** Returns nothing if the line's author has been erased. */
export async function findLine(db: Database, id: number): Promise<StoredLine | undefined> {
  const row = await db.spokenLine.findUnique({ where: { id } });
  return row ? storedLineOf(row) : undefined;
}

/** Returns a game's lines that were said within a range of its revisions, oldest first. */
export async function linesBetween(db: Database, gameId: string, first: number, last: number): Promise<StoredLine[]> {
  const where = { gameId, revision: { gte: first, lte: last } };
  return (await db.spokenLine.findMany({ where, orderBy: { id: "asc" } })).map(storedLineOf);
}

/** A person can have any number of lines, so they are read in pages. */
const ROWS_AT_ONCE = 500;

/** Lists a person's lines in every game, oldest first, for their data export. */
export async function exportedLinesOf(db: Database, playerId: number): Promise<object[]> {
  const lines: object[] = [];
  for (let after = 0; ; ) {
    const where = { playerId, id: { gt: after } };
    const rows = await db.spokenLine.findMany({ where, orderBy: { id: "asc" }, take: ROWS_AT_ONCE });
    for (const { id, gameId, seatIndex, turn, tag, unitName, text } of rows) {
      lines.push({ game: gameId, side: sideName(seatIndex), turn, tag, unitName, text });
      after = id;
    }
    if (rows.length < ROWS_AT_ONCE) return lines;
  }
}

/** Deletes a person's lines a page at a time. They would go with the person's row, but in one long statement. */
export async function deleteLinesOf(transaction: Transaction, { discordId }: Person): Promise<void> {
  const deletePage = (): Promise<number> => transaction.$executeRaw`
    DELETE FROM "SpokenLine" WHERE "id" IN (
      SELECT l."id" FROM "SpokenLine" l JOIN "Player" p ON p."id" = l."playerId"
      WHERE p."discordId" = ${discordId} LIMIT ${ROWS_AT_ONCE})`;
  while ((await deletePage()) > 0);
}
