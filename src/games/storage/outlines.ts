import type { Game as GameColumns, Seat as SeatColumns } from "../../generated/sqlite/client.js";
import { clockSchema, withOutagesCredited } from "../clock/clock.js";
import type { AppContext, Game, SeatRecord } from "../game.js";
import { type Person, type PreferenceColumns, preferencesOf } from "../people/players.js";
import { proposalsSchema } from "../proposals/proposal.js";
import { ifReadable } from "./damage.js";

/** A live game without its position, which is most of the cost of loading one. */
export interface GameOutline extends Pick<Game, "clock" | "proposals" | "loadedAt"> {
  readonly seatRecords: readonly (Pick<SeatRecord, "seat" | "isInvited" | "preferences"> & {
    readonly discordId?: string;
  })[];
}

type Row = Pick<GameColumns, "id" | "clock" | "proposals"> &
  Pick<SeatColumns, "index" | "isInvited"> &
  ({ readonly discordId: null } | ({ readonly discordId: string } & PreferenceColumns));

/** Returns nothing for a damaged game, which is set aside when it is loaded whole. */
function outlineFrom(
  { now, outages }: AppContext,
  guildId: string,
  game: Row,
  seats: readonly Row[],
): GameOutline | undefined {
  return ifReadable(() => ({
    clock: withOutagesCredited(clockSchema.parse(JSON.parse(game.clock)), outages(guildId)),
    proposals: proposalsSchema.parse(JSON.parse(game.proposals)),
    loadedAt: now().getTime(),
    seatRecords: seats.map((row) => ({
      seat: row.index,
      isInvited: row.isInvited,
      ...(row.discordId !== null && { discordId: row.discordId, preferences: preferencesOf(row) }),
    })),
  }));
}

/** The server's live games in which the person has a seat or a request names them, oldest first. */
export async function outlinesFor(
  app: AppContext,
  guildId: string,
  { discordId }: Person,
): Promise<{ readonly gameId: string; readonly outline?: GameOutline }[]> {
  const rows = await app.db.$queryRaw<Row[]>`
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
  return rows
    .filter(({ index }) => index === 0)
    .map((game) => {
      const seats = rows.filter(({ id }) => id === game.id);
      return { gameId: game.id, outline: outlineFrom(app, guildId, game, seats) };
    });
}
