import { workerTaskIf } from "../../workers/pool.js";

/** So many matches are rated in about 10 ms, which is less than a thread takes to start. */
export const SHORT_LOG = 2000;

/**
 * Returns a function that runs `task`, which `module` exports, here for a short log and in the pool for a long one.
 * Never call that inside a transaction.
 */
export function logTask<Input, Output>(
  task: (input: Input) => Promise<Output>,
  module: URL,
  matchesIn: (input: Input) => number,
): (input: Input, ownerId: string) => Promise<Output> {
  return workerTaskIf((input) => matchesIn(input) > SHORT_LOG, task, { module, length: "long" });
}
