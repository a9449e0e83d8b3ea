import type { Prisma, SentMessage } from "../../../generated/sqlite/client.js";
import type { Database, Transaction } from "../../../store/database.js";
import { backOffMs } from "../../../time/back-off.js";
import { HOUR } from "../../../time/durations.js";
import type { AppContext } from "../../app-context.js";
import { FIRST_BACK_OFF_MS } from "../../jobs/retries.js";
import type { Person } from "../../people/players.js";
import { LINE_MARK } from "../../story/lines.js";

/**
 * The `SentMessage` table of public messages that may be edited, for games and leagues alike. Each row holds all that
 * its message should show. The queries that every action makes are raw SQL, for speed.
 */

export type SentMessageRow = SentMessage;

/** An edit is given up after this many tries, which take about ten hours. */
const MOST_TRIES = 20;

/** Returns a game's messages, oldest first. */
export function sentMessagesOf({ db }: AppContext, gameId: string): Promise<SentMessageRow[]> {
  return db.$queryRaw<SentMessageRow[]>`SELECT * FROM "SentMessage" WHERE "gameId" = ${gameId} ORDER BY "lastRowId"`;
}

/** Does nothing if the message is already stored, as it can be after a retry. */
export async function insertSentMessage(
  { db, now }: AppContext,
  row: Omit<SentMessageRow, "editDueAt" | "attempts" | "sentAt">,
): Promise<void> {
  const { id, guildId, channelId, gameId, leagueId, topic, number, json, lastRowId, canGrow } = row;
  await db.$executeRaw`
    INSERT INTO "SentMessage" ("id", "guildId", "channelId", "gameId", "leagueId", "topic", "number", "json", "lastRowId", "canGrow", "sentAt")
    VALUES (${id}, ${guildId}, ${channelId}, ${gameId}, ${leagueId}, ${topic}, ${number}, ${json}, ${lastRowId}, ${canGrow}, ${now()})
    ON CONFLICT ("id") DO NOTHING`;
}

export async function updateSentMessage({ db }: AppContext, row: SentMessageRow): Promise<void> {
  const { id, topic, json, lastRowId, canGrow, editDueAt } = row;
  await db.$executeRaw`
    UPDATE "SentMessage"
    SET "topic" = ${topic}, "json" = ${json}, "lastRowId" = ${lastRowId}, "canGrow" = ${canGrow}, "editDueAt" = ${editDueAt}
    WHERE "id" = ${id}`;
}

export async function deleteSentMessage({ db }: AppContext, id: string): Promise<void> {
  await db.$executeRaw`DELETE FROM "SentMessage" WHERE "id" = ${id}`;
}

export async function messagesWithEditDue({ db, now, serves }: AppContext): Promise<string[]> {
  const select = { id: true, guildId: true };
  const rows = await db.sentMessage.findMany({ where: { editDueAt: { lte: now() } }, select });
  return rows.filter(({ guildId }) => serves(guildId)).map(({ id }) => id);
}

export async function findMessageWithEditDue({ db, now }: AppContext, id: string): Promise<SentMessageRow | undefined> {
  const [row] = await db.$queryRaw<
    SentMessageRow[]
  >`SELECT * FROM "SentMessage" WHERE "id" = ${id} AND "editDueAt" <= ${now()}`;
  return row;
}

/** Records that an edit has been made. If the row has changed since it was read, another edit stays due. */
export async function finishEdit(app: AppContext, { id, topic, json }: SentMessageRow): Promise<void> {
  if (topic === null) await deleteSentMessage(app, id);
  else await app.db.sentMessage.updateMany({ where: { id, topic, json }, data: { editDueAt: null, attempts: 0 } });
}

export async function postponeEdit(app: AppContext, { id, attempts: earlier }: SentMessageRow): Promise<void> {
  const attempts = earlier + 1;
  if (attempts >= MOST_TRIES) return deleteSentMessage(app, id);
  const editDueAt = new Date(app.now().getTime() + backOffMs(attempts, FIRST_BACK_OFF_MS, HOUR));
  await app.db.sentMessage.updateMany({ where: { id }, data: { attempts, editDueAt } });
}

function naming({ discordId }: Person): Prisma.SentMessageWhereInput {
  const theirs = { some: { player: { discordId } } };
  const games = [{ game: { seats: theirs } }, { game: { formerSeats: theirs } }];
  return {
    OR: [...games, { league: { members: theirs } }, { league: { audit: theirs } }],
    json: { contains: discordId },
  };
}

/**
 * Lists the messages that name a person, for their data export. It leaves out the text, which has other people's ids.
 */
export function sentMessagesNaming({ db }: AppContext, person: Person): Promise<object[]> {
  const select = { guildId: true, channelId: true, id: true };
  return db.sentMessage.findMany({ where: naming(person), select, orderBy: { sentAt: "asc" } });
}

/**
 * Removes a person's mentions from the stored messages. A message that holds their id in any other way, or that may hold a
 * line of theirs, is forgotten, and so never edited.
 */
export async function eraseFromSentMessages(transaction: Transaction, person: Person): Promise<void> {
  const spokenIn = { lines: { some: { player: { discordId: person.discordId } } } };
  await transaction.sentMessage.deleteMany({ where: { game: spokenIn, json: { contains: LINE_MARK } } });
  for (const { id, json: before } of await transaction.sentMessage.findMany({ where: naming(person) })) {
    const json = before.replaceAll(`<@${person.discordId}>`, "a former player");
    if (json.includes(person.discordId)) await transaction.sentMessage.deleteMany({ where: { id } });
    else await transaction.sentMessage.updateMany({ where: { id }, data: { json } });
  }
}

export async function deleteGameMessagesIn(db: Database, gameId: string, channelId: string): Promise<void> {
  await db.sentMessage.deleteMany({ where: { gameId, channelId } });
}

/** Forgets the messages of every game, and keeps those of leagues. */
export async function deleteAllGameMessages(db: Database): Promise<void> {
  await db.sentMessage.deleteMany({ where: { gameId: { not: null } } });
}
