import { describe, expect, it } from "vitest";
import { range } from "../../src/engine/basics/lists.js";
import { FairQueue } from "../../src/workers/fair-queue.js";

/** Each task moves a fake clock on by its length, and notes its owner. */
function openQueue() {
  let time = 0;
  const queue = new FairQueue(() => time);
  const order: string[] = [];
  const add = (owner: string, ms: number, meanwhile = (): unknown => undefined) =>
    queue.run(owner, async () => {
      order.push(owner);
      meanwhile();
      time += ms;
    });
  const addMany = (tasks: number, owner: string, ms: number) => Promise.all(range(1, tasks).map(() => add(owner, ms)));
  return { queue, order, add, addMany };
}

describe("the fair queue", () => {
  it("serves a newcomer next, ahead of everybody's backlog", async () => {
    const { order, add, addMany } = openQueue();
    const first = [add("A", 100), add("B", 100), add("C", 100, () => add("new", 1))];
    await Promise.all([...first, addMany(3, "A", 100), addMany(3, "B", 100), addMany(3, "C", 100)]);
    expect(order.join(" ")).toBe("A B C new A B C A B C A B C");
  });

  it("shares out time, and not turns", async () => {
    const { order, addMany } = openQueue();
    await Promise.all([addMany(3, "S", 300), addMany(6, "q", 100)]);
    expect(order.join("")).toBe("SqqqSqqqS");
  });

  it("lets nobody save time up by staying away", async () => {
    const { order, add, addMany } = openQueue();
    await Promise.all([addMany(3, "A", 100), add("A", 100, () => addMany(3, "B", 100)), addMany(3, "A", 100)]);
    expect(order.join("")).toBe("AAAABABABA");
  });

  it("remembers what an owner has used, if they ask again only once they have their answer", async () => {
    const { order, add, addMany } = openQueue();
    await Promise.all([add("S", 400).then(() => add("S", 400)), addMany(6, "q", 100)]);
    expect(order.join("")).toBe("SqqqqSqq");
  });

  it("gives a task's failure to its caller alone", async () => {
    const { queue } = openQueue();
    const failing = queue.run("A", () => {
      throw new Error("Out of ink");
    });
    const next = queue.run("A", async () => "drawn");
    await expect(failing).rejects.toThrow("Out of ink");
    expect(await next).toBe("drawn");
  });
});
