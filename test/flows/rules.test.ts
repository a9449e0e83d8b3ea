import { describe, expect, it } from "vitest";
import { openClub } from "../support/club.js";

describe("one rule", () => {
  it("opens privately from a list, and leads to the rules that it cites", async () => {
    const { ann } = await openClub();
    const rule = await ann.choose(await ann.run("rules", { topic: "Co-op" }), "ME-COOP-11");
    expect(rule.ephemeral).toBe(true);
    expect(rule.text).toMatch(/credits rank them.*Our ruling, not the author's · ME-COOP-11/s);
    expect((await ann.press(rule, "ME-HOLD-10")).text).toContain("The line is held");
  });
});
