/** Background work that is done for each game or league in the order asked for, while the others go on. */
export class Rounds<Id> {
  readonly #work: (id: Id) => Promise<void>;
  readonly #onFailure: (id: Id, error: unknown) => void;
  /** The last round asked for for each. The next one waits for it. */
  readonly #latest = new Map<Id, Promise<void>>();

  constructor(work: (id: Id) => Promise<void>, onFailure: (id: Id, error: unknown) => void) {
    this.#work = work;
    this.#onFailure = onFailure;
  }

  get isIdle(): boolean {
    return this.#latest.size === 0;
  }

  request(id: Id): void {
    const round = (this.#latest.get(id) ?? Promise.resolve())
      .then(() => this.#work(id))
      .catch((error: unknown) => this.#onFailure(id, error))
      .finally(() => {
        if (this.#latest.get(id) === round) this.#latest.delete(id);
      });
    this.#latest.set(id, round);
  }

  /** For those found waiting by a sweep, which may already be in hand. */
  catchUp(ids: readonly Id[]): void {
    for (const id of ids.filter((each) => !this.#latest.has(each))) this.request(id);
  }

  async idle(): Promise<void> {
    while (!this.isIdle) await Promise.all(this.#latest.values());
  }
}
