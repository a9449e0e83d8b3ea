import { describe, expect, it } from "vitest";
import { buttonOn } from "../support/reading.js";
import { startTestServer } from "../support/test-server.js";

describe("/roll's notation", () => {
  it("answers several rolls in one public message, each with its reading and its dice", async () => {
    const server = await startTestServer();
    server.nextDice([4, 17], [6, 2], [3]);
    const roll = await server.ann.run("roll", { dice: "d20+4 adv to hit, 2d6! damage to Zaku 2" });
    expect(roll.ephemeral).toBe(false);
    expect(roll.text.split("\n").slice(0, -1)).toEqual([
      "**2d20kh1+4 · to hit**",
      "-# Read as 2 dice of 20 sides (keep the highest) plus 4.",
      "```",
      "2d20  (4) 17",
      "```",
      "-# ( ) dropped",
      "-# 17+4",
      "**Total: 21**",
      "",
      "**2d6! · damage to Zaku 2**",
      "-# Read as 2 dice of 6 sides (each 6 adds a die, which can explode too).",
      "```",
      "2d6  6! 3 2",
      "```",
      "-# ! exploded",
      "**Total: 11**",
      "⚠️ Only a comment, and not counted: “2”.",
    ]);
  });

  it("asks privately about an unclear roll, and rolls the chosen meaning in public", async () => {
    const server = await startTestServer();
    const question = await server.ann.run("roll", { dice: `3d6>=5 ${"for a long reason ".repeat(8)}` });
    expect(question).toMatchObject({
      ephemeral: true,
      text: expect.stringContaining("Count dice of 5 or more: **3d6 t5"),
    });
    expect(server.posts()).toEqual([]);
    server.nextDice([5, 4, 6], [1, 1, 5]);
    const roll = await server.ann.press(question, "Count dice of 5 or more");
    expect(roll).toMatchObject({ ephemeral: false, text: expect.stringContaining("Successes: 2") });
    expect((await server.bo.press(roll, "Roll again")).text).toContain("Successes: 1");
  });

  it("neither lists nor has a button for a meaning that can't be rolled", async () => {
    const { ann } = await startTestServer();
    const question = await ann.run("roll", { dice: "2d6>=8" });
    expect(buttonOn(question, "Total of 8 or more").custom_id).toBe("roll|2d6 total>=8");
    expect(() => buttonOn(question, /Count dice/)).toThrow();
    expect(question.text).not.toContain("t8");
  });

  it("lists examples that all roll", async () => {
    const { ann } = await startTestServer();
    const examples = [...(await ann.run("roll", { dice: "Help" })).text.matchAll(/`(.+)`/g)];
    expect(examples.length).toBeGreaterThan(10);
    for (const [, dice] of examples) expect(await ann.run("roll", { dice }), dice).toMatchObject({ ephemeral: false });
  });

  it.each([
    ["500d10000min9999", 500],
    [`16x ${Array(30).fill("d10000mi2").join("+")}`.slice(0, 293), 464],
    [Array(30).fill("9d9ro1!t5").join("+"), 270],
  ])("shows every die of %s in an answer and at most five follow-ups", async (dice, least) => {
    const server = await startTestServer();
    await server.ann.run("roll", { dice });
    const posts = server.posts().map(({ text }) => text);
    const blocks = posts.flatMap((post) => post.match(/```[^`]+```/g) ?? []).join(" ");
    expect(blocks.replace(/#\d+|\d+d\d+|↑\d+/g, "").match(/\d+/g).length).toBeGreaterThanOrEqual(least);
    expect(posts.length).toBeLessThanOrEqual(6);
  });
});
