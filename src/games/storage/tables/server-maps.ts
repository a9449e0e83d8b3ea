import type { ServerMap as MapRow } from "../../../generated/sqlite/client.js";
import type { Database, Transaction } from "../../../store/database.js";

/** The `ServerMap` table. A map's `key` is its name in the form that names are compared in. */

export function mapRowsOf(db: Transaction, guildId: string): Promise<MapRow[]> {
  return db.serverMap.findMany({ where: { guildId } });
}

export function sortedMapRowsOf(db: Database, guildId: string): Promise<MapRow[]> {
  return db.serverMap.findMany({ where: { guildId }, orderBy: { key: "asc" } });
}

export async function upsertMapRow(
  transaction: Transaction,
  { guildId, key, name, drawing }: Omit<MapRow, "id">,
): Promise<void> {
  await transaction.serverMap.upsert({
    where: { guildId_key: { guildId, key } },
    create: { guildId, key, name, drawing },
    update: { name, drawing },
  });
}

export async function deleteMapRow(db: Database, guildId: string, key: string): Promise<void> {
  await db.serverMap.deleteMany({ where: { guildId, key } });
}
