import { present, range, sum } from "../basics/lists.js";
import { Refusal } from "../basics/refusal.js";
import type { Roller } from "../core/table.js";
import { calculate, ceil, type Fraction, floor, isLess, negative, parseDecimal, whole } from "./fractions.js";
import { MAX_DICE, MAX_TOTAL } from "./limits.js";
import { type DiceTerm, type Expression, type FunctionName, hasFace, type ParsedRoll } from "./syntax.js";

/** Throws the dice of a command and works out its totals. */

export interface Throw {
  /** The faces that were rerolled before this one was kept. */
  readonly rerolled: readonly number[];
  readonly face: number;
  readonly exploded: boolean;
}

export interface RolledDie {
  /** A die has one throw, unless it compounds. */
  readonly throws: readonly Throw[];
  /** The sum of its throws, clamped to the term's `min` and `max`. */
  readonly value: number;
  dropped: boolean;
}

export interface ThrownDice {
  readonly dice: readonly RolledDie[];
  /** The sum of the kept dice, or their successes less their failures. */
  readonly value: number;
}

/** The result of one repeat of a roll. */
export interface RollResult {
  readonly thrown: ReadonlyMap<DiceTerm, ThrownDice>;
  readonly total: number;
}

type Draw = (count: number, sides: number) => number[];

/** Returns the function that rolls every die of one command. It refuses to roll more than `MAX_DICE` in all. */
export function budgetedDraw(table: Roller): Draw {
  let drawn = 0;
  return (count, sides) => {
    drawn += count;
    if (drawn > MAX_DICE)
      throw new Refusal(
        `With rerolls and explosions that passed the limit of ${MAX_DICE} dice, so none counts. Roll fewer.`,
      );
    return table.roll("dice", count, sides);
  };
}

/** Returns a die's first throw, followed by those of the dice that it explodes into. */
function throwsFrom(firstFace: number, { reroll, explode }: DiceTerm, another: () => number): Throw[] {
  const throws: Throw[] = [];
  for (let face = firstFace; ; face = another()) {
    const rerolled: number[] = [];
    while (hasFace(reroll?.faces, face) && !(reroll?.once && rerolled.length > 0)) {
      rerolled.push(face);
      face = another();
    }
    const exploded = hasFace(explode?.faces, face) && !(explode?.style === "once" && throws.length > 0);
    throws.push({ rerolled, face, exploded });
    if (!exploded) return throws;
  }
}

function dieOf(throws: readonly Throw[], term: DiceTerm): RolledDie {
  const shown = sum(throws.map(({ face }) => face));
  const raised = Math.max(shown, term.min ?? shown);
  return { throws, value: Math.min(raised, term.max ?? raised), dropped: false };
}

function throwDice(term: DiceTerm, draw: Draw): ThrownDice {
  const { sides, successes, failures } = term;
  const faces = (count: number): number[] =>
    sides === "fate" ? draw(count, 3).map((face) => face - 2) : draw(count, sides);
  const dice = faces(term.count).flatMap((face) => {
    const throws = throwsFrom(face, term, () => present(faces(1)[0], "a die"));
    return term.explode?.style === "compound" ? [dieOf(throws, term)] : throws.map((each) => dieOf([each], term));
  });
  for (const { action, end, count } of term.selections) {
    const direction = end === "highest" ? -1 : 1;
    const ranked = dice.filter(({ dropped }) => !dropped).sort((a, b) => direction * (a.value - b.value));
    for (const die of action === "keep" ? ranked.slice(count) : ranked.slice(0, count)) die.dropped = true;
  }
  const score = ({ value }: RolledDie): number =>
    successes ? Number(hasFace(successes, value)) - Number(hasFace(failures, value)) : value;
  return { dice, value: sum(dice.filter(({ dropped }) => !dropped).map(score)) };
}

function applyFunction(name: FunctionName, values: readonly Fraction[]): Fraction {
  const value = present(values[0], "a value in brackets");
  switch (name) {
    case "floor":
      return floor(value);
    case "ceil":
      return ceil(value);
    case "round":
      return floor(calculate(value, "+", parseDecimal("0.5")));
    case "abs":
      return value.top < 0n ? negative(value) : value;
    case "max":
      return values.reduce((a, b) => (isLess(a, b) ? b : a));
    case "min":
      return values.reduce((a, b) => (isLess(b, a) ? b : a));
  }
}

function throwOnce({ expression, rounding }: ParsedRoll, draw: Draw): RollResult {
  const thrown = new Map<DiceTerm, ThrownDice>();
  function evaluate(part: Expression): Fraction {
    switch (part.kind) {
      case "dice": {
        const result = throwDice(part, draw);
        thrown.set(part, result);
        return whole(result.value);
      }
      case "number":
        return parseDecimal(part.digits);
      case "negative":
        return negative(evaluate(part.inner));
      case "brackets":
        return evaluate(part.inner);
      case "function":
        return applyFunction(part.name, part.items.map(evaluate));
      case "operation":
        return calculate(evaluate(part.left), part.operator, evaluate(part.right));
    }
  }
  const total = Number((rounding === "up" ? ceil : floor)(evaluate(expression)).top);
  if (Math.abs(total) > MAX_TOTAL) throw new Refusal("That total is too large: it can be at most a million million.");
  return { thrown, total };
}

/** Returns one outcome for each repeat. */
export function throwRoll(roll: ParsedRoll, draw: Draw): RollResult[] {
  return range(1, roll.repeats).map(() => throwOnce(roll, draw));
}
