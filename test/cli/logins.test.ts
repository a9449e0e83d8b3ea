import { pino } from "pino";
import { describe, expect, it } from "vitest";
import { StartUpError } from "../../src/config/settings.js";
import { Unreachable } from "../../src/connection/failures.js";
import { keepTrying, waitBeforeLogin } from "../../src/connection/logins.js";

const DAY = 24 * 3_600_000;
const log = pino({ level: "silent" });

describe("logging in", () => {
  it("waits twice as long after each failure, up to five minutes", async () => {
    const seconds = [];
    const attempt = async () => (seconds.length < 10 ? Promise.reject(new Unreachable("Down")) : "in");
    expect(await keepTrying(attempt, async (ms) => void seconds.push(ms / 1000), log)).toBe("in");
    expect(seconds).toEqual([2, 4, 8, 16, 32, 64, 128, 256, 300, 300]);
  });

  it("never tries a rejected token again", async () => {
    const attempt = () => Promise.reject(new StartUpError("Rejected"));
    await expect(keepTrying(attempt, () => expect.unreachable(), log)).rejects.toThrow("Rejected");
  });

  it.each([1, 4, 16])("never lets a bot with %i shards that crashes every second use up its 1,000 a day", (shards) => {
    let remaining = 1000;
    const waits = [];
    for (let time = 0; ; time += 1000) {
      waits.push(
        waitBeforeLogin({ shards, session_start_limit: { total: 1000, remaining, reset_after: DAY - time } }, shards),
      );
      time += waits.at(-1);
      if (time >= DAY - 1000) break;
      remaining -= shards;
    }
    expect(remaining).toBeGreaterThan(0);
    expect(waits.slice(0, 30)).toEqual(waits.slice(0, 30).map(() => 0));
  });
});
