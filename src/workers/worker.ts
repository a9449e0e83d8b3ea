import { Refusal } from "../engine/basics/refusal.js";

export interface TaskRequest {
  readonly moduleUrl: string;
  readonly name: string;
  readonly input: unknown;
}

/** An error loses its class on the way between threads, so a refusal travels as its message. */
export type TaskResponse<Output> = { readonly output: Output } | { readonly refusal: string };

/** The entry point of the pool's threads. */
export default async function runTask({ moduleUrl, name, input }: TaskRequest): Promise<TaskResponse<unknown>> {
  const module = await import(moduleUrl);
  try {
    return { output: await module[name](input) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}
