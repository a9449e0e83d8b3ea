import type { Photo } from "../../../generated/sqlite/client.js";
import type { Transaction } from "../../../store/database.js";
import type { Person } from "../../people/players.js";

/** The `Photo` table, and which photo each model has. */

export type PhotoDetails = Omit<Photo, "bytes" | "thumbnail" | "createdAt"> & {
  readonly player: Pick<Person, "discordId">;
};

export function findPhotoDetails(db: Transaction, id: string): Promise<PhotoDetails | null> {
  return db.photo.findUnique({
    where: { id },
    omit: { bytes: true, thumbnail: true, createdAt: true },
    include: { player: { select: { discordId: true } } },
  });
}

export async function findCardBytes(db: Transaction, id: string): Promise<Uint8Array | undefined> {
  return (await db.photo.findUnique({ where: { id }, select: { bytes: true } }))?.bytes;
}

/** Returns the thumbnails by id. A photo that has been deleted is left out. */
export async function thumbnailsOf(db: Transaction, ids: readonly string[]): Promise<Map<string, Uint8Array>> {
  const rows = await db.photo.findMany({ where: { id: { in: [...ids] } }, select: { id: true, thumbnail: true } });
  return new Map(rows.map(({ id, thumbnail }) => [id, thumbnail]));
}

export async function hasModel(db: Transaction, playerId: number, modelId: number): Promise<boolean> {
  return (await db.hangarModel.count({ where: { id: modelId, playerId } })) > 0;
}

/** Stores the photo, unless it is stored already, and gives it to its model. */
export async function givePhotoToModel(transaction: Transaction, photo: Photo): Promise<void> {
  await transaction.photo.upsert({ where: { id: photo.id }, create: photo, update: {}, select: { id: true } });
  await transaction.hangarModel.updateMany({ where: { id: photo.modelId }, data: { photoId: photo.id } });
}

export async function takePhotoFromModel(transaction: Transaction, modelId: number): Promise<void> {
  await transaction.hangarModel.updateMany({ where: { id: modelId }, data: { photoId: null } });
}

const NONE = { none: {} };
const UNUSED = { models: NONE, fielded: NONE };

/** Deletes the person's photos that no model and no game refers to. */
export async function deleteUnusedPhotos(db: Transaction, { discordId }: Person): Promise<void> {
  await db.photo.deleteMany({ where: { player: { discordId }, ...UNUSED } });
}

/** Of the photos that only games still refer to, deletes all but the player's latest `most`. */
export async function keepLatestFormerPhotos(transaction: Transaction, playerId: number, most: number): Promise<void> {
  const displaced = await transaction.photo.findMany({
    where: { playerId, models: NONE },
    orderBy: [{ createdAt: "desc" }, { id: "asc" }],
    skip: most,
    select: { id: true },
  });
  if (displaced.length > 0)
    await transaction.photo.deleteMany({ where: { id: { in: displaced.map(({ id }) => id) } } });
}

/** Deletes all of a person's photos, from games too. */
export async function deletePhotosOf(db: Transaction, { discordId }: Person): Promise<void> {
  await db.photo.deleteMany({ where: { player: { discordId } } });
}

/** Deletes everybody's photos that no model and no game refers to, as after a server's games have gone. */
export async function deleteAllUnusedPhotos(db: Transaction): Promise<void> {
  await db.photo.deleteMany({ where: UNUSED });
}
