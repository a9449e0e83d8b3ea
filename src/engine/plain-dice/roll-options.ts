import { MAX_NUMBER, MAX_ROLLS } from "./limits.js";
import { diceKept } from "./modifiers.js";
import { DIFFERS, insertion, type RollRewrite, type RollSource } from "./source.js";
import type { DiceTerm, Relation, TotalCheck } from "./syntax.js";
import { type DiceToken, numberIn, type Span } from "./tokens.js";

/** Reads what applies to a whole roll: its repeats, advantage, and a number to compare its total with. */

/** A dice term, and where it and its modifiers were typed. */
export interface TypedDice {
  readonly term: DiceTerm;
  readonly token: DiceToken;
  readonly end: number;
}

export function readRepeats(source: RollSource, token: DiceToken | undefined): number {
  if (!token) return 1;
  const repeats = numberIn(token) ?? 2;
  if (repeats < 1 || repeats > MAX_ROLLS)
    throw source.unclear(token, `can't be rolled: a roll repeats 1 to ${MAX_ROLLS} times.`);
  return repeats;
}

/** Applies advantage or disadvantage to the roll's one d20, or to its only die. */
export function applyAdvantage(source: RollSource, token: DiceToken, dice: readonly TypedDice[]): void {
  const end = token.text.includes("dis") ? "lowest" : "highest";
  const candidates = dice.length === 1 ? dice : dice.filter(({ term }) => term.sides === 20);
  const [only] = candidates;
  if (only && candidates.length === 1 && only.term.count === 1 && only.term.selections.length === 0) {
    only.term.count = 2;
    only.term.selections.push({ action: "keep", end, count: 1 });
    return;
  }
  const readings = candidates.slice(0, 2).flatMap(({ term, token: typed, end: after }) => {
    const die = typed.text.replace(/^\d*\s*/, "");
    const keeping = (rolled: number, kept: number): RollRewrite =>
      source.reading(
        `${rolled}${die}, keep the ${end} ${kept}`,
        [typed, `${rolled}${die}`],
        insertion(after, `k${end.charAt(0)}${kept}`),
        [token, ""],
      );
    return [keeping(term.count + 1, term.count), ...(term.count === 2 ? [keeping(2, 1)] : [])];
  });
  throw source.unclear(token, "is clear only for a single die or one d20.", [...readings, ...source.asComment(token)]);
}

function relationIn({ text }: DiceToken): TotalCheck["relation"] {
  const signed = ([">=", "<=", ">", "<", "="] as const).find((sign) => text.includes(sign));
  if (signed) return signed;
  if (/less|lower|under|below/.test(text)) return "<=";
  return /\+|or |[ad]c|tn/.test(text) ? ">=" : "vs";
}

/** Whether the token itself says that it is about the total. */
export function namesTotal({ text }: DiceToken): boolean {
  return /^(?:total|vs|versus|against|[ad]c)/.test(text);
}

/** The comparisons that a relation could stand for, as `>` and `<` include their number in Roll20. */
function inclusiveForms(relation: TotalCheck["relation"], target: number): [Relation, number][] {
  if (relation === "vs") return [[">=", target]];
  if (relation !== ">" && relation !== "<") return [[relation, target]];
  const inclusive = relation === ">" ? ">=" : "<=";
  return [
    [inclusive, target],
    [inclusive, relation === ">" ? target + 1 : target - 1],
  ];
}

export function comparisonInWords(relation: Relation, target: number | string): string {
  const words = {
    ">=": `${target} or more`,
    "<=": `${target} or less`,
    ">": `more than ${target}`,
    "<": `less than ${target}`,
    "=": `exactly ${target}`,
  };
  return words[relation];
}

/** Asks whether a bare comparison is about the total or each die, unless the two agree or brackets settle it. */
export function readCheck(
  source: RollSource,
  token: DiceToken,
  dice: readonly TypedDice[],
  followsBracket: boolean,
): TotalCheck {
  const relation = relationIn(token);
  const target = (numberIn(token) ?? 0) * (token.text.includes("-") ? -1 : 1);
  if (Math.abs(target) > MAX_NUMBER) throw numberTooLarge(source, token);
  const pool = followsBracket ? undefined : dice.findLast(({ term }) => diceKept(term) > 1 && !term.successes);
  const forms = inclusiveForms(relation, target);
  if (namesTotal(token) || (!pool && forms.length === 1)) return { relation, target };

  const ofTotal = forms.map(([sign, number]) =>
    source.reading(`Total of ${comparisonInWords(sign, number)}`, [token, ` total${sign}${number}`]),
  );
  const ofEachDie = (after: number): RollRewrite[] =>
    forms.map(([sign, number]) =>
      source.reading(
        `Count dice of ${comparisonInWords(sign, number)}`,
        insertion(after, ` t${sign === ">=" ? "" : sign}${number}`),
        [token, ""],
      ),
    );
  throw source.unclear(token, DIFFERS, [...ofTotal, ...(pool ? ofEachDie(pool.end) : []), ...source.asComment(token)]);
}

export function numberTooLarge(source: RollSource, span: Span): Error {
  return source.unclear(span, "is too large: a number in a roll can be at most a million.");
}
