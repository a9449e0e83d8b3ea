import { present } from "../basics/lists.js";
import { checkIsText, isAlsoWord, labelOf } from "./labels.js";
import {
  arithmeticAfterSeparator,
  misplacedModifier,
  notUnderstood,
  type RollSoFar,
  timesOrRepeats,
} from "./questions.js";
import { namesTotal, readCheck, type TypedDice } from "./roll-options.js";
import { insertion, type RollSource } from "./source.js";
import type { TotalCheck } from "./syntax.js";
import { AMOUNT_IN_WORDS, type DiceToken, isModifierToken } from "./tokens.js";

const OPTION_KINDS = ["advantage", "repeat", "rounding", "check"] as const;
const OPERAND_KINDS: readonly (DiceToken["kind"] | undefined)[] = ["dice", "number", "open", "function"];
const JOINERS = /^(?:,|&|and|(?:and\s+)?then)$/;
/** Modifiers that could be the first words of a comment, as in `2d6 exploding barrel` or `3d6 drop 2 bombs`. */
const STARTS_OF_SENTENCES = /^(?:explod[a-z]+|[ek]|drop\s+\d+|take\s\D+)$/i;

/**
 * A cursor over the tokens of one roll, which also reads the tokens that are not arithmetic. Each of those becomes part
 * of a label, sets one of the roll's options, or is refused by name.
 */
export class RollText implements RollSoFar {
  readonly dice: TypedDice[] = [];
  readonly options: Partial<Record<(typeof OPTION_KINDS)[number], DiceToken>> = {};
  start = 0;
  /** How many brackets are open. */
  depth = 0;
  hasSum = false;
  check?: TotalCheck;
  /** The words before the arithmetic. */
  opening?: string;
  /** The text after `#`. */
  comment?: string;
  /** Whether the comment follows `#` or `//`, which unlike `!` can mean nothing else. */
  isCommentMarked = false;
  readonly #tokens: readonly DiceToken[];
  #next = 0;

  constructor(
    readonly source: RollSource,
    tokens: readonly DiceToken[],
  ) {
    this.#tokens = tokens;
  }

  peek(ahead = 0): DiceToken | undefined {
    return this.#tokens[this.#next + ahead];
  }

  take(): DiceToken {
    return present(this.#tokens[this.#next++], "a token to take");
  }

  /** Takes the modifiers that follow dice, and any “,” or “and” between them. */
  takeModifiers(): DiceToken[] {
    const modifiers: DiceToken[] = [];
    for (;;) {
      if (JOINERS.test(this.peek()?.text ?? "") && isModifierToken(this.peek(1))) this.take();
      if (!isModifierToken(this.peek())) return modifiers;
      const token = this.take();
      if (!token.isAttached && STARTS_OF_SENTENCES.test(this.source.textOf(token)) && this.#isBeforeWords()) {
        throw this.source.unclear(token, "could be notation or a comment.", [
          this.source.reading("Apply it to the dice", insertion(token.end, ":")),
          ...this.source.asComment(token),
        ]);
      }
      modifiers.push(token);
    }
  }

  #isBeforeWords(): boolean {
    return this.peek()?.kind === "word" && !(this.peek()?.text === "and" && isModifierToken(this.peek(1)));
  }

  startsOperand(ahead = 0): boolean {
    const isSign = ["+", "-"].includes(this.peek(ahead)?.text ?? "");
    return OPERAND_KINDS.includes(this.peek(isSign ? ahead + 1 : ahead)?.kind);
  }

