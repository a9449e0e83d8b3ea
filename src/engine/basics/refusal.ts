/** Something a player asked for that cannot be done. The message is for them: the cause, and the way forward. */
export class Refusal extends Error {
  override readonly name = "Refusal";
}

/** What the work returns, or the refusal that it throws. */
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
