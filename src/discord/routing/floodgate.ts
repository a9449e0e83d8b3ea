export interface FloodLimit {
  /** How many of one person's interactions can be unanswered at once. */
  readonly inHand: number;
  /** How many they can send without a rest, and how many of those come back each second. */
  readonly burst: number;
  readonly perSecond: number;
}

/** Each keystroke in an autocompleted option is an interaction, and a fast typist makes a few a second. */
export const FLOOD_LIMIT: FloodLimit = { inHand: 20, burst: 300, perSecond: 5 };

interface Account {
  inHand: number;
  spent: number;
  /** When `spent` was last worked out. */
  asOf: number;
}

/** Keeps one person from taking the time that everybody else needs. */
export class Floodgate {
  readonly #limit: FloodLimit;
  readonly #now: () => Date;
  /** Least recently used first. */
  readonly #accounts = new Map<string, Account>();

  constructor(limit: FloodLimit, now: () => Date) {
    this.#limit = limit;
    this.#now = now;
  }

  /** Gives the function to call once the interaction is answered, or nothing if it is to be refused. */
  admit(userId: string): (() => void) | undefined {
    const now = this.#now().getTime();
    this.#forgetRested(now);
    const account = this.#accounts.get(userId) ?? { inHand: 0, spent: 0, asOf: now };
    const spent = this.#spentAt(account, now);
    if (account.inHand >= this.#limit.inHand || spent + 1 > this.#limit.burst) return undefined;
    Object.assign(account, { inHand: account.inHand + 1, spent: spent + 1, asOf: now });
    this.#accounts.delete(userId);
    this.#accounts.set(userId, account);
    return () => {
      account.inHand -= 1;
    };
  }

  #spentAt({ spent, asOf }: Account, now: number): number {
    return Math.max(0, spent - (Math.max(0, now - asOf) / 1000) * this.#limit.perSecond);
  }

  #forgetRested(now: number): void {
    for (const [userId, account] of this.#accounts) {
      if (account.inHand > 0 || this.#spentAt(account, now) > 0) return;
      this.#accounts.delete(userId);
    }
  }
}
