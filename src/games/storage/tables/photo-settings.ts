import { type HiddenPhoto as HiddenPhotoColumns, Prisma } from "../../../generated/sqlite/client.js";
import type { Transaction } from "../../../store/database.js";
import type { Person } from "../../people/players.js";

/** Which photos a server shows: the `PhotosOff` and `HiddenPhoto` tables. */

/** Returns those of the photos that exist, and that the server shows. Every picture with photos asks, so it is raw SQL. */
export async function photosShownIn(db: Transaction, guildId: string, ids: readonly string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const rows = await db.$queryRaw<{ readonly id: string }[]>`
    SELECT p."id" FROM "Photo" p WHERE p."id" IN (${Prisma.join(ids)})
      AND NOT EXISTS (SELECT 1 FROM "PhotosOff" WHERE "guildId" = ${guildId})
      AND NOT EXISTS (
        SELECT 1 FROM "HiddenPhoto" h WHERE h."guildId" = ${guildId} AND h."playerId" = p."playerId"
          AND (h."modelId" = p."modelId" OR h."sourceHash" = p."sourceHash"))`;
  return rows.map(({ id }) => id);
}

export async function arePhotosOff(db: Transaction, guildId: string): Promise<boolean> {
  return (await db.photosOff.count({ where: { guildId } })) > 0;
}

export async function choosePhotosOff(db: Transaction, guildId: string, areOff: boolean): Promise<void> {
  if (areOff) await db.photosOff.upsert({ where: { guildId }, create: { guildId }, update: { guildId } });
  else await db.photosOff.deleteMany({ where: { guildId } });
}

export interface HiddenPhoto {
  readonly id: number;
  readonly unitName: string;
  readonly player: Person;
}

/** Returns the latest first. */
export function hiddenPhotosIn(db: Transaction, guildId: string): Promise<HiddenPhoto[]> {
  return db.hiddenPhoto.findMany({
    where: { guildId },
    select: { id: true, unitName: true, player: { select: { discordId: true, name: true } } },
    orderBy: { id: "desc" },
  });
}

export async function saveHiddenPhoto(db: Transaction, row: Omit<HiddenPhotoColumns, "id">): Promise<void> {
  const { guildId, playerId, modelId } = row;
  await db.hiddenPhoto.upsert({
    where: { guildId_playerId_modelId: { guildId, playerId, modelId } },
    create: row,
    update: { guildId },
  });
}

/** Also deletes any other row that would still hide the same file of the same player's. */
export async function deleteHiddenPhoto(db: Transaction, guildId: string, id: number): Promise<void> {
  const sameFile = await db.hiddenPhoto.findFirst({
    where: { guildId, id },
    select: { playerId: true, sourceHash: true },
  });
  if (sameFile) await db.hiddenPhoto.deleteMany({ where: { guildId, ...sameFile } });
}
