import { sideName } from "../../../engine/basics/seat.js";
import { type Player, Prisma } from "../../../generated/sqlite/client.js";
import type { Database, Transaction } from "../../../store/database.js";
import type { AppContext } from "../../app-context.js";
import { type MetTerms, metTermsOf } from "../../people/met-terms.js";
import type { Person } from "../../people/players.js";
import { exportedPhotosOf } from "./exported-photos.js";
import { proposalsNaming } from "./game-searches.js";
import { sentMessagesNaming } from "./sent-messages.js";
import { exportedServiceOf } from "./service-counts.js";
import { exportedLinesOf } from "./spoken-lines.js";

/** The `Player` table, with a row for each person, and the game terms that each has had explained. */

/** Adds the person if they are new, and keeps their name up to date. */
export function upsertPlayer(transaction: Transaction, { discordId, name }: Person): Promise<Player> {
  return transaction.player.upsert({ where: { discordId }, create: { discordId, name }, update: { name } });
}

export async function playerIdOf(transaction: Transaction, person: Person): Promise<number> {
  return (await upsertPlayer(transaction, person)).id;
}

export function findPlayer(db: Database, { discordId }: Person): Promise<Player | null> {
  return db.player.findUnique({ where: { discordId } });
}

/** Every ping makes this query, so it is raw SQL, for speed. */
export async function playersWithDiscordIds(db: Database, discordIds: readonly string[]): Promise<Player[]> {
  if (discordIds.length === 0) return [];
  return db.$queryRaw<Player[]>`SELECT * FROM "Player" WHERE "discordId" IN (${Prisma.join(discordIds)})`;
}

/** Changes the columns that are given, and returns the whole row. */
export function savePreferences(
  transaction: Transaction,
  playerId: number,
  columns: Partial<Omit<Player, "id" | "discordId" | "name">>,
): Promise<Player> {
  return transaction.player.update({ where: { id: playerId }, data: columns });
}

export async function saveDirectChannel({ db }: AppContext, discordId: string, id: string | undefined): Promise<void> {
  await db.player.updateMany({ where: { discordId }, data: { directChannelId: id ?? null } });
}

export async function saveDirectsClosed({ db, now }: AppContext, discordId: string, isClosed: boolean): Promise<void> {
  await db.player.updateMany({ where: { discordId }, data: { directsClosedAt: isClosed ? now() : null } });
}

export async function loadMetTerms(
  transaction: Transaction,
  { id: playerId, wantsTerms }: { readonly id: number; readonly wantsTerms: boolean },
  system: string,
): Promise<readonly string[] | undefined> {
  const row = await transaction.metTerms.findUnique({ where: { playerId_system: { playerId, system } } });
  return metTermsOf({ wantsTerms, metTerms: row?.names ?? null });
}

/**
 * Stores the terms that a person has had explained, unless they have just erased their data. Of two simultaneous writes
 * the later one stands, so at worst a term is explained again.
 */
export async function saveMetTerms({ db }: AppContext, discordId: string, { system, names }: MetTerms): Promise<void> {
  await db.$executeRaw`
    INSERT INTO "MetTerms" ("playerId", "system", "names")
    SELECT "id", ${system}, ${names.join("\n")} FROM "Player" WHERE "discordId" = ${discordId}
    ON CONFLICT ("playerId", "system") DO UPDATE SET "names" = excluded."names"`;
}

/**
 * Returns what is stored about one person outside leagues, in every server. The moves of their games are in each game's
 * log.
 */
export async function personalRecord(app: AppContext, person: Person): Promise<Record<string, unknown>> {
  const { db } = app;
  const game = { select: { id: true, guildId: true, channelId: true, system: true, status: true, createdAt: true } };
  const player = await db.player.findUnique({
    where: { discordId: person.discordId },
    include: {
      forces: { select: { system: true, name: true, draft: true } },
      models: { omit: { playerId: true, key: true }, include: { figures: { omit: { modelId: true } } } },
      fielded: { select: { gameId: true, tag: true, modelId: true, pilot: true, photoId: true } },
      orders: { omit: { playerId: true } },
      metTerms: { select: { system: true, names: true } },
      pastes: { select: { text: true, expiresAt: true } },
      formerSeats: { select: { game, seatIndex: true } },
      seats: {
        select: {
          game,
          index: true,
          isInvited: true,
          draft: true,
          orders: { omit: { gameId: true, seatIndex: true } },
        },
        orderBy: { game: { createdAt: "asc" } },
      },
    },
  });
  const gamesWithOpenRequests = await db.game.findMany({ where: proposalsNaming(person), ...game });
  if (!player) return { gamesWithOpenRequests };
  const { id, forces, models, fielded, orders, metTerms, pastes, formerSeats, seats, ...profile } = player;
  return {
    profile,
    savedForces: forces,
    hangar: models,
    modelsInGames: fielded,
    rememberedOrders: orders,
    termsExplained: metTerms.map(({ system, names }) => ({ system, terms: names.split("\n") })),
    waitingText: pastes,
    games: seats.map(({ game, index, ...seat }) => ({ ...game, side: sideName(index), ...seat })),
    gamesHandedOver: formerSeats.map(({ game, seatIndex }) => ({ ...game, side: sideName(seatIndex) })),
    lines: await exportedLinesOf(db, id),
    serviceRecords: await exportedServiceOf(db, id),
    ...(await exportedPhotosOf(db, id)),
    gamesWithOpenRequests,
    publicMessagesStillToEdit: await sentMessagesNaming(app, person),
  };
}

export async function isAnythingStored({ db }: AppContext, person: Person): Promise<boolean> {
  const players = await db.player.count({ where: { discordId: person.discordId } });
  return players > 0 || (await db.game.count({ where: proposalsNaming(person) })) > 0;
}

/** Whatever belongs to the person alone is deleted with their row. */
export async function deletePlayerRow(transaction: Transaction, { discordId }: Person): Promise<void> {
  await transaction.player.deleteMany({ where: { discordId } });
}
