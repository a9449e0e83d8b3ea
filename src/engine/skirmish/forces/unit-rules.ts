import type { UnitSummary } from "../../core/force-builder.js";
import type { Choice, Filling } from "../../forms/form.js";

/** What a game tells the force builder about its units. `menus.ts` makes the menus from it. */

export type Summary = Omit<UnitSummary, "name">;

/** An option that is a whole unit. */
export interface UnitChoice<Unit> extends Choice {
  readonly unit: Unit;
}

/** How an edit is listed. Its id travels in posted buttons, so a released one keeps its meaning. */
export interface EditHeading {
  readonly id: string;
  readonly label: string;
  readonly summary: string;
  /** Its button on a unit's own screen. An edit that has one asks for the unit first. */
  readonly unitLabel?: string;
}

export interface Edit<Force> extends EditHeading {
  fill(): Filling<Force>;
}

/** A change to one unit that takes one choice, such as a new pilot. */
export interface Refit<Unit> extends EditHeading {
  /** Its button on a unit's own screen, if that is not `label`. */
  readonly unitLabel?: string;
  readonly prompt: string;
  options(unit: Unit): readonly UnitChoice<Unit>[];
}

export interface UnitRules<Force, Unit> {
  /** "unit", "suit" or "mecha". */
  readonly noun: string;
  /** The menus let a draft go over the game's limit, but not past this many units. */
  readonly mostInDraft: number;
  unitsOf(force: Force): readonly Unit[];
  /** The force with these units in place of its own, and without anything that depended on one that has gone. */
  withUnits(force: Force, units: readonly Unit[]): Force;
  /** The rules that it would break in a game of any size. The menus never add to them. */
  problemsAtAnySize(force: Force): readonly string[];
  nameOf(unit: Unit): string;
  withName(unit: Unit, name: string): Unit;
  summarise(unit: Unit): Summary;
  /** The units that the menus offer, in order. */
  readonly roster: readonly Unit[];
  /** The note beside a roster unit in a menu. */
  describe(unit: Unit): string;
  /** Asks for a unit's figures. In a game that has no designing, this is the sentence that says so. */
  readonly design: ((name: string) => Filling<Unit>) | string;
  /** The new unit, with whatever it takes over from the one that it replaces. */
  inherit?(unit: Unit, replaced: Unit): Unit;
  readonly refits: readonly Refit<Unit>[];
}
