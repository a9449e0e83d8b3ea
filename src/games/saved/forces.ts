import { present } from "../../engine/basics/lists.js";
import { Refusal } from "../../engine/basics/refusal.js";
import type { Ruleset } from "../../engine/core/ruleset.js";
import { MAX_SAVED_FORCES, type NamedForce, type ReadForce } from "../../engine/rulesets/force-file.js";
import { RULESETS } from "../../engine/rulesets/registry.js";
import { withNamesMarked } from "../../engine/skirmish/forces/counts.js";
import { keyAmong, normalise } from "../../engine/text/names.js";
import { numberedName } from "../../engine/text/pasted.js";
import type { Transaction } from "../../store/database.js";
import type { AppContext } from "../game.js";
import type { Person } from "../people/players.js";
import { playerIdOf } from "../people/players.js";

/** A person's own forces. Every function here takes the owner, and reaches nobody else's. */

export interface SavedForce extends NamedForce {
  readonly id: number;
}

/** Saving would overwrite some forces, and so did nothing. `wanted` have the names that they would be given. */
export class WouldReplace extends Refusal {
  constructor(
    readonly replaced: readonly SavedForce[],
    readonly wanted: readonly NamedForce[],
  ) {
    super("You already have a different force of that name.");
  }
}

async function forcesIn(db: Transaction, { discordId }: Person): Promise<SavedForce[]> {
  const rows = await db.savedForce.findMany({ where: { player: { discordId } }, orderBy: { key: "asc" } });
  return RULESETS.flatMap((ruleset) =>
    rows
      .filter(({ system }) => system === ruleset.id)
      .map(({ id, name, draft }) => ({ id, ruleset, name, draft: withNamesMarked(draft) })),
  );
}

/** By system, then by name. */
export async function savedForces({ db }: AppContext, person: Person, only?: Ruleset): Promise<SavedForce[]> {
  return (await forcesIn(db, person)).filter(({ ruleset }) => only === undefined || ruleset === only);
}

export async function loadSavedForce(app: AppContext, person: Person, id: number): Promise<SavedForce> {
  const force = (await savedForces(app, person)).find((each) => each.id === id);
  if (!force) throw new Refusal("You no longer have that force. See the ones that you have with /force list.");
  return force;
}

function namesake<Force extends NamedForce>(
  forces: readonly Force[],
  { ruleset, name }: NamedForce,
): Force | undefined {
  return forces.find((each) => each.ruleset === ruleset && normalise(each.name) === normalise(name));
}

/** A name that the player did not choose never costs them another force. */
function withFreeNames(forces: readonly ReadForce[], saved: readonly NamedForce[]): NamedForce[] {
  const taken = [...forces.filter(({ isUnnamed }) => !isUnnamed), ...saved];
  const named = forces.map((force) => {
    if (!force.isUnnamed) return force;
    const isFree = (name: string): boolean => (namesake(taken, { ...force, name }) ?? force).draft === force.draft;
    const renamed = { ...force, name: numberedName(force.name, isFree) };
    taken.push(renamed);
    return renamed;
  });
  return named.filter((force) => namesake(named, force) === force);
}

function checkRoom(forces: readonly NamedForce[]): void {
  for (const ruleset of RULESETS) {
    const { size } = new Set(forces.filter((each) => each.ruleset === ruleset).map(({ name }) => normalise(name)));
    if (size > MAX_SAVED_FORCES) {
      throw new Refusal(
        `That would make ${size} ${ruleset.name} forces, and you can keep ${MAX_SAVED_FORCES}. Make room with /force delete.`,
      );
    }
  }
}

/** Takes four queries however many forces there are. One that is replaced keeps its id, which buttons hold. */
async function writeForces(db: Transaction, playerId: number, forces: readonly NamedForce[]): Promise<SavedForce[]> {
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

/** Saves all of them or none. */
export function saveForces(
  { db }: AppContext,
  person: Person,
  read: readonly ReadForce[],
  { mayReplace }: { readonly mayReplace: boolean },
): Promise<SavedForce[]> {
  return db.$transaction(async (transaction) => {
    // First, as writing their row makes any other save of theirs wait.
    const playerId = await playerIdOf(transaction, person);
    const earlier = await forcesIn(transaction, person);
    const forces = withFreeNames(read, earlier);
    checkRoom([...earlier, ...forces]);
    const replaced = earlier.filter((old) => (namesake(forces, old) ?? old).draft !== old.draft);
    if (replaced.length > 0 && !mayReplace) throw new WouldReplace(replaced, forces);

    return writeForces(transaction, playerId, forces);
  });
}

export async function deleteSavedForce({ db }: AppContext, { discordId }: Person, id: number): Promise<void> {
  await db.savedForce.deleteMany({ where: { id, player: { discordId } } });
}
