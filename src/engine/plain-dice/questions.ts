import type { TypedDice } from "./roll-options.js";
import { DIFFERS, insertion, type RollSource, type UnclearRoll } from "./source.js";
import { type DiceToken, numberIn } from "./tokens.js";

/** The questions that the parser asks about a token that is ambiguous where it stands. */

/** The roll that is being parsed. */
export interface RollSoFar {
  readonly source: RollSource;
  /** Where its arithmetic starts in the command. */
  readonly start: number;
  readonly dice: readonly TypedDice[];
  /** Returns the next token, or one that is `ahead` of it. A negative number looks back. */
  peek(ahead?: number): DiceToken | undefined;
  startsOperand(ahead?: number): boolean;
}

export function notUnderstood(source: RollSource, token: DiceToken): UnclearRoll {
  const before = /\S*$/.exec(source.typed.slice(0, token.start))?.[0] ?? "";
  const whole = { start: token.start - before.length, end: token.end };
  const where = token.isAttached ? `in ${source.quote(whole)} ` : "";
  const problem = `${where}is not notation that I know. Put # before a comment, or see “/roll dice:help”.`;
  return source.unclear(token, problem, token.isAttached ? [] : source.asComment(token));
}

/** Asks about a name in place of a number, as in `2d6 + STR`. */
export function namedValue(source: RollSource, sign: DiceToken, name: DiceToken): UnclearRoll {
  const problem = `follows ${source.quote(sign)}, but I don't know its value. Write a number in its place.`;
  const span = { start: sign.start, end: name.end };
  const words = name.kind === "label" ? source.textOf(name) : `[${source.textOf(name)}]`;
  return source.unclear(name, problem, [source.reading("Only a comment", [span, ` ${words}`])]);
}

/** Asks about dice, a number or a bracket with no sign before it. `joiner` is an “and” or a comma that stands there. */
export function unjoined({ source, dice }: RollSoFar, token: DiceToken, joiner?: DiceToken): UnclearRoll {
  const joined = (text: string) => (joiner ? ([joiner, text] as const) : insertion(token.start, text));
  const last = dice.at(-1);
  const followsDice = last && source.textOf({ start: last.end, end: token.start }).trim() === "";
  const couldDrop = followsDice && /^d\d+$/.test(token.text) && (numberIn(token) ?? 0) < last.term.count;
  const restAsComment = source.reading("The rest is a comment", insertion(token.start, " # "));
  return source.unclear(token, "has no sign before it, so I can't tell how it counts.", [
    ...(couldDrop ? [source.reading(`Drop the lowest ${numberIn(token)}`, [token, `dl${numberIn(token)}`])] : []),
    source.reading("Add it", joined(" + ")),
    ...(token.kind === "dice" && last ? [source.reading("Roll it separately", joined("; "))] : []),
    ...(token.kind === "open" ? [source.reading("Multiply by it", joined(" * "))] : []),
    ...(token.kind === "dice" ? source.asComment(token) : [restAsComment]),
  ]);
}

export function misplacedModifier({ source, dice }: RollSoFar, token: DiceToken): UnclearRoll {
  const sign = /^tl|<|less|lower|under|below/.test(token.text) ? "<=" : ">=";
  const ofTotal = source.reading("Compare the total", [token, ` total${sign}${numberIn(token)}`]);
  // A short target such as `t4` is written with no space after its dice, which says that it is for those dice alone.
  const written = /^tl?\b|^tl?\d/.test(token.text) ? token.text : ` ${token.text.replace(/^d(?=\d)/, "dl")} `;
  const moved = dice
    .filter(({ end }) => end <= token.start)
    .slice(-3)
    .map(({ token: typed, end }) =>
      source.reading(`Apply it to ${typed.text} alone`, insertion(end, written), [token, " "]),
    );
  return source.unclear(token, "applies to one set of dice, so it goes straight after them, as in “5d6t4+1”.", [
    ...(token.kind === "successes" ? [ofTotal] : []),
    ...moved,
    ...source.asComment(token),
  ]);
}

/** Asks whether `x3`, `3x` or `3 times` multiplies the roll or repeats it. */
export function timesOrRepeats({ source, start, dice }: RollSoFar, token: DiceToken, hasSum: boolean): UnclearRoll {
  const times = numberIn(token) ?? 2;
  const isPrefix = dice.length === 0 && token.start <= start;
  const ofTotal = source.reading(`Multiply it all by ${times}`, insertion(start, "("), [token, `)*${times}`]);
  const ofTerm = source.reading(`Multiply ${hasSum ? "the last part " : ""}by ${times}`, [
    token,
    isPrefix ? `${times}*` : `*${times}`,
  ]);
  return source.unclear(token, "could multiply the roll or repeat it.", [
    source.reading(`Roll ${times} times`, insertion(start, `repeat ${times}: `), [token, ""]),
    ...(hasSum ? [ofTotal] : []),
    ofTerm,
    ...source.asComment(token),
  ]);
}

/** Asks about `+d20` and `-d20`, which are advantage and disadvantage in Dice Maiden. */
export function signedDie(source: RollSource, sign: DiceToken, die: DiceToken): UnclearRoll {
  const span = { start: sign.start, end: die.end };
  const isPlus = sign.text === "+";
  return source.unclear(span, DIFFERS, [
    source.reading(isPlus ? "Advantage" : "Disadvantage", [span, `2${die.text}${isPlus ? "kh1" : "kl1"}`]),
    source.reading(isPlus ? "One die" : "One die, subtracted", [span, `${isPlus ? "" : "-"}1${die.text}`]),
  ]);
}

/** Asks about `1d20; damage +2`, where the second part has no dice of its own. */
export function arithmeticAfterSeparator(source: RollSource, separator: DiceToken): UnclearRoll {
  return source.unclear(separator, "starts another roll, but that one has no dice.", [
    source.reading("It is all one roll", [separator, " "]),
    source.reading("The rest is a comment", insertion(separator.start, " # ")),
  ]);
}

/** Asks about an operator between two operands. Returns nothing if the operator is clear. */
export function unclearOperator(
  source: RollSource,
  previous: DiceToken | undefined,
  token: DiceToken,
  next: DiceToken,
): UnclearRoll | undefined {
  const span = { start: token.start, end: next.end };
  const asComment = source.reading("Only a comment", [span, ` [${source.textOf(span)}]`]);
  if (previous?.kind === "operator" && token.isAttached) return notUnderstood(source, token);
  if (token.text === "%")
    return source.unclear(span, DIFFERS, [source.reading("The remainder", [token, " mod "]), asComment]);
  if (token.text === "-" && next.text === "-" && next.isAttached) {
    return source.unclear(span, "could be one dash or two minus signs.", [
      source.reading("Subtract", [span, "-"]),
      source.reading("Add", [span, "+"]),
    ]);
  }
  if (!["-", "/"].includes(token.text) || previous?.kind !== "word" || !token.isAttached || !next.isAttached)
    return undefined;
  const name = { start: previous.start, end: next.end };
  return source.unclear(name, "could be a name, or a label and then arithmetic.", [
    source.reading(token.text === "-" ? "Subtract" : "Divide", insertion(token.start, " ")),
    source.reading("Only a name", [name, `[${source.textOf(name)}]`]),
  ]);
}
