import type { Form } from "../forms/form.js";
import type { Table } from "./table.js";

export const CORRECTION_KINDS = ["unit", "remove", "score", "special"] as const;
export type CorrectionKind = (typeof CORRECTION_KINDS)[number];

/** A change that an organiser makes to a battle. */
export interface Correction<State, Event> {
  /** "GUN1 Gundam, position: E9 → E10" */
  readonly what: string;
  readonly details?: readonly string[];
  /** Makes the change. It reads public facts alone, rolls no die and asks no question. */
  apply(table: Table<State, Event>): void;
}

export type CorrectionForms<State, Event> = Readonly<Record<CorrectionKind, Form<Correction<State, Event>>>>;

/**
 * The corrections that a game allows. They are made only between a battle's actions: never during set-up, during a
 * question or after the end.
 */
export interface Corrections<State, View, Action, Event> {
  /** Returns the form for each kind of correction, from a spectator's view. */
  forms(view: View): CorrectionForms<State, Event>;
  /**
   * Runs after every correction, and ends the game if that has decided it. It reads only public facts, and asks
   * nothing.
   */
  carryOn(table: Table<State, Event>): void;
  /**
   * What the awaited seat must now do, if it has been left with nothing to play: end its turn. That is run as any other
   * action is, so it may stop at a question. The view is a spectator's.
   */
  forcedAction?(view: View): Action | undefined;
}
