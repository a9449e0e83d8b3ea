import { Refusal } from "../../engine/basics/refusal.js";
import { isDeadlock } from "../../store/transient-errors.js";

/** Somebody else wrote between a load and its commit. */
export class WriteConflict extends Error {}

const MOST_TRIES = 8;

/** Runs a load, a decision and a commit again until nobody else has written in between. */
export async function retryOnConflict<T>(attempt: () => Promise<T>): Promise<T> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof WriteConflict || isDeadlock(error))) throw error;
    }
  }
  throw new Refusal("The game kept changing while I worked on that. Nothing was done: please try again.");
}
