import { expect, it } from "vitest";
import { timeZoneNamed } from "../../src/games/clock/local-time.js";

it("finds a zone by its offset as it is now, either side of a change of the clocks", () => {
  // Newfoundland goes forward at 02:00 on the second Sunday in March.
  const before = new Date("2026-03-08T05:29:00Z");
  const after = new Date("2026-03-08T05:30:00Z");
  expect(timeZoneNamed("UTC-3:30", before)).toBe("America/St_Johns");
  expect(() => timeZoneNamed("UTC-2:30", before)).toThrow("I don't know the time zone");
  expect(timeZoneNamed("UTC-2:30", after)).toBe("America/St_Johns");
});
