import { Refusal } from "../../engine/basics/refusal.js";
import type { Ruleset } from "../../engine/core/ruleset.js";
import { MAX_SAVED_FORCES, type NamedForce, type ReadForce } from "../../engine/rulesets/force-file.js";
import { RULESETS } from "../../engine/rulesets/registry.js";
import { normalise } from "../../engine/text/names.js";
import { numberedName } from "../../engine/text/pasted.js";
import type { AppContext } from "../app-context.js";
import type { Person } from "../people/players.js";
import { playerIdOf } from "../storage/tables/people.js";
import { forcesSavedBy, type SavedForce, writeForces } from "../storage/tables/saved-forces.js";

/** The refusal to overwrite saved forces. `wanted` are the new forces, with the names that they would be given. */
export class WouldReplace extends Refusal {
  constructor(
    readonly replaced: readonly SavedForce[],
    readonly wanted: readonly NamedForce[],
  ) {
    super("You already have a different force of that name.");
  }
}

/** Returns a person's saved forces by system, and then by name. */
export async function savedForces({ db }: AppContext, person: Person, only?: Ruleset): Promise<SavedForce[]> {
  return (await forcesSavedBy(db, person)).filter(({ ruleset }) => only === undefined || ruleset === only);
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

/** Numbers the names of unnamed forces, so that a name which the player did not choose never replaces another force. */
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

/** Saves all of the forces or none. */
export function saveForces(
  { db }: AppContext,
  person: Person,
  read: readonly ReadForce[],
  { mayReplace }: { readonly mayReplace: boolean },
): Promise<SavedForce[]> {
  return db.$transaction(async (transaction) => {
    // This comes first, because writing the person's row makes any other save of theirs wait.
    const playerId = await playerIdOf(transaction, person);
    const earlier = await forcesSavedBy(transaction, person);
    const forces = withFreeNames(read, earlier);
    checkRoom([...earlier, ...forces]);
    const replaced = earlier.filter((old) => (namesake(forces, old) ?? old).draft !== old.draft);
    if (replaced.length > 0 && !mayReplace) throw new WouldReplace(replaced, forces);

    return writeForces(transaction, playerId, forces);
  });
}
