import { memoised } from "../engine/basics/memo.js";
import { Refusal } from "../engine/basics/refusal.js";
import { type ConstantPath, withConstantParsed } from "./constants.js";

export interface TaskRequest {
  readonly moduleUrl: string;
  readonly name: string;
  readonly input: unknown;
  readonly constantAt?: ConstantPath;
}

/** An error loses its class on the way between threads, so a refusal travels as its message. */
export type TaskResponse<Output> = { readonly output: Output } | { readonly refusal: string };

/** Importing a module that is already loaded still resolves its path, which is a noticeable part of a short task. */
const moduleAt = memoised((url: string) => import(url));

/** The entry point of the pool's threads. */
export default async function runTask({
  moduleUrl,
  name,
  input,
  constantAt,
}: TaskRequest): Promise<TaskResponse<unknown>> {
  const module = await moduleAt(moduleUrl);
  try {
    return { output: await module[name](constantAt ? withConstantParsed(input, constantAt) : input) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}
