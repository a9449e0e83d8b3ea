import { present, sum } from "../../engine/basics/lists.js";
import { memoised } from "../../engine/basics/memo.js";
import { orRefusal, Refusal } from "../../engine/basics/refusal.js";
import { resultFor } from "../../engine/core/result.js";
import type { GameState } from "../../engine/core/ruleset.js";
import type { Sketch } from "../../engine/core/sketch.js";
import { fill } from "../../engine/forms/filling.js";
import { type Form, firstField, isAttack, isOption, offered, type Verb } from "../../engine/forms/form.js";
import type { ActionKey } from "../../engine/forms/legal-actions.js";
import { type Move, moveFor } from "../moves.js";
import { ordersForAll } from "../orders.js";
import type { Decision } from "./decision.js";
import { evenDice, statesAfter } from "./even-dice.js";
import { around, DECISIVE, positionOf, type ValuedPosition } from "./position.js";
import { choicesFor, turnValue } from "./turn-value.js";
import { materialOf } from "./valuation.js";

/**
 * The planner needs no word from a game about an action that is neither a move nor an attack. It plays the action under
 * the rules, on a state made from its view, and sees what has become of the score, the units and its plans.
 */

export interface Trial extends ActionKey {
  readonly unit?: string;
  readonly gain: number;
  /** It is lost unless it is taken next. */
  readonly isUrgent: boolean;
}

/** What one try of an action left. */
interface Sample {
  readonly sketch: Sketch;
  /** The gain in material. */
  readonly material: number;
  /** The same turn goes on. */
  readonly isOngoing: boolean;
  /** The game is sure to end. */
  readonly isOver: boolean;
  /** The seat has won, perhaps by the dice. */
  readonly isWon: boolean;
}

/** What a unit's turn is worth if it does nothing more, and at best. */
interface TurnValues {
  readonly idle: number;
  readonly best: number;
  /** The part of `idle` that comes from being far from the enemy or the mission. */
  readonly distance: number;
}

const PLANNED_VERBS: readonly Verb[] = ["move", "attack", "melee", "end"];
/** So many standard errors are taken off a trial with dice, so that it does not beat a plan by luck. */
const DOUBT = 0.8;
const MOST_OPTIONS = { routine: 3, everything: 5 };
/** With dice, fewer options are tried, as each takes longer and the luckiest of many would win. */
const MOST_OPTIONS_WITH_DICE = 3;
/** As shares of a unit's price: what an action must gain to be worth taking, and what a win is worth. */
const LEAST_GAIN = 0.005;
const VICTORY = 10;

function isTried(
  { ruleset: { planning }, style }: Decision,
  { id, verb, urgent }: Form,
  isAboutToAttack: boolean,
): boolean {
  switch (planning.tried?.[id]) {
    case "always":
      return true;
    case "before an attack":
      return isAboutToAttack;
    case "when urgent":
      return urgent === true;
    case "never":
      return false;
    case undefined:
      return urgent === true || (style.triesEverything && !PLANNED_VERBS.includes(verb));
  }
}

/** The tags of the units that the form is tried for, or one `undefined` if it names no unit. */
function unitsFor(form: Form, unit: string | undefined): (string | undefined)[] {
  const field = firstField(form);
  if (field?.kind !== "unit") return [undefined];
  const isWanted = (each: unknown): boolean => unit === undefined || form.urgent === true || field.value(each) === unit;
  return field.candidates.filter((each) => isWanted(each) && isOption(field, each)).map((each) => field.value(each));
}

/** The ways to make the choice that follows the unit, in the order in which a player is offered them. */
function waysToFill({ style }: Decision, form: Form, unit: string | undefined): (readonly string[])[] {
  const values = unit === undefined ? [] : [unit];
  const filled = orRefusal(() => fill(form, { values, typed: false }));
  if (filled instanceof Refusal) return [];
  if (filled.done) return [values];
  const most = style.triesEverything ? MOST_OPTIONS.everything : MOST_OPTIONS.routine;
  return offered(filled.field)
    .slice(0, most)
    .map(({ value }) => [...filled.values, value]);
}

