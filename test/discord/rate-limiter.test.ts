import { describe, expect, it } from "vitest";
import { RATE_LIMIT, RateLimiter } from "../../src/discord/routing/rate-limiter.js";
import { range } from "../../src/engine/basics/lists.js";

describe("the rate limiter", () => {
  it("never stops somebody who types five characters a second for an hour", () => {
    let time = 0;
    const gate = new RateLimiter(RATE_LIMIT, () => new Date(time));
    const refused = range(1, 5 * 3600).filter(() => {
      time += 200;
      const release = gate.admit("ann");
      release?.();
      return !release;
    });
    expect(refused).toEqual([]);
  });

  it("lets 20 of a thousand sent at once through, and another as each is answered", () => {
    const gate = new RateLimiter(RATE_LIMIT, () => new Date(0));
    const admitted = range(1, 1000).flatMap(() => gate.admit("ann") ?? []);
    expect(admitted).toHaveLength(20);
    admitted[0]();
    expect([gate.admit("ann"), gate.admit("ann"), gate.admit("bo")].map(Boolean)).toEqual([true, false, true]);
  });
});
