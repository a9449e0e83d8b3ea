import type { Roll } from "./dice.js";
import { type Run, runRules, type Surroundings } from "./journalled-table.js";
import { present } from "./lists.js";
import type { Fact, Happening, Match, Pause, Settlement } from "./match.js";
import type { StandingOrder } from "./orders.js";
import type { GameOptions, GameState, Ruleset } from "./ruleset.js";
import type { Seat } from "./seat.js";
import type { Table } from "./table.js";

/** What a completed form asks of the referee. */
export type Play =
  | { readonly type: "action"; readonly action: unknown }
  /** With no value, the open question goes to the standing orders again, as they may have changed. */
  | { readonly type: "answer"; readonly value?: string };

/** The game after one input. The match that went in is untouched. */
export interface Ruling {
  readonly match: Match;
  readonly happenings: readonly Happening[];
  /** Orders that named a unit which has now left the game. They must not be passed in again. */
  readonly lapsed: readonly StandingOrder[];
  readonly rolls: readonly Roll[];
  /** It rolled no die, revealed nothing and asked nobody else, so its player may take it back without asking. */
  readonly isReversible: boolean;
}

export function startMatch(ruleset: Ruleset, options: GameOptions, surroundings: Surroundings): Ruling {
  const created = ruleset.setUp.create(options);
  const run = runRules({ state: created, counter: 0 }, surroundings, (table) => ruleset.setUp.open(table));
  return {
    match: { ruleset, state: run.state, counter: hasRolled(run) ? 1 : 0 },
    happenings: run.happenings,
    lapsed: [],
    rolls: run.rolls,
    isReversible: false,
  };
}

/** A change that comes from outside the rules, with what everybody is told of it. */
export function decree(match: Match, ...facts: readonly Fact[]): Ruling {
  const happenings = facts.map((fact): Happening => ({ audience: "all", fact }));
  return { match, happenings, lapsed: [], rolls: [], isReversible: false };
}

/** Two rulings, of which the second was made on the first's match, as one. */
export function followedBy(first: Ruling, second: Ruling): Ruling {
  return {
    match: second.match,
    happenings: [...first.happenings, ...second.happenings],
    lapsed: [...first.lapsed, ...second.lapsed],
    rolls: [...first.rolls, ...second.rolls],
    isReversible: false,
  };
}

export function settle(match: Match, settlement: Settlement): Ruling {
  return decree({ ...match, pause: undefined, settlement });
}

/** An earlier position with the present counter, so that no die that has been seen can come again. */
export function rewound(match: Match, earlier: Match): Match {
  if (earlier.pause) throw new Error("An open action holds dice that have been seen, so it cannot be gone back to");
  return { ...earlier, counter: match.counter };
}

/** Changes the state between actions, on no seat's behalf. */
export function intervene(
  match: Match,
  change: (table: Table<GameState, unknown>) => void,
  surroundings: Surroundings,
): Ruling {
  const run = runRules(match, surroundings, change);
  if (match.pause || run.question)
    throw new Error("Only an action can be run again, so only an action can wait for an answer");
  const next = { ...match, state: run.state, counter: match.counter + Number(hasRolled(run)) };
  const lapsed = surroundings.orders.filter((order) => hasLapsed(next, order));
  const happenings = [...run.happenings, ...lapsed.map((order) => lapse(match, order))];
  return { match: next, happenings, lapsed, rolls: run.rolls, isReversible: false };
}

type OpenAction = Omit<Pause, "question">;

/** Carries out a play that came from one of the seat's forms. */
export function referee(match: Match, seat: Seat, play: Play, surroundings: Surroundings): Ruling {
  const attempt = play.type === "action" ? freshAttempt(match, seat, play.action) : answered(match, play.value);
  const run = runRules(
    { state: attempt.before, counter: attempt.counter, journal: attempt.journal },
    surroundings,
    (table) => match.ruleset.rules.perform(table, attempt.seat, attempt.action),
  );
  const next: Match = {
    ruleset: match.ruleset,
    state: run.state,
    counter: hasRolled(run) ? Math.max(match.counter, attempt.counter + 1) : match.counter,
    pause: run.question && { ...attempt, journal: run.journal, published: run.happenings, question: run.question },
  };
  // An action that is still open will be run again, with its units back on the board, so its orders must last.
  const lapsed = run.question ? [] : surroundings.orders.filter((order) => hasLapsed(next, order));
  const happenings = [
    ...unpublished(attempt.published, run.happenings),
    ...run.ordered,
    ...lapsed.map((order) => lapse(match, order)),
  ];
  const isReversible = play.type === "action" && changesNoKnowledge(match, seat, run);
  return { match: next, happenings, lapsed, rolls: run.rolls, isReversible };
}

/** Whether a question is asked goes by public facts alone, so this gives no hidden card away. */
function changesNoKnowledge({ ruleset }: Match, seat: Seat, run: Run): boolean {
  const isReveal = ({ fact }: Happening): boolean =>
    fact.type === "rule" && (ruleset.rules.isReveal?.(fact.event) ?? false);
  return !hasRolled(run) && [...run.asked].every((each) => each === seat) && !run.happenings.some(isReveal);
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

/**
 * A second run repeats what the first one published, unless the rules were upgraded in between. Then it is told again
 * from the first difference, as a correction. Each audience is compared alone, or a correction could betray a secret.
 */
function unpublished(published: readonly Happening[], rerun: readonly Happening[]): readonly Happening[] {
  if (published.length === 0) return rerun;
  const audiences = new Map(published.map(({ audience }) => [String(audience), audience]));
  const corrections: Happening[] = [];
  const repeated = new Set<Happening>();
  for (const [name, audience] of audiences) {
    const isTheirs = (happening: Happening): boolean => String(happening.audience) === name;
    const before = published.filter(isTheirs);
    const now = rerun.filter(isTheirs);
    const differs = before.findIndex((each, index) => JSON.stringify(each) !== JSON.stringify(now[index]));
    if (differs >= 0) corrections.push({ audience, fact: { type: "corrected" } });
    for (const happening of now.slice(0, differs < 0 ? before.length : differs)) repeated.add(happening);
  }
  return [...corrections, ...rerun.filter((happening) => !repeated.has(happening))];
}

function hasLapsed({ ruleset: { rules }, state }: Match, { seat, unit }: StandingOrder): boolean {
  return unit !== undefined && !rules.pieces(rules.view(state, seat)).some(({ tag }) => tag === unit);
}

function lapse({ ruleset }: Match, order: StandingOrder): Happening {
  const topic = ruleset.orders.find(({ id }) => id === order.topic)?.label ?? order.topic;
  return {
    audience: [order.seat],
    fact: { type: "order lapsed", topic, unit: present(order.unit, "the order's unit") },
  };
}
