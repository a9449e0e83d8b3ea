/** Discord voids an interaction that has had no first answer by then. */
const LIFE_MS = 3000;
const OFFSETS_KEPT = 50;

export interface Age {
  /** An estimate, which must never be the reason for dropping an interaction. */
  readonly ms: number;
  /** To be called if Discord takes the first answer, which shows that the interaction was in time. */
  confirm(): void;
}

/**
 * Estimates how old an interaction is on arrival. Its id says when Discord made it, and the host's time of day can't be
 * trusted to agree, so it is compared with the promptest of the recent ones instead.
 */
export class InteractionAges {
  readonly #steadyNow: () => number;
  /** Discord's clock less the steady one. Each is too low by however long its interaction took to arrive. */
  #offsets: number[] = [];

  /** `steadyNow` is in milliseconds from any origin. */
  constructor(steadyNow: () => number) {
    this.#steadyNow = steadyNow;
  }

  /** Gives the first interaction something to be compared with: the Date header of one of Discord's responses. */
  calibrate(date: string | null): void {
    const time = Date.parse(date ?? "");
    if (!Number.isNaN(time)) this.#offsets = [time - this.#steadyNow()];
  }

  onArrival(createdAt: number): Age {
    const offset = createdAt - this.#steadyNow();
    const ms = Math.max(offset, ...this.#offsets) - offset;
    const confirm = (): void => {
      // If it was in time although it seemed too old, one of the two clocks has jumped.
      const earlier = ms > LIFE_MS ? [] : this.#offsets.slice(1 - OFFSETS_KEPT);
      this.#offsets = [...earlier, offset];
    };
    return { ms, confirm };
  }
}
