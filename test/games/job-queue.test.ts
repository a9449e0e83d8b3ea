import { describe, expect, it } from "vitest";
import { range } from "../../src/engine/basics/lists.js";
import { JobQueue } from "../../src/games/jobs/job-queue.js";

function recorder(work = async (_id: number): Promise<unknown> => undefined) {
  const started = [];
  const failed = [];
  const jobs = new JobQueue<number>(
    async (id) => {
      started.push(id);
      await work(id);
    },
    (id) => failed.push(id),
  );
  return { jobs, started, failed };
}

describe("background jobs", () => {
  it("put what has just been asked for ahead of a backlog, and go on after a failure", async () => {
    const { jobs, started, failed } = recorder(async (id) => id === 1 && Promise.reject(new Error()));
    jobs.catchUp([1, 2, 3]);
    jobs.request(9);
    await jobs.idle();
    expect({ started, failed }).toEqual({ started: [9, 1, 2, 3], failed: [1] });
  });

  it("run once more, however often they are asked for during a job", async () => {
    const { jobs, started } = recorder(async () => {
      if (started.length === 1) for (const _ of range(1, 3)) jobs.request(1);
    });
    jobs.request(1);
    await jobs.idle();
    expect(started).toEqual([1, 1]);
  });

  it("keep room for new work beside a backlog that is stuck, and leave a closed backlog alone", async () => {
    let finish: () => void;
    const stuck = new Promise<void>((resolve) => (finish = resolve));
    const { jobs, started } = recorder(() => stuck);
    jobs.catchUp(range(1, 100));
    for (const _ of range(1, 100)) await new Promise(setImmediate);
    expect(started).toHaveLength(12);
    for (const id of range(201, 220)) jobs.request(id);
    for (const _ of range(1, 100)) await new Promise(setImmediate);
    expect(started.slice(12)).toEqual(range(201, 220));
    jobs.closeBacklog();
    jobs.catchUp([101]);
    finish();
    await jobs.idle();
    expect(started).toHaveLength(32);
  });
});
