import { Refusal } from "../../engine/basics/refusal.js";
import type { Seat } from "../../engine/basics/seat.js";
import { type Perspective, perspectiveOf } from "../../engine/core/perspective.js";
import type { Transaction } from "../../store/database.js";
import { isUniqueViolation } from "../../store/troubles.js";
import { nextAlarmAt } from "../clock/alarms.js";
import type { Clock } from "../clock/clock.js";
import { clockFor, quietHoursIn } from "../clock/timing.js";
import type { Game, Games } from "../game.js";
import { forgetMarks } from "../lobby/former-seats.js";
import { reseat, type Seating } from "../lobby/seating.js";
import type { Intent } from "../outbox/intents.js";
import { enqueue } from "../outbox/outbox.js";
import { type Venue, venueRow } from "../places/venue.js";
import { outlasts, type Proposals } from "../proposals/proposal.js";
import { allowingForQueues, queuedChair, queuesFollowing, storeQueues } from "../queue/following.js";
import type { Queue } from "../queue/queue.js";
import { type Charge, charged } from "../usage.js";
import { ALREADY_DONE, markApplied } from "./applied-interactions.js";
import { Conflict, retrying } from "./conflicts.js";
import { type Entry, freeAfter, intentsFor, storeEntry } from "./entries.js";
import { findGame } from "./loading.js";

/** Anything that can happen to a live game. What is left out stays as it is. */
export interface Change {
  readonly entry?: Entry;
  readonly seating?: Seating;
  /** It is then set to run against whoever is awaited. */
  readonly clock?: Clock;
  readonly proposals?: Proposals;
  readonly venue?: Venue;
  readonly queue?: { readonly seat: Seat; readonly queue: Queue };
  /** The change is refused if any would pass its limit. */
  readonly charges?: readonly Charge[];
  readonly isCancelled?: true;
  /** What the channel has yet to be told is never sent. */
  readonly dropsUnsent?: true;
  /** Besides those that the entry calls for. */
  readonly intents?: readonly Intent[];
  /** No person did it, so the game stays idle. */
  readonly isUnattended?: boolean;
}

function changed(game: Game, change: Change, seen: Perspective, now: number): Game {
  const { entry, seating, clock = game.clock, proposals = game.proposals } = change;
  // A queued action was chosen before any request, so it is no answer to one.
  const actor = entry?.isQueued ? undefined : entry?.chair?.seat;
  const standing = proposals.open.filter((each) => !seating && (!entry || outlasts(each, actor)));
  const ended = change.isCancelled ? "cancelled" : seen.outcome && "finished";
  return {
    ...game,
    ...(entry && { revision: game.revision + 1, match: entry.actionResult.match, freeFor: freeAfter(game, entry) }),
    status: ended ?? "live",
    venue: change.venue ?? game.venue,
    clock: change.isUnattended ? clock : { ...clock, activeAt: now, idleWarnedAt: undefined },
    proposals: { ...proposals, open: ended ? [] : standing },
    usage: charged(game.usage, change.charges ?? []),
  };
}

/** The requests that the change has ended without answering them. */
function lapses({ open }: Proposals, { status, proposals }: Game): Intent[] {
  const lapsed = status === "live" ? open.filter((each) => !proposals.open.includes(each)) : [];
  return lapsed.map((proposal) => ({ kind: "lapsed", proposal }));
}

function waitsForBot(game: Game, { awaited }: Perspective): boolean {
  const isComputerAwaited = game.chairs.some(({ seat, computer }) => computer && awaited.includes(seat));
  return game.status === "live" && (isComputerAwaited || queuedChair(game) !== undefined);
}

/** Writes the game's row, provided that it is still live and as it was loaded. */
async function storeGame(
  transaction: Transaction,
  before: Game,
  game: Game,
  seen: Perspective,
  now: Date,
): Promise<Game> {
  const { id, version, revision, status, venue } = game;
  const isLive = status === "live";
  const clock = clockFor(game, seen, now.getTime());
  const { count } = await transaction.game.updateMany({
    where: { id, version, status: "live" },
    data: {
      version: version + 1,
      revision,
      // SQLite rewrites the indexes of every column that is set, changed or not.
      ...(isLive && venue === before.venue ? {} : { status, ...venueRow(venue, isLive) }),
      computerDueAt: waitsForBot(game, seen) ? now : null,
      clock: JSON.stringify(clock),
      clockDueAt: isLive && !venue.obstacle ? nextAlarmAt(clock, quietHoursIn(game)) : null,
      proposals: JSON.stringify(game.proposals),
      usage: JSON.stringify(game.usage),
    },
  });
  if (count === 0) throw new Conflict();
  return { ...game, version: version + 1, clock };
}

/** The one way to change a game. Its state, clock, seats and announcements are stored together, or not at all. */
export async function commit(games: Games, before: Game, change: Change): Promise<Game> {
  const { entry, seating } = change;
  const now = games.now();
  const seen = perspectiveOf(entry?.actionResult.match ?? before.match, undefined);
  const after = queuesFollowing(before, change, changed(before, change, seen, now.getTime()));
  const intents = [
    ...lapses(change.proposals ?? before.proposals, after),
    ...(change.intents ?? []),
    ...(entry ? intentsFor(before, entry, seen) : []),
  ];
  const { game: committed, followUp } = await games.db
    .$transaction(async (transaction) => {
      // A snapshot that has the interaction's id is record enough.
      if (entry?.interactionId === undefined) await markApplied(games, transaction);
      const seated = seating ? await reseat(transaction, after, seating) : after;
      const game = await storeGame(transaction, before, seated, seen, now);
      if (entry) await storeEntry(transaction, game, entry, seen, now);
      if (change.dropsUnsent) await transaction.outbox.deleteMany({ where: { gameId: game.id } });
      await storeQueues(transaction, before, game);
      await enqueue(transaction, now, game, allowingForQueues(before, game, intents), !change.isUnattended);
      const isDeserted = intents.some((intent) => intent.kind === "closed" && intent.cause === "no-show");
      if (game.status === "live") return { game };
      await forgetMarks(transaction, game.id);
      const result = { gameId: game.id, outcome: seen.outcome, isDeserted };
      return { game, followUp: await games.onFinished(transaction, result) };
    })
    .catch((error: unknown) => {
      throw isUniqueViolation(error) ? new Refusal(ALREADY_DONE) : error;
    });
  games.onChanged(before.id, { game: committed, waitsForBot: waitsForBot(committed, seen) });
  followUp?.();
  return committed;
}

/** Loads, decides and commits until nobody has written in between. A game that has ended is left alone. */
export function changeIfLive(games: Games, gameId: string, decide: (game: Game) => Change | undefined): Promise<void> {
  return retrying(async () => {
    const game = await findGame(games, { gameId });
    if (game?.status !== "live") return;
    const change = decide(game);
    if (change) await commit(games, game, change);
  });
}
