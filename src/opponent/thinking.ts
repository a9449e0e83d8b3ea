import { workerTask } from "../workers/pool.js";
import type { Decision } from "./moves.js";
import type { suggest } from "./suggestions.js";
import type { decide, Situation } from "./thought.js";

const DECIDE = { module: new URL("./thought.js", import.meta.url), name: "decide" };

/** Only `hard` searches, so `easy` never waits behind it. */
const DECIDE_AT_LEVEL = {
  easy: workerTask<typeof decide>({ ...DECIDE, length: "short" }),
  hard: workerTask<typeof decide>({ ...DECIDE, length: "long" }),
};

export function decideInWorker(situation: Situation, ownerId: string): Promise<Decision> {
  return DECIDE_AT_LEVEL[situation.level](situation, ownerId);
}

export const suggestInWorker = workerTask<typeof suggest>({
  module: new URL("./suggestions.js", import.meta.url),
  name: "suggest",
  length: "short",
});
