import { sum } from "../basics/lists.js";
import { Refusal } from "../basics/refusal.js";
import { quoted } from "../text/words.js";
import { MAX_DICE, MAX_LENGTH, MAX_ROLLS, MAX_TERMS } from "./limits.js";
import { RollParser } from "./roll-parser.js";
import { RollSource } from "./source.js";
import { diceIn, type ParsedRoll } from "./syntax.js";
import { type DiceToken, isModifierToken, tokenize } from "./tokens.js";

/** Divides a command into its rolls, and holds it to the limits that are known before any die is thrown. */

/** Invisible characters, except the joiners that emoji and some scripts need. */
const INVISIBLE = /(?!\u200c|\u200d)\p{Cf}/gu;

interface Segment {
  readonly separator?: DiceToken;
  readonly tokens: DiceToken[];
}

function hasDice({ tokens }: Segment): boolean {
  return tokens.some(({ kind }) => kind === "dice");
}

/** Whether the token separates two rolls. A comma does not in `1,5`, in `2d6, +1` or between the items in brackets. */
function separates(tokens: readonly DiceToken[], index: number, depth: number): boolean {
  const [previous, token, next] = [tokens[index - 1], tokens[index], tokens[index + 1]];
  if (token?.kind !== "separator") return false;
  if (token.text === ";") return true;
  const isInNumber = previous?.kind === "number" && next?.kind === "number" && next.isAttached;
  const continuesSum = (next?.kind === "operator" || isModifierToken(next)) && /^,|then/.test(token.text);
  return depth === 0 && !isInNumber && !continuesSum;
}

function segmentsOf(tokens: readonly DiceToken[]): Segment[] {
  const segments: Segment[] = [{ tokens: [] }];
  let depth = 0;
  for (const [index, token] of tokens.entries()) {
    if (token.kind === "open" || token.kind === "function") depth++;
    if (token.kind === "close") depth = Math.max(0, depth - 1);
    if (separates(tokens, index, depth)) segments.push({ separator: token, tokens: [] });
    else segments.at(-1)?.tokens.push(token);
  }
  return segments;
}

/** Groups segments into rolls. A segment without dice is no roll, so it joins its neighbour, separator and all. */
function rollsOf(segments: readonly Segment[]): Segment[] {
  const rolls: Segment[] = [];
  let lastHasDice = false;
  for (const segment of segments) {
    const last = rolls.at(-1);
    if (!last || (lastHasDice && hasDice(segment))) rolls.push(segment);
    else last.tokens.push(...(segment.separator ? [segment.separator] : []), ...segment.tokens);
    lastHasDice ||= hasDice(segment);
  }
  return rolls.filter(hasDice);
}

export function parseRolls(typed: string): ParsedRoll[] {
  if (typed.length > MAX_LENGTH) throw new Refusal(`A roll can have at most ${MAX_LENGTH} characters.`);
  const source = new RollSource(typed.replace(INVISIBLE, "").replace(/[\r\n]+/g, "; "));
  const rolls = rollsOf(segmentsOf(tokenize(source.typed))).map(({ separator, tokens }) => ({
    ...new RollParser(source, tokens).parse(),
    isOpposed: /^(?:v|against)/.test(separator?.text ?? ""),
  }));
  if (rolls.length === 0)
    throw new Refusal(`I find no dice in ${quoted(typed)}. Try “3d6+1 initiative”, or see “/roll dice:help”.`);
  if (sum(rolls.map(({ repeats }) => repeats)) > MAX_ROLLS)
    throw new Refusal(`A command can make at most ${MAX_ROLLS} rolls, counting repeats.`);
  if (rolls.flatMap(({ expression }) => diceIn(expression)).length > MAX_TERMS)
    throw new Refusal(`A command can have at most ${MAX_TERMS} sets of dice. Write “3d6” for “d6+d6+d6”.`);
  const dice = sum(rolls.flatMap(({ expression, repeats }) => diceIn(expression).map(({ count }) => count * repeats)));
  if (dice > MAX_DICE) throw new Refusal(`That is ${dice} dice, and a command has 1 to ${MAX_DICE} dice.`);
  return rolls;
}
