/** Discord voids an interaction that has had no first answer within this time. */
const LIFE_MS = 3000;
/** How far two clocks may drift apart in each millisecond. NTP corrects one at up to half this rate. */
const MOST_DRIFT = 0.001;

export interface Age {
  /** An estimate, which must never be the reason for dropping an interaction. */
  readonly ms: number;
  /** Call this if Discord accepts the first answer, which shows that the interaction was in time. */
  confirm(): void;
}

/**
 * Estimates how old an interaction is on arrival. Its id says when Discord made it, but the host's clock may disagree
 * with Discord's, so it is compared with the quickest arrival so far instead.
 */
export class InteractionAges {
  readonly #steadyNow: () => number;
  /** Discord's clock minus the monotonic clock. It is too low by the delay of the quickest arrival so far. */
  #offset = Number.NEGATIVE_INFINITY;
  /** When `#offset` was last set, by the monotonic clock. */
  #offsetSetAt = 0;

  /** `steadyNow` is a monotonic clock, in milliseconds from any origin. */
  constructor(steadyNow: () => number) {
    this.#steadyNow = steadyNow;
  }

  /**
   * Sets the offset from the Date header of one of Discord's responses, so that the first interaction's age can be
   * estimated.
   */
  calibrate(date: string | null): void {
    const time = Date.parse(date ?? "");
    if (!Number.isNaN(time)) this.#setOffset(time - this.#steadyNow());
  }

  onArrival(createdAt: number): Age {
    const offset = createdAt - this.#steadyNow();
    const ms = Math.max(0, this.#offset - offset);
    const confirm = (): void => {
      // If the interaction was in time although it seemed too old, one of the two clocks has jumped.
      const mostDrift = ms > LIFE_MS ? Number.POSITIVE_INFINITY : (this.#steadyNow() - this.#offsetSetAt) * MOST_DRIFT;
      this.#setOffset(Math.max(offset, this.#offset - mostDrift));
    };
    return { ms, confirm };
  }

  #setOffset(offset: number): void {
    this.#offset = offset;
    this.#offsetSetAt = this.#steadyNow();
  }
}
