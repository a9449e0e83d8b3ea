import { setImmediate, setTimeout as sleep } from "node:timers/promises";

/** Longer than a query takes, so that one interaction's work is mostly done before the next starts. */
const SPACING_MS = 10;

/**
 * Starts one person's interactions a little apart. Those that arrive together would otherwise all run in one turn of
 * the event loop, and hold up everybody else for their total time. One that arrives alone starts at once.
 */
export class BurstSpacer {
  /** For each person with an interaction in progress, resolves when their next one may start. */
  readonly #nextStarts = new Map<string, Promise<void>>();

  run<Result>(userId: string, work: () => Promise<Result>): Promise<Result> {
    const start = this.#nextStarts.get(userId);
    const result = start ? start.then(() => setImmediate()).then(work) : work();
    const nextStart: Promise<void> = Promise.resolve(start)
      .then(() => Promise.race([Promise.allSettled([result]), sleep(SPACING_MS)]))
      .then(() => {
        if (this.#nextStarts.get(userId) === nextStart) this.#nextStarts.delete(userId);
      });
    this.#nextStarts.set(userId, nextStart);
    return result;
  }
}
