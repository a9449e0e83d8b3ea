import { workerTask } from "../../workers/pool.js";
import { readForcesTask, readMapTask } from "./reading-tasks.js";

/** Reads a short text at once, and a long one on a worker thread, where it may have to wait its turn. */

function inWorkerIf<Input extends { readonly text: string }, Output>(
  isLong: (text: string) => boolean,
  task: (input: Input) => Output,
): (input: Input, ownerId: string) => Promise<Output> {
  const module = new URL("./reading-tasks.js", import.meta.url);
  const inWorker = workerTask<typeof task>({ module, name: task.name, length: "long" });
  return async (input, ownerId) => (isLong(input.text) ? inWorker(input, ownerId) : task(input));
}

/** Text that no game can read is tried in all five, item by item. Below these limits that takes up to about 30 ms. */
export const readForceText = inWorkerIf(
  (text) => text.length > 600 || text.split(/[\r\n\u0085\u2028\u2029;]+/).length > 30,
  readForcesTask,
);

/** The largest map takes about 1,400 characters to write. */
export const readMapText = inWorkerIf((text) => text.length > 4000, readMapTask);
