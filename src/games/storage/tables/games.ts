import type { Seat } from "../../../engine/basics/seat.js";
import type { Game as GameColumns } from "../../../generated/sqlite/client.js";
import type { Database, Transaction } from "../../../store/database.js";
import { DAY } from "../../../time/durations.js";
import type { AppContext } from "../../app-context.js";
import { nextAlarmAt } from "../../clock/alarms.js";
import { quietHoursIn } from "../../clock/timing.js";
import type { Game, SeatRecord } from "../../game.js";
import { type GameLocation, locationRow, type NewLocation } from "../../locations/location.js";
import { NO_PROPOSALS } from "../../proposals/proposal.js";
import { WriteConflict } from "../conflicts.js";
import type { Restore } from "../restores.js";
import type { SnapshotColumns } from "./snapshots.js";
import { setClause } from "./sql.js";

/** Writes to the `Game` table. A write that is decided from a loaded game is conditional on that game's version. */

export interface NewSeatRow extends Partial<Pick<SeatRecord, "isInvited" | "computer">> {
  readonly index: Seat;
  readonly playerId?: number;
}

interface NewGameRow extends Pick<Game, "id" | "diceSecret" | "computerSeed" | "clock" | "fixture"> {
  readonly location: NewLocation;
  readonly system: string;
  readonly rematchOf?: string;
  readonly createdAt: Date;
  /** The map and the data tables, as JSON. */
  readonly scenario: string;
  readonly firstSnapshot: SnapshotColumns & { readonly interactionId?: string };
  readonly seats: readonly NewSeatRow[];
}

/** Stores a live game with its scenario, its first snapshot and its seats. */
export async function insertGame(transaction: Transaction, game: NewGameRow): Promise<void> {
  const { location, clock, createdAt, scenario, firstSnapshot, seats, ...columns } = game;
  await transaction.game.create({
    data: {
      ...columns,
      ...locationRow(location, true),
      status: "live",
      revision: 0,
      computerDueAt: seats.some(({ computer }) => computer) ? createdAt : undefined,
      clock: JSON.stringify(clock),
      clockDueAt: nextAlarmAt(clock, () => undefined),
      proposals: JSON.stringify(NO_PROPOSALS),
      createdAt,
      scenario: { create: { json: scenario } },
      snapshots: { create: { revision: 0, ...firstSnapshot, turn: 0, createdAt } },
      seats: { create: [...seats] },
    },
  });
}

/**
 * Writes `game` over the row of `before`. Throws `WriteConflict` unless that row is still live and as it was loaded.
 */
export async function updateLiveGame(
  transaction: Transaction,
  before: Game,
  game: Game,
  computerDueAt: Date | null,
): Promise<void> {
  const { id, version, revision, status, location, clock } = game;
  const isLive = status === "live";
  const changes = setClause<GameColumns>({
    version: version + 1,
    revision,
    // SQLite rewrites the indexes of every column that is set, changed or not.
    ...(isLive && location === before.location ? {} : { status, ...locationRow(location, isLive) }),
    computerDueAt,
    clock: JSON.stringify(clock),
    clockDueAt: isLive && !location.obstacle ? nextAlarmAt(clock, quietHoursIn(game)) : null,
    proposals: JSON.stringify(game.proposals),
    usage: JSON.stringify(game.usage),
  });
  const count = await transaction.$executeRaw`
    UPDATE "Game" ${changes} WHERE "id" = ${id} AND "version" = ${version} AND "status" = 'live'`;
  if (count === 0) throw new WriteConflict();
}

/** Sets when the sweep next looks at a live game's clock. */
export async function setClockDue(db: Database, gameId: string, clockDueAt: Date): Promise<void> {
  await db.game.updateMany({ where: { id: gameId, status: "live" }, data: { clockDueAt } });
}

/** Records that the game no longer waits for the computer or a queue, unless it has changed since it was loaded. */
export async function clearComputerDue(db: Database, { id, version }: Game): Promise<void> {
  await db.game.updateMany({ where: { id, version }, data: { computerDueAt: null } });
}

/** Puts the computer's move off until `retryAt`, if it is still the move that was due by `dueBy`. */
export async function postponeComputer(db: Database, gameId: string, dueBy: Date, retryAt: Date): Promise<void> {
  await db.game.updateMany({ where: { id: gameId, computerDueAt: { lte: dueBy } }, data: { computerDueAt: retryAt } });
}

export async function saveEndedGameLocation(db: Database, gameId: string, location: GameLocation): Promise<void> {
  await db.game.update({ where: { id: gameId }, data: locationRow(location, false) });
}

/** A game can have only one rematch, so this makes room for another. */
export async function detachRematch(db: Database, rematchId: string): Promise<void> {
  await db.game.updateMany({ where: { id: rematchId }, data: { rematchOf: null } });
}

export async function markPacked({ db, now }: AppContext, gameId: string): Promise<void> {
  await db.game.updateMany({ where: { id: gameId }, data: { packedAt: now() } });
}

export async function saveRestores(
  transaction: Transaction,
  gameId: string,
  restores: readonly Restore[],
): Promise<void> {
  await transaction.game.updateMany({ where: { id: gameId }, data: { restores: JSON.stringify(restores) } });
}

/** Takes the lock that any write needs, and changes no row. It throws if another program holds that lock. */
export async function checkWriteLock(db: Database): Promise<void> {
  await db.game.updateMany({ where: { id: "" }, data: { version: 0 } });
}

/** Discord limits a server's open threads by archiving some, so reopening each at once could go round for ever. */
const REOPEN_EVERY_MS = DAY;

/** Returns whether the game's thread may be taken out of the archive now, and if so records the time. */
export async function claimReopening({ db, now }: AppContext, gameId: string): Promise<boolean> {
  const longAgo = new Date(now().getTime() - REOPEN_EVERY_MS);
  const { count } = await db.game.updateMany({
    where: { id: gameId, OR: [{ reopenedAt: null }, { reopenedAt: { lte: longAgo } }] },
    data: { reopenedAt: now() },
  });
  return count > 0;
}
