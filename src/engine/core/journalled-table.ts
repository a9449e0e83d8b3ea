import { copyOfJson } from "../basics/json.js";
import type { Seat } from "../basics/seat.js";
import type { Dice, DiceRoll } from "./dice.js";
import type { GameEvent, Journal, OpenQuestion } from "./match.js";
import type { GameState } from "./ruleset.js";
import { type StandingOrder, settingFor } from "./standing-orders.js";
import type { Question, Table } from "./table.js";

/** What the engine is given from outside the game. */
export interface EngineContext {
  readonly dice: Dice;
  readonly orders: readonly StandingOrder[];
  /** Called with each question that the journal has no answer to, before the standing orders are consulted. */
  onQuestion?(question: Question): void;
}

export interface Run {
  readonly state: GameState;
  readonly gameEvents: GameEvent[];
  /** Reports of the answers that standing orders gave in this run. A second run does not repeat them. */
  readonly ordered: GameEvent[];
  readonly journal: Journal;
  /** The rolls that were new in this run. */
  readonly rolls: DiceRoll[];
  /** Every seat that was asked anything, whether it or its orders answered. */
  readonly asked: Set<Seat>;
  /** Where the run stopped, if it did not finish. */
  readonly question?: OpenQuestion;
}

/** Thrown through the rules to stop an action at a question. It is not an Error, so it carries no stack. */
class Unanswered {
  constructor(readonly question: OpenQuestion) {}
}

function copyOf(state: GameState): GameState {
  return { ...copyOfJson({ ...state, scenario: undefined }), scenario: state.scenario };
}

/** Returns the private report of an order's answer. A question with only one choice gets none. */
function reportOf({ seat, topic, subject, prompt, choices, explained }: Question, value: string): GameEvent[] {
  if (choices.length < 2 || value === explained) return [];
  const answer = choices.find((choice) => choice.value === value)?.label ?? value;
  return [{ audience: [seat], fact: { type: "ordered", topic: topic.label, subject, prompt, answer } }];
}

/** Runs some rules on a copy of the state, taking dice and answers from the journal where it has them. */
export function runRules(
  from: { readonly state: GameState; readonly counter: number; readonly journal?: Journal },
  { dice, orders, onQuestion }: EngineContext,
  rules: (table: Table<GameState, unknown>) => void,
): Run {
  const state = copyOf(from.state);
  const journal: Journal = { dice: { ...from.journal?.dice }, answers: { ...from.journal?.answers } };
  const gameEvents: GameEvent[] = [];
  const ordered: GameEvent[] = [];
  const rolls: DiceRoll[] = [];
  const asked = new Set<Seat>();
  const occurrences = new Map<string, number>();

  function nextKey(name: string): string {
    const occurrence = (occurrences.get(name) ?? 0) + 1;
    occurrences.set(name, occurrence);
    return `${name} #${occurrence}`;
  }

  const table: Table<GameState, unknown> = {
    state,
    roll(name, count, sides = 6) {
      const key = nextKey(name);
      const rolled = journal.dice[key] ?? [];
      // An upgrade can change the size of a pool during a pause. The dice already rolled stand.
      const more = rolled.length < count ? dice({ counter: from.counter, key, count, sides }).slice(rolled.length) : [];
      const faces = [...rolled, ...more];
      // Even a roll of no dice advances the counter, and would leave a gap in the log if it went unrecorded.
      if (more.length > 0 || !journal.dice[key]) rolls.push({ counter: from.counter, key, sides, faces });
      journal.dice[key] = faces;
      return faces.slice(0, count);
    },
    ask(question) {
      const { seat, topic, subject, prompt, choices, byOrders } = question;
      const key = nextKey(`${topic.id} ${subject}`);
      asked.add(seat);
      const given = choices.find(({ value }) => value === journal.answers[key])?.value;
      if (given === undefined) onQuestion?.(question);
      const answer = given ?? byOrders((unit) => settingFor(orders, seat, topic, unit));
      if (answer === undefined) {
        const plainChoices = choices.map(({ value, label, note }) => ({ value, label, note }));
        throw new Unanswered({ key, seat, topic: topic.label, prompt, choices: plainChoices });
      }
      if (given === undefined) ordered.push(...reportOf(question, answer));
      journal.answers[key] = answer;
      return answer;
    },
    announce: (event) => gameEvents.push({ audience: "all", fact: { type: "rule", event } }),
    tell: (seat, event) => gameEvents.push({ audience: [seat], fact: { type: "rule", event } }),
  };

  const run = { state, gameEvents, ordered, journal, rolls, asked };
  try {
    rules(table);
    return run;
  } catch (stop) {
    if (stop instanceof Unanswered) return { ...run, question: stop.question };
    throw stop;
  }
}
