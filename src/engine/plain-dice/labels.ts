import { misplacedModifier, namedValue, notUnderstood, type RollSoFar, unjoined } from "./questions.js";
import type { RollSource } from "./source.js";
import { type DiceToken, isModifierToken } from "./tokens.js";

/** Decides which tokens between a roll's terms are only words. */

/** Notation of other rollers that is not read here, such as `km2` and `i1`. */
const FOREIGN_NOTATION = /^(?:[a-z]{1,3}\d+)+$/;
const PUNCTUATION: readonly (DiceToken["kind"] | undefined)[] = ["symbol", "separator", "label", "operator"];

/** Whether a modifier could as well be punctuation, a short word or a name, such as `!`, `e` or `F91`. */
export function isAlsoWord(source: RollSource, token: DiceToken): boolean {
  return /^!+$/.test(token.text) || /^(?:[a-zA-Z]|[A-Z]\d+|[Ee]xplod[a-z]+)$/.test(source.textOf(token));
}

/**
 * Whether a spaced "-" is a dash that starts a comment. It is a minus if the roll's other signs are spaced too, or only
 * a word or two follow, as a name would.
 */
function isDash(roll: RollSoFar, token: DiceToken): boolean {
  const next = roll.peek();
  if (token.text !== "-" || token.isAttached || next?.isAttached !== false) return false;
  const isSentence = [1, 2].every((ahead) => ["word", "symbol", "separator"].includes(roll.peek(ahead)?.kind ?? ""));
  const hasSpacedSigns = /\s[-+]\s/.test(roll.source.textOf({ start: roll.start, end: token.start }));
  return next.kind !== "word" || (isSentence && !hasSpacedSigns);
}

/** Refuses anything but words and punctuation straight after a term, as it was probably meant as notation. */
function checkFollowsTerm(roll: RollSoFar, token: DiceToken): void {
  const { source } = roll;
  const [previous, next] = [roll.peek(-2), roll.peek()];
  switch (token.kind) {
    case "number":
      if (previous?.text === "," && token.isAttached)
        throw source.unclear(token, "follows a comma. Write a thousand as 1000, and one and a half as 1.5.");
      throw unjoined(roll, token);
    case "function":
      throw unjoined(roll, token);
    case "close":
      throw source.unclear(token, "closes no bracket.");
    case "operator":
      if (previous?.kind !== "label" && PUNCTUATION.includes(previous?.kind)) return;
      if (isDash(roll, token)) return;
      if (next?.kind === "word" || next?.kind === "label") throw namedValue(source, token, next);
      throw source.unclear(token, "needs dice or a number after it.");
    case "word":
      if ((token.isAttached && !PUNCTUATION.includes(previous?.kind)) || FOREIGN_NOTATION.test(source.textOf(token)))
        throw notUnderstood(source, token);
      return;
    case "symbol":
      if (/[<>=≥≤^]/.test(token.text)) throw notUnderstood(source, token);
      if (token.text !== ":" && (next?.kind === "number" || next?.kind === "open")) throw notUnderstood(source, token);
  }
}

/** Refuses dice whose count seems to be what stands before them, as in `(1d4)d6` and `1,5d6`. */
function checkCountOfDice(roll: RollSoFar, token: DiceToken): void {
  const [before, previous] = [roll.peek(-3), roll.peek(-2)];
  if (previous?.kind === "close" && token.text.startsWith("d")) {
    const problem = `can't take its number of dice from brackets. Roll the brackets first, and then that many, as in “3${token.text}”. To add one die, put + before it.`;
    throw roll.source.unclear(token, problem);
  }
  if (before?.kind === "number" && previous?.text === "," && token.isAttached && /^\d/.test(token.text)) {
    const problem = "needs a whole number of dice, with no comma. For one and a half times a roll, write “1d6*1.5”.";
    throw roll.source.unclear({ start: before.start, end: token.end }, problem);
  }
}

/** Throws unless the token just taken can be part of a label without changing what the roll seems to say. */
export function checkIsText(roll: RollSoFar, token: DiceToken, isInSentence: boolean): void {
  const previous = roll.peek(-2);
  const joiner = ["and", "&", ","].includes(previous?.text ?? "") ? previous : undefined;
  const isOperand = token.kind === "dice" || (token.kind === "open" && roll.startsOperand());
  if (token.kind === "dice") checkCountOfDice(roll, token);
  if (isOperand || (joiner && joiner.text !== "," && token.kind === "number" && !roll.peek()))
    throw unjoined(roll, token, joiner);
  if (isModifierToken(token) && !(isInSentence && isAlsoWord(roll.source, token))) throw misplacedModifier(roll, token);
  if (!isInSentence) checkFollowsTerm(roll, token);
}

/** Joins the tokens as typed, without the brackets of labels or the punctuation that sets words off from dice. */
export function labelOf(source: RollSource, tokens: readonly DiceToken[]): string | undefined {
  const pieces = tokens.map((token) => {
    const typed = source.textOf(token);
    if (token.kind === "label" && (token.text.startsWith("[") || tokens.length === 1)) return ` ${typed.slice(1, -1)} `;
    return token.isAttached ? typed : ` ${typed}`;
  });
  const words = pieces.join("").replace(/\s+/g, " ");
  return words.replace(/^(?:[\s:：,;]|\p{Pd}\s)+|[\s:：,;\p{Pd}]+$/gu, "") || undefined;
}
