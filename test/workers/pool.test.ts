import { once } from "node:events";
import { describe, expect, it } from "vitest";
import { Refusal } from "../../src/engine/basics/refusal.js";
import { workerTask } from "../../src/workers/pool.js";

function task(name: string, length: "short" | "search" | "long", constantAt?: string[]) {
  return workerTask({ module: new URL("./tasks.mjs", import.meta.url), name, length, constantAt });
}

describe("the worker pool", () => {
  it("keeps a thread for short tasks, however many long ones there are", async () => {
    const flag = new Int32Array(new SharedArrayBuffer(4));
    const held = ["Ann", "Bo", "Cy"].map((owner) => task("hold", "long")(flag, owner));
    const shortThread = await task("whichThread", "short")(undefined, "Di");
    Atomics.store(flag, 0, 1);
    Atomics.notify(flag, 0);
    expect(await Promise.all(held)).not.toContain(shortThread);
    expect(await task("whichThread", "short")(undefined, "Di")).toBe(shortThread);
  });

  it("gives a task the same object for equal constants, and the rest of its input as it was sent", async () => {
    const count = task("countScenarios", "short", ["view", "scenario"]);
    const inputs = ["river", "ridge", "river"].map((map, round) => ({ seat: 1, view: { round, scenario: { map } } }));
    const answers = await Promise.all(inputs.map((input) => count(input, "Ann")));
    expect(answers.map(({ input }) => input)).toEqual(inputs);
    expect(answers.map(({ count }) => count)).toEqual([1, 2, 2]);
  });

  it("hands a refusal back as one", async () => {
    const error = await task("refuse", "short")("That file is empty.", "Ann").catch((thrown) => thrown);
    expect([error instanceof Refusal, error.message]).toEqual([true, "That file is empty."]);
  });

  it.each(["short", "search", "long"] as const)("fails only the %s task whose thread has died", async (length) => {
    const crashing = task("crash", length)(undefined, "Ann");
    const waiting = task("whichThread", length)(undefined, "Bo");
    await expect(crashing).rejects.toThrow("exited");
    expect(await waiting).toBeGreaterThan(0);
  });

  it("outlives a thread that fails between tasks", async () => {
    const flag = new Int32Array(new SharedArrayBuffer(4));
    const warned = once(process, "warning");
    await task("failLater", "short")(flag, "Ann");
    Atomics.store(flag, 0, 1);
    expect(await warned).toMatchObject([{ message: expect.stringContaining("idle worker thread failed") }]);
    expect(await task("whichThread", "short")(undefined, "Bo")).toBeGreaterThan(0);
  });
});
