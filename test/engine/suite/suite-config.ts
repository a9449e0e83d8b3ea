import type { Seat } from "../../../src/engine/basics/seat.js";
import type { GameOptions, GameState, Ruleset } from "../../../src/engine/core/ruleset.js";
import type { Random } from "../../../src/engine/forms/random-play.js";

/** A game that is about to have an action played in it. */
export interface Moment<State, Action> {
  readonly state: State;
  readonly seat: Seat;
  readonly action: Action;
}

/** The same moment, but for one secret: in the state, or in what the seat is about to choose. */
export interface Variant<State, Action, Event> {
  readonly state?: State;
  readonly action?: Action;
  readonly knownTo: readonly Seat[];
  /** Whether an event shows the secret to everyone, as the rules intend. */
  isRevealedBy(event: Event): boolean;
  /** Whether an event lets the seats that are privately told it into the secret. */
  isToldBy?(event: Event): boolean;
}

export interface Secret<State = GameState, Action = unknown, Event = unknown> {
  readonly name: string;
  /** Returns undefined if the moment has no such secret. */
  vary(moment: Moment<State, Action>, random: Random): Variant<State, Action, Event> | undefined;
}

/** How to play when a rare form or question is still wanted, which could otherwise take a hundred games to come up. */
export interface CoverageHint {
  /** The force that both sides field. */
  readonly force: string;
  readonly options?: GameOptions;
  /** Standing orders' settings, by topic. */
  readonly orders?: Readonly<Record<string, string>>;
  /** The forms that lead to the wanted form or question. */
  readonly forms: readonly string[];
}

/** How units leave the board, for the spoilers to try. */
export interface Leaving {
  /** The id of a form whose only field is the unit. It is urgent while a unit would score by it. */
  readonly form: string;
  /** The destination of the `move` form that heads for the mission's exit. */
  readonly towardExit: string;
}

/** What a ruleset brings to the suite, as the export `suiteConfig` of test/engine/rulesets/<id>/secrets.ts. */
export interface SuiteConfig<State = GameState, Action = unknown, Event = unknown> {
  /** Standing orders and the dice secret belong to the engine, so they are not listed. */
  readonly secrets: readonly Secret<State, Action, Event>[];
  /** These options are tried in rotation, alongside the ruleset's own missions and maps. */
  readonly options: readonly GameOptions[];
  /** Games with other numbers of players, each played once in a batch. */
  readonly lineUps?: readonly GameOptions[];
  /** Forces of players' own designs, with shapes that no roster unit has. Each is fielded by both sides once in a batch. */
  readonly designs?: readonly Pick<CoverageHint, "force" | "options">[];
  /** Forms that are not always listed, which the suite could otherwise miss without knowing. */
  readonly occasionalForms?: readonly string[];
  /** Present in a game whose units can leave the board. */
  readonly leaving?: Leaving;
  /** Hints by the id of a rare form, or the label of a rare question. */
  readonly coverageHints?: Readonly<Record<string, CoverageHint>>;
}

export async function suiteConfigOf(ruleset: Ruleset): Promise<SuiteConfig> {
  const { suiteConfig } = await import(`../rulesets/${ruleset.id}/secrets.ts`);
  return suiteConfig;
}
