import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Subject } from "./painting.js";

/** Each picture leaves megabytes of pixels behind. A small heap is collected often, which frees them promptly. */
const LIMITS = { maxYoungGenerationSizeMb: 2, maxOldGenerationSizeMb: 64 };

/** Paints one picture at a time on another thread, so that it holds up no interaction. Idle, it lets the process end. */
export class PaintingThread {
  /** Started by the first picture, and again after a failure. */
  #worker?: Worker;
  #latest: Promise<unknown> = Promise.resolve();

  paint(subject: Subject): Promise<Buffer> {
    const bytes = this.#latest.then(() => this.#ask(subject));
    this.#latest = bytes.catch(() => undefined);
    return bytes;
  }

  async #ask(subject: Subject): Promise<Buffer> {
    this.#worker ??= new Worker(new URL("./worker.js", import.meta.url), { resourceLimits: LIMITS });
    this.#worker.postMessage(subject);
    this.#worker.ref();
    try {
      const [bytes] = await once(this.#worker, "message");
      this.#worker.unref();
      return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    } catch (error) {
      this.#worker = undefined;
      throw error;
    }
  }
}