  /** Reads up to the roll's first term. */
  readOpening(): void {
    const words: DiceToken[] = [];
    while (!this.#startsArithmetic(words.length > 0)) {
      const token = this.take();
      this.start = token.start;
      if (token.kind === "secret")
        throw this.source.unclear(
          token,
          "asks for a secret roll, but everybody here sees a roll. Leave it out to roll openly.",
        );
      if (token.kind === "cross") throw timesOrRepeats(this, token, false);
      if (isModifierToken(token) && !isAlsoWord(this.source, token)) throw misplacedModifier(this, token);
      if (token.kind === "word" && this.peek()?.kind === "open" && this.peek()?.isAttached)
        throw notUnderstood(this.source, token);
      if (token.kind === "command") continue;
      if ((token.kind === "check" && !namesTotal(token)) || !this.#setOption(token)) words.push(token);
    }
    const last = words.findLast(({ text }) => !/^(?:of|x|times|\*|-)$/.test(text));
    if (last?.kind === "word" && AMOUNT_IN_WORDS.test(this.source.textOf(last))) {
      const problem = "could be a number of dice. Write that in figures, as in “12d6”.";
      throw this.source.unclear(last, problem, this.source.asComment(last));
    }
    this.start = present(this.peek(), "dice in every roll").start;
    this.opening = labelOf(this.source, words);
  }

  /**
   * Whether the next token starts the arithmetic. After words, the number in `Zaku 2: 2d6` and the dash in `Attack -
   * 2d6` belong to the words.
   */
  #startsArithmetic(hasWords: boolean): boolean {
    if (!this.startsOperand()) return false;
    const [token, next] = [present(this.peek(), "an operand"), this.peek(1)];
    if (!hasWords) return true;
    if (token.text === "-") return !token.isAttached && next?.isAttached === true;
    if (token.kind !== "number") return true;
    if (next?.text === "-" && !next.isAttached && this.peek(2)?.isAttached === false) {
      throw this.source.unclear({ start: token.start, end: next.end }, "could end a label or start a subtraction.", [
        this.source.reading("Only a label", [next, ":"]),
        this.source.reading("Subtract", insertion(token.start, "("), insertion(token.end, ")")),
      ]);
    }
    return next?.kind === "operator" && this.startsOperand(2);
  }

  /** Reads from the end of a term to the next operator, closing bracket or end, and returns the words there. */
  readLabel(): string | undefined {
    const words: DiceToken[] = [];
    let isInSentence = false;
    while (!this.#endsLabel(words.at(-1))) {
      const token = this.take();
      if (token.kind === "comment") {
        this.comment = this.source
          .textOf(token)
          .slice(token.text.startsWith("//") ? 2 : 1)
          .trim();
        this.isCommentMarked = !token.text.startsWith("!");
      } else if (
        token.kind === "cross" ||
        (token.kind === "repeat" && isInSentence && !token.text.startsWith("repeat"))
      ) {
        throw timesOrRepeats(this, token, this.hasSum);
      } else if (!this.#setOption(token)) {
        checkIsText(this, token, isInSentence);
        words.push(token);
        isInSentence ||= token.kind === "word" || token.text === ":";
      }
    }
    const [separator, next] = [
      words.findLast(({ kind, text }) => kind === "separator" && !JOINERS.test(text)),
      this.peek(),
    ];
    if (separator && next?.kind === "operator") throw arithmeticAfterSeparator(this.source, separator);
    return labelOf(this.source, words);
  }

  #endsLabel(lastWord: DiceToken | undefined): boolean {
    const token = this.peek();
    if (!token) return true;
    if (this.depth > 0 && (token.kind === "close" || token.text === ",")) return true;
    if (token.kind !== "operator" || !this.startsOperand(1)) return false;
    // The signs in `range 3-4` and `1/2 speed` are part of the words.
    const isInFigure = lastWord?.kind === "number" && token.isAttached && this.peek(1)?.kind === "number";
    return !(isInFigure && ["-", "/"].includes(token.text));
  }

  /** Returns whether the token was one of the roll's options. */
  #setOption(token: DiceToken): boolean {
    const kind = OPTION_KINDS.find((each) => each === token.kind);
    if (!kind) return false;
    const earlier = this.options[kind];
    if (earlier)
      throw this.source.unclear(
        token,
        `can't be in the same roll as ${this.source.quote(earlier)}.`,
        this.source.asComment(token),
      );
    if (kind === "check") this.check = readCheck(this.source, token, this.dice, this.peek(-2)?.text === ")");
    if (this.depth > 0 && kind !== "advantage")
      throw this.source.unclear(token, "applies to the whole roll, so it goes outside the brackets.");
    this.options[kind] = token;
    return true;
  }
}
