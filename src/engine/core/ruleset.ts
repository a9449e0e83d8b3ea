import type { z } from "zod";
import type { Seat } from "../basics/seat.js";
import type { BoardMap } from "../board/map.js";
import type { Choice, Form } from "../forms/form.js";
import type { Line } from "../text/lines.js";
import type { Attacks } from "./attacks.js";
import type { Corrections } from "./corrections.js";

import type { ForceBuilder } from "./force-builder.js";
import type { Glossary } from "./glossary.js";
import type { Planning } from "./planning.js";
import type { UnitCondition } from "./queue/queued-actions.js";
import type { ReportRules } from "./report-rules.js";
import type { RulesetScene } from "./scene.js";
import type { StandardEvent } from "./standard-events.js";
import type { OrderTopic } from "./standing-orders.js";
import type { Table } from "./table.js";

/** Plain JSON. `scenario` is the game's own copy of its map and data tables, and never changes. */
export interface GameState {
  readonly scenario: object;
}

/** One game system. Outside its folder the four types are opaque: values only go back to the ruleset that made them. */
export interface Ruleset<State extends GameState = GameState, View = unknown, Action = unknown, Event = unknown> {
  readonly id: string;
  readonly name: string;
  readonly setUp: SetUp<State, Event>;
  readonly rules: Rules<State, View, Action, Event>;
  readonly corrections: Corrections<State, View, Action, Event>;
  readonly story: Story<View, Event>;
  readonly report: ReportRules<State>;
  readonly forces: ForceBuilder<View>;
  readonly orders: readonly OrderTopic[];
  readonly attacks: Attacks<View>;
  /** Present in a game that alternates units, whose players can then queue their activations. */
  readonly activations?: Activations<State, View>;
  readonly planning: Planning<State, View>;
}

export interface Activations<State, View> {
  /**
   * The viewer's position as it would be if it were now to choose a unit. Every side has a unit waiting, as in a new
   * round if need be, so that ending the activation passes the turn.
   */
  next(view: View): State;
  /** Returns the condition of a piece that the view shows. */
  condition(view: View, tag: string): UnitCondition;
}

/** A new game's options, as a player typed them. Whatever is left out takes the ruleset's default. */
export interface GameOptions {
  readonly mission?: string;
  /** The name of a built-in map, or a map that a server has added. */
  readonly map?: string | BoardMap;
  readonly players?: number;
  /** How many equal teams the players form. */
  readonly teams?: number;
  readonly points?: number;
  readonly measure?: "inches" | "centimetres";
}

export interface SetUp<State, Event> {
  /** The optional settings that this game supports. The rest are refused by name. */
  readonly takes: readonly ("points" | "measure" | "players" | "teams")[];
  readonly missions: readonly Choice[];
  maps(mission: string | undefined): readonly Choice[];
  /** Refuses values that the ruleset does not have. */
  create(options: GameOptions): State;
  /** Makes any draws that come before forces are chosen. */
  open?(table: Table<State, Event>): void;
}

export interface Progress {
  /** How many players there are. An enemy that the rules run has no seat among these. */
  readonly seats: number;
  /** Who wins and loses together. Absent when each seat plays for itself. A single team is playing co-op. */
  readonly teams?: readonly (readonly Seat[])[];
  /** Each seat's part in a mission whose sides differ: "Attacker". */
  readonly roles?: readonly string[];
  /** Counts hand-overs from 1, and is 0 during set-up. Each change posts a picture and a ping. */
  readonly turn: number;
  readonly awaited: readonly Seat[];
  /** "Round 2 of 6 · Red to play" */
  readonly headline: string;
}

export interface Outcome {
  /** Empty for a draw, and for a defeat. */
  readonly winners: readonly Seat[];
  /** Everybody has lost a co-op game. */
  readonly isDefeat?: true;
  /** "Round 6 was the last." */
  readonly reason: string;
}

/** Something that players name in commands. */
export interface Piece {
  readonly tag: string;
  readonly name: string;
  /** Absent for things that belong to nobody. */
  readonly seat?: Seat;
}

export interface Rules<State, View, Action, Event> {
  readonly stateSchema: z.ZodType<State> & Pick<z.ZodObject<{ scenario: z.ZodType<object> }>, "shape">;
  /** These two validate the stored action of a paused game, and a stored event. */
  readonly actionSchema: z.ZodType<Action>;
  readonly eventSchema: z.ZodType<Event>;
  /** Lists what the seat may see; a spectator has no seat. */
  view(state: State, seat: Seat | undefined): View;
  /** The first form with a verb is the one that the verb's command fills. A seat may act while not awaited. */
  forms(view: View): readonly Form<Action>[];
  /** The action comes from one of the seat's forms, so it is legal. */
  perform(table: Table<State, Event>, seat: Seat, action: Action): void;
  narrate(event: Event): readonly Line[];
  /** Translates the game's own events, which must be those of one or more whole actions, in order. */
  standardEvents(events: readonly Event[]): StandardEvent[];
  /** Whether the event shows something that was hidden, other than dice. Nothing before it is undone for free. */
  isReveal?(event: Event): boolean;
  progress(view: View): Progress;
  outcome(view: View): Outcome | undefined;
  /** Who would win if the battle stopped now, as it does at its round limit. Empty for a draw. */
  leaders(view: View): readonly Seat[];
  /** Everything still in the game that the view shows. */
  pieces(view: View): readonly Piece[];
}

export interface Story<View, Event> {
  /** How to play, in a few lines. */
  readonly primer: readonly Line[];
  readonly glossary: Glossary;
  /** Whether something that the viewer was told privately has since stopped being so. */
  isOutdated?(event: Event, view: View): boolean;
  /** A heading, and then the mission. The first sentence says how to win, as the panel shows that one alone. */
  briefing(view: View): readonly Line[];
  /** What the viewer's side is after, in a sentence, if the other's aim is different. The panel prefers it. */
  ownGoal?(view: View): string | undefined;
  /** About how many times the game will pass between players, which is what decides its length by post. */
  handOvers(view: View): number;
  /** What the viewer can do now, in a sentence or two. */
  advice(view: View): string;
  /** The viewer's own secrets. */
  secrets(view: View): readonly Line[];
  /** Each side's score, itemised. */
  score(view: View): readonly Line[];
  /** Describes a piece by its tag, or else a roster unit by its name. */
  unit(view: View | undefined, name: string): readonly Line[];
  scene(view: View): RulesetScene;
}
