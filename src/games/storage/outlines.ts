import type { AppContext } from "../app-context.js";
import { clockSchema, withOutagesCredited } from "../clock/clock.js";
import type { Game, SeatRecord } from "../game.js";
import { type Person, preferencesOf } from "../people/players.js";
import { proposalsSchema } from "../proposals/proposal.js";
import { ifReadable } from "./damage.js";
import { type OutlineRow, outlineRowsFor } from "./tables/game-row.js";

/** A live game without its position. Reading the position is most of the cost of loading a game. */
export interface GameOutline extends Pick<Game, "clock" | "proposals" | "loadedAt"> {
  readonly seatRecords: readonly (Pick<SeatRecord, "seat" | "isInvited" | "preferences"> & {
    readonly discordId?: string;
  })[];
}

/** Returns nothing for a damaged game, which is set aside when it is loaded whole. */
function outlineFrom(
  { now, outages }: AppContext,
  guildId: string,
  game: OutlineRow,
  seats: readonly OutlineRow[],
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

/** Returns the server's live games in which the person has a seat or a proposal names them, oldest first. */
export async function outlinesFor(
  app: AppContext,
  guildId: string,
  person: Person,
): Promise<{ readonly gameId: string; readonly outline?: GameOutline }[]> {
  const rows = await outlineRowsFor(app.db, guildId, person);
  return rows
    .filter(({ index }) => index === 0)
    .map((game) => {
      const seats = rows.filter(({ id }) => id === game.id);
      return { gameId: game.id, outline: outlineFrom(app, guildId, game, seats) };
    });
}
