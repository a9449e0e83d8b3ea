import { z } from "zod";

/** A string of limited length. It counts UTF-16 units, which is never more lenient than Discord. */
export function boundedText(min: number, max: number) {
  return z
    .string()
    .refine((value) => value.length <= max, `must be ${max} characters or fewer`)
    .refine((value) => !/\p{Cs}/u.test(value), "holds half of a surrogate pair")
    .refine((value) => min === 0 || value.trim().length >= min, "must not be blank");
}

export const snowflake = z.string().regex(/^\d{1,20}$/);

export function distinct(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

export function totalLength(texts: readonly (string | undefined)[]): number {
  return texts.join("").length;
}
