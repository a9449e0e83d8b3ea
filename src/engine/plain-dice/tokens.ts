import { present } from "../basics/lists.js";
import { digitsOf, SPELT } from "../text/number-words.js";
import { FUNCTIONS } from "./syntax.js";

/** Cuts a roll into tokens. Every character but a space belongs to exactly one. */

const MODIFIER_KINDS = ["select", "explode", "reroll", "clamp", "successes", "failures"] as const;

export type DiceTokenKind =
  | (typeof MODIFIER_KINDS)[number]
  | ("dice" | "number" | "operator" | "open" | "close" | "function" | "separator")
  | ("repeat" | "cross" | "check" | "advantage" | "rounding")
  | ("command" | "secret" | "label" | "comment" | "word" | "symbol");

export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface DiceToken extends Span {
  readonly kind: DiceTokenKind;
  /** The text in lower case, with ASCII signs, and with digits for numbers that were spelt out. */
  readonly text: string;
  /** Whether it touches the token before it. */
  readonly isAttached: boolean;
}

/** Each replacement is as long as what it replaces, so that a token's span also fits the text as typed. */
const LOOKALIKES: readonly (readonly [RegExp, (sign: string) => string])[] = [
  [/[！-～]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) - 0xfee0)],
  [/[\p{Pd}−➖⁃˗]|(?<![\p{sc=Katakana}\p{sc=Hiragana}])ー/gu, (sign) => "-".padEnd(sign.length)],
  [/[×✕✖⨯∗⋅]\ufe0f?/g, (sign) => "*".padEnd(sign.length)],
  [/[➕﹢]/g, () => "+"],
  [/[÷➗∕⁄]/g, () => "/"],
  [/、/g, () => ","],
  [/【/g, () => "["],
  [/】/g, () => "]"],
  [/[≧⩾]/g, () => "≥"],
  [/[≦⩽]/g, () => "≤"],
  [/`/g, () => " "],
];

const SPELT_NUMBERS = new RegExp(String.raw`\b(${SPELT})(?:e?s)?\b`, "g");

/** Words for an amount, whether or not they can be read as one. */
export const AMOUNT_IN_WORDS = new RegExp(
  String.raw`\b(?:${SPELT}|(?:thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|dozen|pair|couple)\b`,
  "i",
);

const raw = String.raw;
const END = raw`(?![\p{L}\p{N}])`;
const DICE_AHEAD = raw`\s*\d*d[\d%f]`;
const OPERAND_AHEAD = raw`\s*(?:[\d({]|d[\d%f])`;
/** A whole number that is not the start of a decimal or of dice. */
const WHOLE = raw`\d+(?!\d|\.\d|d[\d%])`;
const AMOUNT = raw`(?:\d+|${SPELT})${END}`;
const RELATION = "(?:[<>=]=?|[≥≤])";
const OR_MORE = raw`(?:\+(?!${OPERAND_AHEAD})|\s+or\s+(?:more|higher|better|above|less|lower|under|below)${END})`;
const FACES = raw`(?:${RELATION}\s*)?\d+${OR_MORE}?`;
const FACE = raw`(?:\d+|${SPELT})(?:['’]?e?s)?${END}`;
const SPELT_FACES = raw`(?:(?:on|all|any)\s+)?(?:an?\s+)?(?:${RELATION}\s*)?${FACE}(?:${OR_MORE}|-${FACE}|(?:\s*(?:,|&|and|or)\s*${FACE})*)`;
const BEST = "(?:highest|lowest|higher|lower|best|worst)";
const BEST_FEW = raw`(?:(?:${BEST}|high|low|top|bottom)\s+${AMOUNT}(?!\s+times${END})|(?:${AMOUNT}\s+)?${BEST}${END})`;
const FUNCTION = raw`(?:${FUNCTIONS.join("|")})\(`;

type Context = (previous: DiceToken | undefined, isAttached: boolean) => boolean;

export function isModifierToken(token: DiceToken | undefined): boolean {
  return MODIFIER_KINDS.some((kind) => kind === token?.kind);
}

const first: Context = (previous) => previous === undefined;
const afterDice: Context = (previous) => previous?.kind === "dice" || isModifierToken(previous);
const onDice: Context = (previous, isAttached) => isAttached && afterDice(previous, isAttached);
const startOfRoll: Context = (previous) =>
  !previous || ["command", "separator", "label"].includes(previous.kind) || previous.text === ":";
const afterWord: Context = (previous) => previous?.kind === "word";
const afterOperator: Context = (previous) => previous?.kind === "operator" && previous.text !== "-";
const afterOneOf =
  (words: string): Context =>
  (previous) =>
    words.split(" ").includes(previous?.text ?? "");

interface Pattern {
  readonly kind: DiceTokenKind;
  readonly regex: RegExp;
  readonly when?: Context;
}

function pattern(kind: DiceTokenKind, source: string, when?: Context, flags = "i"): Pattern {
  return { kind, regex: new RegExp(source, `${flags}uy`), when };
}

/** Letters such as `k` are notation on dice, and elsewhere only where they do not start a word. */
function notation(kind: DiceTokenKind, source: string): Pattern[] {
  return [pattern(kind, source, onDice), pattern(kind, raw`(?:${source})(?:(?<!\p{L})|${END}(?![.'’-]\p{L}))`)];
}

/** The first pattern that matches is taken. */
const PATTERNS: readonly Pattern[] = [
  pattern("secret", raw`(?:[/!](?:gm?r|gmroll|sr|w)|p)(?=\s)`, first),
  pattern("command", raw`[/!](?:roll|rr?)(?:\s+dice:|${END})`, first),
  pattern("word", raw`<(?:[@#][!&]?|a?:\w+:)\d+>|https?://\S+`),
  // A model's code (RX-78) and a square of a board (at D4) are names.
  pattern("word", raw`[A-Z]{2,}-\d{2,}(?![dD]?\d)[A-Z\d]*`, undefined, ""),
  pattern("word", raw`D\d+${END}`, afterOneOf("at to on from in into square hex"), ""),
  pattern("word", `(?:dis)?adv(?:antage)?${END}`, afterOneOf("the an no not without take takes his her their my our")),
  pattern("open", raw`\[\[`),
  pattern("close", raw`\]\]`),
  pattern("label", raw`\[[^\[\]]*\]`),
  pattern("label", raw`\((?!${DICE_AHEAD}(?!\p{L}{3})|\s*${FUNCTION})\s*\p{L}[^()]*\)`),
  pattern("label", raw`\(\d+(?!\s*[dx]\s*[\d%f])\s?\p{L}[\p{L}\s]*\)`),

  pattern("repeat", raw`\d+(?:\s*#|x\s|\s(?=\s*\d+d))(?=${OPERAND_AHEAD})`, startOfRoll),
  pattern("repeat", raw`\d+(?:#|x\s)(?=${DICE_AHEAD})`, afterWord),
  pattern("repeat", raw`repeat\s+${AMOUNT}(?:\s+times${END})?:?|twice${END}`),
  pattern("cross", raw`\d+\s*(?:x|times)(?=${OPERAND_AHEAD})`, startOfRoll),
  pattern("repeat", raw`${AMOUNT}\s+times${END}(?!${OPERAND_AHEAD}):?`),
  pattern("cross", raw`x\s*${WHOLE}|\d+x${END}(?!${OPERAND_AHEAD})`),

  pattern("select", raw`d\d+|-[lh]${END}`, onDice),
  pattern("select", `d1${END}`, afterDice),
  pattern("dice", raw`(?:\d+\s*|${SPELT}\s+)?d(?:\s*(?:\d+|%)|f(?:ate|udge)?(?=[kd][hl\d]|${END}))`),
  pattern("select", raw`(?:keep|drop|take|discard)(?:ping|ing)?\s+(?:the\s+)?${BEST_FEW}(?:\s+(?:dice|die)${END})?`),
  pattern("select", raw`(?:keep|drop|highest|lowest|best|worst)\s*${AMOUNT}`, afterDice),
  pattern("select", raw`minus\s+(?:the\s+)?(?:highest|lowest)${END}`, afterDice),
  pattern("explode", raw`explod(?:e|es|ing)${END}(?:\s+once${END})?(?:\s+${SPELT_FACES})?(?:\s+once${END})?`),
  pattern("reroll", raw`re-?roll(?:ing)?\s*${SPELT_FACES}(?:\s+(?:once|repeatedly)${END})?`),
  pattern("successes", raw`(?:hit(?:s|ting)?|success(?:es)?)\s+(?=on\s)${SPELT_FACES}`),
  ...notation("select", raw`(?:k(?![<>=])[hl]?|[dp][hl])(?:\s*${WHOLE}|\d+)?`),
  // Set apart and followed by words, an exclamation mark starts a comment.
  pattern(
    "comment",
    raw`(?<=\s)!(?=\s*\p{L}{3}|\s+[^\s+*/;,)-])(?!\s*(?:k[hl]?|d[hl]|r[or]?|t|f)\d).*`,
    undefined,
    "is",
  ),
  pattern("explode", `!(?:!|o(?!\\p{L}))?(?:${FACES})?`),
  ...notation("explode", `(?:ie|eo?)(?:${FACES})?`),
  ...notation("reroll", raw`(?:i?rg|ir|r(?!a)[or]?)(?:\s*${FACES})?`),
  ...notation("clamp", raw`(?:min?|max?)\d+`),
  ...notation("successes", raw`tl?\s*${FACES}`),
  ...notation("failures", `f${FACES}`),

  pattern("advantage", raw`(?:(?:with|at|w/)\s*)?(?:(?:dis)?adv(?:antage)?|dis)${END}(?!\s+of${END})`),
  pattern("rounding", raw`round(?:ed|ing)?\s+(?:up|down)${END}`),
  pattern(
    "check",
    raw`(?:(?:vs\.?|versus|against)\s*(?:[ad]c|tn)?|[ad]c|tn|target)\s*${WHOLE}${OR_MORE}?(?!\s*[-+*/]\s*\d*d\d)(?!\p{L})`,
  ),
  pattern("check", raw`(?:total\s*)?${RELATION}\s*-?${WHOLE}|(?:total\s*)?\d+${OR_MORE}`),
  pattern("number", raw`(?:\d+(?:\.\d+)?|(?<![\p{L}.])\.\d+)(?!\.?\d)(?:${END}|(?=x${OPERAND_AHEAD}))`),
  pattern("number", `${SPELT}${END}`, afterOperator),
  pattern("function", FUNCTION),
  pattern("open", "[({]"),
  pattern("close", "[)}]"),
  pattern("comment", `(?:#|//(?!${OPERAND_AHEAD})).*`, undefined, "is"),
  pattern(
    "operator",
    raw`//|[-+*/%]|x(?=${OPERAND_AHEAD})|(?:plus|minus|times|mod|(?:divided|multiplied)\s+by)(?!\p{L})`,
  ),
  pattern("operator", `(?:add|subtract)(?=${OPERAND_AHEAD})`),
  pattern("separator", raw`[;,|]|(?:(?:and\s+)?then|vs|versus|against)${END}\.?`),
  pattern("word", raw`(?:\d*\.(?=\d))?[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:['’-](?!d\d)\p{L}[\p{L}\p{N}\p{M}]*)*`),
  pattern("symbol", raw`\S`),
];

function tokenAt(text: string, start: number, previous: DiceToken | undefined): DiceToken | undefined {
  const isAttached = previous?.end === start;
  for (const { kind, regex, when } of PATTERNS) {
    if (when && !when(previous, isAttached)) continue;
    regex.lastIndex = start;
    const found = regex.exec(text)?.[0].trimEnd();
    if (!found) continue;
    const simplified = found
      .toLowerCase()
      .replace(SPELT_NUMBERS, (_, word: string) => digitsOf(word))
      .replace("≥", ">=")
      .replace("≤", "<=");
    return { kind, text: simplified, start, end: start + found.length, isAttached };
  }
  return undefined;
}

/** Turns round brackets that hold one instruction, as in `4d6 (drop lowest)`, from a label into that instruction. */
function unwrapped(text: string, token: DiceToken): DiceToken {
  if (token.kind !== "label" || !token.text.startsWith("(") || !/[\s\d]|adv|dis|explod/.test(token.text)) return token;
  const inner = tokenAt(text, token.start + 1, token);
  if (inner?.end !== token.end - 1) return token;
  const isInstruction = isModifierToken(inner) || ["advantage", "rounding", "check"].includes(inner.kind);
  return isInstruction ? { ...token, kind: inner.kind, text: inner.text } : token;
}

export function tokenize(typed: string): DiceToken[] {
  const text = LOOKALIKES.reduce((each, [signs, replace]) => each.replace(signs, replace), typed);
  const tokens: DiceToken[] = [];
  for (let at = 0; at < text.length; ) {
    if (/\s/.test(text.charAt(at))) {
      at++;
      continue;
    }
    const token = unwrapped(text, present(tokenAt(text, at, tokens.at(-1)), "a token at every character"));
    tokens.push(token);
    at = token.end;
  }
  return tokens;
}

/**
 * Runs every pattern, so that no player waits the 80 ms that compiling them takes. V8 compiles a pattern on its first
 * use and again on its second, and separately for text beyond Latin-1.
 */
export function compileTokenPatterns(): void {
  for (const text of ["$", "$", "ザ", "ザ"]) for (const { regex } of PATTERNS) text.search(regex);
}

/** The first whole number in a token. */
export function numberIn({ text }: DiceToken): number | undefined {
  const [digits] = /\d+/.exec(text) ?? [];
  return digits === undefined ? undefined : Number(digits);
}
