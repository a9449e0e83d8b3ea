import { describe, expect, it } from "vitest";
import { BurstSpacer } from "../../src/discord/routing/burst-spacer.js";

describe("a burst of interactions from one person", () => {
  it("lets somebody else's run after its first interaction, and keeps its order", async () => {
    const spacer = new BurstSpacer();
    const order = [];
    const send = (userId: string, name: string) => spacer.run(userId, async () => order.push(name));
    const arriving = new Promise((resolve) => setImmediate(() => resolve(send("bo", "bystander"))));
    await Promise.all([send("ann", "first"), send("ann", "second"), send("ann", "third"), arriving]);
    expect(order).toEqual(["first", "bystander", "second", "third"]);
  });

  it("goes on past an interaction that is slow, or fails", async () => {
    const spacer = new BurstSpacer();
    void spacer.run("ann", () => new Promise(() => undefined));
    const failing = spacer.run("ann", () => Promise.reject(new Error("Out of ink")));
    const last = spacer.run("ann", async () => "answered");
    await expect(failing).rejects.toThrow("Out of ink");
    expect(await last).toBe("answered");
  });
});
