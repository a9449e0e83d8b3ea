import type { UnitSummary } from "../../core/force-builder.js";
import type { Choice, Filling } from "../../forms/form.js";

/** What a game tells the force builder about its units. `menus.ts` makes the menus from it. */

/** A unit's summary, less the name, which the builder adds. */
export type Summary = Omit<UnitSummary, "name">;

/** An option that is a whole unit. */
export interface UnitChoice<Unit> extends Choice {
  readonly unit: Unit;
}

/** Returns the player's own model that a name means. It finds none for a name that the game knows, and may refuse. */
export type FindModel<Unit> = (name: string) => Unit | undefined;

/** How an edit is listed. Its id is part of buttons that have been posted, so a released id keeps its meaning. */
export interface EditHeading {
  readonly id: string;
  readonly label: string;
  readonly summary: string;
  /** The label of the edit's button on a unit's own screen. An edit that has one asks for the unit first. */
  readonly unitLabel?: string;
}

/** One way to change a force by menu. Most are made by `refit` or `unitEdit`. */
export interface MenuEdit<Force, Unit> extends EditHeading {
  fill(force: Force, rules: MenuRules<Force, Unit>): Filling<Force>;
}

export interface UnitRules<Force, Unit> {
  /** What the game calls a unit: "unit", "suit" or "mecha". */
  readonly noun: string;
  /** The menus let a draft go over the game's limit, but not past this many units. */
  readonly mostInDraft: number;
  unitsOf(force: Force): readonly Unit[];
  /** The force with these units in place of its own, and without anything that depended on one that has gone. */
  withUnits(force: Force, units: readonly Unit[]): Force;
  /** The rules that the force would break in a game of any size. The menus offer no change that adds to them. */
  problemsAtAnySize(force: Force): readonly string[];
  nameOf(unit: Unit): string;
  withName(unit: Unit, name: string): Unit;
  summarise(unit: Unit): Summary;
  /** The units that the menus offer, in order. */
  readonly roster: readonly Unit[];
  /** The note beside a roster unit in a menu. */
  describe(unit: Unit): string;
  /** Asks for a new unit's figures. In a game that has no designing, this is the sentence that says so. */
  readonly design: ((name: string) => Filling<Unit>) | string;
  /** A design as its owner would give it for a model's stats: "base 4, Melee". */
  readonly statsExample?: string;
  /** Returns the new unit, with whatever it takes over from the one that it replaces. */
  inherit?(unit: Unit, replaced: Unit): Unit;
  /** The game's own edits. Adding, designing, swapping and removing a unit come with every game. */
  readonly edits: readonly MenuEdit<Force, Unit>[];
}

/** What the menus need of a game's rules for forces. */
export interface MenuRules<Force, Unit> {
  readonly units: UnitRules<Force, Unit>;
  problems(force: Force): readonly string[];
  /** The player's own models, which the menus offer before the roster. */
  modelChoices?(): readonly UnitChoice<Unit>[];
}
