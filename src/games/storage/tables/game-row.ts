import {
  type Game as GameColumns,
  type Player,
  Prisma,
  type Seat as SeatColumns,
  type StandingOrder,
} from "../../../generated/sqlite/client.js";
import type { Database, Transaction } from "../../../store/database.js";
import type { GameRef } from "../../game.js";
import type { FieldedModel } from "../../hangar/model.js";
import type { TermColumns } from "../../people/met-terms.js";
import type { Person, PreferenceColumns } from "../../people/players.js";
import { fieldedModelsIn } from "./fielded-models.js";
import { NOTICES_KEPT } from "./notices.js";

/**
 * A game's rows, read in SQL because nearly every interaction starts here. Prisma's `include` makes seven queries of it,
 * and takes four times as long.
 */

/** `scenario` and `match` are null if their rows are missing. */
type GamePart = GameColumns & {
  readonly scenario: string | null;
  readonly match: string | null;
  readonly freeFor: number | null;
  /** These are null if the game has no standing orders, no notices or no models, which saves a query for each. */
  readonly anOrder: unknown;
  readonly aNotice: unknown;
  readonly aModel: unknown;
};

type SeatPart = Omit<SeatColumns, "gameId" | "force"> &
  ({ readonly discordId: null } | (Pick<Player, "discordId" | "name"> & PreferenceColumns & TermColumns));

interface NoticeColumns {
  readonly seatIndex: number;
  readonly revision: number;
  readonly events: string;
}

export interface SeatRow {
  readonly columns: SeatPart;
  readonly orders: readonly StandingOrder[];
  /** The seat's latest few notices, oldest first. */
  readonly notices: readonly NoticeColumns[];
}

export interface GameRow {
  readonly columns: GamePart;
  readonly seats: readonly SeatRow[];
  readonly models: readonly FieldedModel[];
}

/** For a channel, selects its live game, or else its last one. */
function idOf(gameRef: GameRef): Prisma.Sql {
  if ("gameId" in gameRef) return Prisma.sql`${gameRef.gameId}`;
  return Prisma.sql`coalesce(
    (SELECT "id" FROM "Game" WHERE "liveChannelId" = ${gameRef.channelId}),
    (SELECT "id" FROM "Game" WHERE "channelId" = ${gameRef.channelId} AND NOT "needsThread" ORDER BY "createdAt" DESC LIMIT 1))`;
}

function ordersIn(db: Database, gameId: string): Promise<StandingOrder[]> {
  return db.$queryRaw<StandingOrder[]>`
    SELECT * FROM "StandingOrder" WHERE "gameId" = ${gameId} ORDER BY "topic", "unit"`;
}

function latestNoticesIn(db: Database, gameId: string): Promise<NoticeColumns[]> {
  return db.$queryRaw<NoticeColumns[]>`
    SELECT n."seatIndex", n."revision", n."events" FROM "Seat" s
    JOIN "Notice" n ON n."gameId" = s."gameId" AND n."seatIndex" = s."index" AND n."revision" IN (
      SELECT "revision" FROM "Notice" WHERE "gameId" = s."gameId" AND "seatIndex" = s."index"
      ORDER BY "revision" DESC LIMIT ${Prisma.raw(String(NOTICES_KEPT))})
    WHERE s."gameId" = ${gameId} ORDER BY n."revision"`;
}

export interface GameRowOptions {
  /** The snapshot to read, if not the latest. */
  readonly revision?: number;
  /** Every seat is read as if it had no notices, which saves a query. */
  readonly skipsNotices?: boolean;
}

/** The scenario and the position are long, so they are joined only to the first seat's row. */
const IS_FIRST_SEAT = Prisma.sql`NOT EXISTS (SELECT 1 FROM "Seat" e WHERE e."gameId" = g."id" AND e."index" < s."index")`;

