/** A little over a second, as requests do not all take as long to arrive. */
const WINDOW_MS = 1100;

interface Timer {
  now(): number;
  sleep(ms: number): Promise<unknown>;
}

/**
 * Gives a function that resolves when a request may go, in turn, so that no second holds more than `perSecond`.
 * discord.js counts in fixed seconds, which lets a backlog send twice as many either side of one's end.
 */
export function requestThrottle(perSecond: number, { now, sleep }: Timer): () => Promise<void> {
  const departures: number[] = [];
  let latest = Promise.resolve();
  async function depart(): Promise<void> {
    const limiting = departures.length === perSecond ? departures.shift() : undefined;
    const wait = limiting === undefined ? 0 : limiting + WINDOW_MS - now();
    if (wait > 0) await sleep(wait);
    // A busy process wakes late, and later requests must count from when this one really went.
    departures.push(now());
  }
  return () => {
    latest = latest.then(depart);
    return latest;
  };
}
