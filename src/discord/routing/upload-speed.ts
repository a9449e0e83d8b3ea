interface Upload {
  readonly bytes: number;
  readonly ms: number;
}

/**
 * The speed that is assumed until a file has been sent. It is so slow that the first answer with a board is deferred.
 */
const UNTRIED: Upload = { bytes: 1000, ms: 200 };

/** Predicts how long a file will take to reach Discord, from the last one that did. */
export class UploadSpeed {
  #last = UNTRIED;

  /** A smaller file is taken to be no quicker, as most of the time may have been Discord's own. */
  expectedMs(bytes: number): number {
    return this.#last.ms * Math.max(1, bytes / this.#last.bytes);
  }

  async measure(bytes: number, sending: Promise<unknown>): Promise<void> {
    const began = performance.now();
    await sending;
    if (bytes > 0) this.#last = { bytes, ms: performance.now() - began };
  }
}
