export interface RateLimit {
  /** How many of one person's interactions can be unanswered at once. */
  readonly concurrent: number;
  /** A token bucket: `burst` interactions can be sent at once, and the allowance refills by `perSecond`. */
  readonly burst: number;
  readonly perSecond: number;
}

/** Each keystroke in an autocompleted option is an interaction, and a fast typist makes a few a second. */
export const RATE_LIMIT: RateLimit = { concurrent: 20, burst: 300, perSecond: 5 };

interface Usage {
  concurrent: number;
  spent: number;
  /** When `spent` was last worked out. */
  asOf: number;
}

/** Limits each person's interactions, so that one person cannot take the time that everybody else needs. */
export class RateLimiter {
  readonly #limit: RateLimit;
  readonly #now: () => Date;
  /** By user id, least recently used first. */
  readonly #usages = new Map<string, Usage>();

  constructor(limit: RateLimit, now: () => Date) {
    this.#limit = limit;
    this.#now = now;
  }

  /** Returns the function to call once the interaction is answered, or nothing if it is over the limit. */
  admit(userId: string): (() => void) | undefined {
    const now = this.#now().getTime();
    this.#forgetIdle(now);
    const usage = this.#usages.get(userId) ?? { concurrent: 0, spent: 0, asOf: now };
    const spent = this.#spentAt(usage, now);
    if (usage.concurrent >= this.#limit.concurrent || spent + 1 > this.#limit.burst) return undefined;
    Object.assign(usage, { concurrent: usage.concurrent + 1, spent: spent + 1, asOf: now });
    this.#usages.delete(userId);
    this.#usages.set(userId, usage);
    return () => {
      usage.concurrent -= 1;
    };
  }

  #spentAt({ spent, asOf }: Usage, now: number): number {
    return Math.max(0, spent - (Math.max(0, now - asOf) / 1000) * this.#limit.perSecond);
  }

  #forgetIdle(now: number): void {
    for (const [userId, usage] of this.#usages) {
      if (usage.concurrent > 0 || this.#spentAt(usage, now) > 0) return;
      this.#usages.delete(userId);
    }
  }
}
