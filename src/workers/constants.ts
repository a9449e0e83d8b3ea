import { memoisedText, memoisedWeakly } from "../engine/basics/memo.js";

/**
 * A constant is a large part of a task's input that is plain JSON and never changes, such as a game's scenario. It
 * travels as text, which is far quicker to copy than its objects, and a thread parses each text once. Later tasks then
 * get the same objects, and so find whatever the engine has worked out from them.
 */

/** The keys that lead from a task's input to its constant. */
export type ConstantPath = readonly string[];

const CONSTANTS_KEPT = 64;

const textOf = memoisedWeakly((constant: object) => JSON.stringify(constant));
const constantIn = memoisedText((text): object => JSON.parse(text), CONSTANTS_KEPT);

/** Returns a copy of `whole` in which the part at `path` has been changed. A path that leads nowhere changes nothing. */
function changedAt(whole: unknown, [key, ...rest]: ConstantPath, change: (part: unknown) => unknown): unknown {
  if (key === undefined) return change(whole);
  if (typeof whole !== "object" || whole === null || !(key in whole)) return whole;
  return { ...whole, [key]: changedAt(Reflect.get(whole, key), rest, change) };
}

export function withConstantAsText(input: unknown, path: ConstantPath): unknown {
  return changedAt(input, path, (part) => (part instanceof Object ? textOf(part) : JSON.stringify(part)));
}

export function withConstantParsed(input: unknown, path: ConstantPath): unknown {
  return changedAt(input, path, (part) => (typeof part === "string" ? constantIn(part) : part));
}
