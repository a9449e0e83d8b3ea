import { Refusal } from "../basics/refusal.js";
import type { Operator } from "./syntax.js";

/** Exact arithmetic, so that `1d6/3*3` is never a hair under a whole number. */

export interface Fraction {
  readonly top: bigint;
  /** The denominator, which is always positive. */
  readonly bottom: bigint;
}

export function whole(number: number | bigint): Fraction {
  return { top: BigInt(number), bottom: 1n };
}

export function parseDecimal(digits: string): Fraction {
  const [units = "", decimals = ""] = digits.split(".");
  return { top: BigInt(units + decimals), bottom: 10n ** BigInt(decimals.length) };
}

export function negative({ top, bottom }: Fraction): Fraction {
  return { top: -top, bottom };
}

export function floor({ top, bottom }: Fraction): Fraction {
  return whole(top / bottom - (top % bottom < 0n ? 1n : 0n));
}

export function ceil(value: Fraction): Fraction {
  return negative(floor(negative(value)));
}

export function isLess(a: Fraction, b: Fraction): boolean {
  return a.top * b.bottom < b.top * a.bottom;
}

export function calculate(a: Fraction, operator: Operator, b: Fraction): Fraction {
  switch (operator) {
    case "+":
      return { top: a.top * b.bottom + b.top * a.bottom, bottom: a.bottom * b.bottom };
    case "-":
      return calculate(a, "+", negative(b));
    case "*":
      return { top: a.top * b.top, bottom: a.bottom * b.bottom };
    case "/": {
      if (b.top === 0n) throw new Refusal("That roll divides by zero, so it has no total.");
      const sign = b.top < 0n ? -1n : 1n;
      return { top: sign * a.top * b.bottom, bottom: sign * a.bottom * b.top };
    }
    case "//":
      return floor(calculate(a, "/", b));
    case "mod":
      return calculate(a, "-", calculate(calculate(a, "//", b), "*", b));
  }
}
