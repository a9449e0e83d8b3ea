/**
 * Why something is not legal. Most checks are made for a program that wants only yes or no, so a sentence that has to be
 * composed is given as a function, which is called only when a person is to read it.
 */
export type Reason = string | (() => string);

/** Returns the reason if the condition holds. Checks chain with `??`, so the first that fails is the one given. */
export function reasonIf(condition: boolean, reason: Reason): Reason | undefined {
  return condition ? reason : undefined;
}

export function inWords(reason: Reason): string;
export function inWords(reason: Reason | undefined): string | undefined;
export function inWords(reason: Reason | undefined): string | undefined {
  return typeof reason === "function" ? reason() : reason;
}

/** Something a player asked for that cannot be done. The message is for them: the cause, and the way forward. */
export class Refusal extends Error {
  override readonly name = "Refusal";

  constructor(reason?: Reason) {
    super(inWords(reason));
  }
}

/** Returns the result of `work`, or the refusal that it throws. */
export function orRefusal<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export function isAccepted(work: () => unknown): boolean {
  return !(orRefusal(work) instanceof Refusal);
}
