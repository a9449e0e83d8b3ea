import type { GameEvent } from "../../engine/core/match.js";
import { isOrderReport } from "../../engine/core/narration.js";
import { type Perspective, perspectiveOf } from "../../engine/core/perspective.js";
import type { ActionResult } from "../../engine/core/play.js";
import { saveEvents } from "../../engine/saves/saved-events.js";
import { saveMatch } from "../../engine/saves/saved-match.js";
import type { Notice } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import type { Game, SeatRecord } from "../game.js";
import type { OutboxItem } from "../outbox/items.js";
import { checkNotInPack } from "./tables/applied-interactions.js";
import { insertNotices } from "./tables/notices.js";
import { advanceAllSeatSteps, advanceSeatStep } from "./tables/seats.js";
import { insertSnapshot, markUndone, type SnapshotColumns } from "./tables/snapshots.js";
import { deleteLapsedOrders } from "./tables/standing-orders.js";

/** A change to the match itself, which becomes the game's next snapshot. */
export interface NewSnapshot {
  readonly actionResult: ActionResult;
  /**
   * The seat whose action this is. A change with no seat is done to the whole game, and makes everybody's buttons
   * stale.
   */
  readonly seatRecord?: SeatRecord;
  /** The action came from the seat's queue, so its player has not seen it, or what led up to it. */
  readonly isQueued?: true;
  readonly interactionId?: string;
  /** The ready-made force that the action locks in. */
  readonly force?: string;
  /** For an undo: the revision that it goes back to, and who may then go further without asking. */
  readonly restores?: Pick<Game, "revision" | "freeFor">;
  /** Posts a picture and a ping, even if the turn has not passed. */
  readonly showsBoard?: boolean;
  /** The organiser whose decision this is. Only the announcement names them. */
  readonly refereeId?: string;
}

/** Returns the outbox items for a new snapshot. They depend on public facts alone. */
export function outboxItemsFor(
  game: Game,
  { actionResult, showsBoard, refereeId }: NewSnapshot,
  after: Perspective,
): OutboxItem[] {
  const before = perspectiveOf(game.match, undefined);
  const entry: OutboxItem[] = actionResult.gameEvents.some(({ audience }) => audience === "all")
    ? [{ kind: "entry" }]
    : [];
  if (after.outcome) return [...entry, { kind: "result", refereeId }];
  if (after.turn !== before.turn || showsBoard) return [...entry, { kind: "handover", refereeId }];
  const isSomeoneThere = game.seatRecords.some(
    ({ seat, person, isInvited }) => after.awaited.includes(seat) && person && !isInvited,
  );
  return isSomeoneThere && after.awaited.join() !== before.awaited.join() ? [...entry, { kind: "prompt" }] : entry;
}

/** Returns the seat that could undo the snapshot without consent. */
export function freeUndoSeatAfter(game: Game, { actionResult, seatRecord, restores }: NewSnapshot): Game["freeFor"] {
  if (restores) return restores.freeFor;
  return actionResult.isReversible && perspectiveOf(game.match, undefined).turn > 0 ? seatRecord?.seat : undefined;
}

function noticesOf({ id: gameId, revision, seatRecords }: Game, { actionResult, seatRecord }: NewSnapshot): Notice[] {
  return seatRecords.flatMap(({ seat }) => {
    // What the acting seat finds out is in its reply and stays in its view, so that needs no notice.
    const isNews = ({ audience, fact }: GameEvent): boolean =>
      audience !== "all" && audience.includes(seat) && (seat !== seatRecord?.seat || fact.type !== "rule");
    // Reports of standing orders are left to the catch-up, or they would crowd out the rarer notices.
    const told = actionResult.gameEvents.filter((gameEvent) => isNews(gameEvent) && !isOrderReport(gameEvent));
    return told.length > 0 ? [{ gameId, seatIndex: seat, revision, events: saveEvents(told) }] : [];
  });
}

/** Stores the snapshot, with its effects on seats, notices and orders. `game` is already at the new revision. */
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
  else await advanceAllSeatSteps(transaction, gameId);
  if (restores) await markUndone(transaction, game, restores);
  await insertSnapshot(transaction, {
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
  });
  if (interactionId) await checkNotInPack(transaction, now, interactionId);
  await insertNotices(transaction, noticesOf(game, snapshot));
  await deleteLapsedOrders(transaction, gameId, actionResult.lapsed);
}

/** Returns an action's result as a snapshot's columns. */
export function snapshotColumnsOf({ match, gameEvents, rolls }: ActionResult): SnapshotColumns {
  return {
    match: saveMatch(match),
    events: saveEvents(gameEvents),
    rolls: JSON.stringify(rolls),
    isOpen: match.pause !== undefined,
  };
}
