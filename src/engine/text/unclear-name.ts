import { Refusal } from "../basics/refusal.js";
import { listOf, quoted } from "./words.js";

/**
 * - `shared`: the name fits several things. - `near`: it is almost some names. - `joined`: it is several values without
 * a comma. Each meaning has the comma. - `unknown`: it is near no name, and the meanings are whatever could go in its
 * place.
 */
export type UnclearKind = "shared" | "near" | "joined" | "unknown";

interface Details {
  readonly kind: UnclearKind;
  /** The unclear text, as it was typed. Empty for an option that was left out. */
  readonly text: string;
  /** What the player could type in its place. */
  readonly meanings: readonly string[];
  /** A sentence that says what is wrong. */
  readonly problem: string;
  /** The whole message if no meaning works, where their own failures would be beside the point. */
  readonly otherwise?: string;
  /** The whole message, offering some of the meanings. */
  word(meanings: readonly string[]): string;
}

/** A refusal that knows what the player may have meant, so that a command can offer the meanings that work. */
export class UnclearName extends Refusal {
  constructor(readonly details: Details) {
    super(details.meanings.length > 0 ? details.word(details.meanings) : details.problem);
  }
}

export function sharedName(text: string, meanings: readonly string[]): UnclearName {
  const problem = `${quoted(text)} fits more than one name.`;
  const word = (some: readonly string[]): string =>
    some.length > 1
      ? `${quoted(text)} could be ${listOf(some, "or")}. Say which.`
      : `${problem} Did you mean ${some[0]}?`;
  return new UnclearName({ kind: "shared", text, meanings, problem, word });
}

export function nearName(text: string, problem: string, meanings: readonly string[]): UnclearName {
  const word = (some: readonly string[]): string => `${problem} Did you mean ${listOf(some, "or")}?`;
  return new UnclearName({ kind: "near", text, meanings, problem, word });
}

/** `lead` introduces the list, as "Try" does. */
export function unknownName(text: string, problem: string, lead: string, meanings: readonly string[]): UnclearName {
  const word = (some: readonly string[]): string => `${problem} ${lead} ${listOf(some, "or")}.`;
  return new UnclearName({ kind: "unknown", text, meanings, problem, word });
}

export function isUnclear(error: unknown, doubt: UnclearKind): error is UnclearName {
  return error instanceof UnclearName && error.details.kind === doubt;
}
