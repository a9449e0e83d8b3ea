/** A `/roll` command as it was understood, before any die is thrown. */

/** Ranges of faces, both ends included. An open end is infinite. */
export type Faces = readonly (readonly [from: number, to: number])[];

export interface Selection {
  readonly action: "keep" | "drop";
  readonly end: "highest" | "lowest";
  readonly count: number;
}

/** Dice of one kind. Their modifiers apply in the order of these fields. */
export interface DiceTerm {
  readonly kind: "dice";
  count: number;
  readonly sides: number | "fate";
  reroll?: { readonly faces: Faces; readonly once: boolean };
  /** A `chain` of extra dice can explode again. `compound` does too, and adds them to the die that began it. */
  explode?: { readonly faces: Faces; readonly style: "chain" | "once" | "compound" };
  min?: number;
  max?: number;
  readonly selections: Selection[];
  successes?: Faces;
  failures?: Faces;
}

export const FUNCTIONS = ["floor", "ceil", "round", "abs", "max", "min"] as const;
export type FunctionName = (typeof FUNCTIONS)[number];
export type Operator = "+" | "-" | "*" | "/" | "//" | "mod";

export type Expression = { label?: string } & (
  | DiceTerm
  | { readonly kind: "number"; readonly digits: string }
  | { readonly kind: "negative" | "brackets"; readonly inner: Expression }
  | { readonly kind: "function"; readonly name: FunctionName; readonly items: readonly Expression[] }
  | { readonly kind: "operation"; readonly operator: Operator; readonly left: Expression; readonly right: Expression }
);

export type Relation = ">=" | "<=" | ">" | "<" | "=";

/** A number that the total is compared with. `vs` gives the margin and no verdict, as some games roll under. */
export interface TotalCheck {
  readonly relation: Relation | "vs";
  readonly target: number;
}

export interface ParsedRoll {
  readonly expression: Expression;
  readonly repeats: number;
  /** How to round a total that is not a whole number. */
  readonly rounding: "down" | "up";
  readonly check?: TotalCheck;
  /** Whether `vs` joins it to the roll before. */
  readonly isOpposed: boolean;
  readonly comment: string;
  /** The text after `#` or `//`. It is not part of `comment`. */
  readonly markedComment?: string;
}

export function hasFace(faces: Faces | undefined, face: number): boolean {
  return faces?.some(([from, to]) => face >= from && face <= to) ?? false;
}

export function childrenOf(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case "dice":
    case "number":
      return [];
    case "negative":
    case "brackets":
      return [expression.inner];
    case "function":
      return expression.items;
    case "operation":
      return [expression.left, expression.right];
  }
}

/** Returns the expression and everything inside it, with its terms in the order typed. */
export function subexpressionsOf(expression: Expression): Expression[] {
  return [expression, ...childrenOf(expression).flatMap(subexpressionsOf)];
}

export function diceIn(expression: Expression): DiceTerm[] {
  return subexpressionsOf(expression).filter((part) => part.kind === "dice");
}
