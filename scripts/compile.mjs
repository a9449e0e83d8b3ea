// Compiles the bot and the practice page into an empty dist/, so that nothing is left of a file that has gone.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";

const ROOT = new URL("../", import.meta.url);
const TSC = fileURLToPath(new URL("node_modules/typescript/bin/tsc", ROOT));

function compile(...flags) {
  rmSync(new URL("dist", ROOT), { recursive: true, force: true });
  for (const project of [".", "src/practice/page"])
    execFileSync(process.execPath, [TSC, "-p", project, ...flags], { cwd: ROOT, stdio: "inherit" });
}

/** Vitest's global set-up. Checking types is left to `npm run typecheck`. */
export function setup(project) {
  compile("--noCheck");
  project.onTestsRerun(() => compile("--noCheck"));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) compile();
