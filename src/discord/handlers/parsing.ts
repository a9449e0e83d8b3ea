import { workerTaskIf } from "../../workers/pool.js";
import { readForcesTask, readMapTask } from "./parsing-tasks.js";

/** Parses a short text at once, and a long one on a worker thread, where it may have to wait its turn. */

const PARSING_TASKS = { module: new URL("./parsing-tasks.js", import.meta.url), length: "long" } as const;

/**
 * Text that no ruleset can parse is tried in every one, item by item. Below these limits that takes up to about 30 ms.
 */
export const readForceText = workerTaskIf(
  ({ text }) => text.length > 600 || text.split(/[\r\n\u0085\u2028\u2029;]+/).length > 30,
  readForcesTask,
  PARSING_TASKS,
);

/** The largest map takes about 1,400 characters to write. */
export const readMapText = workerTaskIf(({ text }) => text.length > 4000, readMapTask, PARSING_TASKS);
