import { Refusal } from "../../../engine/basics/refusal.js";
import type { Transaction } from "../../../store/database.js";
import { DAY, HOUR } from "../../../time/durations.js";
import type { AppContext } from "../../app-context.js";

/**
 * Discord can deliver an interaction twice, with a restart in between. This record keeps it from being applied twice.
 */

/** This is far longer than the 15 minutes for which an interaction can be answered. */
const KEPT_FOR_MS = 7 * DAY;

/**
 * Every action searches the packs that are this recent, so this period is short, but still well past those 15 minutes.
 */
const PACKS_SEARCHED_FOR_MS = HOUR;

export const ALREADY_DONE = "That has already been done.";

/**
 * Records the interaction as applied, or refuses it if an earlier delivery applied it. Call this in the transaction
 * that makes the change, so that both are stored or neither is. It does nothing in background work.
 */
export async function markApplied({ interaction, now }: AppContext, transaction: Transaction): Promise<void> {
  if (!interaction) return;
  const { id } = interaction;
  const { delivery } = await transaction.appliedInteraction.upsert({
    where: { id },
    create: { ...interaction, at: now() },
    update: { id },
  });
  if (delivery !== interaction.delivery) throw new Refusal(ALREADY_DONE);
}

/** Formats interaction ids as a pack's `interactionIds` column holds them. */
export function listOfInteractions(ids: readonly string[]): string {
  return ` ${ids.join(" ")} `;
}

/**
 * A snapshot's interaction id is unique only until the snapshot is packed. Call this after storing a new snapshot, as
 * that waits for any transaction which is packing an older one with the same id.
 */
export async function checkNotInPack(transaction: Transaction, now: Date, interactionId: string): Promise<void> {
  const found = await transaction.$queryRaw<unknown[]>`
    SELECT "gameId" FROM "SnapshotPack" WHERE "lastActedAt" > ${new Date(now.getTime() - PACKS_SEARCHED_FOR_MS)}
      AND "interactionIds" LIKE ${`%${listOfInteractions([interactionId])}%`}`;
  if (found.length > 0) throw new Refusal(ALREADY_DONE);
}

export async function pruneAppliedInteractions({ db, now }: AppContext): Promise<void> {
  const where = { at: { lt: new Date(now().getTime() - KEPT_FOR_MS) } };
  // Looking first keeps most sweeps from waiting for the write lock.
  if (await db.appliedInteraction.findFirst({ where })) await db.appliedInteraction.deleteMany({ where });
}
