import { backOffMs } from "../../back-off.js";
import type { Prisma, SentMessage } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import { FIRST_BACK_OFF_MS } from "../background/leases.js";
import { HOUR } from "../clock/pace.js";
import type { Games } from "../game.js";
import type { Person } from "../people/players.js";

/**
 * The public messages that will be edited, for games and leagues alike. Each row holds all that its message should show.
 * The queries that every action makes are in SQL, as the outbox's are.
 */

export type SentRow = SentMessage;

/** About ten hours' worth. */
const MOST_TRIES = 20;

/** Oldest first. */
export function sentMessagesOf({ db }: Games, gameId: string): Promise<SentRow[]> {
  return db.$queryRaw<SentRow[]>`SELECT * FROM "SentMessage" WHERE "gameId" = ${gameId} ORDER BY "lastRowId"`;
}

/** A retry can be given the same message again, which changes nothing. */
export async function insertSent(
  { db, now }: Games,
  row: Omit<SentRow, "editDueAt" | "attempts" | "sentAt">,
): Promise<void> {
  const { id, guildId, channelId, gameId, leagueId, topic, number, json, lastRowId, canGrow } = row;
  await db.$executeRaw`
    INSERT INTO "SentMessage" ("id", "guildId", "channelId", "gameId", "leagueId", "topic", "number", "json", "lastRowId", "canGrow", "sentAt")
    VALUES (${id}, ${guildId}, ${channelId}, ${gameId}, ${leagueId}, ${topic}, ${number}, ${json}, ${lastRowId}, ${canGrow}, ${now()})
    ON CONFLICT ("id") DO NOTHING`;
}

export async function updateSent({ db }: Games, row: SentRow): Promise<void> {
  const { id, topic, json, lastRowId, canGrow, editDueAt } = row;
  await db.$executeRaw`
    UPDATE "SentMessage"
    SET "topic" = ${topic}, "json" = ${json}, "lastRowId" = ${lastRowId}, "canGrow" = ${canGrow}, "editDueAt" = ${editDueAt}
    WHERE "id" = ${id}`;
}

export async function forgetSent({ db }: Games, id: string): Promise<void> {
  await db.$executeRaw`DELETE FROM "SentMessage" WHERE "id" = ${id}`;
}

export async function messagesWithEditDue({ db, now, serves }: Games): Promise<string[]> {
  const select = { id: true, guildId: true };
  const rows = await db.sentMessage.findMany({ where: { editDueAt: { lte: now() } }, select });
  return rows.filter(({ guildId }) => serves(guildId)).map(({ id }) => id);
}

export async function sentWithEditDue({ db, now }: Games, id: string): Promise<SentRow | undefined> {
  const [row] = await db.$queryRaw<
    SentRow[]
  >`SELECT * FROM "SentMessage" WHERE "id" = ${id} AND "editDueAt" <= ${now()}`;
  return row;
}

/** If the row has changed since it was read, it is still owed an edit. */
export async function finishEdit(games: Games, { id, topic, json }: SentRow): Promise<void> {
  if (topic === null) await forgetSent(games, id);
  else await games.db.sentMessage.updateMany({ where: { id, topic, json }, data: { editDueAt: null, attempts: 0 } });
}

export async function postponeEdit(games: Games, { id, attempts: earlier }: SentRow): Promise<void> {
  const attempts = earlier + 1;
  if (attempts >= MOST_TRIES) return forgetSent(games, id);
  const editDueAt = new Date(games.now().getTime() + backOffMs(attempts, FIRST_BACK_OFF_MS, HOUR));
  await games.db.sentMessage.updateMany({ where: { id }, data: { attempts, editDueAt } });
}

function naming({ discordId }: Person): Prisma.SentMessageWhereInput {
  const theirs = { some: { player: { discordId } } };
  const games = [{ game: { seats: theirs } }, { game: { formerSeats: theirs } }];
  return {
    OR: [...games, { league: { members: theirs } }, { league: { audit: theirs } }],
    json: { contains: discordId },
  };
}

/** For a person's export. It says where each is, and leaves out the text, which has other people's ids. */
export function sentMessagesNaming({ db }: Games, person: Person): Promise<object[]> {
  const select = { guildId: true, channelId: true, id: true };
  return db.sentMessage.findMany({ where: naming(person), select, orderBy: { sentAt: "asc" } });
}

/** A message that only mentions them can still be edited, without the mention. One that spells out their name is left as it is. */
export async function eraseFromSentMessages(transaction: Transaction, person: Person): Promise<void> {
  for (const { id, json: before } of await transaction.sentMessage.findMany({ where: naming(person) })) {
    const json = before.replaceAll(`<@${person.discordId}>`, "a former player");
    if (json.includes(person.discordId)) await transaction.sentMessage.deleteMany({ where: { id } });
    else await transaction.sentMessage.updateMany({ where: { id }, data: { json } });
  }
}
