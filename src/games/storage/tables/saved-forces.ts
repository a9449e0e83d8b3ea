import { present } from "../../../engine/basics/lists.js";
import type { NamedForce } from "../../../engine/rulesets/force-file.js";
import { RULESETS } from "../../../engine/rulesets/registry.js";
import { withNamesMarked } from "../../../engine/skirmish/forces/counts.js";
import { keyAmong } from "../../../engine/text/names.js";
import type { Database, Transaction } from "../../../store/database.js";
import type { AppContext } from "../../app-context.js";
import type { SavedDraft } from "../../game.js";
import type { Person } from "../../people/players.js";

/** The `SavedForce` table. Every function here takes the owner, and reaches nobody else's forces. */

export interface SavedForce extends NamedForce {
  readonly id: number;
}

/** Returns a person's forces by system, and then by name. */
export async function forcesSavedBy(db: Transaction, { discordId }: Person): Promise<SavedForce[]> {
  const rows = await db.savedForce.findMany({ where: { player: { discordId } }, orderBy: { key: "asc" } });
  return RULESETS.flatMap((ruleset) =>
    rows
      .filter(({ system }) => system === ruleset.id)
      .map(({ id, name, draft }) => ({ id, ruleset, name, draft: withNamesMarked(draft) })),
  );
}

/** Stores forces in four queries, however many there are. A force that is replaced keeps its id, which buttons hold. */
export async function writeForces(
  db: Transaction,
  playerId: number,
  forces: readonly NamedForce[],
): Promise<SavedForce[]> {
  const storedRows = () =>
    db.savedForce.findMany({ where: { playerId }, select: { id: true, system: true, name: true, key: true } });
  const rows: { id?: number; system: string; name: string; key: string }[] = await storedRows();
  const data = forces.map(({ ruleset: { id: system }, name, draft }) => {
    const ofSystem = rows.filter((row) => row.system === system);
    const key = keyAmong(name, ofSystem);
    const row = { id: ofSystem.find((each) => each.key === key)?.id, playerId, system, key, name, draft };
    rows.push(row);
    return row;
  });
  await db.savedForce.deleteMany({ where: { id: { in: data.flatMap(({ id }) => id ?? []) } } });
  await db.savedForce.createMany({ data });
  const written = await storedRows();
  return forces.map(({ ruleset, name, draft }) => {
    const row = written.find((each) => each.system === ruleset.id && each.name === name);
    return { id: present(row, "a force that was just saved").id, ruleset, name, draft };
  });
}

/** Gives each force its new draft, unless it has been saved again since it was read. */
export async function replaceDrafts(
  db: Database,
  changes: readonly { readonly force: SavedForce; readonly draft: string }[],
): Promise<void> {
  if (changes.length === 0) return;
  await db.$transaction(async (transaction) => {
    const stored = await transaction.savedForce.findMany({
      where: { id: { in: changes.map(({ force }) => force.id) } },
    });
    for (const { force, draft } of changes) {
      const row = stored.find(({ id }) => id === force.id);
      if (row && withNamesMarked(row.draft) === force.draft)
        await transaction.$executeRaw`UPDATE "SavedForce" SET "draft" = ${draft} WHERE "id" = ${row.id} AND "draft" = ${row.draft}`;
    }
  });
}

export async function deleteSavedForce({ db }: AppContext, { discordId }: Person, id: number): Promise<void> {
  await db.savedForce.deleteMany({ where: { id, player: { discordId } } });
}

/** Returns the forces in one system of each of those players. */
export async function savedForcesOfPlayers(
  db: Database,
  system: string,
  playerIds: readonly number[],
): Promise<(SavedDraft & { readonly playerId: number })[]> {
  if (playerIds.length === 0) return [];
  const rows = await db.savedForce.findMany({
    where: { system, playerId: { in: [...playerIds] } },
    orderBy: { key: "asc" },
  });
  return rows.map((row) => ({ ...row, draft: withNamesMarked(row.draft) }));
}
