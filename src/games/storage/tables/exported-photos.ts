import { chunks } from "../../../engine/basics/lists.js";
import type { Database } from "../../../store/database.js";

/** A person's photos, as their export has them. */

/** One query for a full hangar's photos would hold the main thread. */
const PHOTOS_PER_QUERY = 10;

function dataUrlOf(jpeg: Uint8Array): string {
  return `data:image/jpeg;base64,${Buffer.from(jpeg).toString("base64")}`;
}

async function storedPhotosOf(db: Database, playerId: number): Promise<object[]> {
  const all = await db.photo.findMany({
    where: { playerId },
    select: { id: true },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  });
  const photos: object[] = [];
  for (const some of chunks(all, PHOTOS_PER_QUERY)) {
    const rows = await db.photo.findMany({
      where: { id: { in: some.map(({ id }) => id) } },
      omit: { thumbnail: true },
      include: { models: { select: { name: true } }, fielded: { select: { gameId: true }, distinct: "gameId" } },
      orderBy: [{ createdAt: "asc" }, { id: "asc" }],
    });
    for (const { models, fielded, createdAt, sourceHash, bytes } of rows) {
      const games = fielded.map(({ gameId }) => gameId);
      photos.push({ model: models[0]?.name, games, createdAt, sourceHash, image: dataUrlOf(bytes) });
    }
  }
  return photos;
}

export async function exportedPhotosOf(db: Database, playerId: number): Promise<Record<string, object[]>> {
  const crops = await db.offeredCrop.findMany({
    where: { model: { playerId } },
    select: { model: { select: { name: true } }, expiresAt: true, bytes: true },
    orderBy: { id: "asc" },
  });
  return {
    photos: await storedPhotosOf(db, playerId),
    cropsOnOffer: crops.map(({ model, expiresAt, bytes }) => ({
      model: model.name,
      expiresAt,
      image: dataUrlOf(bytes),
    })),
    hiddenPhotos: await db.hiddenPhoto.findMany({
      where: { playerId },
      select: { guildId: true, unitName: true, sourceHash: true },
      orderBy: { id: "asc" },
    }),
  };
}
