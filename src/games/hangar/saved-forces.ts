import type { Ruleset } from "../../engine/core/ruleset.js";
import { MAX_DRAFT_LENGTH, type NamedForce } from "../../engine/rulesets/force-file.js";
import { designingView, faultsOf } from "../../engine/skirmish/forces/standalone-review.js";
import { mapInChunks } from "../../workers/chunks.js";
import type { AppContext } from "../app-context.js";
import type { Person } from "../people/players.js";
import { forcesSavedBy, replaceDrafts, type SavedForce } from "../storage/tables/saved-forces.js";
import { type HangarModel, modelsFor } from "./model.js";

/** Carries a model's new name and figures into its owner's saved forces. */

export interface ForceUpdates {
  readonly changed: readonly NamedForce[];
  /** The new figures would make these illegal at any points, or too long to import, so they keep the old ones. */
  readonly kept: readonly NamedForce[];
}

function isFieldable(ruleset: Ruleset, draft: string): boolean {
  return (
    draft.length <= MAX_DRAFT_LENGTH && faultsOf(ruleset.forces.review(designingView(ruleset), draft)).length === 0
  );
}

function updateOf(force: SavedForce, before: HangarModel, after: HangarModel): { draft: string; isKept?: boolean } {
  const { ruleset, draft } = force;
  const view = designingView(ruleset);
  const [[old], [now]] = [modelsFor([before], ruleset), modelsFor([after], ruleset)];
  if (!old || !now || old.draft === now.draft) return { draft };
  const changed = ruleset.forces.withModelChanged(view, draft, old, now);
  if (changed === draft || isFieldable(ruleset, changed) || !isFieldable(ruleset, draft)) return { draft: changed };
  const renamed = ruleset.forces.withModelChanged(view, draft, old, { ...now, draft: old.draft });
  return { draft: isFieldable(ruleset, renamed) ? renamed : draft, isKept: true };
}

/** Reading many forces is long work, so this follows the model's own transaction. A force saved meanwhile is left alone. */
export async function updateSavedForces(
  { db }: AppContext,
  person: Person,
  before: HangarModel,
  after: HangarModel,
): Promise<ForceUpdates> {
  const updates = await mapInChunks(await forcesSavedBy(db, person), (force) => ({
    force,
    ...updateOf(force, before, after),
  }));
  const written = updates.filter(({ force, draft }) => draft !== force.draft);
  await replaceDrafts(db, written);
  return {
    changed: written.filter(({ isKept }) => !isKept).map(({ force }) => force),
    kept: updates.filter(({ isKept }) => isKept).map(({ force }) => force),
  };
}
