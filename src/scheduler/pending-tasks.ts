/** Tracks the promises that nothing awaits, so that their failures are logged and shutdown can wait for them. */
export class PendingTasks {
  readonly #onFailure: (error: unknown) => void;
  readonly #tasks = new Set<Promise<unknown>>();

  constructor(onFailure: (error: unknown) => void) {
    this.#onFailure = onFailure;
  }

  add(task: Promise<unknown>): void {
    if (this.#tasks.has(task)) return;
    this.#tasks.add(task);
    task.catch(this.#onFailure).finally(() => this.#tasks.delete(task));
  }

  async finished(): Promise<void> {
    while (this.#tasks.size > 0) await Promise.allSettled(this.#tasks);
  }
}