function valuesOf(whole: ValuedPosition, unit: string | undefined): TurnValues {
  const actors = whole.friends.filter(({ tag }) => tag === unit);
  const position = around(whole, actors);
  const [own = [], ...others] = choicesFor(position, actors);
  const rest = others.flat();
  const values = own.map((plan) => turnValue(position, [plan, ...rest]));
  const idle = values[0] ?? 0;
  return { idle, best: Math.max(idle, ...values), distance: Math.min(0, own[0]?.worth ?? 0) };
}

/** Returns a function that gives an action's gain over the unit's best plan, and whether the action rolls dice. */
function trialEvaluatorOf(
  decision: Decision,
  position: ValuedPosition,
): (move: Move, unit?: string) => { gain: number; hasRolled: boolean } {
  const { ruleset, seat, view, random } = decision;
  const { rules, planning } = ruleset;
  const { valuation } = position;
  const { seats, turn } = rules.progress(view);
  const orders = ordersForAll(ruleset, seats);
  const state: GameState = planning.determinize(view, random);
  const dice = evenDice(decision.style.tries, random);
  const valuesBefore = memoised((unit: string | undefined) => valuesOf(position, unit));

  function sample(stateAfter: GameState, hasRolled: boolean): Sample {
    const after = rules.view(stateAfter, seat);
    const outcome = rules.outcome(after);
    const sketch = planning.sketch(after);
    const result = outcome ? resultFor(seat, outcome) : 0;
    const change = materialOf(valuation, sketch) - valuation.material;
    // An ending by the dice counts as it does in a plan, so that the two can be compared.
    const isSettled = outcome !== undefined && !hasRolled;
    return {
      sketch,
      material: isSettled
        ? VICTORY * valuation.scale * result
        : valuation.gainFrom(change + DECISIVE * valuation.scale * result),
      isOngoing: !outcome && rules.progress(after).turn === turn && sketch.round === position.sketch.round,
      isOver: isSettled,
      isWon: result > 0,
    };
  }

  function valueAfter({ sketch, isOngoing, isOver, isWon }: Sample, unit: string | undefined): number {
    const before = valuesBefore(unit);
    if (isOver) return before.best;
    // Whoever has won is in no more danger.
    if (!isOngoing) return isWon ? Math.max(0, before.idle) : before.idle;
    // Leaving the board is no way to get nearer to anything.
    const hasLeft = unit !== undefined && !sketch.figures.some(({ tag }) => tag === unit);
    return valuesOf(positionOf(valuation, sketch), unit).best + (hasLeft ? before.distance : 0);
  }

  return (move, unit) => {
    const states = statesAfter({ ruleset, orders, state, seat, action: move.action }, dice);
    const hasRolled = states.length > 1;
    const samples = states.map((each) => sample(each, hasRolled));
    const median = present(samples.toSorted((a, b) => a.material - b.material)[samples.length >> 1], "a sample");
    const average = sum(samples.map((each) => each.material)) / samples.length;
    const error = Math.sqrt(sum(samples.map((each) => (each.material - average) ** 2))) / samples.length;
    const gain = average - DOUBT * error + valueAfter(median, unit) - valuesBefore(unit).best;
    return { gain, hasRolled };
  };
}

/**
 * The actions outside the plans that gain by being taken before `next`. They are those of its unit or, if there is nothing
 * else to do, any unit's.
 */
export function trialsFor(decision: Decision, position: ValuedPosition, next: Partial<Trial> = {}): Trial[] {
  const isAboutToAttack = decision.forms.some((form) => form.id === next.form && isAttack(form));
  const trials: Trial[] = [];
  let evaluate: ReturnType<typeof trialEvaluatorOf> | undefined;
  for (const form of decision.forms.filter((each) => isTried(decision, each, isAboutToAttack))) {
    for (const unit of unitsFor(form, next.unit)) {
      for (const [index, values] of waysToFill(decision, form, unit).entries()) {
        const move = moveFor([form], { form: form.id, values });
        if (!move) continue;
        evaluate ??= trialEvaluatorOf(decision, position);
        const { gain, hasRolled } = evaluate(move, unit);
        if (gain > LEAST_GAIN * position.valuation.scale)
          trials.push({ form: form.id, values, unit, gain, isUrgent: form.urgent === true });
        if (hasRolled && index + 1 === MOST_OPTIONS_WITH_DICE) break;
      }
    }
  }
  return trials;
}
