import { Prisma } from "../../../generated/sqlite/client.js";
import type { Transaction } from "../../../store/database.js";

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
