import { workerTaskIf } from "../../workers/pool.js";

/** This many matches are rated in about 10 ms, which is less than a thread takes to start. */
export const MOST_MATCHES_ON_MAIN_THREAD = 2000;

/**
 * Returns a function that runs `task`, which `module` must export, on the main thread for a short log and in the worker
 * pool for a long one. Never call that function inside a transaction.
 */
export function matchLogTask<Input, Output>(
  task: (input: Input) => Promise<Output>,
  module: URL,
  matchesIn: (input: Input) => number,
): (input: Input, ownerId: string) => Promise<Output> {
  return workerTaskIf((input) => matchesIn(input) > MOST_MATCHES_ON_MAIN_THREAD, task, { module, length: "long" });
}
