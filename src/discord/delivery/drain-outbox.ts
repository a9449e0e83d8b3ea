import type { Logger } from "pino";
import type { z } from "zod";
import { present } from "../../engine/basics/lists.js";
import type { AppContext } from "../../games/game.js";
import { finishClaim, type OutboxClaim, type OutboxRow, postponeClaim } from "../../games/outbox/outbox-table.js";
import { DamagedGame } from "../../games/storage/damage.js";
import { transientCauseOf } from "../../store/transient-errors.js";
import { errorCode, loggable } from "../errors.js";

/** Whether a post's rows are done with, or its sender has suspended or replaced them. */
export type DeliveryStatus = "done" | "held";

/** What differs between a game's posts and a league's. */
export interface OutboxConsumer<Row extends OutboxRow, Intent> {
  readonly outboxItemSchema: z.ZodType<Intent>;
  /** Sent in place of a post that cannot be read. */
  readonly fallback?: Intent;
  claim(): Promise<OutboxClaim<Row> | undefined>;
  /** `intent` is that of the last row. A failure outside `wording` is tried again later. */
  send(claim: OutboxClaim<Row>, outboxItem: Intent): Promise<DeliveryStatus>;
}

class UnreadablePost extends Error {}

/** About a minute's worth. */
const MOST_TRIES_AT_WORDING = 5;

/**
 * A damaged game can come to light at any step, and not only in `wording`. An error with a code comes from the system, a
 * driver or a thread, and not from the post, so it is given a few tries to pass.
 */
function isUnreadable(error: unknown, { attempts }: OutboxClaim): boolean {
  if (!(error instanceof UnreadablePost)) return error instanceof DamagedGame;
  return errorCode(error.cause) === undefined || attempts >= MOST_TRIES_AT_WORDING;
}

/** For reading a post or putting it into words. A failure sets the post aside, unless the database is in trouble. */
export async function orUnreadable<T>(work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    throw transientCauseOf(cause) ? cause : new UnreadablePost("It cannot be read or worded", { cause });
  }
}

/** A post that cannot be read is logged and set aside, so that it holds up no later one. */
async function sendOrSetAside<Row extends OutboxRow, Intent>(
  consumer: OutboxConsumer<Row, Intent>,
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
export async function drainOutbox<Row extends OutboxRow, Intent>(
  app: AppContext,
  consumer: OutboxConsumer<Row, Intent>,
  log: Logger,
): Promise<void> {
  for (let claim = await consumer.claim(); claim; claim = await consumer.claim()) {
    try {
      if ((await sendOrSetAside(consumer, claim, log)) === "done") await finishClaim(app, claim);
    } catch (error) {
      log.warn({ ...claim.owner, error: loggable(error) }, "A post will be tried again");
      await postponeClaim(app, claim);
    }
    // Whoever has added a row since has asked for another delivery.
    if (claim.isLast) return;
  }
}
