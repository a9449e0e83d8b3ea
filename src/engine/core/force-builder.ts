import type { Choice, Form } from "../forms/form.js";
import type { Line } from "../text/lines.js";
import type { ParseRemarks, PastedLine } from "../text/pasted.js";

/** A force's text, or its lines with the numbers that they have in a longer file. */
export type Draft = string | readonly PastedLine[];

/** One of a player's own models, in one game system. */
export interface OwnModel {
  readonly id: number;
  readonly name: string;
  /** A force of that one unit. Absent if the model has no figures for this system. */
  readonly draft?: string;
}

/** For each unit of a force in turn, the letters that its player chose for its tag, or empty text. */
export type TagStems = readonly string[];

export interface UnitSummary {
  readonly name: string;
  /** The unit's name, and whatever tells it from others of that name. */
  readonly title: string;
  readonly profile: string;
  /** What matters most of the profile, in about a line of a phone. */
  readonly brief: string;
  /** A sentence about each thing that the unit has. */
  readonly notes: readonly string[];
  /** The unit has no weapon to attack with. That is legal, but seldom meant. */
  readonly isUnarmed?: boolean;
  /** The id of the edit that fills its free room for weapons or items, if it has any. */
  readonly nextEdit?: string;
}

export interface ForceEdit extends Form<string> {
  /**
   * The label of the edit's button on a unit's own screen. An edit that has one asks first for the unit's number,
   * counting from 1.
   */
  readonly unitLabel?: string;
}

export interface Review {
  /** A line for each unit, and then the footer, which ends with the cost. */
  readonly lines: readonly Line[];
  /** Each problem starts with its line number, unless it is a problem of the whole force. */
  readonly problems: readonly string[];
  /** Absent if the draft cannot be read. */
  readonly read?: ParseRemarks & {
    /** The same force, tidily written. */
    readonly draft: string;
    /** The names of the force's units. */
    readonly lineUp: readonly string[];
    readonly units: readonly UnitSummary[];
    /** The problems without their line numbers, for a player who has no text in front of them. */
    readonly brokenRules: readonly string[];
    /** What to take out, if the force is over the game's limit. */
    readonly whatToDrop?: string;
    /** A first line that was taken for a title, though nothing marked it as one. */
    readonly title?: PastedLine;
    /** What is wasted if the force is fielded as it is, such as "1 point and 2 free cards". */
    readonly unspent?: string;
    /** The last problem is that the force has too few units. */
    readonly isIncomplete: boolean;
  };
}

/**
 * A force is drafted as text that a player could type. The ruleset's `ready` form takes that text as its first
 * field, and lists the ready-made forces as that field's options.
 *
 * Typed text can name any of the player's `models`. Text that the builder writes has their figures, and needs none.
 */
export interface ForceBuilder<View> {
  /** Returns the ready-made forces, with the default first. */
  readyMade(view: View): readonly (Choice & { readonly draft: string })[];
  /** How to write a force, for a player about to type one. Discord shows only 100 characters of it. */
  readonly notation: string;
  /** Never refuses: a draft that cannot be read has that as its problem. */
  review(view: View, draft: Draft, models?: readonly OwnModel[]): Review;
  /** Returns the units' names if the draft could be fielded as it is. Recent answers are cached. */
  legalLineUp(view: View, draft: string): readonly string[] | undefined;
  /** Returns the first reason why the draft could not be fielded as it is. It shares `legalLineUp`'s cache. */
  whyIllegal(view: View, draft: string): string | undefined;
  /** Each form's result is the changed draft. */
  edits(view: View, draft: string, models?: readonly OwnModel[]): readonly ForceEdit[];
  /** The draft with a new name for the unit at this index. */
  rename(view: View, draft: string, index: number, name: string, models?: readonly OwnModel[]): string;
  /** What a player might give for a model's stats, in a game that has designs. */
  statsExample(view: View): string | undefined;
  /** Returns a model's draft, from figures in the game's notation or a unit for it to count as. Refuses illegal ones. */
  modelDraft(view: View, name: string, stats: string): string;
  /** Returns the model that each of the draft's units is, if any, in order. */
  modelsIn<Model extends OwnModel>(view: View, draft: string, models: readonly Model[]): (Model | undefined)[];
  /** The draft with a model's new name and figures. */
  withModelChanged(view: View, draft: string, before: OwnModel, after: OwnModel): string;
  /** Adds the player's choice of tags to the result of the `ready` form. */
  withTagStems<Action>(ready: Action, stems: TagStems): Action;
}
