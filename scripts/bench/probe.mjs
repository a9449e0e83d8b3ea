// Loaded into the bot's process with --import. It measures how long the main thread is held, and answers `rig.ask`.
import { setTimeout as sleep } from "node:timers/promises";
import { isMainThread } from "node:worker_threads";

/** A hold of the main thread is measured as the gap between two ticks, so it is overstated by up to this much. */
const TICK_MS = 2;

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Returns a function that gives the worst figures since it was last called. */
function watchMainThread() {
  const nothing = () => ({ holdMs: 0, holdCpuMs: 0, memoryMb: 0 });
  let worst = nothing();
  let last = { time: performance.now(), cpu: cpuMs() };
  setInterval(() => {
    const now = { time: performance.now(), cpu: cpuMs() };
    const gap = now.time - last.time;
    worst.holdMs = Math.max(worst.holdMs, gap);
    // The process's CPU time includes its other threads', so it can exceed the gap.
    worst.holdCpuMs = Math.max(worst.holdCpuMs, Math.min(gap, now.cpu - last.cpu));
    // The kernel's own peak would start from the benchmark's size, as it is inherited across a fork.
    worst.memoryMb = Math.max(worst.memoryMb, process.memoryUsage.rss() / 1e6);
    last = now;
  }, TICK_MS).unref();
  return async () => {
    await sleep(TICK_MS);
    const figures = worst;
    worst = nothing();
    return figures;
  };
}

/** `sortie run` does not hand out its parts, so each is caught when one of its methods is called. */
function instanceOf({ prototype }, method) {
  const original = prototype[method];
  return new Promise((resolve) => {
    prototype[method] = function (...values) {
      prototype[method] = original;
      resolve(this);
      return original.apply(this, values);
    };
  });
}

if (isMainThread) {
  const background = instanceOf((await import("../../dist/scheduler/background-jobs.js")).BackgroundJobs, "sweep");
  const pendingTasks = instanceOf((await import("../../dist/scheduler/pending-tasks.js")).PendingTasks, "add");
  const requests = {
    figures: watchMainThread(),
    async idle() {
      await (await pendingTasks).finished();
      await (await background).idle();
    },
    /** Does now what the next sweep would do within five seconds. */
    async sweep() {
      await (await background).runDueAlarms();
      await (await background).sweep();
      await requests.idle();
    },
  };
  process.on("message", async ({ id, request }) => process.send({ id, answer: await requests[request]() }));
  process.on("disconnect", () => process.exit(1));
  process.channel.unref();
}
