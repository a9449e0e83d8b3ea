import { Refusal } from "../../engine/basics/refusal.js";
import type { Seat } from "../../engine/basics/seat.js";
import { type Perspective, perspectiveOf } from "../../engine/core/perspective.js";
import type { Transaction } from "../../store/database.js";
import { isUniqueViolation } from "../../store/transient-errors.js";
import type { AppContext } from "../app-context.js";
import type { Clock } from "../clock/clock.js";
import { clockFor } from "../clock/timing.js";
import type { Game } from "../game.js";
import type { FieldedModel } from "../hangar/model.js";
import { type SeatChange, storeSeatChange } from "../lobby/seat-changes.js";
import type { GameLocation } from "../locations/location.js";
import { enqueue } from "../outbox/batches.js";
import type { OutboxItem } from "../outbox/items.js";
import { type Proposals, survivesAction } from "../proposals/proposal.js";
import type { Queue } from "../queue/queue.js";
import { outboxItemsWithQueues, seatWithQueueDue, withQueuesUpdated } from "../queue/updating.js";
import { type UsageCharge, withCharges } from "../usage.js";
import { retryOnConflict } from "./conflicts.js";
import { findGame } from "./loading.js";
import { freeUndoSeatAfter, type NewSnapshot, outboxItemsFor, storeSnapshot } from "./new-snapshot.js";
import { ALREADY_DONE, markApplied } from "./tables/applied-interactions.js";
import { replaceFieldedModels } from "./tables/fielded-models.js";
import { forgetMarks } from "./tables/former-seats.js";
import { updateLiveGame } from "./tables/games.js";
import { deleteOutboxOf } from "./tables/outbox.js";
import { storeQueues } from "./tables/seats.js";
import { markServiceCountDue } from "./tables/service-counts.js";
import { insertLine, type NewLine } from "./tables/spoken-lines.js";

/** Anything that can happen to a live game. Whatever is left out stays as it is. */
export interface GameChange {
  readonly snapshot?: NewSnapshot;
  readonly seatChange?: SeatChange;
  /** The new clock, which `commit` then sets running against whoever is awaited. */
  readonly clock?: Clock;
  readonly proposals?: Proposals;
  readonly location?: GameLocation;
  readonly queue?: { readonly seat: Seat; readonly queue: Queue };
  /** It is told before anything else that the change posts. */
  readonly line?: NewLine;
  /** The models in the force that a seat locks in. */
  readonly fielded?: { readonly seat: Seat; readonly models: readonly FieldedModel[] };
  /** The change is refused if any charge would pass its limit. */
  readonly charges?: readonly UsageCharge[];
  readonly isCancelled?: true;
  /** The game's unsent posts are deleted. */
  readonly dropsUnsent?: true;
  /** Items to post besides those that the snapshot calls for. */
  readonly outboxItems?: readonly OutboxItem[];
  /** No person made the change, so it does not reset the idle timer. */
  readonly isUnattended?: boolean;
}

function applyChange(game: Game, change: GameChange, seen: Perspective, now: number): Game {
  const { snapshot, seatChange, fielded, clock = game.clock, proposals = game.proposals } = change;
  // A queued action was chosen before any open proposal, so it does not answer one.
  const actor = snapshot?.isQueued ? undefined : snapshot?.seatRecord?.seat;
  const standing = proposals.open.filter((each) => !seatChange && (!snapshot || survivesAction(each, actor)));
  const ended = change.isCancelled ? "cancelled" : seen.outcome && "finished";
  return {
    ...game,
    ...(snapshot && {
      revision: game.revision + 1,
      match: snapshot.actionResult.match,
      freeFor: freeUndoSeatAfter(game, snapshot),
    }),
    models: fielded ? [...game.models.filter(({ seat }) => seat !== fielded.seat), ...fielded.models] : game.models,
    status: ended ?? "live",
    location: change.location ?? game.location,
    clock: change.isUnattended ? clock : { ...clock, activeAt: now, idleWarnedAt: undefined },
    proposals: { ...proposals, open: ended ? [] : standing },
    usage: withCharges(game.usage, change.charges ?? []),
  };
}

