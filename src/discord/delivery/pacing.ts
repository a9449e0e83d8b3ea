/** A little over a second, as requests do not all take as long to arrive. */
const WINDOW_MS = 1100;

/**
 * Gives a function that says how long a request made now must wait, so that no second holds more than `perSecond`.
 * discord.js counts in fixed seconds, which lets a backlog send twice as many either side of one's end.
 */
export function pacer(perSecond: number): (now: number) => number {
  const departures: number[] = [];
  return (now) => {
    while (departures[0] !== undefined && departures[0] <= now - WINDOW_MS) departures.shift();
    const limiting = departures.length >= perSecond ? departures.at(-perSecond) : undefined;
    const departure = limiting === undefined ? now : limiting + WINDOW_MS;
    departures.push(departure);
    return departure - now;
  };
}
