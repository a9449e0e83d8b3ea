import { mapped } from "./lists.js";

/** A deep copy of plain JSON. Every action starts with one, and `structuredClone` takes ten times as long. */
export function copyOfJson<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  // The cast holds because a copy has the shape of its original.
  if (Array.isArray(value)) return mapped(value, copyOfJson) as T;
  const copy = { ...value };
  for (const key in copy) {
    if (typeof copy[key] === "object") copy[key] = copyOfJson(copy[key]);
  }
  return copy;
}

/** Plain JSON with every list and property read-only. */
export type DeepReadonly<T> = T extends string | number | boolean | undefined
  ? T
  : { readonly [Key in keyof T]: DeepReadonly<T[Key]> };
