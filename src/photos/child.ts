import { writeFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { Refusal } from "../engine/basics/refusal.js";
import { cropsOf, type PhotoCrops } from "./cropping.js";

/** The program that `cropInChildProcess` starts. It reads one file from its input, answers, and exits. */

export type ChildResponse = PhotoCrops | { readonly refusal: string };

function refusalIn(error: unknown): ChildResponse {
  if (error instanceof Refusal) return { refusal: error.message };
  throw error;
}

// If memory runs out, Linux is to end this process and not the bot. Other systems have no such file.
await writeFile("/proc/self/oom_score_adj", "1000", { flag: "r+" }).catch(() => undefined);
const response = await cropsOf(await buffer(process.stdin)).catch(refusalIn);
process.send?.(response, () => process.exit(0));
