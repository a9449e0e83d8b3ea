import type { Logger } from "pino";
import type { z } from "zod";
import { present } from "../../engine/basics/lists.js";
import type { AppContext } from "../../games/app-context.js";
import { DamagedGame } from "../../games/storage/damage.js";
import { finishClaim, type OutboxClaim, type OutboxRow, postponeClaim } from "../../games/storage/tables/outbox.js";
import { transientCauseOf } from "../../store/transient-errors.js";
import { errorCode, loggable } from "../errors.js";

/**
 * "done" means that a post's outbox rows can be deleted, and "held" that its consumer has suspended or replaced them.
 */
export type DeliveryStatus = "done" | "held";

/** Claims and sends the posts of one outbox. Games and leagues each have their own consumer. */
export interface OutboxConsumer<Row extends OutboxRow, Item> {
  readonly outboxItemSchema: z.ZodType<Item>;
  /** The item to send in place of one that cannot be read. */
  readonly fallback?: Item;
  claim(): Promise<OutboxClaim<Row> | undefined>;
  /** `outboxItem` is that of the claim's last row. A failure outside `orUnreadable` is retried later. */
  send(claim: OutboxClaim<Row>, outboxItem: Item): Promise<DeliveryStatus>;
}

class UnreadablePost extends Error {}

/** This many tries take about a minute. */
const MOST_TRIES_AT_WORDING = 5;

/**
 * Whether to give up on a post. A damaged game can come to light at any step, and not only in `orUnreadable`. An error
 * with a code comes from the system, a driver or a thread, and not from the post, so it is retried a few times first.
 */
function isUnreadable(error: unknown, { attempts }: OutboxClaim): boolean {
  if (!(error instanceof UnreadablePost)) return error instanceof DamagedGame;
  return errorCode(error.cause) === undefined || attempts >= MOST_TRIES_AT_WORDING;
}

/**
 * Runs work that reads a post or puts it into words. A failure marks the post as unreadable, unless it is a transient
 * database error.
 */
export async function orUnreadable<T>(work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    throw transientCauseOf(cause) ? cause : new UnreadablePost("It cannot be read or worded", { cause });
  }
}

/** Sends a post. One that cannot be read is logged and skipped, so that it holds up no later one. */
async function sendOrSetAside<Row extends OutboxRow, Item>(
  consumer: OutboxConsumer<Row, Item>,
  claim: OutboxClaim<Row>,
  log: Logger,
): Promise<DeliveryStatus> {
  const { outboxItemSchema, fallback } = consumer;
  try {
    const outboxItem = await orUnreadable(() =>
      outboxItemSchema.parse(JSON.parse(present(claim.rows.at(-1), "a row").intent)),
    );
    return await consumer.send(claim, outboxItem);
  } catch (error) {
    if (!isUnreadable(error, claim)) throw error;
    log.error({ ...claim.owner, row: claim.lastId, error: loggable(error) }, "An unreadable post is set aside");
  }
  if (fallback === undefined) return "done";
  return consumer.send(claim, fallback).catch((error: unknown) => {
    if (isUnreadable(error, claim)) return "done";
    throw error;
  });
}

/** Sends one game's or league's posts in order, until none is due. */
export async function drainOutbox<Row extends OutboxRow, Item>(
  app: AppContext,
  consumer: OutboxConsumer<Row, Item>,
  log: Logger,
): Promise<void> {
  for (let claim = await consumer.claim(); claim; claim = await consumer.claim()) {
    try {
      if ((await sendOrSetAside(consumer, claim, log)) === "done") await finishClaim(app, claim);
    } catch (error) {
      log.warn({ ...claim.owner, error: loggable(error) }, "A post will be tried again");
      await postponeClaim(app, claim);
    }
    // Whoever has added a row since this claim has also asked for another delivery.
    if (claim.isLast) return;
  }
}
