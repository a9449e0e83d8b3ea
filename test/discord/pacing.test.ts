import { expect, it } from "vitest";
import { pacer } from "../../src/discord/delivery/pacing.js";
import { range } from "../../src/engine/lists.js";

it("never holds back 40 requests a second", () => {
  const waitAt = pacer(50);
  expect(new Set(range(0, 999).map((number) => waitAt(number * 25)))).toEqual(new Set([0]));
});

it("lets no second hold more than 50 of a backlog, wherever that second starts", () => {
  const waitAt = pacer(50);
  const departures = [0, ...range(900, 1200)].map((time) => time + waitAt(time));
  const inSecondFrom = (from: number) => departures.filter((time) => time >= from && time < from + 1000).length;
  expect(Math.max(...departures.map(inSecondFrom))).toBe(50);
  expect(departures.at(-1)).toBeLessThan(8000);
});
