import { setImmediate } from "node:timers/promises";

const LONGEST_CHUNK_MS = 10;

/**
 * Like `map`, but yields to the event loop every few milliseconds. Use it for work whose input is too large to copy to
 * a thread.
 */
export async function mapInChunks<Item, Result>(
  items: readonly Item[],
  change: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let since = performance.now();
  for (const item of items) {
    results.push(change(item));
    if (performance.now() - since < LONGEST_CHUNK_MS) continue;
    await setImmediate();
    since = performance.now();
  }
  return results;
}
