import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

/** Runs the built `sortie` command in a folder, with no settings but those given. */
export function sortie(folder: string, args: string[], env = {}, cli = CLI) {
  const child = spawn(process.execPath, [cli, ...args], { cwd: folder, env });
  const printing = new EventEmitter();
  let output = "";
  let log = "";
  child.stdout.on("data", (text) => (log += text));
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (text) => {
      output += text;
      printing.emit("text");
    });
  const exit = once(child, "close").then(([code]) => ({ code, output }));
  function stop(signal: NodeJS.Signals = "SIGTERM") {
    child.kill(signal);
    return exit;
  }
  onTestFinished(() => stop().then(() => undefined));

  return {
    pid: child.pid,
    exit,
    stop,
    /** Parses standard output so far, which must be one JSON object a line. */
    logged: () =>
      log
        .split("\n")
        .slice(0, -1)
        .map((line) => JSON.parse(line)),
    async printed(pattern: RegExp) {
      while (!pattern.test(output)) {
        const ended = await Promise.race([once(printing, "text").then(() => undefined), exit]);
        if (ended) throw new Error(`sortie ended without printing ${pattern}:\n${output}`);
      }
      return pattern.exec(output)[0];
    },
  };
}
