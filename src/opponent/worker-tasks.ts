import type { ActionKey } from "../engine/forms/legal-actions.js";
import { workerTask } from "../workers/pool.js";
import type { DecisionRequest, decide } from "./decide.js";
import type { suggest } from "./suggestions.js";

const SCENARIO = ["view", "scenario"];
const DECIDE = { module: new URL("./decide.js", import.meta.url), name: "decide", constantAt: SCENARIO };

/** Only `hard` searches, so it has a lane of its own, and `easy` never waits behind it. */
const DECIDE_AT_LEVEL = {
  easy: workerTask<typeof decide>({ ...DECIDE, length: "short" }),
  hard: workerTask<typeof decide>({ ...DECIDE, length: "search" }),
};

export function decideInWorker(request: DecisionRequest, ownerId: string): Promise<ActionKey> {
  return DECIDE_AT_LEVEL[request.level](request, ownerId);
}

export const suggestInWorker = workerTask<typeof suggest>({
  module: new URL("./suggestions.js", import.meta.url),
  name: "suggest",
  constantAt: SCENARIO,
  length: "short",
});
