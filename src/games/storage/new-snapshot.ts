import type { GameEvent } from "../../engine/core/match.js";
import { isOrderReport } from "../../engine/core/narration.js";
import { type Perspective, perspectiveOf } from "../../engine/core/perspective.js";
import type { ActionResult } from "../../engine/core/referee.js";
import { loadEvents, saveEvents } from "../../engine/saves/saved-events.js";
import { saveMatch } from "../../engine/saves/saved-match.js";
import type { Transaction } from "../../store/database.js";
import type { Game, SeatRecord } from "../game.js";
import { type OutboxItem, SAVED_ENTRY } from "../outbox/items.js";
import { checkNotInPack } from "./applied-interactions.js";
import { advanceSeatStep } from "./conflicts.js";

/** A change to the match itself, which becomes the game's next snapshot. */
export interface NewSnapshot {
  readonly actionResult: ActionResult;
  /** Whose action it is. Anything else is done to the game, and makes everybody's buttons stale. */
  readonly seatRecord?: SeatRecord;
  /** It came from the chair's queue, so its player has not seen it, or what led up to it. */
  readonly isQueued?: true;
  readonly interactionId?: string;
  /** The ready-made force that it locks in. */
  readonly force?: string;
  /** For an undo: the revision that it goes back to, and who may then go further without asking. */
  readonly restores?: Pick<Game, "revision" | "freeFor">;
  /** Posts a picture and a ping, even if the turn has not passed. */
  readonly showsBoard?: boolean;
  /** The organiser whose decision it is. Only its announcement names them. */
  readonly refereeId?: string;
}

/** What the channel must be told, going by public facts alone. */
export function outboxItemsFor(
  game: Game,
  { actionResult, showsBoard, refereeId }: NewSnapshot,
  after: Perspective,
): OutboxItem[] {
  const before = perspectiveOf(game.match, undefined);
  const snapshot: OutboxItem[] = actionResult.gameEvents.some(({ audience }) => audience === "all")
    ? [{ kind: "entry" }]
    : [];
  if (after.outcome) return [...snapshot, { kind: "result", refereeId }];
  if (after.turn !== before.turn || showsBoard) return [...snapshot, { kind: "handover", refereeId }];
  const isSomeoneThere = game.seatRecords.some(
    ({ seat, person, isInvited }) => after.awaited.includes(seat) && person && !isInvited,
  );
  return isSomeoneThere && after.awaited.join() !== before.awaited.join()
    ? [...snapshot, { kind: "prompt" }]
    : snapshot;
}

/** The seat that could take the entry back without asking. */
export function freeUndoSeatAfter(game: Game, { actionResult, seatRecord, restores }: NewSnapshot): Game["freeFor"] {
  if (restores) return restores.freeFor;
  return actionResult.isReversible && perspectiveOf(game.match, undefined).turn > 0 ? seatRecord?.seat : undefined;
}

function noticesOf({ id: gameId, revision, seatRecords }: Game, { actionResult, seatRecord }: NewSnapshot) {
  return seatRecords.flatMap(({ seat }) => {
    // What the actor finds out is in their answer, and stays in their view.
    const isNews = ({ audience, fact }: GameEvent): boolean =>
      audience !== "all" && audience.includes(seat) && (seat !== seatRecord?.seat || fact.type !== "rule");
    // What orders did is left to the catch-up, or it would crowd out the rarer notices.
    const told = actionResult.gameEvents.filter((gameEvent) => isNews(gameEvent) && !isOrderReport(gameEvent));
    return told.length > 0 ? [{ gameId, seatIndex: seat, revision, events: saveEvents(told) }] : [];
  });
}

/** What was told of undone actions no longer holds, except that an order which lapsed stays lapsed. */
async function withdrawNotices(transaction: Transaction, { id: gameId, match }: Game, after: number): Promise<void> {
  const where = { gameId, revision: { gt: after } };
  const notices = await transaction.notice.findMany({ where });
  if (notices.length === 0) return;
  await transaction.notice.deleteMany({ where });
  const data = notices.flatMap((notice) => {
    const lapses = loadEvents(match.ruleset, notice.events).filter(({ fact }) => fact.type === "order lapsed");
    return lapses.length > 0 ? [{ ...notice, events: saveEvents(lapses) }] : [];
  });
  await transaction.notice.createMany({ data });
}

/**
 * Snapshots that no longer stand keep their events and rolls for the log, and lose their positions. A position stays if an
 * announcement has yet to show it, or if nothing else says who was awaited then.
 */
async function dropPositionsAfter(transaction: Transaction, gameId: string, revision: number): Promise<void> {
  const later = { gameId, revision: { gt: revision } };
  const announcements = await transaction.outbox.findMany({
    where: { ...later, intent: { not: SAVED_ENTRY } },
    select: { revision: true },
  });
  await transaction.snapshot.updateMany({
    where: {
      gameId,
      revision: { gt: revision, notIn: announcements.map((row) => row.revision) },
      match: { not: "" },
      awaited: { not: null },
    },
    data: { match: "" },
  });
}

async function markUndone(
  transaction: Transaction,
  game: Game,
  { revision, freeFor }: NonNullable<NewSnapshot["restores"]>,
): Promise<void> {
  const gameId = game.id;
  await dropPositionsAfter(transaction, gameId, revision);
  await transaction.snapshot.updateMany({
    where: { gameId, revision: { gt: revision }, standing: "kept" },
    data: { standing: "undone" },
  });
  await transaction.snapshot.updateMany({ where: { gameId, revision }, data: { freeFor: freeFor ?? null } });
  await withdrawNotices(transaction, game, revision);
}

/** `game` is as the entry leaves it. */
export async function storeSnapshot(
  transaction: Transaction,
  game: Game,
  snapshot: NewSnapshot,
  { turn, awaited }: Perspective,
  now: Date,
): Promise<void> {
  const { id: gameId, revision } = game;
  const { actionResult, seatRecord, interactionId, restores } = snapshot;
  if (seatRecord)
    await advanceSeatStep(
      transaction,
      game,
      seatRecord,
      snapshot.isQueued ? {} : { actedAt: revision, force: snapshot.force },
    );
  else await transaction.seat.updateMany({ where: { gameId }, data: { step: { increment: 1 } } });
  if (restores) await markUndone(transaction, game, restores);
  await transaction.snapshot.create({
    data: {
      gameId,
      revision,
      interactionId,
      ...snapshotColumnsOf(actionResult),
      standing: restores ? "undo" : "kept",
      seatIndex: seatRecord?.seat,
      turn,
      freeFor: game.freeFor,
      awaited: awaited.join(),
      createdAt: now,
    },
    select: { revision: true },
  });
  if (interactionId) await checkNotInPack(transaction, now, interactionId);
  const notices = noticesOf(game, snapshot);
  if (notices.length > 0) await transaction.notice.createMany({ data: notices });
  for (const { seat, topic, unit } of actionResult.lapsed)
    await transaction.standingOrder.deleteMany({ where: { gameId, seatIndex: seat, topic, unit } });
}

/** A ruling as a snapshot holds it. */
export function snapshotColumnsOf({
  match,
  gameEvents,
  rolls,
}: ActionResult): Record<"match" | "events" | "rolls", string> & { isOpen: boolean } {
  return {
    match: saveMatch(match),
    events: saveEvents(gameEvents),
    rolls: JSON.stringify(rolls),
    isOpen: match.pause !== undefined,
  };
}
