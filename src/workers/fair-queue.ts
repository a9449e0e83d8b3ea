import { best } from "../engine/basics/lists.js";

interface Share {
  /** The time that the owner's tasks have taken, on top of the queue's `#baseline` when they arrived. */
  usedMs: number;
  readonly waiting: (() => Promise<void>)[];
}

/**
 * Runs tasks one at a time, always for the waiting owner who has used the least time (start-time fair queuing). So a
 * newcomer goes ahead of anybody's backlog, and owners who keep it busy get equal time, however many tasks each has.
 */
export class FairQueue {
  readonly #now: () => number;
  readonly #shares = new Map<string, Share>();
  /**
   * The time that the latest task's owner had used when it began. New owners start there, so that being idle saves
   * nothing up.
   */
  #baseline = 0;
  #isRunning = false;

  constructor(now: () => number) {
    this.#now = now;
  }

  /** If the queue is idle, the task starts before this returns, so that the caller can get on with other work. */
  run<Result>(ownerId: string, task: () => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const share = this.#shares.get(ownerId) ?? { usedMs: this.#baseline, waiting: [] };
      this.#shares.set(ownerId, share);
      share.waiting.push(() => new Promise<Result>((start) => start(task())).then(resolve, reject));
      if (!this.#isRunning) void this.#runAll();
    });
  }

  async #runAll(): Promise<void> {
    this.#isRunning = true;
    for (let share = this.#next(); share; share = this.#next()) {
      this.#baseline = share.usedMs;
      const began = this.#now();
      await share.waiting.shift()?.();
      share.usedMs += this.#now() - began;
    }
    this.#shares.clear();
    this.#isRunning = false;
  }

  #next(): Share | undefined {
    const waiting = [...this.#shares.values()].filter((share) => share.waiting.length > 0);
    const next = best(waiting, ({ usedMs }) => -usedMs);
    for (const [ownerId, { usedMs, waiting }] of this.#shares)
      if (next && waiting.length === 0 && usedMs <= next.usedMs) this.#shares.delete(ownerId);
    return next;
  }
}
