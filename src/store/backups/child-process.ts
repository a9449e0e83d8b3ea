import { fork } from "node:child_process";
import { once } from "node:events";
import { Interrupted, StoreError } from "../store-error.js";
import type { ChildFailure, ChildResponse, Tasks } from "./child.js";

type Result<Task extends keyof Tasks> = Awaited<ReturnType<Tasks[Task]>>;

function errorFrom({ message, code, isExplained }: ChildFailure): Error {
  return Object.assign(isExplained ? new StoreError(message) : new Error(message), { code });
}

/**
 * Work on a whole database runs in a process of its own. libsql blocks its thread and can't be stopped in mid-statement,
 * and it keeps a file open until the garbage collector has taken every statement, which on Windows stops the file being
 * renamed or deleted. This settles only once the process has ended, and so has closed every file.
 *
 * If `signal` aborts, the process is killed, and this throws the signal's reason if that is an error of the store's.
 */
export async function inChildProcess<Task extends keyof Tasks>(
  task: Task,
  input: Parameters<Tasks[Task]>[0],
  signal?: AbortSignal,
): Promise<Result<Task>> {
  const child = fork(new URL("./child.js", import.meta.url), {
    execArgv: ["--max-semi-space-size=2", "--heap-growing-percent=20"],
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  const kill = (): boolean => child.kill("SIGKILL");
  let answer: ChildResponse<Result<Task>> | undefined;
  child.once("message", (message: ChildResponse<Result<Task>>) => {
    answer = message;
  });
  child.once("spawn", () => {
    // A URL may hold a password, so it is not an argument. If it can't be sent, the process has ended, as told below.
    if (signal?.aborted) kill();
    else child.send({ task, input }, () => undefined);
  });
  signal?.addEventListener("abort", kill);
  const [code, killedBy] = await once(child, "close").finally(() => signal?.removeEventListener("abort", kill));
  if (answer && "failure" in answer) throw errorFrom(answer.failure);
  if (answer) return answer.result;
  if (signal?.reason instanceof StoreError) throw signal.reason;
  // Ctrl+C and systemd signal every process of the group, and this one may be the last to hear.
  if (signal?.aborted || ["SIGINT", "SIGTERM", "SIGHUP"].includes(killedBy)) throw new Interrupted();
  throw new Error(`its process ended with ${killedBy ?? `code ${code}`}`);
}
