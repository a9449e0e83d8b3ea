/** How many jobs can run at once, and how many of those can be from the backlog. */
export interface JobLimits {
  readonly atOnce: number;
  readonly forBacklog: number;
}

/**
 * Enough jobs to use Discord's 50 requests a second, and few enough that no post waits there beyond its lease. A
 * backlog may be stuck behind one channel's rate limit, so it never takes all the places.
 */
const USUAL_LIMITS: JobLimits = { atOnce: 32, forBacklog: 12 };

/**
 * Runs one kind of background job, for games or leagues by id. Each id has at most one job running. At most one job starts
 * in each turn of the event loop, so that interactions are answered first however much work has piled up.
 */
export class JobQueue<Id> {
  readonly #work: (id: Id) => Promise<void>;
  readonly #onFailure: (id: Id, error: unknown) => void;
  readonly #limits: JobLimits;
  readonly #requested = new Set<Id>();
  /** The ids that a sweep found. They wait behind those in `#requested`. */
  readonly #backlog = new Set<Id>();
  readonly #running = new Set<Id>();
  #isBacklogClosed = false;
  #isScheduled = false;
  readonly #whenIdle: (() => void)[] = [];

  constructor(work: (id: Id) => Promise<void>, onFailure: (id: Id, error: unknown) => void, limits = USUAL_LIMITS) {
    this.#limits = limits;
    this.#work = work;
    this.#onFailure = onFailure;
  }

  get isIdle(): boolean {
    return this.#requested.size + this.#backlog.size + this.#running.size === 0;
  }

  /** Ensures that a job for the id starts after this call, even if one is running now. */
  request(id: Id): void {
    this.#requested.add(id);
    this.#schedule();
  }

  /** Adds the ids that a sweep found to the backlog, except those with a job running. */
  catchUp(ids: readonly Id[]): void {
    if (this.#isBacklogClosed) return;
    for (const id of ids.filter((each) => !this.#running.has(each))) this.#backlog.add(id);
    this.#schedule();
  }

  /** Drops the backlog at shutdown. The first sweep after the next start finds that work again. */
  closeBacklog(): void {
    this.#isBacklogClosed = true;
    this.#backlog.clear();
  }

  async idle(): Promise<void> {
    if (!this.isIdle) await new Promise<void>((resolve) => this.#whenIdle.push(resolve));
  }

  #schedule(): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    // The HTTP client writes a request one turn after it is made. A job that a commit has asked for waits one more, or
    // its queries would run before the answer to that commit's interaction has left.
    setImmediate(() => setImmediate(() => this.#startNext()));
  }

  #startNext(): void {
    this.#isScheduled = false;
    const id = this.#next();
    if (id !== undefined) this.#start(id);
    if (this.isIdle) for (const resolve of this.#whenIdle.splice(0)) resolve();
  }

  #next(): Id | undefined {
    if (this.#running.size >= this.#limits.atOnce) return undefined;
    const requested = this.#firstFreeIn(this.#requested);
    if (requested !== undefined || this.#running.size >= this.#limits.forBacklog) return requested;
    return this.#firstFreeIn(this.#backlog);
  }

  #firstFreeIn(waiting: ReadonlySet<Id>): Id | undefined {
    for (const id of waiting) if (!this.#running.has(id)) return id;
    return undefined;
  }

  #start(id: Id): void {
    this.#requested.delete(id);
    this.#backlog.delete(id);
    this.#running.add(id);
    this.#schedule();
    this.#work(id)
      .catch((error: unknown) => this.#onFailure(id, error))
      .finally(() => {
        this.#running.delete(id);
        this.#schedule();
      });
  }
}
