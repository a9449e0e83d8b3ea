import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Decision } from "./moves.js";
import type { Situation } from "./thought.js";

/** Makes the computer's decisions one at a time on another thread, so that thinking holds up no interaction. */
export class ThinkingThread {
  /** Started by the first decision, and again after a failure. */
  #worker?: Worker;
  #latest: Promise<unknown> = Promise.resolve();

  decide(situation: Situation): Promise<Decision> {
    const decision = this.#latest.then(() => this.#ask(situation));
    this.#latest = decision.catch(() => undefined);
    return decision;
  }

  async close(): Promise<void> {
    await this.#latest;
    await this.#worker?.terminate();
    this.#worker = undefined;
  }

  async #ask(situation: Situation): Promise<Decision> {
    this.#worker ??= new Worker(new URL("./worker.js", import.meta.url));
    this.#worker.postMessage(situation);
    try {
      const [decision] = await once(this.#worker, "message");
      return decision;
    } catch (error) {
      this.#worker = undefined;
      throw error;
    }
  }
}
