// What pool.test.ts runs on the pool's threads.
import { threadId } from "node:worker_threads";
import { Refusal } from "../../dist/engine/basics/refusal.js";

export function whichThread() {
  return threadId;
}

/** Holds its thread, as a search would, until the test sets the flag. */
export function hold(flag) {
  Atomics.wait(flag, 0, 0);
  return threadId;
}

const scenarios = new Set();

/** Returns its input, and how many different scenario objects this thread has been given. */
export function countScenarios(input) {
  return { input, count: scenarios.add(input.view.scenario).size };
}

export function refuse(message) {
  throw new Refusal(message);
}

export function crash() {
  process.exit(1);
}

/** Fails after it has answered, when its thread has no task. */
export function failLater(flag) {
  setInterval(() => {
    if (Atomics.load(flag, 0) === 1) throw new Error("A stray error");
  }, 1);
}