export async function findGameRow(
  db: Database,
  gameRef: GameRef,
  { revision, skipsNotices }: GameRowOptions = {},
): Promise<GameRow | undefined> {
  const joined = await db.$queryRaw<(GamePart & SeatPart)[]>`
    SELECT g.*, c."json" AS "scenario", n."match", n."freeFor",
      (SELECT "gameId" FROM "StandingOrder" WHERE "gameId" = g."id" LIMIT 1) AS "anOrder",
      (SELECT "gameId" FROM "Notice" WHERE "gameId" = g."id" LIMIT 1) AS "aNotice",
      (SELECT "gameId" FROM "FieldedModel" WHERE "gameId" = g."id" LIMIT 1) AS "aModel",
      s."index", s."playerId", s."computer", s."isInvited", s."step", s."actedAt", s."cautioned", s."draft", s."queue",
      p."discordId", p."name", p."timeZone", p."quietFrom", p."quietUntil", p."awayUntil", p."wantsDirectMessages",
      p."wantsTerms", t."names" AS "metTerms"
    FROM "Game" g
    LEFT JOIN "Seat" s ON s."gameId" = g."id"
    LEFT JOIN "Player" p ON p."id" = s."playerId"
    LEFT JOIN "MetTerms" t ON t."playerId" = s."playerId" AND t."system" = g."system"
    LEFT JOIN "Scenario" c ON c."gameId" = g."id" AND ${IS_FIRST_SEAT}
    LEFT JOIN "Snapshot" n ON n."gameId" = g."id" AND n."revision" = ${revision ?? Prisma.sql`g."revision"`} AND ${IS_FIRST_SEAT}
    WHERE g."id" = ${idOf(gameRef)}
    ORDER BY s."index"`;
  const [game] = joined;
  if (!game) return undefined;
  const orders = game.anOrder === null ? [] : await ordersIn(db, game.id);
  const notices = skipsNotices || game.aNotice === null ? [] : await latestNoticesIn(db, game.id);
  const seats = joined.map((columns) => {
    const isOwn = ({ seatIndex }: { readonly seatIndex: number }): boolean => seatIndex === columns.index;
    return { columns, orders: orders.filter(isOwn), notices: notices.filter(isOwn) };
  });
  return { columns: game, seats, models: game.aModel === null ? [] : await fieldedModelsIn(db, game.id) };
}

/** One seat of a game, with the few columns of the game that a list needs. */
export type OutlineRow = Pick<GameColumns, "id" | "clock" | "proposals"> &
  Pick<SeatColumns, "index" | "isInvited"> &
  ({ readonly discordId: null } | ({ readonly discordId: string } & PreferenceColumns));

/** Returns every seat of the server's live games in which the person has a seat or a proposal names them. */
export function outlineRowsFor(db: Database, guildId: string, { discordId }: Person): Promise<OutlineRow[]> {
  return db.$queryRaw<OutlineRow[]>`
    SELECT g."id", g."clock", g."proposals", s."index", s."isInvited",
      p."discordId", p."timeZone", p."quietFrom", p."quietUntil", p."awayUntil", p."wantsDirectMessages"
    FROM "Game" g
    JOIN "Seat" s ON s."gameId" = g."id"
    LEFT JOIN "Player" p ON p."id" = s."playerId"
    WHERE g."status" = 'live' AND g."guildId" = ${guildId} AND (
      g."proposals" LIKE ${`%${discordId}%`} OR EXISTS (
        SELECT 1 FROM "Seat" o JOIN "Player" q ON q."id" = o."playerId"
        WHERE o."gameId" = g."id" AND q."discordId" = ${discordId}))
    ORDER BY g."createdAt", g."channelId", s."index"`;
}

interface GameSetUpRow {
  readonly system: string;
  readonly scenario: { readonly json: string } | null;
  readonly seats: readonly SeatColumns[];
}

/** Returns what a game was set up with, without reading any position. It throws if there is no such game. */
export function setUpRowOf(db: Transaction, gameId: string): Promise<GameSetUpRow> {
  return db.game.findUniqueOrThrow({
    where: { id: gameId },
    select: { system: true, scenario: true, seats: { orderBy: { index: "asc" } } },
  });
}
