import { type Happening, saveMatch } from "../engine/match.js";
import { type Perspective, perspectiveOf } from "../engine/perspective.js";
import type { Ruling } from "../engine/referee.js";
import { Refusal } from "../engine/refusal.js";
import type { OutboxKind } from "../generated/sqlite/enums.js";
import type { Level } from "../opponent/player.js";
import { isUniqueViolation, type Transaction } from "../store/database.js";
import type { Chair, Game, Games } from "./game.js";
import { enqueue } from "./outbox.js";

/** Somebody else wrote between a load and its commit. */
class Conflict extends Error {}

const MOST_TRIES = 8;

/** Runs a load, a decision and a commit again until nobody else has written in between. */
export async function retrying<T>(attempt: () => Promise<T>): Promise<T> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Conflict)) throw error;
    }
  }
  throw new Refusal("The game kept changing while I worked on that. Nothing was done: please try again.");
}

/** Writes to the game's row, provided that it is still live and as it was loaded. */
export async function updateGame(
  transaction: Transaction,
  game: Game,
  change: Partial<Pick<Game, "revision" | "status">> & { readonly computerDueAt?: Date | null },
): Promise<void> {
  const { revision = game.revision, status = game.status, computerDueAt } = change;
  const { count } = await transaction.game.updateMany({
    where: { id: game.id, version: game.version, status: "live" },
    data: {
      version: game.version + 1,
      revision,
      status,
      computerDueAt,
      liveChannelId: status === "live" ? game.channelId : null,
    },
  });
  if (count === 0) throw new Conflict();
}

/** Writes to a seat, provided that it is as it was loaded, and makes its earlier buttons stale. */
export async function stepSeat(
  transaction: Transaction,
  game: Game,
  { seat, step }: Chair,
  change: {
    readonly actedAt?: number;
    readonly draft?: string;
    readonly playerId?: number | null;
    readonly computer?: Level | null;
    readonly isInvited?: false;
  },
): Promise<void> {
  const { count } = await transaction.seat.updateMany({
    where: { gameId: game.id, index: seat, step },
    data: { ...change, step: step + 1 },
  });
  if (count === 0) throw new Conflict();
}

/** What the channel must be told, going by public facts alone. */
function announcements(game: Game, after: Perspective, happenings: readonly Happening[]): OutboxKind[] {
  const before = perspectiveOf(game.match, undefined);
  const entry: OutboxKind[] = happenings.some(({ audience }) => audience === "all") ? ["entry"] : [];
  if (after.outcome) return [...entry, "result"];
  if (after.turn !== before.turn) return [...entry, "handover"];
  const isSomeoneThere = game.chairs.some(
    ({ seat, person, isInvited }) => after.awaited.includes(seat) && person && !isInvited,
  );
  return isSomeoneThere && after.awaited.join() !== before.awaited.join() ? [...entry, "prompt"] : entry;
}

/** Stores an action's state, events and announcements together, or not at all. */
export async function commit(
  games: Games,
  game: Game,
  chair: Chair,
  interactionId: string | undefined,
  ruling: Ruling,
): Promise<void> {
  const { match, happenings, lapsed } = ruling;
  const gameId = game.id;
  const revision = game.revision + 1;
  const after = perspectiveOf(match, undefined);
  const kinds = announcements(game, after, happenings);
  const isComputerAwaited = game.chairs.some(({ seat, computer }) => computer && after.awaited.includes(seat));
  const snapshot = {
    gameId,
    revision,
    interactionId,
    match: saveMatch(match),
    events: JSON.stringify(happenings),
    createdAt: games.now(),
  };
  const notices = game.chairs.flatMap(({ seat }) => {
    // What the actor finds out is in their answer, and stays in their view.
    const isNews = ({ fact }: Happening): boolean => seat !== chair.seat || fact.type !== "rule";
    const told = happenings.filter((each) => each.audience !== "all" && each.audience.includes(seat) && isNews(each));
    return told.length > 0 ? [{ gameId, seatIndex: seat, revision, events: JSON.stringify(told) }] : [];
  });

  try {
    await games.db.$transaction(async (transaction) => {
      await updateGame(transaction, game, {
        revision,
        status: after.outcome ? "finished" : "live",
        computerDueAt: isComputerAwaited ? games.now() : null,
      });
      await stepSeat(transaction, game, chair, { actedAt: revision });
      await transaction.snapshot.create({ data: snapshot, select: { revision: true } });
      if (notices.length > 0) await transaction.notice.createMany({ data: notices });
      for (const { seat, topic, unit } of lapsed) {
        await transaction.standingOrder.deleteMany({ where: { gameId, seatIndex: seat, topic, unit } });
      }
      await enqueue(transaction, games.now(), gameId, revision, kinds);
      if (after.outcome) await games.onFinished(transaction, { ...after.outcome, gameId });
    });
  } catch (error) {
    throw isUniqueViolation(error) ? new Refusal("That has already been done.") : error;
  }
  games.onChanged(gameId);
}
