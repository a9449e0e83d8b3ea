import type { FieldedModel as Columns } from "../../../generated/sqlite/client.js";
import type { Database, Transaction } from "../../../store/database.js";

/** The columns of the `FieldedModel` table that service records are summed from. */

type Figures = Pick<Columns, "kills" | "losses" | "wins">;

/** What one owner's model has done with one pilot, as that name was spelt. */
export type ServiceTotals = Pick<Columns, "playerId" | "pilot" | "modelId"> & Figures & { readonly sorties: number };

export async function markServiceCountDue(transaction: Transaction, gameId: string): Promise<void> {
  await transaction.fieldedModel.updateMany({ where: { gameId }, data: { serviceCount: "due" } });
}

/** A backlog drains over many sweeps. */
const ROWS_PER_SWEEP = 200;

export async function gamesWithServiceCountDue(db: Database): Promise<string[]> {
  const rows = await db.fieldedModel.findMany({
    where: { serviceCount: "due" },
    select: { gameId: true },
    take: ROWS_PER_SWEEP,
  });
  return [...new Set(rows.map(({ gameId }) => gameId))];
}

/** Writes only to rows whose count is due. `sorties` must be in the same order every time, or two writers could deadlock. */
export function saveServiceCount(
  db: Database,
  gameId: string,
  sorties: readonly (Figures & { readonly tag: string })[],
): Promise<void> {
  return db.$transaction(async (transaction) => {
    for (const { tag, ...figures } of sorties)
      await transaction.fieldedModel.updateMany({
        where: { gameId, tag, serviceCount: "due" },
        data: { ...figures, serviceCount: "done" },
      });
  });
}

export async function abandonServiceCount(db: Database, gameId: string): Promise<void> {
  await db.fieldedModel.updateMany({ where: { gameId, serviceCount: "due" }, data: { serviceCount: null } });
}

export async function serviceTotalsOf(db: Database, playerIds: readonly number[]): Promise<ServiceTotals[]> {
  if (playerIds.length === 0) return [];
  const groups = await db.fieldedModel.groupBy({
    by: ["playerId", "pilot", "modelId"],
    where: { playerId: { in: [...playerIds] }, serviceCount: "done" },
    _count: true,
    _sum: { kills: true, losses: true, wins: true },
  });
  return groups.map(({ _count: sorties, _sum: { kills, losses, wins }, ...holder }) => ({
    ...holder,
    sorties,
    kills: kills ?? 0,
    losses: losses ?? 0,
    wins: wins ?? 0,
  }));
}

/** Lists what each of a person's pilots has done in each model, for their data export. */
export async function exportedServiceOf(db: Database, playerId: number): Promise<object[]> {
  const models = await db.hangarModel.findMany({ where: { playerId }, select: { id: true, name: true } });
  const totals = await serviceTotalsOf(db, [playerId]);
  return totals.map(({ pilot, modelId, sorties, kills, losses, wins }) => {
    const model = models.find(({ id }) => id === modelId)?.name ?? null;
    return { pilot, model, sorties, kills, losses, wins };
  });
}
