import { memoised, memoisedWeakly } from "../../engine/basics/memo.js";
import type { Seat } from "../../engine/basics/seat.js";
import type { OwnModel } from "../../engine/core/force-builder.js";
import type { Ruleset } from "../../engine/core/ruleset.js";

/** What a model is in one game system. */
export interface Figures {
  readonly ruleset: Ruleset;
  /** A force of that one unit, under the model's name. */
  readonly draft: string;
}

/** One of a player's own models. Only its owner is ever shown it whole. */
export interface HangarModel {
  readonly id: number;
  readonly playerId: number;
  readonly name: string;
  /** The letters that its tags start with, if its owner chose them. */
  readonly tagStem?: string;
  readonly pilot?: string;
  readonly photoId?: string;
  readonly figures: readonly Figures[];
}

/** A model as one game system sees it. It has no `draft` if it has no figures for that one. */
export type ModelEntry = Omit<HangarModel, "figures"> & OwnModel;
export type ModelInSystem = ModelEntry & { readonly draft: string };

export function draftIn({ figures }: HangarModel, ruleset: Ruleset): string | undefined {
  return figures.find((each) => each.ruleset === ruleset)?.draft;
}

/** Returns every model as plain data, for a force's text to name. */
export function entriesFor(hangar: readonly HangarModel[], ruleset: Ruleset): ModelEntry[] {
  return hangar.map((model) => {
    const { figures, ...identity } = model;
    return { ...identity, draft: draftIn(model, ruleset) };
  });
}

/** Autocomplete asks for these once for each choice that it tries. */
const bySystem = memoisedWeakly((hangar: readonly HangarModel[]) =>
  memoised((ruleset: Ruleset) =>
    entriesFor(hangar, ruleset).filter((entry): entry is ModelInSystem => entry.draft !== undefined),
  ),
);

/** Returns the models that have figures for this system. */
export function modelsFor(hangar: readonly HangarModel[], ruleset: Ruleset): readonly ModelInSystem[] {
  return bySystem(hangar)(ruleset);
}

/** A game's copy of what its state does not hold of a model. It is made when the force is locked in. */
export interface FieldedModel {
  readonly seat: Seat;
  /** The unit's tag in the game. */
  readonly tag: string;
  /** Who fielded it, who may since have left the seat. */
  readonly playerId: number;
  /** Absent once the model has been deleted. */
  readonly modelId?: number;
  readonly pilot?: string;
  readonly photoId?: string;
}
