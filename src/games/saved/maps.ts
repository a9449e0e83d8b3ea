import { Refusal } from "../../engine/basics/refusal.js";
import { type BoardMap, parseMap } from "../../engine/board/map.js";
import type { Choice } from "../../engine/forms/form.js";
import { mapChoices } from "../../engine/skirmish/set-up/options.js";
import { allNamed, keyAmong } from "../../engine/text/names.js";
import type { Transaction } from "../../store/database.js";
import type { AppContext } from "../app-context.js";
import { retryOnConflict } from "../storage/conflicts.js";
import { deleteMapRow, mapRowsOf, sortedMapRowsOf, upsertMapRow } from "../storage/tables/server-maps.js";

/** This is as many maps as one menu holds. */
export const MAX_SERVER_MAPS = 25;

export interface ServerMap extends BoardMap {
  readonly id: number;
}

export async function serverMaps({ db }: AppContext, guildId: string): Promise<ServerMap[]> {
  const rows = await sortedMapRowsOf(db, guildId);
  return rows.map(({ id, name, drawing }) => ({ ...parseMap(name, drawing), id }));
}

export async function loadServerMap(app: AppContext, guildId: string, id: number): Promise<ServerMap> {
  const map = (await serverMaps(app, guildId)).find((each) => each.id === id);
  if (!map) throw new Refusal("That map has been removed. See the others with /map list.");
  return map;
}

export async function findServerMap({ db }: AppContext, guildId: string, name: string): Promise<BoardMap | undefined> {
  const [row] = allNamed(name, await mapRowsOf(db, guildId), (map) => [map.name]);
  return row ? parseMap(row.name, row.drawing) : undefined;
}

export async function serverMapChoices(app: AppContext, guildId: string): Promise<Choice[]> {
  const maps = await serverMaps(app, guildId);
  return mapChoices(maps.map((map) => ({ id: map.name, summary: "This server's own", map })));
}

export function checkRoomForMap(others: number): void {
  if (others >= MAX_SERVER_MAPS)
    throw new Refusal(`A server can keep ${MAX_SERVER_MAPS} maps. Make room with /map delete.`);
}

/** Replaces any map of the same name. */
export async function saveServerMap({ db }: AppContext, guildId: string, { name, symbols }: BoardMap): Promise<void> {
  const drawing = symbols.join("\n");
  async function save(transaction: Transaction): Promise<void> {
    const maps = await mapRowsOf(transaction, guildId);
    const key = keyAmong(name, maps);
    checkRoomForMap(maps.filter((map) => map.key !== key).length);
    await upsertMapRow(transaction, { guildId, key, name, drawing });
  }
  // A server has no row to lock, and on PostgreSQL two saves at once could otherwise both take the last place.
  await retryOnConflict(() => db.$transaction(save, { isolationLevel: "Serializable" }));
}

export async function deleteServerMap({ db }: AppContext, guildId: string, name: string): Promise<void> {
  const key = keyAmong(name, await mapRowsOf(db, guildId));
  await deleteMapRow(db, guildId, key);
}
