import { present } from "../basics/lists.js";
import { dotted } from "../text/words.js";
import { MAX_NESTING, MAX_NUMBER } from "./limits.js";
import { readDice } from "./modifiers.js";
import { misplacedModifier, signedDie, unclearOperator } from "./questions.js";
import { applyAdvantage, numberTooLarge, readRepeats } from "./roll-options.js";
import { RollText } from "./roll-text.js";
import type { RollSource } from "./source.js";
import { type Expression, FUNCTIONS, type Operator, type ParsedRoll, subexpressionsOf } from "./syntax.js";
import type { DiceToken } from "./tokens.js";

const OPERATORS: readonly (readonly [Operator, RegExp])[] = [
  ["+", /^(?:\+|plus|add)$/],
  ["-", /^(?:-|minus|subtract)$/],
  ["*", /^(?:\*|x|times|multiplied\s+by)$/],
  ["/", /^(?:\/|divided\s+by)$/],
  ["//", /^\/\/$/],
  ["mod", /^(?:%|mod)$/],
];

const CLOSERS: Readonly<Record<string, string>> = { "{": "}", "[[": "]]" };

/** Parses the arithmetic of one roll by recursive descent. `RollText` reads whatever lies between its terms. */
export class RollParser {
  readonly #source: RollSource;
  readonly #text: RollText;
  /** Whether a term so far is added up, as opposed to counted for successes. */
  #hasPlainTerm = false;
  #lastOperand?: Expression;

  constructor(source: RollSource, tokens: readonly DiceToken[]) {
    this.#source = source;
    this.#text = new RollText(source, tokens);
  }

  parse(): Omit<ParsedRoll, "isOpposed"> {
    const text = this.#text;
    text.readOpening();
    const [sign, die] = [text.peek(), text.peek(1)];
    if (sign?.kind === "operator" && die?.kind === "dice" && die.text.startsWith("d"))
      throw signedDie(this.#source, sign, die);
    const expression = this.#sum();
    const { advantage, repeat, rounding } = text.options;
    if (advantage) applyAdvantage(this.#source, advantage, text.dice);
    const [unmarked, markedComment] = text.isCommentMarked ? [undefined, text.comment] : [text.comment];
    const comment = dotted(text.opening, this.#closingWords(expression), unmarked);
    const repeats = readRepeats(this.#source, repeat);
    const direction = rounding?.text.endsWith("up") ? "up" : "down";
    return { expression, repeats, rounding: direction, check: text.check, comment, markedComment };
  }

  /** Words at the end are about the whole roll, unless other terms have labels of their own. */
  #closingWords(expression: Expression): string | undefined {
    const last = present(this.#lastOperand, "an operand in a roll");
    if (subexpressionsOf(expression).some((part) => part.label && part !== last)) return undefined;
    const { label } = last;
    last.label = undefined;
    return label;
  }

  #sum(): Expression {
    return this.#chain(["+", "-"], () => this.#chain(["*", "/", "//", "mod"], () => this.#signed()));
  }

  #chain(operators: readonly Operator[], operand: () => Expression): Expression {
    const text = this.#text;
    let left = operand();
    for (let token = text.peek(); token?.kind === "operator"; token = text.peek()) {
      const [operator] = OPERATORS.find(([, spelling]) => spelling.test(token.text)) ?? [];
      if (!operator || !operators.includes(operator)) break;
      if (text.options.check && text.options.check.start > text.start)
        throw this.#source.unclear(
          token,
          "comes after the target. Put all the arithmetic first, as in “1d20+5 vs 15”.",
        );
      const question = unclearOperator(this.#source, text.peek(-1), token, present(text.peek(1), "an operand"));
      if (question) throw question;
      text.take();
      text.hasSum ||= operator === "+" || operator === "-";
      left = { kind: "operation", operator, left, right: operand() };
    }
    return left;
  }

  #signed(): Expression {
    const text = this.#text;
    if (!text.startsOperand()) {
      const token = text.peek() ?? present(text.peek(-1), "a token before the end");
      throw this.#source.unclear(token, "is where I expected dice or a number.");
    }
    const sign = text.peek()?.kind === "operator" ? text.take() : undefined;
    const operand = this.#operand(text.take());
    operand.label = text.readLabel();
    this.#lastOperand = operand;
    return sign?.text === "-" ? { kind: "negative", inner: operand } : operand;
  }

  #operand(token: DiceToken): Expression {
    if (token.kind === "dice") return this.#dice(token);
    if (token.kind !== "number") return this.#brackets(token);
    if (Number(token.text) > MAX_NUMBER) throw numberTooLarge(this.#source, token);
    this.#hasPlainTerm = true;
    return { kind: "number", digits: token.text };
  }

  #dice(token: DiceToken): Expression {
    const text = this.#text;
    const modifiers = text.takeModifiers();
    const term = readDice(this.#source, token, modifiers);
    const { end } = modifiers.at(-1) ?? token;
    // In `5+1d20 t6` the target could as well be for the total.
    const target = modifiers.find(({ text, isAttached }) => /^tl?[^a-z]/.test(text) && !isAttached);
    if (target && this.#hasPlainTerm) {
      text.dice.push({ term, token, end: token.end });
      throw misplacedModifier(text, target);
    }
    text.dice.push({ term, token, end });
    this.#hasPlainTerm ||= !term.successes;
    return term;
  }

  #brackets(open: DiceToken): Expression {
    const text = this.#text;
    if (++text.depth > MAX_NESTING)
      throw this.#source.unclear(open, `is too deep: brackets nest up to ${MAX_NESTING} deep.`);
    const inner = this.#sum();
    const items = [inner];
    while (text.peek()?.text === ",") {
      text.take();
      items.push(this.#sum());
    }
    const closer = CLOSERS[open.text] ?? ")";
    if (text.peek()?.text !== closer) throw this.#source.unclear(open, `has no “${closer}” to close it.`);
    const whole = { start: open.start, end: text.take().end };
    text.depth--;

    const name = FUNCTIONS.find((each) => open.text === `${each}(`);
    if (name) {
      const isChoice = name === "max" || name === "min";
      if (isChoice !== items.length > 1)
        throw this.#source.unclear(whole, `needs ${isChoice ? "two or more values" : "one value"} in its brackets.`);
      return { kind: "function", name, items };
    }
    if (items.length === 1) return { kind: "brackets", inner };
    if (!/^k[hl]?\s*1?$/.test(text.peek()?.text ?? ""))
      throw this.#source.unclear(
        whole,
        "is a list, so it needs kh1 or kl1 after it to keep its highest or lowest item.",
      );
    return { kind: "function", name: text.take().text.startsWith("kl") ? "min" : "max", items };
  }
}
