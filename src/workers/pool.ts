import { Piscina } from "piscina";
import { Refusal } from "../engine/basics/refusal.js";
import { type ConstantPath, withConstantAsText } from "./constants.js";
import { FairQueue } from "./fair-queue.js";
import type { TaskRequest, TaskResponse } from "./worker.js";

/**
 * A short task takes up to about 100 ms, and a search is one decision of the hard computer. Each length has its own lane,
 * so that a picture never waits for either of the others.
 */
type Length = "short" | "search" | "long";

type AnyTask = (input: never) => unknown;
type OutputOf<Task extends AnyTask> = Awaited<ReturnType<Task>>;
type InWorker<Task extends AnyTask> = (input: Parameters<Task>[0], ownerId: string) => Promise<OutputOf<Task>>;

interface TaskDefinition {
  /** The module that exports the function. A thread keeps whatever it imports, so keep that small. */
  readonly module: URL;
  readonly name: string;
  readonly length: Length;
  /** Where the input holds a constant, if it does. The task must not change that. */
  readonly constantAt?: ConstantPath;
}

type Lane = (request: TaskRequest, ownerId: string) => Promise<TaskResponse<never>>;

/** One thread and its queue. The thread starts when it is first needed, and lets the process end when it is idle. */
function openLane(options: ConstructorParameters<typeof Piscina>[0]): Lane {
  const queue = new FairQueue(() => performance.now());
  const thread = new Piscina({
    filename: new URL("./worker.js", import.meta.url).href,
    minThreads: 0,
    maxThreads: 1,
    // Native memory is freed only between turns of a thread's event loop, and waiting on atomics allows none.
    atomics: "disabled",
    ...options,
  });
  // With no listener this would end the process. No task has failed, and the next one starts a new thread.
  thread.on("error", ({ name }: Error) => process.emitWarning(`An idle worker thread failed (${name})`));
  return (request, ownerId) => queue.run(ownerId, () => thread.run(request));
}

/** The pool is shared by the whole process. Each thread takes a good part of its 400 MB, so a lane has only one. */
const LANES: Readonly<Record<Length, Lane>> = {
  short: openLane({
    // This thread never ends, as it caches the fonts and the painted terrain.
    idleTimeout: Number.POSITIVE_INFINITY,
    // Drawing leaves native memory behind. A small heap is collected often, which frees that promptly. One of 12 MB
    // would take half a millisecond off a panel, and add 10 MB to the process.
    resourceLimits: { maxYoungGenerationSizeMb: 2, maxOldGenerationSizeMb: 96 },
  }),
  search: openLane({
    // A new thread takes three times as long over a turn, so this one waits for a player who is still at their screen.
    // It holds over 100 MB, so it waits no longer.
    idleTimeout: 60_000,
    resourceLimits: { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 128 },
    niceIncrement: 5,
  }),
  long: openLane({
    // Ending an idle thread frees whatever a large file took. The tasks of one upload follow each other sooner than this.
    idleTimeout: 300,
    resourceLimits: { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 256 },
    // The thread has a low priority, so that interactions go first on a machine with one core.
    niceIncrement: 5,
  }),
};

/**
 * Returns a function that runs `Task` on a worker thread. Its input and output must be plain data. `ownerId` names the
 * person, game or league whose share of the pool it uses. Never wait for one inside a database transaction.
 */
export function workerTask<Task extends AnyTask>({ module, name, length, constantAt }: TaskDefinition): InWorker<Task> {
  return async (input, ownerId): Promise<OutputOf<Task>> => {
    const sent = constantAt ? withConstantAsText(input, constantAt) : input;
    const request: TaskRequest = { moduleUrl: module.href, name, input: sent, constantAt };
    const response: TaskResponse<OutputOf<Task>> = await LANES[length](request, ownerId);
    if ("refusal" in response) throw new Refusal(response.refusal);
    return response.output;
  };
}

/**
 * As `workerTask`, but a small input is done on this thread, which is quicker than sending it. `module` exports `task`.
 */
export function workerTaskIf<Input, Output>(
  isLarge: (input: Input) => boolean,
  task: (input: Input) => Output,
  definition: Omit<TaskDefinition, "name">,
): (input: Input, ownerId: string) => Promise<Awaited<Output>> {
  const inWorker = workerTask<typeof task>({ ...definition, name: task.name });
  return async (input, ownerId): Promise<Awaited<Output>> =>
    await (isLarge(input) ? inWorker(input, ownerId) : task(input));
}
