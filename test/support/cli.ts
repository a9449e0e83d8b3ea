import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

/** Runs the built `sortie` command in a folder, with no settings but those given. */
export function sortie(folder: string, args: string[], env = {}) {
  const child = spawn(process.execPath, [CLI, ...args], { cwd: folder, env });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  const exit = once(child, "close").then(([code]) => ({ code, output }));
  function stop() {
    child.kill("SIGTERM");
    return exit;
  }
  onTestFinished(() => stop().then(() => undefined));

  return {
    exit,
    stop,
    async printed(pattern: RegExp) {
      while (!pattern.test(output)) {
        const ended = await Promise.race([once(child.stdout, "data").then(() => undefined), exit]);
        if (ended) throw new Error(`sortie ended without printing ${pattern}:\n${output}`);
      }
      return pattern.exec(output)[0];
    },
  };
}
