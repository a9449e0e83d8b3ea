import { expect, it } from "vitest";
import { requestThrottle } from "../../src/discord/delivery/request-throttle.js";
import { range } from "../../src/engine/basics/lists.js";

/** Returns when requests that are made at these times are sent. `lateness` is added to each sleep in turn. */
async function departuresOf(times: readonly number[], lateness: number[] = []) {
  let time = 0;
  const sleep = async (ms: number) => {
    time += ms + (lateness.shift() ?? 0);
  };
  const turn = requestThrottle(50, { now: () => time, sleep });
  const departures: number[] = [];
  for (const made of times) {
    time = Math.max(time, made);
    await turn();
    departures.push(time);
  }
  return departures;
}

function busiestSecond(times: readonly number[]) {
  return Math.max(...times.map((from) => times.filter((time) => time >= from && time < from + 1000).length));
}

it("never holds back 40 requests a second", async () => {
  const times = range(0, 999).map((number) => number * 25);
  expect(await departuresOf(times)).toEqual(times);
});

it("lets no second hold more than 50 of a backlog, wherever that second starts", async () => {
  const departures = await departuresOf([0, ...range(900, 1200)]);
  expect(busiestSecond(departures)).toBe(50);
  expect(departures.at(-1)).toBeLessThan(8000);
});

it("keeps to that limit when the process wakes late", async () => {
  expect(busiestSecond(await departuresOf(range(0, 199), [600]))).toBe(50);
});

it("lets requests that are made together go in order, and only so many at once", async () => {
  const wakers: (() => void)[] = [];
  const turn = requestThrottle(2, { now: () => 0, sleep: () => new Promise<void>((resolve) => wakers.push(resolve)) });
  const gone: number[] = [];
  for (const number of range(1, 4)) turn().then(() => gone.push(number));
  await new Promise(setImmediate);
  expect(gone).toEqual([1, 2]);
  wakers.shift()?.();
  await new Promise(setImmediate);
  expect(gone).toEqual([1, 2, 3]);
});
