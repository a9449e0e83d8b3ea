/** Background work that is done for one game at a time, in the order asked for, while other games go on. */
export class Rounds {
  readonly #work: (gameId: string) => Promise<void>;
  readonly #onFailure: (gameId: string, error: unknown) => void;
  /** The last round asked for in each game. The next one waits for it. */
  readonly #latest = new Map<string, Promise<void>>();

  constructor(work: (gameId: string) => Promise<void>, onFailure: (gameId: string, error: unknown) => void) {
    this.#work = work;
    this.#onFailure = onFailure;
  }

  get isIdle(): boolean {
    return this.#latest.size === 0;
  }

  request(gameId: string): void {
    const round = (this.#latest.get(gameId) ?? Promise.resolve())
      .then(() => this.#work(gameId))
      .catch((error: unknown) => this.#onFailure(gameId, error))
      .finally(() => {
        if (this.#latest.get(gameId) === round) this.#latest.delete(gameId);
      });
    this.#latest.set(gameId, round);
  }

  /** For games found waiting by a sweep, which may already be in hand. */
  catchUp(gameIds: readonly string[]): void {
    for (const gameId of gameIds.filter((each) => !this.#latest.has(each))) this.request(gameId);
  }

  async idle(): Promise<void> {
    while (!this.isIdle) await Promise.all(this.#latest.values());
  }
}
