import type { Seat } from "../../../engine/basics/seat.js";
import type { FieldedModel as Columns } from "../../../generated/sqlite/client.js";
import type { Transaction } from "../../../store/database.js";
import { isForeignKeyViolation } from "../../../store/transient-errors.js";
import type { FieldedModel } from "../../hangar/model.js";
import { WriteConflict } from "../conflicts.js";

/** The `FieldedModel` table, with a row for each unit of a game that is a hangar's model. */

/** Every load of a game with models makes this query, so it is raw SQL, for speed. */
export async function fieldedModelsIn(db: Transaction, gameId: string): Promise<FieldedModel[]> {
  const rows = await db.$queryRaw<Columns[]>`SELECT * FROM "FieldedModel" WHERE "gameId" = ${gameId} ORDER BY "tag"`;
  return rows.map(({ seatIndex, tag, playerId, modelId, pilot, photoId }) => ({
    seat: seatIndex,
    tag,
    playerId,
    modelId: modelId ?? undefined,
    pilot: pilot ?? undefined,
    photoId: photoId ?? undefined,
  }));
}

/**
 * A seat can lock in a force again after an undo, so this replaces whatever it fielded before. Throws `WriteConflict` if a
 * model or a photo has just been deleted.
 */
export async function replaceFieldedModels(
  transaction: Transaction,
  gameId: string,
  seatIndex: Seat,
  models: readonly FieldedModel[],
): Promise<void> {
  await transaction.fieldedModel.deleteMany({ where: { gameId, seatIndex } });
  const data = models.map(({ seat, ...model }) => ({ ...model, gameId, seatIndex }));
  await transaction.fieldedModel.createMany({ data }).catch((error: unknown) => {
    throw isForeignKeyViolation(error) ? new WriteConflict() : error;
  });
}
