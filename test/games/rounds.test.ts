import { describe, expect, it } from "vitest";
import { range } from "../../src/engine/lists.js";
import { Rounds } from "../../src/games/background/jobs.js";

function recorder(work = async (_id: number): Promise<unknown> => undefined) {
  const started = [];
  const failed = [];
  const rounds = new Rounds<number>(
    async (id) => {
      started.push(id);
      await work(id);
    },
    (id) => failed.push(id),
  );
  return { rounds, started, failed };
}

describe("background rounds", () => {
  it("put what has just been asked for ahead of a backlog, and go on after a failure", async () => {
    const { rounds, started, failed } = recorder(async (id) => id === 1 && Promise.reject(new Error()));
    rounds.catchUp([1, 2, 3]);
    rounds.request(9);
    await rounds.idle();
    expect({ started, failed }).toEqual({ started: [9, 1, 2, 3], failed: [1] });
  });

  it("run once more, however often they are asked for during a round", async () => {
    const { rounds, started } = recorder(async () => {
      if (started.length === 1) for (const _ of range(1, 3)) rounds.request(1);
    });
    rounds.request(1);
    await rounds.idle();
    expect(started).toEqual([1, 1]);
  });

  it("keep room for new work beside a backlog that is stuck, and leave a closed backlog alone", async () => {
    let finish: () => void;
    const stuck = new Promise<void>((resolve) => (finish = resolve));
    const { rounds, started } = recorder(() => stuck);
    rounds.catchUp(range(1, 100));
    for (const _ of range(1, 100)) await new Promise(setImmediate);
    expect(started).toHaveLength(12);
    for (const id of range(201, 220)) rounds.request(id);
    for (const _ of range(1, 100)) await new Promise(setImmediate);
    expect(started.slice(12)).toEqual(range(201, 220));
    rounds.closeBacklog();
    rounds.catchUp([101]);
    finish();
    await rounds.idle();
    expect(started).toHaveLength(32);
  });
});
