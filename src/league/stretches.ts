import { setImmediate } from "node:timers/promises";
import { chunks } from "../engine/lists.js";

/** Hands out a long list in parts, and lets other interactions in between them. */
export async function* inStretches<Item>(items: readonly Item[], size = 2000): AsyncGenerator<Item[]> {
  for (const [index, stretch] of chunks(items, size).entries()) {
    if (index > 0) await setImmediate();
    yield stretch;
  }
}
