import { workerTask } from "../../workers/pool.js";
import { readForcesTask, readMapTask } from "./reading-tasks.js";

/** Reads a short text at once, and a long one on a worker thread, where it may have to wait its turn. */

function inWorkerAbove<Input extends { readonly text: string }, Output>(
  length: number,
  task: (input: Input) => Output,
): (input: Input, ownerId: string) => Promise<Output> {
  const module = new URL("./reading-tasks.js", import.meta.url);
  const inWorker = workerTask<typeof task>({ module, name: task.name, length: "long" });
  return async (input, ownerId) => (input.text.length > length ? inWorker(input, ownerId) : task(input));
}

/** Text that no game can read is tried in all five, which takes up to 30 ms for each thousand characters. */
export const readForceText = inWorkerAbove(800, readForcesTask);

/** The largest map takes about 1,400 characters to write. */
export const readMapText = inWorkerAbove(4000, readMapTask);
