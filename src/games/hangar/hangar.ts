import { Refusal } from "../../engine/basics/refusal.js";
import type { Ruleset } from "../../engine/core/ruleset.js";
import { designingView } from "../../engine/skirmish/forces/standalone-review.js";
import { namedExactly, typedName } from "../../engine/text/own-names.js";
import { typedStem } from "../../engine/text/tags.js";
import { quoted } from "../../engine/text/words.js";
import type { Transaction } from "../../store/database.js";
import type { AppContext } from "../app-context.js";
import type { Person } from "../people/players.js";
import { deleteModelRow, hangarOf, writeModel } from "../storage/tables/hangar-models.js";
import { playerIdOf } from "../storage/tables/people.js";
import { deleteUnusedPhotos } from "../storage/tables/photos.js";
import { draftIn, type Figures, type HangarModel } from "./model.js";
import { type ForceUpdates, updateSavedForces } from "./saved-forces.js";

/** Adding, changing and deleting a player's own models. Each change is made whole, or not at all. */

export const MAX_MODELS = 200;
export const MAX_PILOT_NAME = 40;

/** What its owner has typed about a model. Whatever is left out stays as it is, and `null` removes it. */
export interface ModelChange {
  readonly name?: string;
  readonly tag?: string | null;
  readonly pilot?: string | null;
  readonly stats?: { readonly ruleset: Ruleset; readonly text: string | null };
}

export interface SavedModel {
  readonly model: HangarModel;
  readonly forces: ForceUpdates;
}

export function modelWithId(hangar: readonly HangarModel[], id: number): HangarModel {
  const model = hangar.find((each) => each.id === id);
  if (!model) throw new Refusal("That model is no longer in your hangar. See the ones that are with /hangar list.");
  return model;
}

function typedPilot(typed: string): string {
  const pilot = typedName(typed);
  if ([...pilot].length <= MAX_PILOT_NAME) return pilot;
  throw new Refusal(`${quoted(pilot)} is too long: a pilot's name can have at most ${MAX_PILOT_NAME} characters.`);
}

function changedField(
  old: string | undefined,
  typed: string | null | undefined,
  read: (typed: string) => string,
): string | undefined {
  if (typed === undefined) return old;
  return typed === null ? undefined : read(typed);
}

function changedFigures(figures: readonly Figures[], name: string, { name: newName, stats }: ModelChange): Figures[] {
  const renamed = ({ ruleset, draft }: Figures): Figures => ({
    ruleset,
    draft: newName === undefined ? draft : ruleset.forces.rename(designingView(ruleset), draft, 0, name),
  });
  const kept = figures.filter(({ ruleset }) => ruleset !== stats?.ruleset).map(renamed);
  if (!stats || stats.text === null) return kept;
  const { ruleset, text } = stats;
  const draft = ruleset.forces.modelDraft(designingView(ruleset), name, text);
  return [...kept, { ruleset, draft }];
}

function withChange<Model extends Omit<HangarModel, "id">>(model: Model, change: ModelChange): Model {
  const name = change.name === undefined ? model.name : typedName(change.name);
  return {
    ...model,
    name,
    tagStem: changedField(model.tagStem, change.tag, typedStem),
    pilot: changedField(model.pilot, change.pilot, typedPilot),
    figures: changedFigures(model.figures, name, change),
  };
}

function inHangar<Result>(
  { db }: AppContext,
  person: Person,
  work: (transaction: Transaction, hangar: readonly HangarModel[], playerId: number) => Promise<Result>,
): Promise<Result> {
  return db.$transaction(async (transaction) => {
    // This comes first, because writing the person's row makes any other change of theirs wait.
    const playerId = await playerIdOf(transaction, person);
    return work(transaction, await hangarOf(transaction, person), playerId);
  });
}

/** Adds a model, or gives the one of that name its figures for another game. It never replaces any figures. */
export function addModel(
  app: AppContext,
  person: Person,
  typed: string,
  ruleset: Ruleset,
  change: Omit<ModelChange, "name">,
): Promise<HangarModel> {
  const name = typedName(typed);
  return inHangar(app, person, async (transaction, hangar, playerId) => {
    const namesake = namedExactly(name, hangar);
    if (namesake && draftIn(namesake, ruleset) !== undefined) {
      throw new Refusal(
        `${quoted(namesake.name)} already has stats for ${ruleset.name}. Change it with /hangar edit, or name another game with the system option.`,
      );
    }
    if (!namesake && hangar.length >= MAX_MODELS)
      throw new Refusal(`Your hangar is full, with ${MAX_MODELS} models. Make room with /hangar delete.`);
    const model = withChange(namesake ?? { playerId, name, figures: [] }, change);
    return { ...model, id: await writeModel(transaction, model) };
  });
}

/** `decide` is given the model as it now is, and may refuse. */
export async function changeModel(
  app: AppContext,
  person: Person,
  id: number,
  decide: (model: HangarModel) => ModelChange,
): Promise<SavedModel> {
  const { before, model } = await inHangar(app, person, async (transaction, hangar) => {
    const before = modelWithId(hangar, id);
    const model = withChange(before, decide(before));
    const namesake = namedExactly(model.name, hangar);
    if (namesake && namesake !== before) throw new Refusal(`You already have a model called ${quoted(namesake.name)}.`);
    await writeModel(transaction, model);
    return { before, model };
  });
  return { model, forces: await updateSavedForces(app, person, before, model) };
}

/** Saved forces and games keep their copies of it. */
export function deleteModel(app: AppContext, person: Person, id: number): Promise<void> {
  return inHangar(app, person, async (transaction) => {
    await deleteModelRow(transaction, person, id);
    await deleteUnusedPhotos(transaction, person);
  });
}
