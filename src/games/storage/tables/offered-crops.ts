import type { OfferedCrop } from "../../../generated/sqlite/client.js";
import type { Transaction } from "../../../store/database.js";
import type { AppContext } from "../../app-context.js";

/** The `OfferedCrop` table: the crops of the photos that have just been sent. */

export type NewCrop = Omit<OfferedCrop, "id">;

export async function withdrawCrops(transaction: Transaction, modelId: number): Promise<void> {
  await transaction.offeredCrop.deleteMany({ where: { modelId } });
}

export async function offerCrops(transaction: Transaction, crops: readonly NewCrop[]): Promise<void> {
  await transaction.offeredCrop.createMany({ data: [...crops] });
}

/** Withdraws the crops of all but the `most` models that the player last sent photos for. */
export async function keepLatestOffers(transaction: Transaction, playerId: number, most: number): Promise<void> {
  const crops = await transaction.offeredCrop.findMany({
    where: { model: { playerId } },
    orderBy: { id: "desc" },
    select: { modelId: true },
  });
  for (const modelId of [...new Set(crops.map((crop) => crop.modelId))].slice(most))
    await withdrawCrops(transaction, modelId);
}

/** Returns the crops that were offered along with one, in order, if they are the player's and still on offer. */
export function cropsOfferedWith(
  db: Transaction,
  playerId: number,
  photoId: string,
  now: Date,
): Promise<OfferedCrop[]> {
  return db.offeredCrop.findMany({
    where: { model: { playerId, crops: { some: { photoId } } }, expiresAt: { gt: now } },
    orderBy: { id: "asc" },
  });
}

/** Every sweep calls this, so it writes only if there is something to delete. */
export async function deleteExpiredCrops({ db, now }: AppContext): Promise<void> {
  const where = { expiresAt: { lte: now() } };
  if (await db.offeredCrop.findFirst({ where, select: { id: true } })) await db.offeredCrop.deleteMany({ where });
}
