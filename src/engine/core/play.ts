import { present } from "../basics/lists.js";
import type { Seat } from "../basics/seat.js";
import type { DiceRoll } from "./dice.js";
import { type EngineContext, type Run, runRules } from "./journalled-table.js";
import type { Fact, GameEvent, Match, Pause, Settlement } from "./match.js";
import { unpublished } from "./republishing.js";
import type { GameOptions, GameState, Ruleset } from "./ruleset.js";
import type { StandingOrder } from "./standing-orders.js";
import type { Table } from "./table.js";

/** What a completed form asks of the engine. */
export type Play =
  | { readonly type: "action"; readonly action: unknown }
  /** With no value, the open question goes to the standing orders again, as they may have changed. */
  | { readonly type: "answer"; readonly value?: string };

/** The game after one input. The match that went in is untouched. */
export interface ActionResult {
  readonly match: Match;
  readonly gameEvents: readonly GameEvent[];
  /** Orders that named a unit which has now left the game. They must not be passed in again. */
  readonly lapsed: readonly StandingOrder[];
  readonly rolls: readonly DiceRoll[];
  /**
   * The action rolled no die, revealed nothing and asked nobody else, so its player may take it back without asking.
   */
  readonly isReversible: boolean;
}

/** Runs rules for a game that will be stored. An event that could not be loaded again stops the action instead. */
function runChecked({ rules }: Ruleset, ...running: Parameters<typeof runRules>): Run {
  const run = runRules(...running);
  for (const { fact } of run.gameEvents) if (fact.type === "rule") rules.eventSchema.parse(fact.event);
  return run;
}

export function startMatch(ruleset: Ruleset, options: GameOptions, context: EngineContext): ActionResult {
  const created = ruleset.setUp.create(options);
  const run = runChecked(ruleset, { state: created, counter: 0 }, context, (table) => ruleset.setUp.open?.(table));
  return {
    match: { ruleset, state: run.state, counter: hasRolled(run) ? 1 : 0 },
    gameEvents: run.gameEvents,
    lapsed: [],
    rolls: run.rolls,
    isReversible: false,
  };
}

/** Returns the result of a change made outside the rules, which announces these facts to everybody. */
export function withFacts(match: Match, ...facts: readonly Fact[]): ActionResult {
  const gameEvents = facts.map((fact): GameEvent => ({ audience: "all", fact }));
  return { match, gameEvents, lapsed: [], rolls: [], isReversible: false };
}

/** Combines two results, of which the second was played on the first one's match. */
export function mergeResults(first: ActionResult, second: ActionResult): ActionResult {
  return {
    match: second.match,
    gameEvents: [...first.gameEvents, ...second.gameEvents],
    lapsed: [...first.lapsed, ...second.lapsed],
    rolls: [...first.rolls, ...second.rolls],
    isReversible: false,
  };
}

export function settle(match: Match, settlement: Settlement): ActionResult {
  return withFacts({ ...match, pause: undefined, settlement });
}

/** Returns an earlier position with the present counter, so that no die that has been seen can come again. */
export function rewound(match: Match, earlier: Match): Match {
  if (earlier.pause) throw new Error("An open action holds dice that have been seen, so it cannot be gone back to");
  return { ...earlier, counter: match.counter };
}

/** Changes the state between actions, on no seat's behalf. */
export function changeBetweenActions(
  match: Match,
  change: (table: Table<GameState, unknown>) => void,
  context: EngineContext,
): ActionResult {
  const run = runChecked(match.ruleset, match, context, change);
  if (match.pause || run.question)
    throw new Error("Only an action can be run again, so only an action can wait for an answer");
  const next = { ...match, state: run.state, counter: match.counter + Number(hasRolled(run)) };
  const lapsed = context.orders.filter((order) => hasLapsed(next, order));
  const gameEvents = [...run.gameEvents, ...lapsed.map((order) => lapse(match, order))];
  return { match: next, gameEvents, lapsed, rolls: run.rolls, isReversible: false };
}

type OpenAction = Omit<Pause, "question">;

/** Carries out a play that came from one of the seat's forms. */
export function applyPlay(match: Match, seat: Seat, play: Play, context: EngineContext): ActionResult {
  const attempt = play.type === "action" ? freshAttempt(match, seat, play.action) : answered(match, play.value);
  const run = runChecked(
    match.ruleset,
    { state: attempt.before, counter: attempt.counter, journal: attempt.journal },
    context,
    (table) => match.ruleset.rules.perform(table, attempt.seat, attempt.action),
  );
  const next: Match = {
    ruleset: match.ruleset,
    state: run.state,
    counter: hasRolled(run) ? Math.max(match.counter, attempt.counter + 1) : match.counter,
    pause: run.question && { ...attempt, journal: run.journal, published: run.gameEvents, question: run.question },
  };
  // An action that is still open will be run again, with its units back on the board, so its orders must last.
  const lapsed = run.question ? [] : context.orders.filter((order) => hasLapsed(next, order));
  const gameEvents = [
    ...unpublished(match.ruleset, attempt.published, run.gameEvents),
    ...run.ordered,
    ...lapsed.map((order) => lapse(match, order)),
  ];
  const isReversible = play.type === "action" && changesNoKnowledge(match, seat, run);
  return { match: next, gameEvents, lapsed, rolls: run.rolls, isReversible };
}

/**
 * Whether the run told nobody anything new. Questions are asked on public facts alone, so this gives no hidden card
 * away.
 */
function changesNoKnowledge({ ruleset }: Match, seat: Seat, run: Run): boolean {
  const isReveal = ({ fact }: GameEvent): boolean =>
    fact.type === "rule" && (ruleset.rules.isReveal?.(fact.event) ?? false);
  return !hasRolled(run) && [...run.asked].every((each) => each === seat) && !run.gameEvents.some(isReveal);
}

function hasRolled(run: Run): boolean {
  return Object.keys(run.journal.dice).length > 0;
}

function freshAttempt({ state, counter, pause }: Match, seat: Seat, action: unknown): OpenAction {
  if (pause) throw new Error("No action can start while a question is open");
  return { before: state, seat, action, counter, journal: { dice: {}, answers: {} }, published: [] };
}

function answered(match: Match, value: string | undefined): OpenAction {
  const { question, journal, ...attempt } = present(match.pause, "a question to answer");
  const answers = value === undefined ? journal.answers : { ...journal.answers, [question.key]: value };
  return { ...attempt, journal: { ...journal, answers } };
}

function hasLapsed({ ruleset: { rules }, state }: Match, { seat, unit }: StandingOrder): boolean {
  return unit !== undefined && !rules.pieces(rules.view(state, seat)).some(({ tag }) => tag === unit);
}

function lapse({ ruleset }: Match, order: StandingOrder): GameEvent {
  const topic = ruleset.orders.find(({ id }) => id === order.topic)?.label ?? order.topic;
  return {
    audience: [order.seat],
    fact: { type: "order lapsed", topic, unit: present(order.unit, "the order's unit") },
  };
}
