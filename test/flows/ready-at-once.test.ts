import { describe, expect, it } from "vitest";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { hasControl } from "../support/reading.js";
import { startTestServer } from "../support/test-server.js";

describe("/game new ready:True", () => {
  it.each(RULESETS)("goes straight to a battle with the computer in $name, using up no term unseen", async ({ id }) => {
    const { ann } = await startTestServer();
    const answer = await ann.run("game new", { system: id, computer: "easy", ready: true });
    expect(answer).toMatchObject({ ephemeral: true, text: expect.stringContaining("You are Red, and field") });
    expect(answer.text).not.toContain("💡");
    const panel = await ann.press(answer, "Panel");
    expect([panel.attachments.length, hasControl(panel, "Refresh")]).toEqual([1, false]);
  });

  it.each(RULESETS)("answers with a next step at the smallest and largest sizes of $name", async ({ id }) => {
    const { ann, discord, db } = await startTestServer();
    for (const points of [1, 2, 3, 10, 50, 100, 10_000]) {
      const before = await db.game.count();
      const answer = await ann.in(discord.addChannel("table")).run("game new", { system: id, points, ready: true });
      expect(answer.components.length > 1, answer.text).toBe((await db.game.count()) > before);
    }
  });

  it("keeps the force secret from an opponent who is still choosing, and works for a thread", async () => {
    const { ann, bo, discord, posts } = await startTestServer();
    const answer = await ann.run("game new", { ready: true, thread: true });
    const [, force] = /and field (.*?)\. /.exec(answer.text);
    const thread = discord.channels(bo.person).find((each) => each.thread);
    await bo.press(posts()[0], "Join");
    expect(
      bo
        .in(thread)
        .sees()
        .map(({ text }) => text)
        .join("\n"),
    ).not.toContain(force);
    await bo.in(thread).run("force ready");
    expect((await ann.press(answer, "Panel")).text).toContain("Round 1");
  });
});
