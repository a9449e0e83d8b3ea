/** The window is a little over a second, as requests do not all take as long to arrive. */
const WINDOW_MS = 1100;

interface Timer {
  now(): number;
  sleep(ms: number): Promise<unknown>;
}

/**
 * Returns a function that resolves, in order of calls, when a request may be sent, so that no second holds more than
 * `perSecond`. discord.js counts in fixed seconds, which lets a backlog send twice as many across the end of one.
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