/** Returns an item for each proposal that the change has ended without an answer. */
function lapsedProposalItems({ open }: Proposals, { status, proposals }: Game): OutboxItem[] {
  const lapsed = status === "live" ? open.filter((each) => !proposals.open.includes(each)) : [];
  return lapsed.map((proposal) => ({ kind: "lapsed", proposal }));
}

function waitsForBot(game: Game, { awaited }: Perspective): boolean {
  const isComputerAwaited = game.seatRecords.some(({ seat, computer }) => computer && awaited.includes(seat));
  return game.status === "live" && (isComputerAwaited || seatWithQueueDue(game) !== undefined);
}

/** Sets the clock running and writes the game's row. Returns the game as it is stored. */
async function storeGame(
  transaction: Transaction,
  before: Game,
  game: Game,
  seen: Perspective,
  now: Date,
): Promise<Game> {
  const timed = { ...game, clock: clockFor(game, seen, now.getTime()) };
  await updateLiveGame(transaction, before, timed, waitsForBot(game, seen) ? now : null);
  return { ...timed, version: game.version + 1 };
}

/** The one way to change a game. Its state, clock, seats and announcements are stored together, or not at all. */
export async function commit(app: AppContext, before: Game, change: GameChange): Promise<Game> {
  const { snapshot, seatChange, line } = change;
  const now = app.now();
  const seen = perspectiveOf(snapshot?.actionResult.match ?? before.match, undefined);
  const after = withQueuesUpdated(before, change, applyChange(before, change, seen, now.getTime()));
  const outboxItems = [
    ...lapsedProposalItems(change.proposals ?? before.proposals, after),
    ...(change.outboxItems ?? []),
    ...(snapshot ? outboxItemsFor(before, snapshot, seen) : []),
  ];
  const { game: committed, followUp } = await app.db
    .$transaction(async (transaction) => {
      // A snapshot that holds the interaction's id already prevents a second delivery from being applied.
      if (snapshot?.interactionId === undefined) await markApplied(app, transaction);
      const seated = seatChange ? await storeSeatChange(transaction, after, seatChange) : after;
      const game = await storeGame(transaction, before, seated, seen, now);
      if (snapshot) await storeSnapshot(transaction, game, snapshot, seen, now);
      if (change.fielded && before.models.length + game.models.length > 0)
        await replaceFieldedModels(transaction, game.id, change.fielded.seat, change.fielded.models);
      if (change.dropsUnsent) await deleteOutboxOf(transaction, game.id);
      await storeQueues(transaction, before, game);
      const said: OutboxItem[] = line ? [{ kind: "said", id: await insertLine(transaction, game.id, line) }] : [];
      const told = [...said, ...outboxItemsWithQueues(before, game, outboxItems)];
      await enqueue(transaction, now, game, told, !change.isUnattended);
      const isDeserted = outboxItems.some(
        (outboxItem) => outboxItem.kind === "closed" && outboxItem.cause === "no-show",
      );
      if (game.status === "live") return { game };
      await forgetMarks(transaction, game.id);
      const wasFought = game.status === "finished" && seen.turn > 0;
      if (wasFought && game.models.length > 0) await markServiceCountDue(transaction, game.id);
      const result = { gameId: game.id, outcome: seen.outcome, isDeserted };
      return { game, followUp: await app.onFinished(transaction, result) };
    })
    .catch((error: unknown) => {
      throw isUniqueViolation(error) ? new Refusal(ALREADY_DONE) : error;
    });
  const isForBot = waitsForBot(committed, seen);
  const callsPerson = !isForBot && outboxItems.some(({ kind }) => kind === "handover");
  app.onChanged(before.id, { game: committed, waitsForBot: isForBot, callsPerson });
  followUp?.();
  return committed;
}

/** Loads, decides and commits until nobody has written in between. A game that has ended is left alone. */
export function changeIfLive(
  app: AppContext,
  gameId: string,
  decide: (game: Game) => GameChange | undefined,
): Promise<void> {
  return retryOnConflict(async () => {
    const game = await findGame(app, { gameId });
    if (game?.status !== "live") return;
    const change = decide(game);
    if (change) await commit(app, game, change);
  });
}
