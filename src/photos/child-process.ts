import { fork } from "node:child_process";
import { once } from "node:events";
import { Refusal } from "../engine/basics/refusal.js";
import { quoted } from "../engine/text/words.js";
import type { ChildResponse } from "./child.js";
import type { PhotoCrops } from "./cropping.js";
import { WHAT_TO_SEND } from "./limits.js";

interface Decoder {
  readonly program: URL;
  readonly timeoutMs: number;
}

/** The largest photo takes about a second on an idle core. */
const DECODER: Decoder = { program: new URL("./child.js", import.meta.url), timeoutMs: 20_000 };

/**
 * Checks and crops a file in a process of its own, as the decoder is native code that a bad file might crash or hang. That
 * process is given none of the bot's settings, and its memory is freed when it ends, which is before this settles.
 */
export async function cropInChildProcess(
  file: Uint8Array,
  fileName: string,
  { program, timeoutMs }: Decoder = DECODER,
): Promise<PhotoCrops> {
  const child = fork(program, {
    env: { DISABLE_SYSTEM_FONTS_LOAD: "1", LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH },
    execArgv: ["--max-old-space-size=128"],
    serialization: "advanced",
    stdio: ["pipe", "ignore", "inherit", "ipc"],
    timeout: timeoutMs,
    killSignal: "SIGKILL",
  });
  let answer: ChildResponse | undefined;
  child.once("message", (message: ChildResponse) => {
    answer = message;
  });
  // If the file can't be sent, the process has ended, as told below.
  child.stdin?.on("error", () => undefined).end(file);
  await once(child, "close");
  if (answer && "refusal" in answer) throw new Refusal(`${quoted(fileName)} ${answer.refusal}`);
  if (answer) return answer;
  const why = child.killed ? "it took too long" : "it is damaged, or too large for my memory";
  throw new Refusal(`I couldn't open ${quoted(fileName)}: ${why}. ${WHAT_TO_SEND} A screenshot of it will do.`);
}
