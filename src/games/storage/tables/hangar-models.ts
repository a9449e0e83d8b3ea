import { RULESETS } from "../../../engine/rulesets/registry.js";
import { nameKey } from "../../../engine/text/own-names.js";
import { type HangarModel as Columns, Prisma } from "../../../generated/sqlite/client.js";
import type { Transaction } from "../../../store/database.js";
import type { HangarModel } from "../../hangar/model.js";
import type { Person } from "../../people/players.js";

/** The `HangarModel` and `ModelFigures` tables. */

type Row = Omit<Columns, "key"> & { readonly system: string | null; readonly draft: string | null };

function modelFrom({ id, playerId, name, tagStem, pilot, photoId }: Row, rows: readonly Row[]): HangarModel {
  return {
    id,
    playerId,
    name,
    tagStem: tagStem ?? undefined,
    pilot: pilot ?? undefined,
    photoId: photoId ?? undefined,
    figures: RULESETS.flatMap((ruleset) => {
      const draft = rows.find(({ system }) => system === ruleset.id)?.draft;
      return draft ? { ruleset, draft } : [];
    }),
  };
}

/** Every quick roll by name makes this query, so it is raw SQL, for speed. The models come in order of name. */
async function modelsWhere(
  db: Transaction,
  condition: Prisma.Sql,
  whichFigures = Prisma.empty,
): Promise<HangarModel[]> {
  const rows = await db.$queryRaw<Row[]>`
    SELECT m."id", m."playerId", m."name", m."tagStem", m."pilot", m."photoId", f."system", f."draft"
    FROM "Player" p JOIN "HangarModel" m ON m."playerId" = p."id"
    LEFT JOIN "ModelFigures" f ON f."modelId" = m."id" ${whichFigures}
    WHERE ${condition} ORDER BY m."key"`;
  const byModel = new Map<number, [Row, ...Row[]]>();
  for (const row of rows) byModel.set(row.id, [row, ...(byModel.get(row.id) ?? [])]);
  return [...byModel.values()].map((own) => modelFrom(own[0], own));
}

export function hangarOf(db: Transaction, { discordId }: Person): Promise<HangarModel[]> {
  return modelsWhere(db, Prisma.sql`p."discordId" = ${discordId}`);
}

/** Returns the players' models, with their figures for this system alone. */
export async function modelsOfPlayers(
  db: Transaction,
  system: string,
  playerIds: readonly number[],
): Promise<HangarModel[]> {
  if (playerIds.length === 0) return [];
  return modelsWhere(db, Prisma.sql`p."id" IN (${Prisma.join(playerIds)})`, Prisma.sql`AND f."system" = ${system}`);
}

/** Stores all of a model but its photo, and returns its id. A new model has none yet. */
export async function writeModel(
  transaction: Transaction,
  { id, playerId, name, tagStem, pilot, figures }: Omit<HangarModel, "id"> & { readonly id?: number },
): Promise<number> {
  const data = { name, key: nameKey(name), tagStem: tagStem ?? null, pilot: pilot ?? null };
  const { id: modelId } = await (id === undefined
    ? transaction.hangarModel.create({ data: { ...data, playerId } })
    : transaction.hangarModel.update({ where: { id }, data }));
  await transaction.modelFigures.deleteMany({ where: { modelId } });
  await transaction.modelFigures.createMany({
    data: figures.map(({ ruleset, draft }) => ({ modelId, system: ruleset.id, draft })),
  });
  return modelId;
}

export async function deleteModelRow(db: Transaction, { discordId }: Person, id: number): Promise<void> {
  await db.hangarModel.deleteMany({ where: { id, player: { discordId } } });
}
